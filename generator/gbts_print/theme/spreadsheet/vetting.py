"""Measures a zipped workbook before it is read, since a few bytes can stand for millions of cells."""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from msgspec import Struct

from gbts_print.problems import Refusal, Source, refusal
from gbts_print.theme import limits
from gbts_print.theme.spreadsheet.grid import too_large

_CELLS = ("c", "table-cell", "covered-table-cell")
_MOST_PARTS = 2_000
_MOST_LETTERS = 200_000_000
_MOST_SPANNED = 200_000


class VettedArchive(Struct, frozen=True):
    data: bytes
    """Only the parts that were measured. The rest, such as pictures, are there but empty."""
    is_ods: bool
    height: int
    width: int
    """No sheet holds anything beyond these."""
    has_formulas: bool


def vetted(data: bytes, file: str) -> VettedArchive:
    survey, copy = _Survey(file), io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as out:
            names = [name for name in dict.fromkeys(archive.namelist()) if name.endswith((".xml", ".rels", "mimetype"))]
            parts = [archive.getinfo(name) for name in names]
            if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
                raise too_much(file)
            for part in parts:
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise unreadable(Source(file))
                with archive.open(part) as stream:
                    content = stream.read(part.file_size)
                if content and part.filename != "mimetype":
                    survey.measure(content)
                out.writestr(part.filename, _usual_names(content))
            for name in set(archive.namelist()) - set(names):
                out.writestr(name, b"")
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, RuntimeError, ValueError):
        raise unreadable(Source(file)) from None
    return VettedArchive(copy.getvalue(), "content.xml" in names, survey.tallest, survey.widest, survey.has_formulas)


def _usual_names(part: bytes) -> bytes:
    """Excel's "Strict Open XML" holds the same cells under namespaces that openpyxl does not know."""
    strict, usual = b"http://purl.oclc.org/ooxml/", b"http://schemas.openxmlformats.org/"
    for area, name in ((b"spreadsheetml", b"main"), (b"officeDocument", b"relationships")):
        part = part.replace(b"%s%s/%s" % (strict, area, name), b"%s%s/2006/%s" % (usual, area, name))
    return part


def unreadable(source: Source) -> Refusal:
    hint = "open it, and save it again as xlsx, ods or CSV, without a password"
    return refusal("this spreadsheet is damaged, locked or of a kind that cannot be read", source, hint)


def too_much(file: str) -> Refusal:
    message = f"unzipped, this workbook passes the limit of {limits.WORKBOOK_BYTES // limits.MEGABYTE} MB"
    return refusal(message, Source(file), "copy the cast alone into a new file")


class _Survey:
    """Follows the position of each cell that holds something, by the element names of both formats."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.row = self.column = self.height = self.width = self.area = 0
        self.rows_repeated = 1
        self.cell = 0
        """How many places the open cell stands for, until it is known to hold something."""
        self.filled = self.letters = self.longest = 0
        self.tallest = self.widest = self.spanned = 0
        self.has_formulas = False

    def measure(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = lambda text: self._add_letters(len(text))
        parser.EntityDeclHandler = self._entity
        parser.Parse(content, True)

    def _entity(self, *declaration: object) -> None:
        raise unreadable(Source(self.file))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name in ("sheetData", "table"):
            self.row = self.height = self.width = 0
        elif name in ("row", "table-row"):
            self.rows_repeated = _count(attributes, "table:number-rows-repeated")
            self.row = int(attributes.get("r") or self.row + self.rows_repeated)
            self.column = self.cell = 0
        elif name in _CELLS:
            self._start_cell(attributes)
        elif name in ("mergeCell", "hyperlink") and "ref" in attributes:
            # openpyxl makes a cell for each place that these cover.
            (top, left), *_, (bottom, right) = map(_position, attributes["ref"].split(":") * 2)
            self.spanned += (abs(bottom - top) + 1) * (abs(right - left) + 1)
            if self.spanned > _MOST_SPANNED:
                raise too_large(self.file)
            self._merge(abs(bottom - top))
        elif name == "f":
            self.has_formulas = True
        elif name == "si":
            self.letters = 0
        elif name == "s":
            self._add_letters(_count(attributes, "text:c"))
        if name not in _CELLS and self.cell:
            self._fill()

    def _end(self, tag: str) -> None:
        if tag.rpartition(":")[2] in _CELLS:
            self.cell = 0

    def _start_cell(self, attributes: dict[str, str]) -> None:
        if below := _count(attributes, "table:number-rows-spanned") - 1:
            self._merge(below)
        repeated = _count(attributes, "table:number-columns-repeated")
        self.column += repeated
        if "r" in attributes:
            self.row, self.column = _position(attributes["r"])
        self.cell, self.letters = repeated * self.rows_repeated, 0
        if any("value" in name or "formula" in name for name in attributes):
            self._add_letters(sum(map(len, attributes.values())))
            self._fill()

    def _merge(self, rows_below: int) -> None:
        self.filled += min(rows_below, limits.SHEET_ROWS)
        self._add_letters(0)

    def _fill(self) -> None:
        self.filled, self.cell = self.filled + self.cell, 0
        self.area -= self.height * self.width
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        self.tallest, self.widest = max(self.tallest, self.height), max(self.widest, self.width)
        self.area += self.height * self.width
        if self.height > limits.SHEET_ROWS or self.width > limits.SHEET_COLUMNS:
            raise too_large(self.file)
        if self.area > limits.SHEET_ROWS * limits.SHEET_COLUMNS:
            raise too_large(self.file)
        self._add_letters(0)

    def _add_letters(self, count: int) -> None:
        """Any cell may share or repeat the longest text, and each gets its own copy."""
        self.letters += count
        self.longest = max(self.longest, self.letters)
        if self.longest * max(self.filled, 1) > _MOST_LETTERS:
            raise too_much(self.file)


def _position(reference: str) -> tuple[int, int]:
    """The row and column of a place such as AB12, counting from 1."""
    letters, digits = re.findall(r"([A-Z]{0,7})\$?(\d+)", reference.upper())[0]
    return int(digits), sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def _count(attributes: dict[str, str], name: str) -> int:
    return max(int(attributes.get(name, 1)), 1)
