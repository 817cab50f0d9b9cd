"""Finds the sheet and the row that hold a cast's headings, and the key that each column holds."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Source, did_you_mean, refusal
from gbts_print.theme import limits
from gbts_print.theme.letters import composed
from gbts_print.theme.naming import folded
from gbts_print.theme.schema.cast import CardEntry, CastFileEntry, CharacterEntry
from gbts_print.theme.schema.keys import fields_for
from gbts_print.theme.schema.reader import choices_of, key_name
from gbts_print.theme.schema.yaml_hints import nearest
from gbts_print.theme.spreadsheet.grid import Grid

COLUMNS: Mapping[str, type[Text]] = {
    prefix + name: choices_of(field.kind)[0]
    for prefix, entry in (("", CharacterEntry), ("card_", CardEntry))
    for name, field in fields_for(entry, False).items()
    if name != "card"
}
"""The kind of text that each takes."""
_WHOLE_CARD = "card"
"""A column of whole cards, such as "2 of Hearts", stands in for that of the ranks."""
_ROWS_ABOVE = 50


class CastSheet(Struct, frozen=True):
    grid: Grid
    columns: Mapping[str, int]
    body: Sequence[int]
    """The rows under the headings that hold anything."""


def find_cast(grids: Iterable[Grid], entry: CastFileEntry, problems: Problems) -> CastSheet:
    headings = _headings(entry, problems)
    grid, top = _find_headings(grids, headings, entry)
    if grid.fault:
        raise grid.fault
    header = grid.words(top)
    body = [
        number for number in range(top + 1, len(grid.rows)) if any(grid.rows[number]) and grid.words(number) != header
    ]
    if len(body) > 2 * limits.DECK_CARDS:
        message = f"{len(body):,} rows are too many for a deck, whose limit is {limits.DECK_CARDS:,} cards"
        raise refusal(message, Source(grid.file))
    columns = _columns(grid, top, _keys(header, headings), body, problems)
    for key, heading in entry.columns.items():
        if key_name(key) in COLUMNS and key_name(key) not in columns:
            hint = did_you_mean(heading, filter(None, header))
            problems.error(f'there is no column headed "{heading}"', heading.source, hint)
    return CastSheet(grid, columns, body)


def _keys(row: Sequence[str], headings: Mapping[str, str]) -> list[str | None]:
    keys = [headings.get(_heading(cell)) if cell else None for cell in row]
    whole_card = None if "rank" in keys else "rank"
    return [whole_card if key == _WHOLE_CARD else key for key in keys]


def _heading(cell: str) -> str:
    return key_name(folded(composed(cell[:200])).rstrip(":* "))


def _headings(entry: CastFileEntry, problems: Problems) -> Mapping[str, str]:
    """The key that each heading stands for."""
    own = {}
    for key, heading in entry.columns.items():
        if key_name(key) in (*COLUMNS, _WHOLE_CARD):
            own[_heading(heading)] = key_name(key)
        else:
            turned = f"the key goes first: {heading}: {key}" if key_name(heading) in COLUMNS else ""
            problems.error(f'unknown key "{key}" in "columns"', key.source, turned or did_you_mean(key, COLUMNS))
    return {key: key for key in (*COLUMNS, _WHOLE_CARD) if key not in own.values()} | own


def _find_headings(grids: Iterable[Grid], headings: Mapping[str, str], entry: CastFileEntry) -> tuple[Grid, int]:
    """The sheet, or the way of splitting a text file, that has the headings; and their row."""
    found: list[tuple[Grid, int]] = []
    best: tuple[tuple[int, int], Source, list[str]] | None = None
    faults = []
    for grid in grids:
        faults += [grid.fault] if grid.fault else []
        for top in range(min(len(grid.rows), _ROWS_ABOVE)):
            row = grid.words(top)
            keys = set(_keys(row, headings)) - {None}
            if {"rank", "name"} <= keys:
                found.append((grid, top))
                break
            score = len(keys), sum(map(bool, row))
            if score[1] and (best is None or score > best[0]):
                best = score, grid.place(top), row
        if found and not grid.sheet:
            break
    # A list of ranks and names beside a cast with suits is its writer's notes.
    found = [(grid, top) for grid, top in found if {"suit", "colour"} & {*_keys(grid.words(top), headings)}] or found
    if len(found) > 1:
        names = ", ".join(f'"{grid.sheet}"' for grid, _ in found)
        hint = f"choose one: characters: {{file: {entry.file}, sheet: {found[0][0].sheet}}}"
        raise refusal(f"more than one sheet holds a cast: {names}", entry.file.source, hint)
    if found:
        return found[0]
    if best is None:
        raise faults[0] if faults else refusal(f'"{entry.file}" is empty', entry.file.source, "give it a cast")
    _, place, row = best
    keys = set(_keys(row, headings))
    lacking = [key for key in ("rank", "name") if key not in keys]
    own = {key_name(key): heading for key, heading in entry.columns.items()}
    wanted = ", ".join(f'"{own.get(key, key)}"' for key in lacking)
    hint = (
        f"its headings are: {', '.join(cell[:30] for cell in row[:12] if cell)}. Rename them, or say which is which: "
    )
    hint += f"characters: {{file: {entry.file}, columns: {{{lacking[0]}: Your heading}}}}"
    raise refusal(f"there is no column headed {wanted}", place, hint)


def _columns(grid: Grid, top: int, keys: list[str | None], body: list[int], problems: Problems) -> dict[str, int]:
    header = grid.words(top)
    columns: dict[str, int] = {}
    for column in range(max(len(grid.rows[number]) for number in [top, *body])):
        heading, key = (header[column], keys[column]) if column < len(header) else ("", None)
        filled = [number for number in body if any(grid.rows[number][column : column + 1])]
        place = grid.place(top, column)
        if key and key not in columns:
            columns[key] = column
        elif key and filled:
            problems.error(f'two columns are headed "{heading}"', place, "delete one, or start it with #")
        elif filled and heading and not heading.startswith("#"):
            _unknown_column(heading, place, [name for name in COLUMNS if name not in keys], problems)
        elif filled and not heading and columns:
            hint = "give the column a heading, starting with # if it is not to be printed"
            if grid.lines:
                hint = f"put quotes round any cell in this row that holds the separator; or {hint}"
            for number in filled[:3]:
                problems.error("this cell is under no heading", grid.place(number, column), hint)
    return columns


def _unknown_column(heading: str, place: Source, unused: list[str], problems: Problems) -> None:
    own = "start its heading with # if it is only for you"
    if near := nearest(_heading(heading), unused, closeness=0.8):
        problems.error(f'unknown heading "{heading}"', place, f'did you mean "{near}"? Or {own}')
    else:
        hint = f'say which key it holds under "columns:" in the theme, or {own}'
        problems.warn(f'the column "{heading}" is not printed', place, hint)
