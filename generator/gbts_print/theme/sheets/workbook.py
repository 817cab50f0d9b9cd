"""xlsx and ods files."""

import io
from collections.abc import Iterator
from datetime import date, time, timedelta

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from gbts_print.document.nodes import Text
from gbts_print.problems import Source, did_you_mean, refusal
from gbts_print.theme.naming import folded
from gbts_print.theme.sheets.grid import Grid, Mangled
from gbts_print.theme.sheets.vetting import unreadable, vetted


def read_workbook(data: bytes, file: str, wanted: Text | None) -> Iterator[Grid]:
    """The sheet that is asked for, or else each that is not hidden."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(vetted(data, file)))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        if wanted:
            names = [sheet.name for sheet in sheets if folded(sheet.name) == folded(wanted)]
            if not names:
                hint = did_you_mean(wanted, [sheet.name for sheet in sheets])
                raise refusal(f'{file} has no sheet called "{wanted}"', wanted.source, hint)
        for name in names:
            cells = book.get_sheet_by_name(name, load_merged_cells=False)
            rows = cells.to_python(skip_empty_area=False, preserve_errors=True)
            yield Grid(file, [[_typed(cell) for cell in row] for row in rows], name if len(sheets) > 1 else "")
    except (CalamineError, OSError, ValueError, OverflowError):
        raise unreadable(Source(file)) from None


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
