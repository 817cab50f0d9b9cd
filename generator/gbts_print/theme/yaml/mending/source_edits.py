"""The edits to a file's text, and the errors that show them."""

import re
from bisect import bisect_right
from collections.abc import Collection
from itertools import accumulate

from gbts_print.problems import Problems, Source

OR = "\n        "
"""Starts another line of a hint, under the first."""
SEPARATOR = re.compile("[\u2028\u2029]")
"""Word processors break lines with these. The parser would count them as lines, where no editor does."""

Reading = tuple[str, str]
"""What the writer may have meant, and the standard YAML that says so."""


def line_starts(text: str) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))]


class SourceEdits:
    """Places are offsets into `text`. Edits wait until `applied` is called."""

    def __init__(self, text: str, file: str, problems: Problems, settle: Collection[int] | None = None) -> None:
        """With `settle`, a correction is a note and not an error, and on its lines the second reading is taken."""
        self.text, self.file, self.problems, self.settle = text, file, problems, settle
        self.edits: list[tuple[int, int, str]] = []
        self.starts = line_starts(text)
        self.anchors = {*re.findall(r"&(?<!\w&)([\w-]++)\s", text)} & {*re.findall(r"\*([\w-]++)(?!\*| \w)", text)}
        """Those that an alias refers to."""

    def line_start(self, place: int) -> int:
        return self.starts[bisect_right(self.starts, place) - 1]

    def line_end(self, place: int) -> int:
        return self.starts[bisect_right(self.starts, place)] - 1

    def skip(self, pattern: str, start: int, limit: int = 0) -> int:
        found = re.compile(pattern).match(self.text, start, limit or len(self.text))
        return found.end() if found else start

    def source(self, start: int, end: int) -> Source:
        first, last, line = self.line_start(start), self.line_end(start), bisect_right(self.starts, start)
        return Source(self.file, line, start - first + 1, min(end, last) - start, (self.text[first:last],))

    def replace(self, start: int, end: int, new: str) -> None:
        if new != self.text[start:end]:
            self.edits.append((start, end, new))

    def break_lines(self, start: int, end: int, new: str) -> None:
        for found in SEPARATOR.finditer(self.text, start, end):
            self.replace(*found.span(), new)

    def error(self, start: int, end: int, message: str, *readings: Reading, advice: str = "", at: int = 0) -> None:
        hints = [*(self._shown(start, end, *reading) for reading in readings), advice]
        self.problems.error(message, self.source(at or start, end), OR.join(hints).rstrip())

    def correct(self, start: int, end: int, message: str, *readings: Reading, at: int = 0) -> None:
        """An error that `check --fix` may settle."""
        if self.settle is None:
            self.error(start, end, message, *readings, advice="or let gbts-print check --fix choose", at=at)
            taken = readings[-1][1]  # The last brings fewest errors of its own.
        else:
            source = self.source(at or start, end)
            (_, taken), *others = readings[::-1] if source.line in self.settle else readings
            hints = [self._shown(start, end, *reading) for reading in [("it is now", taken), *others]]
            self.problems.note(message, source, OR.join(hints))
        self.replace(start, end, taken)

    def _shown(self, start: int, end: int, meaning: str, new: str) -> str:
        lines = f"{self.text[self.line_start(start) : start]}{new}{self.text[end : self.line_end(end)]}".split("\n")
        lines = lines if len(lines) < 9 else [*lines[:5], "…", lines[-1]]
        lines = [line if len(line) < 200 else f"{line[:100]}…{line[-80:]}" for line in lines]
        return f"{meaning}:" + "".join(f"\n      | {line}".rstrip() for line in lines)

    def applied(self) -> tuple[str, list[tuple[int, int]]]:
        """The mended text, and where in it and in the typed text each edit starts and ends."""
        parts, done, seams = [], 0, [(0, 0)]
        for start, end, new in sorted(self.edits, key=lambda edit: edit[:2]):
            if start >= done:
                place = seams[-1][0] + start - done
                seams += (place, start), (place + len(new), end)
                parts += [self.text[done:start], new]
                done = end
        return SEPARATOR.sub(" ", "".join(parts) + self.text[done:]), seams
