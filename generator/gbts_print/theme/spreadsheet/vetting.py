"""Measures a workbook before calamine opens it.

calamine unzips without limit and lays each sheet out in full, so one cell at XFD1048576, or one repeated a million
times, ends the process with no exception to catch.
"""

import io
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Mapping
from xml.parsers import expat

from gbts_print.problems import Refusal, Source, refusal
from gbts_print.theme import limits
from gbts_print.theme.spreadsheet.grid import too_large

_CELLS = ("c", "table-cell", "covered-table-cell")
_MOST_PARTS = 2_000
_MOST_LETTERS = 200_000_000

Merge = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of a merged cell's first place and of its last, counting from 0."""


def vetted(data: bytes, file: str) -> tuple[bytes, Mapping[str, list[Merge]] | None]:
    """A new archive of only the parts that were measured, so that calamine can see nothing else.

    With it come the merged cells of each sheet of an ods file, which calamine does not read.
    """
    survey, copy = _Survey(file), io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as out:
            names = [name for name in dict.fromkeys(archive.namelist()) if name.endswith((".xml", ".rels", "mimetype"))]
            parts = [archive.getinfo(name) for name in names]
            if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
                raise _too_much(file)
            for part in parts:
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise unreadable(Source(file))
                with archive.open(part) as stream:
                    content = stream.read(part.file_size)
                if content and part.filename != "mimetype":
                    survey.measure(content)
                out.writestr(part.filename, content)
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, RuntimeError, ValueError):
        raise unreadable(Source(file)) from None
    return copy.getvalue(), survey.merges if "content.xml" in names else None


def unreadable(source: Source) -> Refusal:
    hint = "open it, and save it again as xlsx, ods or CSV, without a password"
    return refusal("this spreadsheet is damaged, locked or of a kind that cannot be read", source, hint)


def _too_much(file: str) -> Refusal:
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
        self.sheet = ""
        self.merges: dict[str, list[Merge]] = defaultdict(list)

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
            self.sheet = attributes.get("table:name", "")
        elif name in ("row", "table-row"):
            self.rows_repeated = _count(attributes, "table:number-rows-repeated")
            self.row = int(attributes.get("r") or self.row + self.rows_repeated)
            self.column = self.cell = 0
        elif name in _CELLS:
            self._start_cell(attributes)
        elif name == "mergeCell":
            first, *_, last = map(int, re.findall(r"\d+", attributes["ref"]) * 2)
            self._merge(abs(last - first))
        elif name == "si":
            self.letters = 0
        elif name == "s":
            self._add_letters(_count(attributes, "text:c"))
        elif name == "sst" and _count(attributes, "uniqueCount") > limits.WORKBOOK_BYTES // 10:
            raise _too_much(self.file)
        if name not in _CELLS and self.cell:
            self._fill()

    def _end(self, tag: str) -> None:
        if tag.rpartition(":")[2] in _CELLS:
            self.cell = 0

    def _start_cell(self, attributes: dict[str, str]) -> None:
        if below := _count(attributes, "table:number-rows-spanned") - 1:
            self.merges[self.sheet].append(((self.row - 1, self.column), (self.row - 1 + below, self.column)))
            self._merge(below)
        repeated = _count(attributes, "table:number-columns-repeated")
        self.column += repeated
        if "r" in attributes:
            letters, digits = re.findall(r"([A-Z]{0,7})(\d+)", attributes["r"].upper())[0]
            self.row = int(digits)
            self.column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))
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
            raise _too_much(self.file)


def _count(attributes: dict[str, str], name: str) -> int:
    return max(int(attributes.get(name, 1)), 1)
