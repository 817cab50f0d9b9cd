"""Finds the headings in a spreadsheet, and reads each row under them as a character."""

import re
from collections.abc import Iterable, Mapping, Sequence

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Source, did_you_mean, refusal
from gbts_print.theme import limits
from gbts_print.theme.content import Content
from gbts_print.theme.letters import UNPRINTABLE, composed, refuse_character
from gbts_print.theme.naming import folded
from gbts_print.theme.schema.cast import CardEntry, CastFileEntry, CharacterEntry
from gbts_print.theme.schema.keys import fields_for
from gbts_print.theme.schema.reader import EntryReader, key_name
from gbts_print.theme.schema.yaml_hints import nearest
from gbts_print.theme.spreadsheet.delimited import read_delimited
from gbts_print.theme.spreadsheet.grid import Grid, Mangled
from gbts_print.theme.yaml.tree import Keys

COLUMNS = (
    *(name for name in fields_for(CharacterEntry, False) if name != "card"),
    *(f"card_{name}" for name in fields_for(CardEntry, False)),
)
_CARD = ("rank", "suit", "colour")
_ROWS_ABOVE = 50


def read_spreadsheet(entry: CastFileEntry, content: Content) -> list[CharacterEntry] | None:
    """None when the file gives no cast at all."""
    if entry.file and content.awaits(entry.file):
        return []
    if entry.file:
        with content.problems.gathering():
            headings = _headings(entry, content.problems)
            grid, top = _find_cast(_grids(entry, content), headings, entry)
            if grid.fault:
                raise grid.fault
            return _Rows(grid, top, entry, content).read(headings)
    return None


def _grids(entry: CastFileEntry, content: Content) -> Iterable[Grid]:
    name, file = entry.file, content.files.shown(entry.file)
    is_text = name.lower().endswith((".csv", ".tsv", ".txt"))
    data = content.files.read(name, name.source, limits.TEXT_BYTES if is_text else limits.FILE_BYTES)
    if data.startswith(b"PK\3\4"):
        from gbts_print.theme.spreadsheet.workbook import read_workbook

        return read_workbook(data, file, entry.sheet)
    if not is_text or data.startswith(b"\xd0\xcf\x11\xe0"):
        hint = "save it as CSV, TSV, xlsx or ods, without a password"
        raise refusal(f'"{name}" is not a kind of spreadsheet that can be read', name.source, hint)
    return read_delimited(data, file, entry.encoding, content.problems)


def _heading(cell: str) -> str:
    return key_name(folded(composed(cell[:200])).rstrip(":* "))


def _headings(entry: CastFileEntry, problems: Problems) -> Mapping[str, str]:
    """The key that each heading stands for."""
    own = {}
    for key, heading in entry.columns.items():
        if key_name(key) in COLUMNS:
            own[_heading(heading)] = key_name(key)
        else:
            turned = f"the key goes first: {heading}: {key}" if key_name(heading) in COLUMNS else ""
            problems.error(f'unknown key "{key}" in "columns"', key.source, turned or did_you_mean(key, COLUMNS))
    return {key: key for key in COLUMNS if key not in own.values()} | own


def _find_cast(grids: Iterable[Grid], headings: Mapping[str, str], entry: CastFileEntry) -> tuple[Grid, int]:
    """The sheet, or the way of splitting a text file, that has the headings; and their row."""
    found: list[tuple[Grid, int]] = []
    best: tuple[tuple[int, int], Source, Sequence[str]] | None = None
    faults = []
    for grid in grids:
        faults += [grid.fault] if grid.fault else []
        for top, row in enumerate(grid.rows[:_ROWS_ABOVE]):
            keys = {headings.get(_heading(cell)) for cell in row if cell} - {None}
            if {"rank", "name"} <= keys:
                found.append((grid, top))
                break
            score = len(keys), sum(map(bool, row))
            if score[1] and (best is None or score > best[0]):
                best = score, grid.place(top), row
        if found and not grid.sheet:
            break
    if len(found) > 1:
        names = ", ".join(f'"{grid.sheet}"' for grid, _ in found)
        hint = f"choose one: characters: {{file: {entry.file}, sheet: {found[0][0].sheet}}}"
        raise refusal(f"more than one sheet holds a cast: {names}", entry.file.source, hint)
    if found:
        return found[0]
    if best is None:
        raise faults[0] if faults else refusal(f'"{entry.file}" is empty', entry.file.source, "give it a cast")
    _, place, row = best
    keys = {headings.get(_heading(cell)) for cell in row}
    lacking = [key for key in ("rank", "name") if key not in keys]
    own = {key_name(key): heading for key, heading in entry.columns.items()}
    wanted = ", ".join(f'"{own.get(key, key)}"' for key in lacking)
    hint = (
        f"its headings are: {', '.join(cell[:30] for cell in row[:12] if cell)}. Rename them, or say which is which: "
    )
    hint += f"characters: {{file: {entry.file}, columns: {{{lacking[0]}: Your heading}}}}"
    raise refusal(f"there is no column headed {wanted}", place, hint)


class _Rows:
    def __init__(self, grid: Grid, top: int, entry: CastFileEntry, content: Content) -> None:
        self.grid, self.top, self.entry, self.problems = grid, top, entry, content.problems
        self.reader = EntryReader(content.problems, draft=content.draft)
        self.values = {folded(word): meaning for word, meaning in entry.values.items()}

    def read(self, headings: Mapping[str, str]) -> list[CharacterEntry]:
        header = self.grid.rows[self.top]
        body = [
            (number, row)
            for number, row in enumerate(self.grid.rows)
            if number > self.top and row != header and any(cell.strip() for cell in row)
        ]
        if len(body) > 2 * limits.DECK_CARDS:
            message = f"{len(body):,} rows are too many for a deck, whose limit is {limits.DECK_CARDS:,} cards"
            raise refusal(message, Source(self.grid.file))
        columns = self._columns(headings, body)
        characters, above = [], Keys()
        for number, row in body:
            if self._is_caption(number, row, columns):
                continue
            keys = self._keys(number, row, columns)
            self._fill_merged(keys, above)
            characters.append(self.reader.entry(CharacterEntry, keys))
            above = keys
        return characters

    def _columns(self, headings: Mapping[str, str], body: list[tuple[int, Sequence[str]]]) -> dict[str, int]:
        header = self.grid.rows[self.top]
        keys = [headings.get(_heading(cell)) for cell in header]
        columns: dict[str, int] = {}
        for column in range(max(len(row) for _, row in [(0, header), *body])):
            heading, key = (header[column].strip(), keys[column]) if column < len(header) else ("", None)
            filled = [number for number, row in body if "".join(row[column : column + 1]).strip()]
            place = self.grid.place(self.top, column)
            if key and key not in columns:
                columns[key] = column
            elif key and filled:
                self.problems.error(f'two columns are headed "{heading}"', place, "delete one, or start it with #")
            elif filled and heading and not heading.startswith("#"):
                self._unknown_column(heading, place, [name for name in COLUMNS if name not in keys])
            elif filled and not heading and columns:
                hint = "give the column a heading, starting with # if it is not to be printed"
                if self.grid.lines:
                    hint = f"put quotes round any cell in this row that holds the separator; or {hint}"
                for number in filled[:3]:
                    self.problems.error("this cell is under no heading", self.grid.place(number, column), hint)
        for key, heading in self.entry.columns.items():
            if key_name(key) in COLUMNS and key_name(key) not in columns:
                hint = did_you_mean(heading, filter(None, header))
                self.problems.error(f'there is no column headed "{heading}"', heading.source, hint)
        return columns

    def _unknown_column(self, heading: str, place: Source, unused: list[str]) -> None:
        own = "start its heading with # if it is only for you"
        if near := nearest(_heading(heading), unused, closeness=0.8):
            self.problems.error(f'unknown heading "{heading}"', place, f'did you mean "{near}"? Or {own}')
        else:
            hint = f'say which key it holds under "columns:" in the theme, or {own}'
            self.problems.warn(f'the column "{heading}" is not printed', place, hint)

    def _is_caption(self, number: int, row: Sequence[str], columns: Mapping[str, int]) -> bool:
        """A row with only its first cell filled heads a group of rows, or remarks on them."""
        filled = [column for column, cell in enumerate(row) if cell.strip()]
        words = row[filled[0]].strip()
        if filled[0] > min(columns.values()) or (len(filled) > 1 and not words.startswith("# ")):
            return False
        if filled[0] == columns["name"] and not words.startswith("# "):
            return False
        if not words.startswith("#"):
            hint = "start it with # if it is only for you"
            self.problems.warn(f'"{words[:60]}" is not a character, and is not printed', self.grid.place(number), hint)
        return True

    def _keys(self, number: int, row: Sequence[str], columns: Mapping[str, int]) -> Keys:
        keys, card = Keys(), Keys()
        keys.source = card.source = self.grid.place(number)
        for key, column in columns.items():
            text = self._text(row[column] if column < len(row) else "", key, self.grid.place(number, column))
            (card if key.startswith("card_") else keys)[Text(key.removeprefix("card_"), text.source)] = text
        if any(card.values()):
            keys[Text("card", card.source)] = card
        return keys

    def _text(self, cell: str, key: str, place: Source) -> Text:
        if isinstance(cell, Mangled):
            hint = "type it again with an apostrophe in front, which keeps it as text"
            self.problems.error(f"the spreadsheet has turned this cell into {cell}", place, hint)
        # Spreadsheets on macOS, and databases, break a cell's lines with a vertical tab.
        words = composed(cell).replace("\v", "\n").strip()
        if found := UNPRINTABLE.search(words):
            refuse_character(found[0], place, self.problems)
            words = UNPRINTABLE.sub(" ", words)
        if key in _CARD:
            words = self.values.get(folded(words)) or re.sub(r"^(\d+)[.,]0+$", r"\1", words)
        # A line break in a cell is meant, where Markdown would need two spaces before it.
        return Text(re.sub(r"(?<=\S) ?\n(?=\S)", "  \n", words), place)

    def _fill_merged(self, keys: Keys, above: Keys) -> None:
        """A rank or suit that is merged down several rows is held only by the first."""
        rank, sides = [key for key in keys if key == "rank"], [key for key in keys if key in _CARD[1:]]
        for empty, other in ((rank, sides), (sides, rank)):
            if above and not any(keys[key] for key in empty) and any(keys[key] for key in other):
                keys.update({key: above[key] for key in empty})
