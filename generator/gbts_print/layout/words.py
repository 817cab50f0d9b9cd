"""Turns a paragraph's spans into measured words: the stretches between the places where a line may end."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from itertools import accumulate

from icu4py.breakers import LineBreaker
from msgspec import Struct

from gbts_print.document.art import Paint
from gbts_print.document.nodes import Span
from gbts_print.document.quotes import curled
from gbts_print.layout.fonts import EM, Shaped, Typeface, graphemes, is_right_to_left
from gbts_print.problems import Problems

SOFT_HYPHEN = "\u00ad"
REMEMBERED = 8000
"""How many set paragraphs are kept. Cards, editions and a preview's rebuilds repeat most of theirs."""
_AS_SPACES = re.compile("[\t\n\r\v\f\x85\u2028\u2029]")
_HOLLOW = str.maketrans("♥♦", "♡♢")
_LINE_ENDS = ("\n", "\u2028", "\u2029")
_LONGEST_WORD = 100
"""A longer run of letters is cut into pieces, which keeps the work of breaking it in step with its length."""


class Word(Struct, frozen=True, gc=False):
    parts: "tuple[tuple[Pen, Shaped], ...]"
    width: float
    space: float
    """How much of the width is trailing spaces, which hang past the end of a line."""
    stretches: int
    ends_line: bool = False

    @property
    def typed(self) -> str:
        return "".join(shaped.typed for _, shaped in self.parts)

    def __add__(self, other: "Word") -> "Word":
        space = other.space + (self.space if other.width == other.space else 0)
        stretches = self.stretches + other.stretches
        return Word(self.parts + other.parts, self.width + other.width, space, stretches, other.ends_line)

    def cut(self, index: int, hyphen: bool) -> "tuple[Word, Word]":
        """The word in two, with `index` characters in the first."""
        head, tail = NO_WORD, NO_WORD
        for pen, shaped in self.parts:
            typed, shown = shaped.typed, shaped.shown
            if index >= len(typed):
                head += pen.word(typed, shown)
            elif index <= 0:
                tail += pen.word(typed, shown)
            else:
                head += pen.word(typed[:index], shown[:index])
                tail += pen.word(typed[index:], shown[index:])
            index -= len(typed)
        if hyphen:
            # It copies out as a soft hyphen, so that the word stays as it was typed.
            head += head.parts[-1][0].word(SOFT_HYPHEN, "-")
        return head, Word(tail.parts, tail.width, tail.space, tail.stretches, self.ends_line)


NO_WORD = Word((), 0, 0, 0)


class Pen:
    """A typeface at one size and colour. It sets each word once."""

    def __init__(
        self, typeface: Typeface, size: float, colour: Paint, caps: bool, hollow: bool, link: str, page_of: str
    ) -> None:
        self.typeface, self.size, self.colour = typeface, size, colour
        self.caps, self.hollow, self.link, self.page_of = caps, hollow, link, page_of
        self.word = cache(self._set)

    def _set(self, typed: str, shown: str) -> Word:
        ends_line = typed.endswith(_LINE_ENDS)
        if not typed.isprintable():
            typed, shown = _AS_SPACES.sub(" ", typed), _AS_SPACES.sub(" ", shown)
        if self.caps:
            shown = "".join(upper if len(upper := c.upper()) == 1 else c for c in shown)
        if self.hollow:
            shown = shown.translate(_HOLLOW)
        parts, width, space, stretches = [], 0, 0, 0
        for shaped in self.typeface.shape(typed, shown):
            parts.append((self, shaped))
            width, space, stretches = width + shaped.width, shaped.space, stretches + shaped.stretches
        scale = self.size / EM
        return Word(tuple(parts), width * scale, space * scale, stretches, ends_line)


pen_for = lru_cache(maxsize=2000)(Pen)

Texts = tuple[tuple[str, Pen, bool], ...]
"""Each with its pen, and whether it is code, whose quotes stay straight."""


@lru_cache(maxsize=REMEMBERED)
def set_words(texts: Texts, language: str) -> list[Word]:
    typed = "".join([text for text, _, _ in texts])
    shown = curled(typed, language)
    breaks = _breaks(shown, language)
    words: list[Word] = []
    start, joined = 0, False
    for text, pen, code in texts:
        if not text:
            continue
        end = start + len(text)
        after = bisect_left(breaks, end)
        inside = breaks[bisect_right(breaks, start) : after]
        if code:  # an option such as --back-offset must not seem to end at its hyphen
            inside = [at for at in inside if typed[at - 1] != "-"]
        cuts = list(map(slice, [start, *inside], [*inside, end]))
        pieces = [typed[cut] for cut in cuts]
        found = list(map(pen.word, pieces, pieces if code or shown is typed else [shown[cut] for cut in cuts]))
        if joined:
            found[0] = words.pop() + found[0]
        words += found
        start, joined = end, breaks[after] != end
    return words


def _breaks(text: str, language: str) -> list[int]:
    segments = list(LineBreaker(text, language))
    if max(map(len, segments), default=0) > _LONGEST_WORD:
        segments = [piece for segment in segments for piece in _pieces(segment)]
    breaks = list(accumulate(map(len, segments)))
    if SOFT_HYPHEN in text or "†" in text:
        # A break at a soft hyphen needs a visible one, so it is left to hyphenation. A dagger stays with its word.
        return [at for at in breaks if at == len(text) or (text[at - 1] != SOFT_HYPHEN and text[at] != "†")]
    return breaks


def _pieces(segment: str) -> list[str]:
    if len(segment) <= _LONGEST_WORD:
        return [segment]
    letters = graphemes(segment)
    return ["".join(letters[at : at + 8]) for at in range(0, len(letters), 8)]


def report_unprintable(span: Span, typeface: Typeface, problems: Problems) -> None:
    found = [character for character in dict.fromkeys(span.text) if character in typeface.unprintable]
    if leftward := [character for character in found if is_right_to_left(character)]:
        problems.error(
            "right-to-left text cannot be typeset",
            span.source.find(leftward[0]),
            "write it in Latin letters, or put it in a picture",
        )
    elif found:
        names = ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in found[:3])
        problems.error(
            f"no font has the character {names}{f' and {len(found) - 3} more' if len(found) > 3 else ''}",
            span.source.find(found[0]),
            "use another character, or name a font that has it under look: fonts",
        )
