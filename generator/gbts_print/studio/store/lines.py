"""Changes to a file as runs of whole lines, and the file itself with the encoding and line endings that it came in."""

import codecs
import json
import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from msgspec import Struct

_LINE_END = re.compile(r"(\r\n|\r|\n)")
_MARKED = {"utf-8-sig": "utf-8", "utf-16": "utf-16-le"}
"""The codecs that keep a byte order mark as a character, so that it is written back as it was."""


class Hunk(Struct, frozen=True):
    """`lines` stand in place of those from `start` up to `end`."""

    start: int
    end: int
    lines: Sequence[str]

    def overlaps(self, other: "Hunk") -> bool:
        return self.start < other.end and other.start < self.end


def hunks(old: Sequence[str], new: Sequence[str]) -> list[Hunk]:
    most = min(len(old), len(new))
    head = next((at for at in range(most) if old[at] != new[at]), most)
    tail = next((at for at in range(most - head) if old[-1 - at] != new[-1 - at]), most - head)
    before, after = old[head : len(old) - tail], new[head : len(new) - tail]
    steps = SequenceMatcher(None, before, after).get_opcodes()
    return [Hunk(head + start, head + end, after[a:b]) for step, start, end, a, b in steps if step != "equal"]


def patched(lines: Sequence[str], changes: Iterable[Hunk]) -> list[str]:
    result: list[str] = []
    done = 0
    for hunk in sorted(changes, key=lambda hunk: (hunk.start, hunk.end)):
        result += [*lines[done : hunk.start], *hunk.lines]
        done = hunk.end
    return [*result, *lines[done:]]


class TextFile:
    """Raises UnicodeDecodeError for bytes that are neither UTF-8 nor UTF-16."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        found = json.detect_encoding(data)
        self._codec = "utf-16-be" if data.startswith(codecs.BOM_UTF16_BE) else _MARKED.get(found, found)
        text = data.decode(self._codec)
        self._mark = "\ufeff" * text.startswith("\ufeff")
        parts = _LINE_END.split(text[len(self._mark) :])
        self.lines, self._ends = parts[::2], parts[1::2]
        self.text = "\n".join(self.lines)

    def with_lines(self, lines: Sequence[str]) -> "TextFile":
        """A line that stays keeps its own ending, and a new one takes the file's first."""
        usual = self._ends[0] if self._ends else "\n"
        changes = [Hunk(hunk.start, hunk.end, [usual] * len(hunk.lines)) for hunk in hunks(self.lines, lines)]
        ends = [*patched([*self._ends, usual], changes)[:-1], ""]
        text = "".join(line + end for line, end in zip(lines, ends, strict=True))
        return TextFile((self._mark + text).encode(self._codec))
