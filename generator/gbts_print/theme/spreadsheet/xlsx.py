"""Excel's xlsx files, which Google Sheets and LibreOffice also write."""

import io
from datetime import date, time, timedelta
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape

from gbts_print.theme import limits
from gbts_print.theme.spreadsheet.grid import NEVER_WORKED_OUT, Cell, CellRun, Worksheet, styled, too_large, turned_into
from gbts_print.theme.spreadsheet.number_formats import number_cell, text_runs
from gbts_print.theme.spreadsheet.vetting import VettedArchive


def read_xlsx(archive: VettedArchive, file: str, language: str) -> list[Worksheet]:
    book = openpyxl.load_workbook(io.BytesIO(archive.data), data_only=True, rich_text=True, keep_links=False)
    # openpyxl gives a cell's formula or its saved value, and never both.
    typed = openpyxl.load_workbook(io.BytesIO(archive.data), keep_links=False) if archive.has_formulas else book
    sheets, area = [], 0
    for sheet in book.worksheets:
        height, width = min(sheet.max_row, archive.height), min(sheet.max_column, archive.width)
        if (area := area + height * width) > limits.SHEET_ROWS * limits.SHEET_COLUMNS:
            raise too_large(file)
        box = {"max_row": height or 1, "max_col": width or 1}
        rows = [[_cell(cell, language) for cell in row] for row in sheet.iter_rows(**box)]
        formulas = [cell for row in typed[sheet.title].iter_rows(**box) for cell in row if cell.data_type == "f"]
        for cell in _never_worked_out([sheet[formula.coordinate] for formula in formulas]):
            rows[cell.row - 1][cell.column - 1] = NEVER_WORKED_OUT
        merges = [(span.min_row - 1, span.max_row - 1, span.min_col - 1) for span in sheet.merged_cells.ranges]
        sheets.append(Worksheet(sheet.title, sheet.sheet_state == "visible", rows, merges))
    return sheets


def _never_worked_out(results: list[Any]) -> list[Any]:
    """A program that writes formulas without working them out saves no value, or else 0 for every one."""
    unsaved = (None, 0) if all(cell.value in (None, 0) for cell in results) else (None,)
    return [cell for cell in results if cell.data_type == "n" and cell.value in unsaved]


def _cell(cell: Any, language: str) -> Cell:
    value = cell.value
    if value is None:
        return Cell()
    if cell.data_type == "e":
        return turned_into(f"the error {value}")
    if isinstance(value, bool):
        return Cell(str(value).upper())
    if isinstance(value, date | time | timedelta):
        return turned_into(f"the date or time {value}")
    if isinstance(value, int | float):
        shown = number_cell(value, cell.number_format, language)
        return shown if shown.fault else styled([_run(shown.text, cell.font)])
    parts = value if isinstance(value, CellRichText) else [value]
    runs = [_run(part.text, part.font) if isinstance(part, TextBlock) else _run(part, cell.font) for part in parts]
    return styled(text_runs(runs, cell.number_format))


def _run(text: str, font: Any) -> CellRun:
    return CellRun(unescape(text), bool(font.b), bool(font.i), bool(font.strike))
