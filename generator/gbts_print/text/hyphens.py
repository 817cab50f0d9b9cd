"""Where a word may be hyphenated."""

import re
from functools import cache
from typing import Any

from gbts_print.text.breaks import SOFT_HYPHEN

_LETTERS = re.compile(r"[^\W\d_]{6,}")
_ADDRESS = re.compile(r"[/@\\_]|\w\.\w")
_SHORTEST_PART = 3

Point = tuple[int, str]
"""An offset into a word, and the letters that the first part gains there: Hungarian asszony is asz-szony."""


class Hyphenator:
    """A language's patterns are slow to load, so they wait until a word needs a hyphen."""

    def __init__(self) -> None:
        self._patterns = cache(_patterns)

    def points(self, word: str, language: str, *, names: bool) -> list[Point]:
        """Last first. A capitalised word is spared unless `names` is set."""
        if SOFT_HYPHEN in word:
            return [(at + 1, "") for at in range(len(word) - 2, 0, -1) if word[at] == SOFT_HYPHEN]
        match = _LETTERS.search(word)
        if not match or _ADDRESS.search(word) or word.endswith("-"):
            return []
        letters = match[0]
        if letters[0].isupper() and not (names or language.startswith("de")):
            return []
        patterns = self._patterns(language)
        if not patterns or len(letters.lower()) != len(letters):  # İ grows when it is lowered
            return []
        points = []
        for head, tail in patterns.iterate(letters):
            kept = letters.removesuffix(tail)
            if kept != letters and head.startswith(kept):  # the few patterns that drop a letter are passed over
                points.append((match.start() + len(kept), head.removeprefix(kept)))
        return points


def _patterns(language: str) -> Any:
    """The language's own, or else its first region's."""
    import pyphen

    name = pyphen.language_fallback(language)
    return name and pyphen.Pyphen(lang=name, left=_SHORTEST_PART, right=_SHORTEST_PART)
