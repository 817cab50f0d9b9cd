"""An SVG that is beyond a Drawing, as a Bitmap that resvg renders from nothing but the file and the bundled fonts."""

import base64
import re
import subprocess
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from gbts_print.assets.bitmaps import render
from gbts_print.assets.decoding import MAX_PIXELS, NamedBitmap, is_jpeg, name_of, read_bitmap
from gbts_print.assets.svg import resvg
from gbts_print.assets.svg.drawing import size_of
from gbts_print.assets.svg.values import view_box
from gbts_print.assets.svg.xml import NAMESPACE, Svg
from gbts_print.document.art import Bitmap
from gbts_print.folders import FONTS
from gbts_print.problems import Problems, refusal

MAX_SECONDS = 10
_MAX_RENDERED_PIXELS = 16_000_000
_NOMINAL_PIXELS = 3600
_TO_PATHS = 'turn the text into paths ("Object to Path" or "Create Outlines"), or export the picture as a PNG'
_MODERN_COLOUR = re.compile(r"\b(?:var|color-mix|oklch|oklab|lch|lab|hwb|light-dark)\(")


def as_bitmap(svg: Svg, problems: Problems) -> Bitmap:
    """Refuses what resvg would leave out in silence. Uses up the tree."""
    width, height = size_of(svg)
    elements = list(_shown(svg.root))
    _check_text(svg, elements)
    _check_colours(svg, elements)
    _embed_pictures(svg)
    if any(element.tag == "text" and "".join(element.itertext()).strip() for element in elements):
        problems.warn(
            f'"{svg.name}" has text, which is set in a bundled font and may look different', svg.source, _TO_PATHS
        )
    root = svg.root
    if not view_box(root.attrib):
        root.set("viewBox", f"0 0 {width} {height}")
    # It goes inside an <svg> to which `rasterise` gives the size asked for.
    root.attrib.update(x="0", y="0", width="100%", height="100%")
    ground = re.search(r"(?<![\w-])background(?:-color)?\s*:\s*([^;]+)", root.get("style", ""))
    scale = _NOMINAL_PIXELS / max(width, height)
    outer = Element("svg", xmlns=NAMESPACE, viewBox=f"0 0 {width} {height}", preserveAspectRatio="none")
    if ground:
        outer.append(Element("rect", width="100%", height="100%", style=f"fill:{ground[1]};stroke:none"))
    outer.append(root)
    data = tostring(outer, encoding="unicode").encode()
    return NamedBitmap(
        max(round(width * scale), 1), max(round(height * scale), 1), data, svg.source, True, name=svg.name
    )


def rasterise(bitmap: Bitmap, width: int, height: int) -> Bitmap:
    scale = min((_MAX_RENDERED_PIXELS / (width * height)) ** 0.5, 1)
    width, height = max(round(width * scale), 1), max(round(height * scale), 1)
    sized = bitmap.data.replace(b"<svg", b'<svg width="%d" height="%d"' % (width, height), 1)
    fonts = _font_files() if b"<text" in sized else []
    # -P keeps the current folder, which may be a stranger's theme, off the import path.
    command = [sys.executable, "-P", resvg.__file__, *map(str, fonts)]
    try:
        png = subprocess.run(command, input=sized, capture_output=True, timeout=MAX_SECONDS, check=True).stdout
    except subprocess.SubprocessError:
        fault = f"is damaged, or too intricate to draw in {MAX_SECONDS} seconds"
        raise refusal(f"{name_of(bitmap)} {fault}", bitmap.source, "export it as a PNG") from None
    return Bitmap(width, height, png, bitmap.source)


def _font_files() -> list[Path]:
    """resvg takes a missing character from the first font that has it, so the plainest come first."""
    first = {"noto-sans": 0, "noto-sans-symbols-2": 1, "noto-sans-sc": 2, "noto-emoji": 3}
    return sorted(
        FONTS.glob("*/*.ttf"),
        key=lambda file: (first.get(file.parent.name, 4), file.stem != "regular", file.as_posix()),
    )


def _shown(element: Element) -> Iterator[Element]:
    hidden = element.get("display") == "none" or re.search(r"display\s*:\s*none", element.get("style", ""))
    if not hidden and "requiredExtensions" not in element.attrib:
        yield element
        for child in element:
            yield from _shown(child)


def _check_text(svg: Svg, elements: list[Element]) -> None:
    characters: set[str] = set()
    for element in elements:
        if element.tag in ("flowRoot", "foreignObject", "textArea") and "".join(element.itertext()).strip():
            raise svg.refusal(f"has flowed text (<{element.tag}>), which cannot be drawn", _TO_PATHS)
        if element.tag == "text":
            characters.update("".join(element.itertext()))
    wanted = {ord(c) for c in characters if unicodedata.category(c) not in ("Cc", "Cf") and c not in "\ufe0e\ufe0f"}
    if wanted:
        import uharfbuzz

        for file in _font_files():
            font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(file))))
            if not (wanted := {code for code in wanted if not font.get_nominal_glyph(code)}):
                return
        missing = f'"{min(wanted):c}" (U+{min(wanted):04X})'
        raise svg.refusal(f"has text with {missing}, which no bundled font has", _TO_PATHS)


def _check_colours(svg: Svg, elements: list[Element]) -> None:
    for element in elements:
        styles = [element.get(key, "") for key in ("style", "fill", "stroke", "color", "stop-color")]
        if found := _MODERN_COLOUR.search(
            " ".join([*styles, element.text or ""] if element.tag == "style" else styles)
        ):
            fault = f"has a {found[0]}…) colour that cannot be drawn"
            raise svg.refusal(fault, "write its colours as #rrggbb; the look's own need solid fills and strokes only")


def _embed_pictures(svg: Svg) -> None:
    """resvg opens any href that is not valid data as a file, so none reaches it but those written here."""
    pixels = 0
    shown = set(_shown(svg.root))
    for element in svg.root.iter():
        href = element.attrib.pop("href", "").strip()
        is_picture = element.tag == "image" or (element.tag == "feImage" and href[1:] not in svg.ids)
        if href.startswith("#") and not is_picture:
            element.set("href", href)
        elif not href or element not in shown or element.tag == "a":
            continue
        elif not is_picture or not href.startswith("data:"):
            raise svg.refusal(f'links to "{href[:80]}", outside itself', "embed its images when you save it")
        else:
            try:
                data = base64.b64decode(unquote(href.partition(",")[2]) + "==")
            except ValueError:
                data = b""
            picture = read_bitmap(data, svg.source, f"{svg.name} (a picture inside it)")
            if (pixels := pixels + picture.width * picture.height) > MAX_PIXELS:
                raise svg.refusal(f"holds over {MAX_PIXELS // 10**6} million pixels", "export it as a PNG")
            data = render(picture, picture.width, picture.height)
            kind = "jpeg" if is_jpeg(data) else "png"
            element.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
