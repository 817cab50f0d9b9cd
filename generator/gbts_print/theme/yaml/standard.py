"""Typed text → standard YAML, and what PyYAML reads in it."""

from bisect import bisect_right
from collections.abc import Collection
from itertools import islice
from typing import Any

import yaml
from msgspec import Struct

from gbts_print.problems import Problems, Source, refusal
from gbts_print.theme import limits
from gbts_print.theme.letters import clean_file
from gbts_print.theme.mistakes import up_to_limit
from gbts_print.theme.yaml.mending.indents import plain_indents
from gbts_print.theme.yaml.mending.scanner import LineScanner
from gbts_print.theme.yaml.mending.source_edits import SourceEdits, line_starts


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


def standard_yaml(text: str, file: str, problems: Problems, settle: Collection[int] | None = None) -> str | None:
    """The same meaning and comments in YAML that any parser reads, or None if a line has an error.

    With `settle`, each line that could mean two things gets a note and its first reading; the lines listed, the second.
    """
    with up_to_limit(problems, file) as problems:
        mended = mend(text, file, problems, settle)
        return mended.text if mended and not problems.failed else None
    return None


def mend(text: str, file: str, problems: Problems, settle: Collection[int] | None = None) -> Mended | None:
    """Goes on past an error with its likeliest reading, so that one run finds the rest."""
    text = plain_indents(clean_file(text, file, problems), file, problems.error if settle is None else problems.note)
    edits = SourceEdits(text, file, problems, settle)
    LineScanner(edits).mend()
    standard, seams = edits.applied()
    mended = Mended(standard, [], edits, line_starts(standard), seams)
    try:
        # Events, since loading would turn No into false, keep one of two equal keys, and recurse without limit.
        mended.events.extend(islice(yaml.parse(standard, yaml.CBaseLoader), 2 * limits.YAML_VALUES + 10))
    except yaml.MarkedYAMLError as error:
        if problems.failed:  # The parser has most likely tripped on a mistake that was already explained.
            return None
        line, column = mended.typed_at(error.problem_mark)
        source = Source(file, line + 1, column + 1, 1, (text.split("\n")[line],))
        hint = "check its indent, commas and brackets, and those of the line above; put quotes round odd signs"
        raise refusal(f"this line cannot be read as YAML ({error.problem})", source, hint) from None
    return mended
