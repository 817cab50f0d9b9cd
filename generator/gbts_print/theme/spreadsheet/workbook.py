"""xlsx and ods files."""

import io
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from gbts_print.document.nodes import Text
from gbts_print.problems import Source, did_you_mean, refusal
from gbts_print.theme.naming import folded
from gbts_print.theme.spreadsheet.grid import Grid, Mangled
from gbts_print.theme.spreadsheet.vetting import Merge, unreadable, vetted


def read_workbook(data: bytes, file: str, wanted: Text | None) -> Iterator[Grid]:
    """The sheet that is asked for, or else each that is not hidden."""
    try:
        archive, ods_merges = vetted(data, file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(archive))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        if wanted:
            names = [sheet.name for sheet in sheets if folded(sheet.name) == folded(wanted)]
            if not names:
                hint = did_you_mean(wanted, [sheet.name for sheet in sheets])
                raise refusal(f'{file} has no sheet called "{wanted}"', wanted.source, hint)
        for name in names:
            cells = book.get_sheet_by_name(name, load_merged_cells=ods_merges is None)
            rows = [list(map(_typed, row)) for row in cells.to_python(skip_empty_area=False, preserve_errors=True)]
            _fill_down(rows, (cells.merged_cell_ranges if ods_merges is None else ods_merges[name]) or ())
            yield Grid(file, rows, name if len(sheets) > 1 else "")
    except (CalamineError, OSError, ValueError, OverflowError):
        raise unreadable(Source(file)) from None


def _fill_down(rows: list[list[str]], merges: Iterable[Merge]) -> None:
    """A cell that is merged down several rows belongs to each of them that has anything of its own."""
    used = [any(row) for row in rows]
    for (top, column), (bottom, _) in merges:
        if 0 <= top < len(rows) and column < len(rows[top]) and rows[top][column]:
            for number in range(top + 1, min(bottom + 1, len(rows))):
                if used[number]:
                    rows[number][column] = rows[top][column]


def _typed(cell: object) -> str:
    match cell:
        case str():
            return cell
        case bool():
            return str(cell).upper()
        case CellError():
            return Mangled(f"the error {cell.value}")
        case date() | time() | timedelta():
            return Mangled(f"the date or time {cell}")
        case float() if not cell.is_integer():
            return Mangled(f"the number {cell}")
        case float():
            return str(int(cell))
    return str(cell)
