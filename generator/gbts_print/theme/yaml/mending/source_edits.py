"""A file's text under repair, and the masks that hide YAML's special characters from its parser."""

import re

from gbts_print.problems import Problems, Source, refusal
from gbts_print.theme import limits

SPECIAL = "#:-?,[]{}&*!|>'\"%@`\\"
LINE_SEPARATORS = "\u2028\u2029"
"""The parser would count these as lines, where no editor does."""

# Noncharacters make safe masks because `letters` has already refused any that were typed.
_MASKS = {ord(character): 0xFDD0 + index for index, character in enumerate(SPECIAL + LINE_SEPARATORS)}
_UNMASKS = {mask: ord("\n") if chr(code) in LINE_SEPARATORS else code for code, mask in _MASKS.items()}
_MASKED = re.compile("[\ufdd0-\ufdef]")
_SEPARATOR = re.compile(f"[{LINE_SEPARATORS}]")

OR = "\n        "
"""Starts another line of a hint, under the first."""


def unmask(value: str) -> str:
    return value.translate(_UNMASKS) if not value.isascii() and _MASKED.search(value) else value


def quoted(text: str) -> str:
    """`text` as YAML that reads back as exactly that."""
    return "'" + text.replace("'", "''") + "'" if re.search(r'["\\]', text) else f'"{text}"'


class SourceEdits:
    """Places are offsets into `text`. Edits never add or remove a line, and wait until `mended` is called."""

    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self.text, self.file, self.problems = text, file, problems
        self.edits: list[tuple[int, int, str]] = []
        self._steps = 0

    def line_start(self, place: int) -> int:
        return self.text.rfind("\n", 0, place) + 1

    def line_end(self, place: int) -> int:
        end = self.text.find("\n", place)
        return end if end >= 0 else len(self.text)

    def step(self, place: int) -> None:
        """Counts a line or a value, so that a huge file is refused before all of it has been gone through."""
        self._steps += 1
        if self._steps > 4 * limits.YAML_VALUES:
            raise refusal(f"this file passes the limit of {limits.YAML_VALUES:,} values", self.source(place, place))

    def replace(self, start: int, end: int, new: str) -> None:
        self.edits.append((start, end, new))

    def mask(self, start: int, end: int) -> None:
        self.replace(start, end, self.text[start:end].translate(_MASKS))

    def corrected(self, start: int, end: int, new: str) -> str:
        """The line that holds `start`, with `new` in place of what was typed there."""
        line_end = self.line_end(start)
        return f"{self.text[self.line_start(start) : start]}{new}{self.text[min(end, line_end) : line_end]}".rstrip()

    def source(self, start: int, end: int) -> Source:
        first, last = self.line_start(start), self.line_end(start)
        line = self.text.count("\n", 0, start) + 1
        return Source(self.file, line, start - first + 1, min(end, last) - start, (self.text[first:last],))

    def error(self, start: int, end: int, message: str, hint: str) -> None:
        self.problems.error(message, self.source(start, end), hint)

    def refuse(self, start: int, end: int, new: str, message: str, advice: str) -> None:
        """An error that shows the corrected line, and goes on as if that had been typed."""
        self.error(start, end, message, f"{advice}:\n      | {self.corrected(start, end, new)}")
        self.replace(start, end, new)

    def mended(self) -> str:
        parts: list[str] = []
        done = 0
        for start, end, new in sorted(self.edits):
            if start >= done:
                parts += self.text[done:start], new
                done = end
        text = "".join(parts) + self.text[done:]
        return text if text.isascii() else _SEPARATOR.sub(lambda found: found[0].translate(_MASKS), text)
