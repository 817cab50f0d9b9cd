"""Rows that were copied from a spreadsheet → edits to the cast."""

import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import structs

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Refusal, Source, refusal
from gbts_print.studio.store.slots import Slot, unfolded
from gbts_print.studio.store.snapshot import Snapshot
from gbts_print.studio.store.typing_out import Value
from gbts_print.theme.content import Content
from gbts_print.theme.deck import COLOURS, NamedDeck, read_deck, split_card_name, suits_in_names
from gbts_print.theme.naming import folded
from gbts_print.theme.schema.cast import CastFileEntry
from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.keys import Entry, fields_for
from gbts_print.theme.schema.reader import GAP, EntryReader, key_name
from gbts_print.theme.spreadsheet.rows import with_spreadsheet
from gbts_print.theme.yaml.tree import Keys

GRID_KEYS = ("name", "description", "ally", "adversary")
"""The grid's columns, after the card and the picture."""
PICTURE_KEYS = ("image", "icon", "glyph")
"""An entry has room for one of them."""
_PASTED = "the pasted rows.tsv"

CardKey = tuple[object, object]
"""A rank, and a suit or a colour."""
Edits = list[tuple[Slot, Value | None]]


def pasted(text: str, cast: Slot, tree: Keys, cell: Slot | None = None, *, replacing: bool = False) -> Edits:
    """Rows that name their cards go to those cards. Any others fill the grid from the cell that they were pasted in."""
    theme = EntryReader(Problems(), draft=True).entry(ThemeEntry, tree)
    named, rows = read_deck(theme.deck, Problems()), _rows(text)
    if not (named and rows):
        raise refusal("there is nothing to paste" if named else "the deck has a mistake that must be mended first")
    existing = unfolded(cast.read(tree), cast.kinds[0])
    assert isinstance(existing, list)
    headings = _headings(rows, named, in_a_cell=cell is not None)
    if headings is None and cell:
        return _cells(rows, cast, cell, len(existing))
    if headings is None:
        raise refusal("these rows do not say which card each is for", hint="start each with its rank, such as 7 or Q")
    sheet = _read(headings + text, theme)
    assert isinstance(sheet.characters, list)
    new = [_by_side(_typed(entry)) for entry in sheet.characters]
    seats = {_seat(row, named): at for at, row in enumerate(existing)}
    # A cast by suit has no place in one by colour.
    alike = {_is_by(_seat(row, named)) for row in new} & set(map(_is_by, seats))
    replacing = replacing or (not alike and len(new) >= len(named.deck.ranks))
    edits: Edits = [(cast, new)] if replacing else _merged(new, cast, seats, len(existing), named)
    assert cast.parent
    jokers = [
        *unfolded(cast.parent.child("jokers").read(tree), list[Entry]),
        *map(_typed, sheet.jokers[len(theme.jokers) :]),
    ]
    edits += [(cast.parent.child("jokers"), jokers)] * (len(sheet.jokers) > len(theme.jokers))
    return edits + [(cast.parent.child("omens"), list(map(_typed, sheet.omens)))] * (sheet.omens is not theme.omens)


def _rows(text: str) -> list[list[str]]:
    try:
        rows = list(csv.reader(io.StringIO(text), csv.excel_tab, strict=True))
    except csv.Error:  # a quote that starts a cell was part of its text
        rows = [line.split("\t") for line in text.split("\n")]
    while rows and not any(rows[-1]):
        rows.pop()
    return rows


def _headings(rows: list[list[str]], named: NamedDeck, in_a_cell: bool) -> str | None:
    """The line to put above the rows, which is empty if they have their own. None if they name no cards."""
    if any({"rank", "card"} & {key_name(cell.strip()) for cell in row} and len(row) > 1 for row in rows[:3]):
        return ""
    sides = {*suits_in_names(named), *COLOURS}
    filled = [row for row in rows if any(row)]
    if not all(folded(row[0]) in named.ranks or split_card_name(row[0], named.ranks, sides) for row in filled):
        return None
    has_side = all(len(row) > 1 and folded(row[1]) in sides for row in filled)
    if in_a_cell and len(filled) == 1 and not has_side:  # a character may well be called King
        return None
    return "\t".join(["rank", *["suit"] * has_side, *GRID_KEYS, "icon"]) + "\n"


def _read(text: str, theme: ThemeEntry) -> ThemeEntry:
    problems, source = Problems(), Source(_PASTED)
    entry = CastFileEntry(source=source, places={}, file=Text(_PASTED, source))  # type: ignore[arg-type]
    files = Snapshot(Path(), None, {_PASTED: text.encode()})
    sheet = with_spreadsheet(structs.replace(theme, characters=entry), Content(files, problems, draft=True))
    if sheet is None or problems.failed:
        raise Refusal(*(problem for problem in problems if problem.severity == "error"))
    return sheet


def _typed(entry: Entry) -> dict[str, Value]:
    values: dict[str, Any] = {
        name: getattr(entry, field.name) for name, field in fields_for(type(entry), False).items()
    }
    names = sorted(values, key=lambda name: name in (*PICTURE_KEYS, "alt"))
    given = {name: values[name] for name in names if values[name] and values[name] != GAP}
    return {name: _typed(value) if isinstance(value, Entry) else str(value).strip() for name, value in given.items()}


def _by_side(row: dict[str, Value]) -> dict[str, Value]:
    return {"colour" if key == "suit" and folded(str(value)) in COLOURS else key: value for key, value in row.items()}


def _is_by(seat: CardKey) -> type:
    return type(seat[1])


def _seat(row: Value, named: NamedDeck) -> CardKey:
    words = {key_name(key): folded(str(value)) for key, value in row.items()} if isinstance(row, Mapping) else {}
    side = words.get("suit") or words.get("colour") or ""
    return named.ranks.get(words.get("rank", "")), named.suits.get(side) or COLOURS.get(side)


def _merged(rows: list[dict[str, Value]], cast: Slot, seats: dict[CardKey, int], count: int, named: NamedDeck) -> Edits:
    edits: Edits = []
    for row in rows:
        # Of two rows for one card, the second is added, so that no words are lost.
        if (at := seats.pop(_seat(row, named), None)) is None:
            edits.append((cast.child(count), row))
            count += 1
            continue
        words = {key: value for key, value in row.items() if key not in ("rank", "suit", "colour")}
        edits += [(cast.child(at).child(key), value) for key, value in words.items()]
        if words.keys() & PICTURE_KEYS:
            edits += [(cast.child(at).child(key), None) for key in PICTURE_KEYS if key not in words]
    return edits


def _cells(rows: Sequence[Sequence[str]], cast: Slot, cell: Slot, count: int) -> Edits:
    top, keys = int(cell.address[1]), GRID_KEYS[GRID_KEYS.index(str(cell.step)) :]
    if top + len(rows) > count or any(any(row[len(keys) :]) for row in rows):
        size = f"{len(rows)} rows of {max(map(len, rows))} cells do not fit from here"
        raise refusal(size, hint="paste them higher up or further left, or copy each row's rank with it")
    return [
        (cast.child(at).child(key), words.strip())
        for at, row in enumerate(rows, top)
        for key, words in zip(keys, row, strict=False)
        if words.strip()
    ]
