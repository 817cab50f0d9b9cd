"""A designer's picture file, told by its content and not by its name."""

import time
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from gbts_print.assets.cache import AssetCache, digest_of
from gbts_print.assets.picture_file import FileBitmap, PictureFile
from gbts_print.document.art import Bitmap, Drawing
from gbts_print.problems import Problem, Problems, Source

_SETTLED_SECONDS = 3
"""A file saved again within one tick of its disk's clock may keep its time. The slowest ticks every two seconds."""
_DRAWING_BYTES_PER_BYTE = 12


class _Reading(Struct, frozen=True):
    art: Drawing | FileBitmap
    warnings: tuple[Problem, ...]
    size: int
    """About how much memory it takes."""


class PictureReader:
    """Serves one build, in which files of the same content are one picture. Errors are raised."""

    def __init__(self, cache: AssetCache | None = None) -> None:
        self._cache = cache or AssetCache()
        self._pictures: dict[bytes, Drawing | Bitmap] = {}

    def from_bytes(self, data: bytes, source: Source, name: str, problems: Problems) -> Drawing | Bitmap:
        """`name` is what messages call the file."""
        return self._picture(PictureFile(name, source, self._cache, digest_of(data), data), lambda: data, problems)

    def from_path(self, path: Path, source: Source, name: str, problems: Problems) -> Drawing | Bitmap:
        """Opens no file that the cache knows to be unchanged. Raises OSError too."""
        status, data = path.stat(), None

        def content() -> bytes:
            nonlocal data
            data = path.read_bytes() if data is None else data
            return data

        if time.time() - status.st_mtime < _SETTLED_SECONDS:
            digest = digest_of(content())
        else:
            stamp = path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
            digest = self._cache.results.get(stamp, lambda: digest_of(content()), lambda _: 1000)
        return self._picture(PictureFile(name, source, self._cache, digest, path), content, problems)

    def _picture(self, file: PictureFile, content: Callable[[], bytes], problems: Problems) -> Drawing | Bitmap:
        if file.digest not in self._pictures:
            key = "picture", file.digest, file.name, isinstance(file.kept, Path) and file.kept
            reading = self._cache.results.get(key, lambda: _read(content(), file), lambda reading: reading.size)
            problems.extend(replace(warning, source=file.source) for warning in reading.warnings)
            art = reading.art
            moved = isinstance(art, FileBitmap) and art.source != file.source
            self._pictures[file.digest] = replace(art, source=file.source, file=file) if moved else art
        return self._pictures[file.digest]


def read_picture(data: bytes, source: Source, name: str, problems: Problems | None = None) -> Drawing | Bitmap:
    """One picture by itself, with a cache of its own."""
    return PictureReader().from_bytes(data, source, name, problems or Problems())


def _read(data: bytes, file: PictureFile) -> _Reading:
    art: Drawing | FileBitmap
    warnings = Problems()
    # Gzipped; or XML, after any byte order mark, in UTF-8 or UTF-16.
    if data.startswith(b"\x1f\x8b") or data[:1024].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        from gbts_print.assets.svg.picture import read_svg_picture

        art = read_svg_picture(data, file, warnings)
    elif data[:1024].lstrip().startswith(b"%PDF-"):
        from gbts_print.assets.pdf_art import read_pdf

        art = read_pdf(data, file, warnings)
    else:
        from gbts_print.assets.decoding import read_bitmap

        art = read_bitmap(data, file)
    if isinstance(art, Drawing):
        return _Reading(art, tuple(warnings), len(data) * _DRAWING_BYTES_PER_BYTE)
    return _Reading(art, tuple(warnings), 1000 + len(art.data) + len(data) * isinstance(file.kept, bytes))
