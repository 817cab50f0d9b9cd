"""Fills lines with words."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate, pairwise
from operator import attrgetter

from msgspec import Struct, structs

from gbts_print.text.fonts import EM, graphemes
from gbts_print.text.hyphens import Hyphenator
from gbts_print.text.shaping import Shaped
from gbts_print.text.words import MeasuredWords, Phrase, Texts

_ROUNDING = 0.01
_SQUEEZE = 0.03
"""How much of an em each space in a justified line may give up to let one more word in."""
_LOOSE = 0.14
"""A justified line whose spaces would each grow by more ems than this is worth a hyphen."""
_RAGGED = 0.22
"""So is an unjustified line that leaves this share of its width empty."""
_RUNT = 0.14
_MOST_HYPHENS_IN_A_ROW = 2
_STRAINED = attrgetter("strained")


class Measure(Struct, frozen=True, gc=False):
    width: float
    size: float
    justify: bool
    hyphenate: bool
    language: str


class Line(Struct, frozen=True, gc=False):
    phrases: list[Phrase]
    start: int
    """The place of its first shape among the paragraph's."""
    width: float
    last: bool
    """It ends the paragraph or at a forced break, so it is not justified."""
    hyphenated: bool = False
    strained: bool = False
    """It ends inside a word that is wider than a whole line."""


class Cut(Struct, frozen=True):
    """A place inside a word: after the `head` of the shape at `at`."""

    at: int
    head: Shaped
    edge: float
    """Where the head ends, with its hyphen."""


def set_lines(
    measured: Callable[[Texts, str], MeasuredWords],
    hyphenator: Hyphenator,
    texts: Texts,
    measure: Measure,
    balance: bool,
) -> tuple[list[Line], bool]:
    """The lines, and whether any ends inside a word that was too long."""
    words = measured(texts, measure.language)
    lines = _fill(cut := words.copy(), measure, hyphenator)
    strained = any(map(_STRAINED, lines))
    if len(lines) > 1 and not strained:
        even = balance and len(lines) <= 4
        lines = _balanced(words, lines, measure, hyphenator) if even else _without_runt(cut, lines, measure)
    _rejoin(lines)
    return lines, strained


def _rejoin(lines: list[Line]) -> None:
    """A word that lines divide is searched and copied whole, at its first part. PDFium ignores an empty rest."""
    for below, above in pairwise(reversed(lines)):
        ends, starts = above.phrases[-1][1], below.phrases[0][1]
        head, rest = ends[-1], starts[0]
        if head.glyphs and rest.glyphs and (above.hyphenated or above.strained or head.typed.endswith("-")):
            ends[-1] = structs.replace(head, copied=head.typed + (rest.copied or rest.typed))
            starts[0] = structs.replace(rest, copied=" ")


def _fill(words: MeasuredWords, measure: Measure, hyphenator: Hyphenator) -> list[Line]:
    """This cuts down each word that a line's end divides."""
    lines = list[Line]()
    start = hyphens = 0
    for stop in words.stops:
        while start < stop:
            limit = words.edges[start] + measure.width + _ROUNDING
            end, cut = _end_of_whole_words(words, start, stop, limit, measure), None
            if end == start:
                cut = _hyphenate(words, end, limit, measure, hyphenator, names=True) or _cut_anywhere(words, end, limit)
            elif end < stop and hyphens < _MOST_HYPHENS_IN_A_ROW and _wants_hyphen(words, start, end, limit, measure):
                cut = _hyphenate(words, end, limit, measure, hyphenator, names=False)
            line, start = _line_to(cut, words, start, end, stop) if cut else (_line(words, start, end, stop), end)
            lines.append(line)
            hyphens = hyphens + 1 if line.hyphenated else 0
    return lines


def _end_of_whole_words(words: MeasuredWords, start: int, stop: int, limit: float, measure: Measure) -> int:
    fitting = bisect_right(words.edges, limit, start, stop + 1) - 1
    if fitting == stop:
        return stop
    # The next word may yet get in, since its spaces can hang and the line's can be squeezed.
    end = words.word_start(fitting, start)
    give = words.count(start, end) * _SQUEEZE * measure.size if measure.justify else 0
    after = words.word_end(end)
    return after if words.edges[start] + words.width(start, after) <= limit + give else end


def _wants_hyphen(words: MeasuredWords, start: int, end: int, limit: float, measure: Measure) -> bool:
    """A paragraph's last word is spared."""
    if not measure.hyphenate:
        return False
    loose = _LOOSE * measure.size * words.count(start, end) if measure.justify else _RAGGED * measure.width
    return limit - words.edges[end] > loose and words.word_end(end) < len(words.shapes)


def _line(words: MeasuredWords, start: int, end: int, stop: int) -> Line:
    return Line(words.phrases(start, end), start, words.width(start, end), end == stop)


def _line_to(cut: Cut, words: MeasuredWords, start: int, word: int, stop: int) -> tuple[Line, int]:
    """The line that ends at a cut in the word at `word`, and where the next one starts."""
    at, pen, whole = cut.at, words.pens[cut.at], words.shapes[cut.at]
    phrases = words.phrases(start, at + 1)
    phrases[-1][1][-1] = cut.head
    width = cut.edge - words.edges[start] - cut.head.space * pen.size / EM
    if typed := whole.typed[len(cut.head.typed) :]:
        words.cut_down(at, pen.typeface.shape_in(whole.face, typed, whole.shown[-len(typed) :]))
    else:
        at += 1
    return Line(phrases, start, width, at == stop, hyphenated=word > start, strained=word == start), at


def _balanced(words: MeasuredWords, lines: list[Line], measure: Measure, hyphenator: Hyphenator) -> list[Line]:
    """The same number of lines, as even as they can be: a heading should not end on one stray word."""
    narrow, wide = sum(line.width for line in lines) / len(lines), measure.width
    for _ in range(4):
        width = (narrow + wide) / 2
        trial = _fill(words.copy(), Measure(width, measure.size, False, False, measure.language), hyphenator)
        if len(trial) == len(lines) and not any(map(_STRAINED, trial)):
            lines, wide = trial, width
        else:
            narrow = width
    return lines


def _without_runt(words: MeasuredWords, lines: list[Line], measure: Measure) -> list[Line]:
    """Gives a last line of one short word some company, where the line above can spare a word."""
    above, last = lines[-2:]
    if last.width > _RUNT * measure.width or above.last or above.hyphenated:
        return lines
    start, end, stop = above.start, last.start, len(words.shapes)
    moved = words.word_start(end - 1, start)
    if words.count(end, stop) > 1 or moved == start:
        return lines
    kept, longer = _line(words, start, moved, stop), _line(words, moved, stop, stop)
    gaps = words.count(start, moved) - 1
    most_spare = 2 * _LOOSE * measure.size * gaps if measure.justify else 1.5 * _RAGGED * measure.width
    if measure.width - kept.width > most_spare or longer.width > kept.width:
        return lines
    return [*lines[:-2], kept, longer]


def _hyphenate(
    words: MeasuredWords, start: int, limit: float, measure: Measure, hyphenator: Hyphenator, *, names: bool
) -> Cut | None:
    """At the last syllable of the word at `start` that ends before `limit`."""
    end = words.word_end(start)
    typed, left, right = words.typed(start, end), words.edges[start], words.edges[end]
    for point, gained in hyphenator.points(typed, measure.language, names=names):
        # Shaping is dear, so a first half that is plainly too long is not tried.
        if left + point / len(typed) * (right - left) * 0.8 < limit:
            cut = _cut(words, start, point, gained + "-")
            if cut.edge <= limit:
                return cut
    return None


def _cut_anywhere(words: MeasuredWords, start: int, limit: float) -> Cut:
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
