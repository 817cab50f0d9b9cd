"""Turns a paragraph's spans into measured words: the stretches between the places where a line may end."""

import unicodedata
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, chain, compress

from msgspec import Struct, structs

from gbts_print.document.art import Paint
from gbts_print.document.nodes import Span
from gbts_print.problems import Problems
from gbts_print.text.breaks import breaks_in, unbroken_at_hyphens
from gbts_print.text.fonts import EM, Shaped, Typeface, is_right_to_left

_AS_SPACES = dict.fromkeys(map(ord, "\t\n\r\v\f\x85\u2028\u2029"), " ")
_HOLLOW = str.maketrans("♥♦", "♡♢")
_LINE_ENDS = ("\n", "\u2028", "\u2029")


class Pen(Struct, frozen=True, eq=False):
    """A typeface at one size and colour."""

    typeface: Typeface
    size: float
    colour: Paint
    caps: bool
    hollow: bool
    link: str
    page_of: str

    def shown(self, text: str) -> str:
        """One character for each of the text's."""
        if self.caps:
            text = "".join([upper if len(upper := c.upper()) == 1 else c for c in text])
        return text.translate(_HOLLOW) if self.hollow else text


pen_for = lru_cache(2000)(Pen)

Texts = tuple[tuple[str, Pen, bool], ...]
"""Each with its pen, and whether it is code, whose quotes stay straight."""

Phrase = tuple[Pen, list[Shaped]]
"""Shapes in one pen and one face."""


class MeasuredWords(Struct):
    """A paragraph as one long line. A word is one shape, unless its pen or its face changes partway."""

    shapes: list[Shaped]
    pens: list[Pen]
    edges: list[float]
    """Where each shape starts, and where the last ends."""
    joined: bytearray
    """For each edge, 1 if it is inside a word."""
    changes: list[int]
    """Where each phrase ends."""
    stops: list[int]
    """Where a line must end: after each forced break, and after the last shape."""

    def width(self, start: int, end: int) -> float:
        """Without trailing spaces, which hang past the end of a line."""
        while end > start:
            last = self.shapes[end - 1]
            if last.width != last.space:
                return self.edges[end] - self.edges[start] - last.space * self.pens[end - 1].size / EM
            end -= 1
        return 0

    def phrases(self, start: int, end: int) -> list[Phrase]:
        phrases, at = [], bisect_right(self.changes, start)
        while (change := self.changes[at]) < end:
            phrases.append((self.pens[start], self.shapes[start:change]))
            start, at = change, at + 1
        phrases.append((self.pens[start], self.shapes[start:end]))
        return phrases

    def count(self, start: int, end: int) -> int:
        return self.joined.count(0, start + 1, end + 1)

    def word_start(self, at: int, earliest: int) -> int:
        return max(self.joined.rfind(0, earliest, at + 1), earliest) if self.joined[at] else at

    def word_end(self, at: int) -> int:
        return self.joined.index(0, at + 1)

    def cut_down(self, at: int, rest: Shaped) -> None:
        """Puts what is left of a shape in its place, once a line has taken the first part."""
        self.shapes[at] = rest
        self.edges[at] = self.edges[at + 1] - rest.width * self.pens[at].size / EM

    def copy(self) -> "MeasuredWords":
        """One that can be cut without changing this."""
        return structs.replace(self, shapes=self.shapes.copy(), edges=self.edges.copy())

    def typed(self, start: int, end: int) -> str:
        return "".join([shaped.typed for shaped in self.shapes[start:end]])


def set_words(texts: Texts, language: str) -> MeasuredWords:
    words = MeasuredWords([], [], [0], bytearray(1), [], [])
    breaks = breaks_in("".join([text for text, _, _ in texts]), language)
    start = 0
    for text, pen, code in texts:
        if text:
            end = start + len(text)
            typed, shown = breaks.between(start, end)
            if code:
                typed = shown = unbroken_at_hyphens(typed)
            _add(words, pen, text, typed, shown)
            words.joined[-1] = not breaks.allows(end) and not text.endswith(_LINE_ENDS)
            start = end
    words.joined[0] = words.joined[-1] = 0
    words.stops.append(len(words.shapes))
    return words


def _add(words: MeasuredWords, pen: Pen, text: str, typed: list[str], shown: list[str]) -> None:
    first, forced = len(words.shapes), []
    if pen.caps or pen.hollow:
        shown = list(map(pen.shown, shown))
    if not text.isprintable():
        forced = [word.endswith(_LINE_ENDS) for word in typed]
        typed, shown = ([word.translate(_AS_SPACES) for word in side] for side in (typed, shown))
    found = pen.typeface.shape_each(typed, shown)
    shapes = list(chain.from_iterable(found))
    if not shapes:
        return
    if forced:
        words.stops.extend(first + end for end in compress(accumulate(map(len, found)), forced))
    if len(shapes) == len(found):
        words.joined.extend(bytes(len(shapes)))
    else:
        words.joined.extend(at < len(parts) for parts in found for at in range(1, len(parts) + 1))
    if words.pens and words.pens[-1] is pen and words.shapes[-1].face is shapes[0].face:
        words.changes.pop()
    face, edge, scale, edges = shapes[0].face, words.edges[-1], pen.size / EM, words.edges
    for shaped in shapes:
        if shaped.face is not face:
            face = shaped.face
            words.changes.append(len(edges) - 1)
        edge += shaped.width * scale
        edges.append(edge)
    words.shapes.extend(shapes)
    words.pens.extend([pen] * len(shapes))
    words.changes.append(len(words.shapes))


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
