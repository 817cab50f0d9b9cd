"""Typed text → standard YAML, and what PyYAML reads in it."""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from itertools import islice
from math import inf
from typing import Any

import yaml
from msgspec import Struct

from gbts_print.problems import Problems, Source, refusal
from gbts_print.theme import limits
from gbts_print.theme.letters import clean_file
from gbts_print.theme.mistakes import up_to_limit
from gbts_print.theme.yaml.mending.indents import plain_indents, realignments
from gbts_print.theme.yaml.mending.scanner import LineScanner
from gbts_print.theme.yaml.mending.source_edits import OR, SourceEdits, line_starts

_NOT_INDENT = f'if it is a new entry, start it with "- "{OR}if it is more text, put | after the key above it'
_ADVICE = OR.join(
    [
        "check its commas, brackets and indent (spaces, not tabs), and those above it; put quotes round odd signs",
        'a list goes under a key with nothing after its colon, and each of its entries starts with "- "',
        "for a list inside text, put | after the key",
    ]
)


class Mended(Struct, frozen=True):
    text: str
    events: list[Any]
    edits: SourceEdits
    starts: list[int]
    """Of the lines of `text`."""
    seams: list[tuple[int, int]]
    """Pairs of an offset into `text` and the same place in what was typed."""

    def typed_at(self, mark: Any) -> tuple[int, int]:
        """The line and column, from 0, at which the designer typed what the parser found at `mark`."""
        return self.typed_place(mark.line, mark.column)

    def typed_place(self, line: int, column: int) -> tuple[int, int]:
        place, size = self.starts[line] + column, len(self.edits.text)
        index = bisect_right(self.seams, (place, size))
        mended, typed = self.seams[index - 1]
        typed = min(typed + place - mended, self.seams[index][1] if index < len(self.seams) else size)
        line = bisect_right(self.edits.starts, typed) - 1
        return line, typed - self.edits.starts[line]


class _Attempt(Struct, frozen=True):
    problems: Problems
    mended: Mended | None = None
    stop: Source | None = None
    """Where the parser gave up, if it did."""
    reason: str = ""

    def reach(self) -> float:
        return self.stop.line if self.stop else inf if self.mended else 0


def mend(text: str, file: str, problems: Problems, settle: Collection[int] | None = None) -> Mended | None:
    """The same meaning and comments in YAML that any parser reads. Goes on past an error, to find the rest.

    With `settle`, each line that could mean two things gets a note and its first reading; the lines listed, the second.
    """
    if sum(map(text.count, ("\n", ",", "- ", "[", "{"))) > 4 * limits.YAML_VALUES:
        raise refusal(f"this file passes the limit of {limits.YAML_VALUES:,} values", Source(file), "split the game")
    text = plain_indents(clean_file(text, file, problems), file, problems.error if settle is None else problems.note)
    best = _attempt(text, file, settle)
    if best.stop:
        best = _realigned(SourceEdits(text, file, problems, settle), best, best.stop.line - 1)
    problems.extend(best.problems)
    # Below an error, the parser has most likely tripped on the same one.
    explained = [each.source.line for each in problems if each.severity == "error" and each.source]
    if best.stop and all(line > best.stop.line for line in explained):
        raise refusal(f"this line cannot be read as YAML ({best.reason})", best.stop, _ADVICE)
    return best.mended


def _realigned(typed: SourceEdits, first: _Attempt, stop: int) -> _Attempt:
    """Reports the one change of an indent that gets the parser furthest, if any gets it further."""
    lines, best, moved = typed.text.split("\n"), first, None
    for at, column in realignments(lines, stop):
        text = "\n".join([*lines[:at], " " * column + lines[at].lstrip(), *lines[at + 1 :]])
        trial = _attempt(text, typed.file, typed.settle)
        if trial.reach() > best.reach() and len([*trial.problems]) <= len([*first.problems]):
            best, moved = trial, (typed.starts[at], " " * column)
        if best.mended:
            break
    if moved:
        margin, indent = moved
        start, message = (
            typed.skip(r"\s*", margin),
            "this line's indent does not match its neighbours'",
        )
        typed.error(margin, start, message, ("line it up", indent), advice=_NOT_INDENT, at=start)
    return best


def _events(mended: Mended) -> Iterator[Any]:
    """Loading would turn No into false, keep one of two equal keys, and recurse without limit."""
    depth = 0
    for event in islice(yaml.parse(mended.text, yaml.CBaseLoader), 2 * limits.YAML_VALUES + 10):
        yield event
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.YAML_DEPTH:  # The tree will be refused here, and the parser slows with depth.
            return


def _attempt(text: str, file: str, settle: Collection[int] | None) -> _Attempt:
    found = Problems()
    with up_to_limit(found, file) as counted:
        edits = SourceEdits(text, file, counted, settle)
        LineScanner(edits).mend()
        standard, seams = edits.applied()
        mended = Mended(standard, [], edits, line_starts(standard), seams)
        try:
            mended.events.extend(_events(mended))
        except yaml.MarkedYAMLError as error:
            line, column = mended.typed_at(error.problem_mark)
            return _Attempt(
                found, stop=edits.source(place := edits.starts[line] + column, place + 1), reason=str(error.problem)
            )
        return _Attempt(found, mended)
    return _Attempt(found)
