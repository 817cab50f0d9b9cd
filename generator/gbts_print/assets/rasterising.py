"""Vector art that is beyond a Drawing, as pixels from the program in `rasteriser.py`."""

import subprocess
import sys
from pathlib import Path

from gbts_print.assets import rasteriser
from gbts_print.assets.picture_file import FileBitmap, PictureFile
from gbts_print.folders import FONTS

MAX_SECONDS = 10
_MAX_PIXELS = 16_000_000
_NOMINAL_PIXELS = 3600


def scalable(
    file: PictureFile, format: str, size: tuple[float, float], natural: float, data: bytes = b""
) -> FileBitmap:
    """Only the proportions of `size` matter."""
    width, height = (max(round(side * _NOMINAL_PIXELS / max(size)), 1) for side in size)
    return FileBitmap(width, height, data, file.source, True, natural, file=file, format=format)


def rasterise(bitmap: FileBitmap, width: int, height: int) -> bytes:
    """A PNG of this size, or of the largest that is allowed."""
    scale = min((_MAX_PIXELS / (width * height)) ** 0.5, 1)
    width, height = max(round(width * scale), 1), max(round(height * scale), 1)
    if bitmap.format == "PDF":
        return run_rasteriser(bitmap.file, bitmap.file.content(), "draw_pdf", width, height)
    sized = bitmap.data.replace(b"<svg", b'<svg width="%d" height="%d"' % (width, height), 1)
    return run_rasteriser(bitmap.file, sized, "draw_svg", *(font_files() if b"<text" in sized else ()))


def run_rasteriser(file: PictureFile, data: bytes, *arguments: object) -> bytes:
    # -P keeps the script's own folder off the import path.
    command = [sys.executable, "-P", rasteriser.__file__, *map(str, arguments)]
    try:
        return subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=True).stdout
    except subprocess.SubprocessError:
        fault = f"is damaged, or too intricate to draw in {MAX_SECONDS} seconds"
        raise file.refusal(fault, "export it as a PNG") from None


def font_files() -> list[Path]:
    """resvg takes a missing character from the first font that has it, so the plainest come first."""
    first = {"noto-sans": 0, "noto-sans-symbols-2": 1, "noto-sans-sc": 2, "noto-emoji": 3}
    return sorted(
        FONTS.glob("*/*.ttf"),
        key=lambda file: (first.get(file.parent.name, 4), file.stem != "regular", file.as_posix()),
    )
