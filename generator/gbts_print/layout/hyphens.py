"""Where a word may be hyphenated."""

import re
from functools import cache
from typing import Any

from gbts_print.layout.words import SOFT_HYPHEN

_LETTERS = re.compile(r"[^\W\d_]{6,}")
_ADDRESS = re.compile(r"[/@\\_]|\w\.\w")


@cache
def _patterns(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback("en-GB" if language == "en" else language)
    return known and pyphen.Pyphen(lang=known, left=3, right=3)


def hyphenation_points(word: str, language: str, *, names: bool) -> list[int]:
    """Offsets into the word, last first. A capitalised word is spared unless `names` is set."""
    if SOFT_HYPHEN in word:
        return [at + 1 for at in range(len(word) - 2, 0, -1) if word[at] == SOFT_HYPHEN]
    match = _LETTERS.search(word)
    if not match or _ADDRESS.search(word) or word.endswith("-"):
        return []
    if match[0][0].isupper() and not (names or language.startswith("de")):
        return []
    patterns = _patterns(language)
    # A point with data respells the word, as in Hungarian, and the words must stay as typed.
    points = patterns.positions(match[0]) if patterns else []
    return [match.start() + at for at in reversed(points) if not at.data]
