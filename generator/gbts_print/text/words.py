"""Turns a paragraph's spans into measured words: the stretches between the places where a line may end."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate, chain, compress

from msgspec import Struct, structs

from gbts_print.document.art import Art, Paint
from gbts_print.document.picture_sizes import aspect
from gbts_print.text.breaks import Breaks, unbroken_at_hyphens
from gbts_print.text.fonts import EM
from gbts_print.text.shaping import Shaped, Typeface

_AS_SPACES = dict.fromkeys(map(ord, "\t\n\r\v\f\x85\u2028\u2029"), " ")
_HOLLOW = str.maketrans("♥♦", "♡♢")
ICON_HEIGHT = 1.05
"""In ems."""
_ICON = "x"
"""To the finder of breaks, an icon is a letter, so that it stays with a number or a full stop."""
_LINE_ENDS = ("\n", "\u2028", "\u2029")


class Pen(Struct, frozen=True, eq=False):
    """A typeface at one size and colour."""

    typeface: Typeface
    size: float
    colour: Paint
    hollow: bool = False
    link: str = ""
    page_of: str = ""
    rise: float = 0
    """How far above the baseline it writes."""
    lines: tuple[float, ...] = ()
    """How far above the baseline its words are struck through or underlined, in ems."""
    icon: Art | None = None
    alt: str = ""
    note: int = 0
    """For a footnote's mark, which of its paragraph's notes that is, counted from 1."""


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


def measure_words(breaks_in: Callable[[str, str], Breaks], texts: Texts, language: str) -> MeasuredWords:
    words = MeasuredWords([], [], [0], bytearray(1), [], [])
    texts = tuple([(_ICON if pen.icon else text, pen, code) for text, pen, code in texts])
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
    if pen.hollow:
        shown = [word.translate(_HOLLOW) for word in shown]
    if not text.isprintable():
        forced = [word.endswith(_LINE_ENDS) for word in typed]
        typed, shown = ([word.translate(_AS_SPACES) for word in side] for side in (typed, shown))
    found = [(_room_for(pen.icon, pen),)] if pen.icon else pen.typeface.shape_each(typed, shown)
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


def _room_for(icon: Art, pen: Pen) -> Shaped:
    return Shaped(pen.typeface.face(0), " ", " ", (), round(min(aspect(icon), 6) * ICON_HEIGHT * EM), 0, False)


def text_widths(measured: Callable[[Texts, str], MeasuredWords], texts: Texts, language: str) -> tuple[float, float]:
    """Its widest word, and its width if no line were wrapped."""
    words = measured(texts, language)
    starts = [at for at, inside in enumerate(words.joined) if not inside]
    widest_word = max(map(words.width, starts, starts[1:]), default=0)
    return widest_word, max(map(words.width, [0, *words.stops], words.stops))
