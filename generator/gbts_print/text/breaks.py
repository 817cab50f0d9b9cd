"""Finds the places in a paragraph's text where a line may end."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise

from icu4py.breakers import LineBreaker
from msgspec import Struct

from gbts_print.text.fonts import graphemes
from gbts_print.text.quotes import curled

SOFT_HYPHEN = "\u00ad"
_LONGEST_WORD = 100
"""A longer run of letters is cut into pieces, which keeps the work of breaking it in step with its length."""


class Breaks(Struct, frozen=True, gc=False):
    offsets: list[int]
    """From 0 to the text's length."""
    typed: list[str]
    """The words between the offsets, each with its trailing spaces."""
    shown: list[str]
    """The same with their quotes curled."""

    def allows(self, offset: int) -> bool:
        return self.offsets[bisect_left(self.offsets, offset)] == offset

    def between(self, start: int, end: int) -> tuple[list[str], list[str]]:
        """The words of one span, typed and shown. Its first and last may be only parts of words."""
        typed = self._part(self.typed, start, end)
        return typed, typed if self.shown is self.typed else self._part(self.shown, start, end)

    def _part(self, words: list[str], start: int, end: int) -> list[str]:
        first, last = bisect_right(self.offsets, start) - 1, bisect_left(self.offsets, end) - 1
        part = words[first : last + 1]
        part[-1] = part[-1][: end - self.offsets[last]]
        part[0] = part[0][start - self.offsets[first] :]
        return part


def breaks_in(typed: str, language: str) -> Breaks:
    text = curled(typed, language)
    words = list(LineBreaker(text, language))
    if len(text) > _LONGEST_WORD and max(map(len, words)) > _LONGEST_WORD:
        words = [piece for word in words for piece in _pieces(word)]
    offsets = list(accumulate(map(len, words), initial=0))
    if SOFT_HYPHEN in text or "†" in text:
        # A break at a soft hyphen needs a visible one, so it is left to hyphenation. A dagger stays with its word.
        offsets[1:-1] = [at for at in offsets[1:-1] if text[at - 1] != SOFT_HYPHEN and text[at] != "†"]
        words = _cut(text, offsets)
    return Breaks(offsets, words if text == typed else _cut(typed, offsets), words)


def unbroken_at_hyphens(words: list[str]) -> list[str]:
    """For code: an option such as --back-offset must not seem to end at its hyphen."""
    ends = list(accumulate(map(len, words)))
    kept = [end for end, word in zip(ends[:-1], words, strict=False) if not word.endswith("-")]
    return _cut("".join(words), [0, *kept, ends[-1]])


def _cut(text: str, offsets: list[int]) -> list[str]:
    return [text[start:end] for start, end in pairwise(offsets)]


def _pieces(word: str) -> list[str]:
    if len(word) <= _LONGEST_WORD:
        return [word]
    letters = graphemes(word)
    return ["".join(letters[at : at + 8]) for at in range(0, len(letters), 8)]
