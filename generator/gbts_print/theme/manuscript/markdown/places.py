"""Where each line of a text stands in the designer's file."""

from msgspec import Struct

from gbts_print.problems import Source

_LINES_AHEAD = 50


class TypedLine(Struct, frozen=True):
    number: int
    """Of the typed line that it comes from, counting from 0."""
    text: str
    fenced: bool = False


class LinePlaces:
    def __init__(self, typed: list[str], whole: Source) -> None:
        self.whole = whole
        self._lines: list[Source] = []
        if whole.bundled or whole.cell or len(whole.lines) < 2:
            return
        if len(whole.lines) >= len(typed) and all(map(str.endswith, whole.lines, typed)):
            self._lines = [self._covering(at, at + 1, line) for at, line in enumerate(typed)]
            return
        # YAML has folded this value's lines, so each is looked for by its first words.
        starts, at = [], 0
        for line in typed:
            ahead = range(at, min(at + _LINES_AHEAD, len(whole.lines)))
            opening = " ".join(line.split(None, 2)[:2])
            at = next((number for number in ahead if opening in whole.lines[number]), at)
            starts.append(min(at, len(whole.lines) - 1))
            at += bool(opening)
        ends = [*starts[1:], len(whole.lines)]
        self._lines = [self._covering(a, max(b, a + 1), line) for a, b, line in zip(starts, ends, typed, strict=False)]

    def at(self, number: int) -> Source:
        return self._lines[number] if number < len(self._lines) else self.whole

    def _covering(self, start: int, end: int, typed: str) -> Source:
        lines, words = self.whole.lines[start:end], typed.strip()
        column = max(lines[0].find(words[:20]), 0) or len(lines[0]) - len(lines[0].lstrip())
        return Source(self.whole.file, self.whole.line + start, column + 1, len(lines[0].rstrip()) - column, lines)
