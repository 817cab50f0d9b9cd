"""The kinds of file that a writer can bring into a game, and where each goes."""

from collections.abc import Mapping

from msgspec import Struct

from gbts_print.assets.fonts import FontReader
from gbts_print.assets.pictures import read_picture
from gbts_print.problems import Source, refusal


class FileKind(Struct, frozen=True):
    folder: str
    suffixes: str


FILE_KINDS: Mapping[str, FileKind] = {
    "picture": FileKind(
        "art", ".jpg .jpeg .png .webp .svg .svgz .pdf .ai .heic .heif .avif .gif .tif .tiff .bmp .psd .jfif"
    ),
    "font": FileKind("fonts", ".ttf .otf .ttc .woff .woff2"),
    "manuscript": FileKind("chapters", ".docx .md .markdown .txt"),
    "spreadsheet": FileKind("", ".xlsx .xls .ods .csv .tsv"),
}
"""By what a key picks."""


def vet(kind: str, name: str, data: bytes) -> None:
    """Refuses a file that could be of no use, before it takes any room in the folder."""
    suffixes = FILE_KINDS[kind].suffixes.split()
    if not name.lower().endswith(tuple(suffixes)):
        raise refusal(f'"{name}" is not a kind of {kind} that can be read', hint=f"use {', '.join(suffixes[:5])}")
    if kind == "picture":
        read_picture(data, Source(name), name)
    elif kind == "font":
        FontReader(data, Source(name), name)
