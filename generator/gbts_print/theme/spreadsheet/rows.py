"""Reads each row under a spreadsheet's headings as a character, an omen or a joker."""

import re
from collections.abc import Iterable, Mapping, Sequence

from msgspec import structs

from gbts_print.assets.cache import digest_of
from gbts_print.document.nodes import Text
from gbts_print.problems import Problem, Problems, Refusal, Source, refusal
from gbts_print.theme import limits
from gbts_print.theme.content import Content
from gbts_print.theme.deck import COLOURS, read_deck, split_card_name, suits_in_names
from gbts_print.theme.mistakes import up_to_limit
from gbts_print.theme.naming import folded
from gbts_print.theme.schema.cast import CastFileEntry, CharacterEntry
from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.keys import Token
from gbts_print.theme.schema.reader import GAP, EntryReader
from gbts_print.theme.spreadsheet.arcana import JOKER, MAJOR, arcana_names, arcanum_number, as_joker, as_omens
from gbts_print.theme.spreadsheet.cells import cell_text
from gbts_print.theme.spreadsheet.delimited import read_delimited
from gbts_print.theme.spreadsheet.grid import Cell, Grid
from gbts_print.theme.spreadsheet.headings import COLUMNS, CastSheet, find_cast
from gbts_print.theme.yaml.tree import Keys

_SIDES = ("suit", "colour")
_HIGHEST_RANK = 14
_BYTES_A_CELL = 150


def with_spreadsheet(theme: ThemeEntry, content: Content) -> ThemeEntry | None:
    """The theme with the rows of its spreadsheet in the file's place. None when the file gives no cast at all."""
    entry = theme.characters
    assert isinstance(entry, CastFileEntry)
    if entry.file and content.awaits(entry.file):
        return structs.replace(theme, characters=[])
    if entry.file:
        with content.problems.gathering():
            cast = _remembered_cast(entry, theme.language or "en", content)
            reader = _RowReader(cast.grid, cast.columns, theme, entry.values, content)
            return reader.read([number for number in cast.body if not reader.is_caption(number)])
    return None


def _remembered_cast(entry: CastFileEntry, language: str, content: Content) -> CastSheet:
    """A rebuild opens the file again only if it has changed, or what the theme says of it has."""
    name, file = entry.file, content.files.shown(entry.file)
    data = content.files.read(name, name.source, limits.TEXT_BYTES if _is_text(name) else limits.FILE_BYTES)

    def read() -> tuple[CastSheet | None, list[Problem]]:
        cast, found = None, Problems()
        with up_to_limit(found, file) as counted:
            cast = find_cast(_grids(data, file, entry, language, counted), entry, counted)
        return cast, list(found)

    key = "cast", digest_of(data), file, language, repr(entry)
    cast, found = content.files.cache.results.get(key, read, lambda kept: _size(kept[0]))
    if cast is None:
        raise Refusal(*found)
    content.problems.extend(found)
    return cast


def _size(cast: CastSheet | None) -> int:
    return _BYTES_A_CELL + sum(
        _BYTES_A_CELL + len(cell.text) for row in (cast.grid.rows if cast else ()) for cell in row
    )


def _is_text(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv", ".txt"))


def _grids(data: bytes, file: str, entry: CastFileEntry, language: str, problems: Problems) -> Iterable[Grid]:
    name = entry.file
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        from gbts_print.theme.spreadsheet.workbook import read_workbook

        return read_workbook(data, file, entry.sheet, language)
    if not _is_text(name):
        hint = "save it as CSV, TSV, xlsx, xls or ods, without a password"
        raise refusal(f'"{name}" is not a kind of spreadsheet that can be read', name.source, hint)
    return read_delimited(data, file, entry.encoding, language, problems)


class _RowReader:
    def __init__(
        self, grid: Grid, columns: Mapping[str, int], theme: ThemeEntry, values: Mapping[Token, Token], content: Content
    ) -> None:
        self.grid, self.columns, self.theme, self.content = grid, columns, theme, content
        self.problems = content.problems
        self.values = {folded(word): meaning for word, meaning in values.items()}
        named = read_deck(theme.deck, Problems())  # Its own mistakes are reported when the theme is made.
        self.ranks = {*(named.ranks if named else ())}
        self.suits = suits_in_names(named) if named else {}
        self.names = arcana_names() if theme.deck == "tarot" else {}

    def is_caption(self, number: int) -> bool:
        """A row with only its first cell filled heads a group of rows, or remarks on them."""
        row = self.grid.rows[number]
        filled = [column for column, cell in enumerate(row) if cell]
        words = row[filled[0]].text.strip()
        if filled[0] > min(self.columns.values()) or (len(filled) > 1 and not words.startswith("# ")):
            return False
        if (filled[0] == self.columns["name"] and not words.startswith("# ")) or row[filled[0]].fault:
            return False
        if not words.startswith("#"):
            hint = "start it with # if it is only for you"
            self.problems.warn(f'"{words[:60]}" is not a character, and is not printed', self.grid.place(number), hint)
        return True

    def read(self, numbers: Sequence[int]) -> ThemeEntry:
        rows = [self._row(number) for number in numbers]
        # Where no row has "Major" for its suit, the major arcana are those with no suit at all.
        bare = [arcanum_number(row["rank"], self.names) for row in rows if self.names and not _side(row)]
        unlabelled = not any(MAJOR.fullmatch(_side(row)) for row in rows)
        bare_are_major = unlabelled and any(number is not None and not 0 < number <= _HIGHEST_RANK for number in bare)
        characters, omens, jokers, above = [], [], [], dict[str, Text]()
        for number, row in zip(numbers, rows, strict=True):
            rank = folded(row["rank"])
            if rank not in self.ranks and (
                JOKER.fullmatch(rank) or (_side(row) not in self.suits and JOKER.fullmatch(_side(row)))
            ):
                jokers.append(as_joker(self._entry(row, number, stand_in=True), self.problems))
                continue
            is_major = bare_are_major and not _side(row)
            if not is_major:
                self._fill_merged(row, above)
                above = row
            if is_major or (_side(row) not in self.suits and MAJOR.fullmatch(_side(row))):
                omens.append((arcanum_number(row["rank"] or row["name"], self.names), self._entry(row, number, True)))
            else:
                characters.append(self._entry(row, number))
        theme = structs.replace(self.theme, characters=characters, jokers=[*self.theme.jokers, *jokers])
        if omens and self.theme.deck != "tarot":
            raise refusal("this is one of tarot's major arcana", omens[0][1].source, "add deck: tarot to the theme")
        if omens and theme.omens:
            message = f"the omens are given both here and in {self.grid.file}"
            self.problems.error(message, theme.at("omens"), "delete these, or the sheet's major arcana")
        elif omens:
            theme = structs.replace(theme, omens=as_omens(omens, Source(self.grid.file), self.content))
        return theme

    def _row(self, number: int) -> dict[str, Text]:
        cells, row = self.grid.rows[number], {}
        for key, column in self.columns.items():
            cell = cells[column] if column < len(cells) else Cell()
            row[key] = text = cell_text(cell, COLUMNS[key], self.grid.place(number, column), self.problems)
            if key in ("rank", *_SIDES):
                row[key] = Text(self._meaning(text), text.source)
            elif key in ("image", "icon") and text == GAP:
                del row[key]
        name = row["rank"]
        if name and folded(name) not in self.ranks and (card := self._card(name)):
            key = "colour" if folded(card[1]) in COLOURS else "suit"
            row["rank"] = Text(card[0], name.source)
            row[key] = row.get(key) or Text(card[1], name.source)
            if self.suits.get(folded(row[key])) != self.suits.get(folded(card[1])):
                self.problems.error(f'"{name}" and "{row[key]}" disagree', row[key].source, "correct one of them")
        return row

    def _meaning(self, word: str) -> str:
        """A number in a cell may be shown as 2.0 or 02."""
        number = word if folded(word) in self.ranks else re.sub(r"^0*(\d+)(?:[.,]0+)?$", r"\1", word)
        return self.values.get(folded(word)) or number

    def _card(self, name: str) -> tuple[str, str] | None:
        """The rank and the suit or colour, where one cell holds both."""
        sides = {*self.suits, *COLOURS, *self.values}
        readings = {
            (self._meaning(rank), self._meaning(side))
            for rank, side in split_card_name(name, self.ranks | self.values.keys(), sides)
        }
        cards = [(rank, side) for rank, side in readings if folded(rank) in self.ranks]
        if len(cards) != 1:
            return None
        [(rank, side)] = cards
        return rank, self.suits[folded(side)].name if folded(side) in self.suits else side

    def _fill_merged(self, row: dict[str, Text], above: Mapping[str, Text]) -> None:
        """A rank or suit that is merged down several rows is held only by the first."""
        sides = [key for key in _SIDES if key in self.columns]
        for empty, other in ((["rank"], sides), (sides, ["rank"])):
            if above and not any(row[key] for key in empty) and any(row[key] for key in other):
                row.update({key: above[key] for key in empty})

    def _entry(self, row: Mapping[str, Text], number: int, stand_in: bool = False) -> CharacterEntry:
        """With `stand_in`, the row is no character, and may do without a rank or a name."""
        keys, card = Keys(), Keys()
        keys.source = card.source = self.grid.place(number)
        for key, text in row.items():
            (card if key.startswith("card_") else keys)[Text(key.removeprefix("card_"), text.source)] = text
        if any(card.values()):
            keys[Text("card", card.source)] = card
        for key in ("rank", "name") if stand_in else ():
            keys[Text(key, keys.source)] = (
                row[key] or row["rank"] or row["name"] or row.get("suit") or Text("?", keys.source)
            )
        entry = EntryReader(self.problems, draft=self.content.draft).entry(CharacterEntry, keys)
        return structs.replace(entry, places={key: at for key, at in entry.places.items() if key != "name" or row[key]})


def _side(row: Mapping[str, Text]) -> str:
    return folded(row.get("suit") or row.get("colour") or "")
