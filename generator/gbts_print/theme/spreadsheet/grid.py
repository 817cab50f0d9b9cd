"""A sheet's cells, whatever kind of file they came from."""

from collections.abc import Sequence

from msgspec import Struct

from gbts_print.problems import Refusal, Source, refusal
from gbts_print.theme import limits


class CellRun(Struct, frozen=True):
    """Part of a cell's text, in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False


class Cell(Struct, frozen=True):
    text: str = ""
    """What it shows; with a fault, what is wrong."""
    runs: tuple[CellRun, ...] = ()
    """The same text, if any of it is bold, italic or struck."""
    fault: str = ""
    """Where what was typed is no longer known, the way to mend that."""

    def __bool__(self) -> bool:
        return bool(self.text.strip())


NEVER_WORKED_OUT = Cell(
    "this formula has no saved value", fault="open the file in a spreadsheet, and save it again; or type the words"
)


def styled(runs: Sequence[CellRun]) -> Cell:
    is_plain = not any(run.bold or run.italic or run.struck for run in runs)
    return Cell("".join(run.text for run in runs), () if is_plain else tuple(runs))


def turned_into(what: str) -> Cell:
    hint = "type it again with an apostrophe in front, which keeps it as text"
    return Cell(f"the spreadsheet has turned this cell into {what}", fault=hint)


class Worksheet(Struct, frozen=True):
    name: str
    visible: bool
    rows: Sequence[Sequence[Cell]]
    merges: Sequence[tuple[int, int, int]]
    """The top row, bottom row and first column of each merged cell, counting from 0."""


class Grid(Struct, frozen=True):
    file: str
    rows: Sequence[Sequence[Cell]]
    sheet: str = ""
    """Its name, in a workbook of several."""
    lines: Sequence[int] = ()
    """In a text file, the line on which each row starts."""
    fault: Refusal | None = None
    """What stopped the reading after these rows."""

    def words(self, row: int) -> list[str]:
        return [cell.text.strip() for cell in self.rows[row]]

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
