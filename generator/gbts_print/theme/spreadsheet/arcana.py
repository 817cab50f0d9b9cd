"""Tarot's major arcana, and jokers, where a sheet lists them among the cast."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from gbts_print.document.nodes import Text
from gbts_print.folders import TEMPLATES, read_yaml
from gbts_print.problems import Problems, Source
from gbts_print.rules.cards import MAJOR_ARCANA
from gbts_print.theme.content import Content
from gbts_print.theme.deck import NUMERALS
from gbts_print.theme.naming import folded
from gbts_print.theme.schema.cast import CharacterEntry
from gbts_print.theme.schema.game import JokerEntry, OmenEntry
from gbts_print.theme.schema.reader import GAP

MAJOR = re.compile(r"majors?(?: arcan(?:a|um))?|arcan(?:a|um)|trumps?|omens?|atouts?")
"""What a sheet calls their suit."""
JOKER = re.compile(r"(?:(?:red|black|big|little) )?(?:jokers?|🃏)(?: ?\(?(?:\d|red|black|[ab])\)?)?")
_OTHER_NAMES = {"magus": 1, "popess": 2, "priestess": 2, "pope": 5, "fortitude": 8, "wheel": 10, "judgment": 20}
_NUMBERED = re.compile(rf"(?:(?:{MAJOR.pattern}) )?(\d{{1,2}}|[ivx]+)\b(?: of (?:{MAJOR.pattern}))?[-–—.:) ]*(.*)")


def arcana_names() -> Mapping[str, int]:
    """Each one's number by its folded name, in every bundled language."""
    lists = (read_yaml(file).get("arcana", {}) for file in sorted(TEMPLATES.glob("text/*/deck.yaml")))
    return _OTHER_NAMES | {_bare(name): int(number) for names in lists for number, name in names.items()}


def arcanum_number(words: str, names: Mapping[str, int]) -> int | None:
    """That of "13", "XIII", "Death" or "XIII. Death"."""
    if (found := _NUMBERED.fullmatch(folded(words))) and (not found[2] or _bare(found[2]) in names):
        return int(found[1]) if found[1].isdigit() else NUMERALS.index(found[1]) if found[1] in NUMERALS else None
    return names.get(_bare(re.sub(r" \((?:\d+|[IVX]+)\)$", "", words)))


def _bare(name: str) -> str:
    return folded(name).removeprefix("the ")


def as_omens(rows: Sequence[tuple[int | None, CharacterEntry]], source: Source, content: Content) -> list[OmenEntry]:
    """All 22 in order, with a gap for each that the sheet lacks."""
    omens: dict[int, OmenEntry] = {}
    for number, row in rows:
        if number is None or number >= MAJOR_ARCANA:
            hint = "number them from 0, the Fool, to 21, the World"
            content.problems.error(f'there is no major arcanum "{row.rank}"', row.rank.source, hint)
        elif number in omens:
            message = f"major arcanum {number} is given twice: {omens[number].source.cell} has it"
            content.problems.error(message, row.rank.source, "correct its number, or delete the row")
        else:
            name = row.name if "name" in row.places else None
            omens[number] = OmenEntry(name=name, **_shared(row, "an omen", content.problems))
    missing = [number for number in range(MAJOR_ARCANA) if number not in omens]
    if missing and len(rows) < MAJOR_ARCANA:
        content.unfinished(f"no row for the major arcana {', '.join(map(str, missing))}", source, "add one for each")
    gap = OmenEntry(source=source, places={}, text=Text(GAP, source))  # type: ignore[arg-type]
    return [omens.get(number, gap) for number in range(MAJOR_ARCANA)]


def as_joker(row: CharacterEntry, problems: Problems) -> JokerEntry:
    return JokerEntry(name=row.name, **_shared(row, "a joker", problems))


def _shared(row: CharacterEntry, what: str, problems: Problems) -> dict[str, Any]:
    for key in ("ally", "adversary", "card"):
        if key in row.places:
            problems.error(f'{what} has no "{key}" text', row.at(key), "move these words into its description")
    pictured = {key: getattr(row, key) for key in ("source", "places", "icon", "image", "glyph", "alt")}
    return pictured | {"text": row.description or Text("", row.source)}
