"""Divides a word at the end of a line."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct, structs

from gbts_print.text.fonts import EM, graphemes
from gbts_print.text.hyphens import Hyphenator
from gbts_print.text.shaping import Shaped
from gbts_print.text.words import MeasuredWords


class Cut(Struct, frozen=True):
    """A place inside a word: after the `head` of the shape at `at`."""

    at: int
    head: Shaped
    edge: float
    """Where the head ends, with its hyphen."""


def hyphenations(
    words: MeasuredWords, start: int, limit: float, hyphenator: Hyphenator, language: str, *, names: bool = False
) -> Iterator[Cut]:
    """Those of the word at `start` that end before `limit`, last first."""
    end = words.word_end(start)
    typed, left, right = words.typed(start, end), words.edges[start], words.edges[end]
    for point, gained in hyphenator.points(typed, language, names=names):
        # Shaping is dear, so a first half that is plainly too long is not tried.
        if left + point / len(typed) * (right - left) * 0.8 < limit:
            cut = _cut(words, start, point, gained + "-")
            if cut.edge <= limit:
                yield cut


def cut_anywhere(words: MeasuredWords, start: int, limit: float) -> Cut:
    """After as many letters as fit, and one at the least."""
    points = list(accumulate(map(len, graphemes(words.typed(start, words.word_end(start))))))
    fitting = bisect_right(points, limit, key=lambda point: _cut(words, start, point).edge)
    return _cut(words, start, points[max(fitting - 1, 0)])


def _cut(words: MeasuredWords, at: int, characters: int, hyphen: str = "") -> Cut:
    while characters > len(words.shapes[at].typed):
        at, characters = at + 1, characters - len(words.shapes[at].typed)
    pen, head = words.pens[at], words.shapes[at]
    if not pen.icon:
        typed, shown = head.typed[:characters], head.shown[:characters]
        hyphen *= head.face.font.has("-")
        head = structs.replace(pen.typeface.shape_in(head.face, typed + hyphen, shown + hyphen), typed=typed)
    return Cut(at, head, words.edges[at] + head.width * pen.size / EM)
