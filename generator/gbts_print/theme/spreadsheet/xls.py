"""The xls files of Excel 97 to 2003."""

import io
from itertools import pairwise
from typing import Any

import xlrd

from gbts_print.theme import limits
from gbts_print.theme.spreadsheet.grid import Cell, CellRun, Worksheet, styled, too_large, turned_into
from gbts_print.theme.spreadsheet.number_formats import number_cell, text_runs
from gbts_print.theme.spreadsheet.vetting import too_much

_BOLD = 600
_EMPTY = (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)


def read_xls(data: bytes, file: str, language: str) -> list[Worksheet]:
    if len(data) > limits.WORKBOOK_BYTES:
        raise too_much(file)
    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True, on_demand=True
    )
    sheets, area = [], 0
    for sheet in book:
        widths = [_width(sheet.row_types(row)) for row in range(sheet.nrows)]
        merges = [(top, below - 1, left) for top, below, left, _ in sheet.merged_cells]
        area += sum(widths) + sum(min(bottom - top, limits.SHEET_ROWS) for top, bottom, _ in merges)
        too_wide = max(widths, default=0) > limits.SHEET_COLUMNS
        if too_wide or any(widths[limits.SHEET_ROWS :]) or area > limits.SHEET_ROWS * limits.SHEET_COLUMNS:
            raise too_large(file)
        rows = [
            [_cell(sheet, row, column, language) for column in range(width)]
            for row, width in enumerate(widths[: limits.SHEET_ROWS])
        ]
        sheets.append(Worksheet(sheet.name, not sheet.visibility, rows, merges))
    return sheets


def _width(kinds: list[int]) -> int:
    return len(bytes(kinds).rstrip(bytes(_EMPTY)))


def _cell(sheet: Any, row: int, column: int, language: str) -> Cell:
    cell, book = sheet.cell(row, column), sheet.book
    if cell.ctype in _EMPTY:
        return Cell()
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return turned_into(f"the error {xlrd.error_text_from_code[cell.value]}")
    if cell.ctype == xlrd.XL_CELL_DATE:
        return turned_into("a date or time")
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return Cell(str(bool(cell.value)).upper())
    style = book.xf_list[cell.xf_index]
    code = book.format_map[style.format_key].format_str or ""
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        shown = number_cell(cell.value, code, language)
        return shown if shown.fault else styled([_run(shown.text, book.font_list[style.font_index])])
    # Runs are measured in UTF-16, where an emoji counts as two.
    units = cell.value.encode("utf-16-le")
    changes = [(0, style.font_index), *sheet.rich_text_runlist_map.get((row, column), ()), (len(units), 0)]
    runs = [
        _run(units[2 * start : 2 * end].decode("utf-16-le"), book.font_list[font])
        for (start, font), (end, _) in pairwise(changes)
    ]
    return styled(text_runs(runs, code))


def _run(text: str, font: Any) -> CellRun:
    return CellRun(text, font.weight >= _BOLD, bool(font.italic), bool(font.struck_out))
