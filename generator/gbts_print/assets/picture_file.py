"""A designer's picture file, and the Bitmap that is read from one."""

from pathlib import Path

from msgspec import Struct

from gbts_print.assets.cache import AssetCache, digest_of
from gbts_print.document.art import Bitmap
from gbts_print.problems import Problem, Refusal, Source, refusal

MM_PER_INCH = 25.4


class PictureFile(Struct, frozen=True, eq=False):
    name: str
    source: Source
    cache: AssetCache
    digest: bytes
    kept: bytes | Path
    """A cast's photographs outweigh all the rest of a build, so those that are on disk stay there."""

    def content(self) -> bytes:
        if isinstance(self.kept, bytes):
            return self.kept
        try:
            if digest_of(data := self.kept.read_bytes()) == self.digest:
                return data
        except OSError:
            pass
        raise self.refusal("was changed or moved during the build", "build again")

    def refusal(self, fault: str, hint: str) -> Refusal:
        return refusal(f'"{self.name}" {fault}', self.source, hint)

    def warning(self, fault: str, hint: str) -> Problem:
        return Problem("warning", f'"{self.name}" {fault}', self.source, hint)


class FileBitmap(Bitmap, frozen=True, eq=False, kw_only=True):
    """Its `data` is empty, but for an SVG as it was prepared for drawing."""

    file: PictureFile
    format: str
    """As Pillow names it; or "SVG" or "PDF"."""
