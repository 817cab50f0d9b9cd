"""Chooses where lines end: one by one or, in justified text, all together."""

from bisect import bisect_right
from collections.abc import Iterator

from msgspec import Struct

from gbts_print.text.cuts import Cut, cut_anywhere, hyphenations
from gbts_print.text.hyphens import Hyphenator
from gbts_print.text.words import MeasuredWords

RAGGED = 0.22
"""An unjustified line that leaves this share of its width empty is worth a hyphen."""
RUNT = 0.14
"""A last line of one word that is shorter than this share of the width looks stranded."""
_ROUNDING = 0.01
_SQUEEZE = 0.03
"""How much of an em each space in a justified line may give up to let one more word in."""
_STRETCH = 0.17
"""Justified spaces that each grow by this many ems look loose. Half of that is worth trying a hyphen."""
_HYPHEN_WIDTH = 0.33
_HYPHEN, _SECOND_HYPHEN, _RUNT_LINE = 5_000, 15_000, 10_000
"""Demerits, beside a loose line's 12,000. They are Knuth and Plass's."""
_MOST_HYPHENS_IN_A_ROW = 2
_KEPT = 3
"""How many of the best ways to reach each line are followed further."""

End = tuple[int, Cut | None]
"""A line's whole words stop at this shape. With a cut, it also takes part of the word there."""


class Measure(Struct, frozen=True, gc=False):
    width: float
    size: float
    justify: bool
    hyphenate: bool
    language: str
    short_lines: int = 0
    short_by: float = 0
    """So many of the first lines leave this much room for a picture."""

    def room(self, line: int) -> float:
        return self.width - self.short_by if line < self.short_lines else self.width


def next_end(
    words: MeasuredWords, start: int, stop: int, room: float, measure: Measure, hyphenator: Hyphenator, hyphens: int
) -> End:
    """As much as fits on one line, after so many `hyphens` in a row."""
    limit = words.edges[start] + room + _ROUNDING
    end = _end_of_whole_words(words, start, stop, limit, measure)
    if end == start:
        cuts = hyphenations(words, end, limit, hyphenator, measure.language, names=True)
        return end, next(cuts, None) or cut_anywhere(words, end, limit)
    loose = _STRETCH * measure.size * words.count(start, end) if measure.justify else RAGGED * room
    if limit - words.edges[end] > loose and _may_hyphenate(words, end, stop, measure, hyphens):
        return end, next(hyphenations(words, end, limit, hyphenator, measure.language), None)
    return end, None


class _Way(Struct, gc=False):
    """The lines so far, by their last."""

    demerits: float
    start: int
    left: float
    """The word in which the next line starts, and where."""
    end: End
    hyphens: int
    before: "_Way | None"


def best_ends(
    words: MeasuredWords, start: int, stop: int, line: int, measure: Measure, hyphenator: Hyphenator
) -> list[End]:
    """Those that make the spacing most even, up to `stop`. There are none if a word is wider than a line."""
    ways, best = [_Way(0, start, words.edges[start], (start, None), 0, None)], None
    while ways:
        further: dict[float, _Way] = {}
        for way in ways:
            for longer in _one_more_line(words, way, stop, measure.room(line), measure, hyphenator):
                if longer.start == stop:
                    best = longer if best is None or longer.demerits < best.demerits else best
                elif longer.demerits <= further.get(longer.left, longer).demerits:
                    further[longer.left] = longer
        ways, line = sorted(further.values(), key=_demerits)[:_KEPT], line + 1
    ends = []
    while best and best.before:
        ends.append(best.end)
        best = best.before
    return ends[::-1]


def _demerits(way: _Way) -> float:
    return way.demerits


def _one_more_line(
    words: MeasuredWords, way: _Way, stop: int, room: float, measure: Measure, hyphenator: Hyphenator
) -> Iterator[_Way]:
    start, limit, edges = way.start, way.left + room + _ROUNDING, words.edges
    end = _end_of_whole_words(words, start, stop, limit, measure)
    if end == start:
        return

    def looseness(right: float, gaps: int) -> float:
        return (limit - right) / max(gaps, 0.5) / measure.size / _STRETCH

    def then(loose: float, extra: float, end: int, cut: Cut | None = None) -> _Way:
        badness = 100 * loose**3 if loose > 0 else -150 * loose
        left = cut.edge - _HYPHEN_WIDTH * measure.size if cut else edges[end]
        return _Way(
            way.demerits + (10 + badness) ** 2 + extra, end, left, (end, cut), way.hyphens + 1 if cut else 0, way
        )

    right, count = edges[start] + words.width(start, end), words.count(start, end)
    loose = looseness(right, count - 1)
    if end == stop:
        yield then(min(loose, 0), _RUNT_LINE * (count == 1 and right - way.left < RUNT * room), end)
        return
    yield then(loose, 0, end)
    if count > 1:
        sooner = words.word_start(end - 1, start)
        if (looser := looseness(edges[start] + words.width(start, sooner), count - 2)) < 1.6:
            yield then(looser, 0, sooner)
    if loose > 0.6 and _may_hyphenate(words, end, stop, measure, way.hyphens):
        give = count * _SQUEEZE * measure.size
        if cut := next(hyphenations(words, end, limit + give, hyphenator, measure.language), None):
            yield then(looseness(cut.edge, count), _SECOND_HYPHEN if way.hyphens else _HYPHEN, end, cut)


def _end_of_whole_words(words: MeasuredWords, start: int, stop: int, limit: float, measure: Measure) -> int:
    fitting = max(bisect_right(words.edges, limit, start, stop + 1) - 1, start)
    if fitting == stop:
        return stop
    # The next word may yet get in, since its spaces can hang and the line's can be squeezed.
    end = words.word_start(fitting, start)
    give = words.count(start, end) * _SQUEEZE * measure.size if measure.justify else 0
    after = words.word_end(end)
    return after if words.edges[start] + words.width(start, after) <= limit + give else end


def _may_hyphenate(words: MeasuredWords, end: int, stop: int, measure: Measure, hyphens: int) -> bool:
    """A paragraph's last word is spared."""
    return measure.hyphenate and hyphens < _MOST_HYPHENS_IN_A_ROW and end < stop and words.word_end(end) < stop
