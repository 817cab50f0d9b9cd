"""A sheet's cells, whatever kind of file they came from."""

from collections.abc import Sequence

from msgspec import Struct

from gbts_print.problems import Refusal, Source, refusal
from gbts_print.theme import limits


class Mangled(str):
    """A cell that the spreadsheet turned into a date, a fraction or an error, so that what was typed is not known."""


class Grid(Struct, frozen=True):
    file: str
    rows: Sequence[Sequence[str]]
    sheet: str = ""
    """Its name, in a workbook of several."""
    lines: Sequence[int] = ()
    """In a text file, the line on which each row starts."""
    fault: Refusal | None = None
    """What stopped the reading after these rows."""

    def place(self, row: int, column: int | None = None) -> Source:
        """Both count from 0."""
        cell = f"row {row + 1}" if column is None else f"row {row + 1}, column {column_name(column)}"
        sheet = f', sheet "{self.sheet}"' if self.sheet else ""
        return Source(self.file, self.lines[row] if self.lines else 0, cell=cell + sheet)


def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def too_large(file: str) -> Refusal:
    message = f"a sheet here passes the limit of {limits.SHEET_ROWS:,} rows and {limits.SHEET_COLUMNS} columns"
    return refusal(message, Source(file), "copy the cast alone into a new file; one stray cell far away is enough")
