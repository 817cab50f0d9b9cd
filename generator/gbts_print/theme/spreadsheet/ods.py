"""LibreOffice's ods files, which hold each cell's words as they are shown."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, fromstring

from msgspec import structs

from gbts_print.theme import limits
from gbts_print.theme.spreadsheet.grid import NEVER_WORKED_OUT, Cell, CellRun, Worksheet, styled, turned_into
from gbts_print.theme.spreadsheet.number_formats import number_cell

_OFFICE, _TABLE, _TEXT, _STYLE, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "xsl-fo-compatible")
)
_ERROR_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_PLAIN = CellRun("")
_MOST_PARENTS = 20


def read_ods(data: bytes, language: str) -> list[Worksheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [fromstring(archive.read(name)) for name in ("styles.xml", "content.xml") if name in archive.namelist()]
    reader = _OdsReader((style for part in parts for style in part.iter(f"{_STYLE}style")), language)
    return [reader.sheet(table) for table in parts[-1].iterfind(f".//{_OFFICE}spreadsheet/{_TABLE}table")]


def _count(element: Element, name: str) -> int:
    return max(int(element.get(name, 1)), 1)


def _repeated(elements: Iterable[Element], what: str, most: int) -> Iterator[tuple[range, Element]]:
    """Each with the places that it stands for. Past `most`, vetting has shown that all are empty."""
    place = 0
    for element in elements:
        end = min(place + _count(element, f"{_TABLE}number-{what}-repeated"), most)
        if place < end:
            yield range(place, end), element
        place = end


class _OdsReader:
    def __init__(self, styles: Iterable[Element], language: str) -> None:
        self.styles = {style.get(f"{_STYLE}name"): style for style in styles}
        self.language = language

    def sheet(self, table: Element) -> Worksheet:
        columns = _repeated(table.iter(f"{_TABLE}table-column"), "columns", limits.SHEET_COLUMNS)
        defaults = {at: column.get(f"{_TABLE}default-cell-style-name") for places, column in columns for at in places}
        rows: list[list[Cell]] = []
        merges = []
        for numbers, row in _repeated(table.iter(f"{_TABLE}table-row"), "rows", limits.SHEET_ROWS):
            cells: list[Cell] = []
            for places, cell in _repeated(row, "columns", limits.SHEET_COLUMNS):
                if cell.tag == f"{_TABLE}covered-table-cell" or not (len(cell) or _has_value(cell)):
                    continue
                own = cell.get(f"{_TABLE}style-name") or row.get(f"{_TABLE}default-cell-style-name")
                cells += [Cell()] * (places[0] - len(cells))
                cells += [self._cell(cell, self._font(own or defaults.get(at), _PLAIN)) for at in places]
                if below := _count(cell, f"{_TABLE}number-rows-spanned") - 1:
                    merges.append((numbers[0], numbers[0] + below, places[0]))
            if cells:
                rows += [[]] * (numbers[0] - len(rows)) + [cells] * len(numbers)
        style = self.styles.get(table.get(f"{_TABLE}style-name"), ())
        hidden = any(part.get(f"{_TABLE}display") == "false" for part in style)
        return Worksheet(table.get(f"{_TABLE}name", ""), not hidden, rows, merges)

    def _cell(self, cell: Element, font: CellRun) -> Cell:
        kind = cell.get(f"{_OFFICE}value-type")
        paragraphs = cell.findall(f"{_TEXT}p")
        shown = styled([run for line in paragraphs for run in (CellRun("\n"), *self._runs(line, font))][1:])
        if cell.get(_ERROR_TYPE) == "error":
            return turned_into(f"the error {shown.text}")
        if kind in ("date", "time"):
            return turned_into(f"the date or time {shown.text}".strip())
        if paragraphs:
            return shown
        if value := cell.get(f"{_OFFICE}value"):
            return number_cell(float(value), "0%" if kind == "percentage" else "General", self.language)
        words = cell.get(f"{_OFFICE}string-value")
        return NEVER_WORKED_OUT if words is None and cell.get(f"{_TABLE}formula") else Cell(words or "")

    def _runs(self, element: Element, font: CellRun) -> Iterator[CellRun]:
        yield structs.replace(font, text=element.text or "")
        for child in element:
            space = {"s": " " * _count(child, f"{_TEXT}c"), "tab": "\t", "line-break": "\n"}
            if (name := child.tag.removeprefix(_TEXT)) in space:
                yield structs.replace(font, text=space[name])
            elif child.tag.startswith(_TEXT):
                yield from self._runs(child, self._font(child.get(f"{_TEXT}style-name"), font))
            yield structs.replace(font, text=child.tail or "")

    def _font(self, name: str | None, around: CellRun) -> CellRun:
        given: dict[str, str] = {}
        for _ in range(_MOST_PARENTS):
            if name is None or (style := self.styles.get(name)) is None:
                break
            for properties in style.iterfind(f"{_STYLE}text-properties"):
                given = properties.attrib | given
            name = style.get(f"{_STYLE}parent-style-name")
        weight, slant = given.get(f"{_FO}font-weight"), given.get(f"{_FO}font-style")
        line = given.get(f"{_STYLE}text-line-through-style") or given.get(f"{_STYLE}text-line-through-type")
        return CellRun(
            "",
            around.bold if weight is None else weight in ("bold", "600", "700", "800", "900"),
            around.italic if slant is None else slant != "normal",
            around.struck if line is None else line != "none",
        )


def _has_value(cell: Element) -> bool:
    return any("value" in name or "formula" in name for name in cell.attrib)
