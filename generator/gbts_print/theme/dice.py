"""Dice, and tables that must have exactly one row for each face."""

import re
from collections.abc import Iterable, Mapping

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems
from gbts_print.rules.backgrounds import die_faces
from gbts_print.theme.content import Content
from gbts_print.theme.model import DieRow, DieTable
from gbts_print.theme.schema.backgrounds import TableEntry
from gbts_print.theme.schema.keys import Token

_MOST_SIDES = 100


def read_die(text: Text, problems: Problems) -> int | None:
    found = re.fullmatch(r"(?:1?d)?(\d{1,3})", text.lower().replace("d%", "d100"))
    if found and 2 <= int(found[1]) <= _MOST_SIDES:
        return int(found[1])
    problems.error(f'"{text}" is not a die', text.source, f"name one die, from d2 to d{_MOST_SIDES}, such as d8 or d66")
    return None


def read_table(entry: TableEntry, content: Content, usual_die: int | None = None) -> DieTable | None:
    problems = content.problems
    spans = _spans(entry.rows, problems) if isinstance(entry.rows, dict) else None
    die = read_die(entry.die, problems) if entry.die else usual_die or _implied_die(entry, spans)
    if not die or not entry.rows:
        if not entry.rows and "rows" in entry.places:
            problems.error("this table has no rows", entry.at("rows"), "give it one for each face of its die")
        return None
    faces = die_faces(die)
    if spans is None:
        if len(entry.rows) != len(faces):
            hint = "add or delete rows, or give them faces and ranges, as in 1-3: A stranger"
            problems.error(
                f"a d{die} table needs {len(faces)} rows, and this has {len(entry.rows)}", entry.at("rows"), hint
            )
        rows = [(face, face, text) for face, text in zip(faces, entry.rows, strict=False)]
    else:
        assert isinstance(entry.rows, dict)
        if len(spans) == len(entry.rows):
            _check_cover(spans, die, entry, problems)
        rows = sorted((*span, entry.rows[label]) for label, span in spans.items())
    return DieTable(entry.title, die, tuple(DieRow(a, b, content.prose(text, entry.source)) for a, b, text in rows))


def _spans(rows: Iterable[Token], problems: Problems) -> dict[Token, tuple[int, int]]:
    spans = {}
    for label in rows:
        found = re.fullmatch(r"(\d{1,3})(?: ?(?:[-–—−]|\.\.|to) ?(\d{1,3}))?", label)
        if not found:
            problems.error(f'"{label}" is not a face or a range of faces', label.source, "write it as 4, or as 4-6")
            continue
        # Percentile dice show a hundred as 00.
        first, last = (100 if face == "00" else int(face) for face in (found[1], found[2] or found[1]))
        if first > last:
            problems.error(f'the range "{label}" runs backwards', label.source, f"write {last}-{first}")
        else:
            spans[label] = first, last
    return spans


def _implied_die(entry: TableEntry, spans: Mapping[Token, tuple[int, int]] | None) -> int:
    highest = len(entry.rows) if spans is None else max((last for _, last in spans.values()), default=0)
    return 66 if spans is None and highest == 36 else min(max(highest, 2), _MOST_SIDES)


def _check_cover(spans: Mapping[Token, tuple[int, int]], die: int, entry: TableEntry, problems: Problems) -> None:
    faces = die_faces(die)
    owners: dict[int, Text] = {}
    for label, (first, last) in spans.items():
        if stray := [str(face) for face in (first, last) if face not in faces]:
            hint = "a d66 runs 11-16, 21-26 and so on to 66" if die == 66 else f"its faces are 1 to {die}"
            problems.error(f"a d{die} cannot roll {stray[0]}", label.source, hint)
        covered = [face for face in faces if first <= face <= last]
        if shared := [face for face in covered if face in owners]:
            message = f'the rows "{owners[shared[0]]}" and "{label}" overlap at {shared[0]}'
            problems.error(message, label.source, "give each face to one row only")
        owners |= dict.fromkeys(covered, label)
    if gaps := [face for face in faces if face not in owners]:
        after = next((owners[face] for face in faces if face > gaps[0] and face in owners), list(spans)[-1])
        message = f"this d{die} table has a gap: no row for {', '.join(map(str, gaps))}"
        problems.error(message, after.source, "add a row, or widen a range")
