"""Fills lines with words."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from gbts_print.layout.fonts import graphemes
from gbts_print.layout.hyphens import hyphenation_points
from gbts_print.layout.words import REMEMBERED, Texts, Word, set_words

_ROUNDING = 0.01
_SQUEEZE = 0.03
"""How much of an em each space in a justified line may give up to let one more word in."""
_LOOSE = 0.14
"""A justified line whose spaces would each grow by more ems than this is worth a hyphen."""
_RAGGED = 0.22
"""So is an unjustified line that leaves this share of its width empty."""
_RUNT = 0.14
_MOST_HYPHENS_IN_A_ROW = 2


class Measure(Struct, frozen=True):
    width: float
    size: float
    justify: bool
    hyphenate: bool
    language: str


class Line(Struct, frozen=True, gc=False):
    words: list[Word]
    width: float
    last: bool
    """It ends the paragraph or at a forced break, so it is not justified."""
    hyphenated: bool = False
    strained: bool = False
    """It ends inside a word that is wider than a whole line."""


@lru_cache(maxsize=REMEMBERED)
def set_lines(texts: Texts, measure: Measure, balance: bool) -> tuple[list[Line], bool]:
    """The lines, and whether any ends inside a word that was too long."""
    words = set_words(texts, measure.language)
    lines = _fill(words, measure)
    if any(line.strained for line in lines):
        return lines, True
    if len(lines) > 1:
        lines = _balanced(words, lines, measure) if balance and len(lines) <= 4 else _without_runt(lines, measure)
    return lines, False


def _fill(words: list[Word], measure: Measure) -> list[Line]:
    ends = list(accumulate([word.width for word in words]))
    stops = [at + 1 for at, word in enumerate(words) if word.ends_line] + [len(words)]
    words, lines = list(words), []
    room = measure.width + _ROUNDING
    start = hyphens = 0
    while start < len(words):
        stop = stops[bisect_right(stops, start)]
        origin = ends[start] - words[start].width
        end = bisect_right(ends, origin + room, start, stop)
        if end < stop:
            give = (end - start) * _SQUEEZE * measure.size if measure.justify else 0
            end += ends[end] - words[end].space - origin <= room + give
        line, hyphenated, strained = words[start:end], False, False
        used = ends[end - 1] - origin if line else 0
        if not line:
            head, words[start] = _cut_long_word(words[start], measure)
            line, used, strained = [head], head.width, True
            end += not words[start].parts
        elif end < stop and measure.hyphenate and hyphens < _MOST_HYPHENS_IN_A_ROW and end + 1 < len(words):
            spare = room - used
            loose = _LOOSE * measure.size * len(line) if measure.justify else _RAGGED * measure.width
            if spare > loose and (halves := _hyphenate(words[end], spare, measure.language, names=False)):
                head, words[end] = halves
                line, used, hyphenated = [*line, head], used + head.width, True
        hyphens = hyphens + 1 if hyphenated else 0
        lines.append(Line(line, used - line[-1].space, end == stop, hyphenated, strained))
        start = end
    return lines


def _balanced(words: list[Word], lines: list[Line], measure: Measure) -> list[Line]:
    """The same number of lines, as even as they can be: a heading should not end on one stray word."""
    narrow, wide = sum(line.width for line in lines) / len(lines), measure.width
    for _ in range(4):
        width = (narrow + wide) / 2
        trial = _fill(words, Measure(width, measure.size, False, False, measure.language))
        if len(trial) == len(lines) and not any(line.strained for line in trial):
            lines, wide = trial, width
        else:
            narrow = width
    return lines


def _without_runt(lines: list[Line], measure: Measure) -> list[Line]:
    """Gives a last line of one short word some company, where the line above can spare a word."""
    above, last = lines[-2:]
    if len(last.words) > 1 or last.width > _RUNT * measure.width or above.last or above.hyphenated:
        return lines
    *kept, moved = above.words
    width = above.width + moved.space - moved.width - (kept[-1].space if kept else 0)
    most_spare = 2 * _LOOSE * measure.size * (len(kept) - 1) if measure.justify else 1.5 * _RAGGED * measure.width
    if not kept or measure.width - width > most_spare or last.width + moved.width > width:
        return lines
    return [*lines[:-2], Line(kept, width, False), Line([moved, *last.words], last.width + moved.width, True)]


def _hyphenate(word: Word, room: float, language: str, *, names: bool) -> tuple[Word, Word] | None:
    typed = word.typed
    for point in hyphenation_points(typed, language, names=names):
        # Shaping is dear, so a first half that is plainly too long is not tried.
        if point / len(typed) * word.width * 0.8 < room:
            halves = word.cut(point, hyphen=True)
            if halves[0].width <= room:
                return halves
    return None


def _cut_long_word(word: Word, measure: Measure) -> tuple[Word, Word]:
    """At a syllable if it has one that fits, else after as many letters as fit, and one at the least."""
    if halves := _hyphenate(word, measure.width, measure.language, names=True):
        return halves
    edges = list(accumulate(map(len, graphemes(word.typed))))
    fitting = bisect_right(edges, measure.width, key=lambda edge: word.cut(edge, hyphen=False)[0].width)
    return word.cut(edges[max(fitting - 1, 0)], hyphen=False)
