"""Picks the reader for an xlsx, xls or ods file, and the sheets that may hold the cast."""

import warnings

from gbts_print.document.nodes import Text
from gbts_print.problems import Refusal, Source, did_you_mean, refusal
from gbts_print.theme.naming import folded
from gbts_print.theme.spreadsheet.grid import Cell, Grid, Worksheet
from gbts_print.theme.spreadsheet.vetting import unreadable, vetted


def read_workbook(data: bytes, file: str, wanted: Text | None, language: str) -> list[Grid]:
    """The sheet that is asked for, or else each that is not hidden."""
    try:
        # openpyxl warns of each thing that it would lose by saving the file.
        with warnings.catch_warnings(action="ignore"):
            sheets = _worksheets(data, file, language)
    except Refusal:
        raise
    except Exception:  # Neither openpyxl nor xlrd keeps to errors of its own on a damaged file.
        raise unreadable(Source(file)) from None
    chosen = [sheet for sheet in sheets if (folded(sheet.name) == folded(wanted) if wanted else sheet.visible)]
    if wanted and not chosen:
        hint = did_you_mean(wanted, [sheet.name for sheet in sheets])
        raise refusal(f'{file} has no sheet called "{wanted}"', wanted.source, hint)
    return [Grid(file, _filled_down(sheet), sheet.name if len(sheets) > 1 else "") for sheet in chosen]


def _worksheets(data: bytes, file: str, language: str) -> list[Worksheet]:
    if not data.startswith(b"PK"):
        from gbts_print.theme.spreadsheet.xls import read_xls

        return read_xls(data, file, language)
    archive = vetted(data, file)
    if archive.is_ods:
        from gbts_print.theme.spreadsheet.ods import read_ods

        return read_ods(archive.data, language)
    from gbts_print.theme.spreadsheet.xlsx import read_xlsx

    return read_xlsx(archive, file, language)


def _filled_down(sheet: Worksheet) -> list[list[Cell]]:
    """A cell that is merged down several rows belongs to each of them that has anything of its own."""
    rows = [list(row) for row in sheet.rows]
    used = [any(row) for row in rows]
    for top, bottom, column in sheet.merges:
        if top < len(rows) and column < len(rows[top]) and rows[top][column]:
            for number in range(top + 1, min(bottom + 1, len(rows))):
                if used[number]:
                    rows[number] += [Cell()] * (column + 1 - len(rows[number]))
                    rows[number][column] = rows[top][column]
    return rows
