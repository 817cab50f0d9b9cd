"""Fills lines with words."""

from collections.abc import Callable
from itertools import pairwise
from operator import attrgetter

from msgspec import Struct, structs

from gbts_print.text.cuts import Cut
from gbts_print.text.fonts import EM
from gbts_print.text.hyphens import Hyphenator
from gbts_print.text.line_ends import RAGGED, RUNT, Measure, best_ends, next_end
from gbts_print.text.words import MeasuredWords, Phrase, Texts

_STRAINED = attrgetter("strained")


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
    if len(lines) > 1 and not (strained or measure.short_lines):
        if balance and len(lines) <= 4:
            lines = _balanced(words, lines, measure, hyphenator)
        elif not measure.justify:
            lines = _without_runt(cut, lines, measure)
    _rejoin(lines)
    return lines, strained


def _rejoin(lines: list[Line]) -> None:
    """A word that lines divide is searched and copied whole, at its first part. PDFium ignores an empty rest."""
    for below, above in pairwise(reversed(lines)):
        ends = above.phrases[-1][1]
        word = ends[-1].typed
        if not (ends[-1].glyphs and (above.hyphenated or above.strained or word.endswith("-"))):
            continue
        for shapes, at in [(phrase, at) for _, phrase in below.phrases for at in range(len(phrase))]:
            rest = shapes[at]
            word += rest.copied or rest.typed
            shapes[at] = structs.replace(rest, copied=" ")
            if rest.stretches:
                break
        ends[-1] = structs.replace(ends[-1], copied=word)


def _fill(words: MeasuredWords, measure: Measure, hyphenator: Hyphenator) -> list[Line]:
    """This cuts down each word that a line's end divides."""
    lines = list[Line]()
    start = hyphens = 0
    for stop in words.stops:
        plan = iter(
            best_ends(words, start, stop, len(lines), measure, hyphenator) if measure.justify and start < stop else ()
        )
        while start < stop:
            room = measure.room(len(lines))
            end, cut = next(plan, None) or next_end(words, start, stop, room, measure, hyphenator, hyphens)
            line, start = _line_to(cut, words, start, end, stop) if cut else (_line(words, start, end, stop), end)
            lines.append(line)
            hyphens = hyphens + 1 if line.hyphenated else 0
    return lines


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
    if last.width > RUNT * measure.width or above.last or above.hyphenated:
        return lines
    start, end, stop = above.start, last.start, len(words.shapes)
    moved = words.word_start(end - 1, start)
    if words.count(end, stop) > 1 or moved == start:
        return lines
    kept, longer = _line(words, start, moved, stop), _line(words, moved, stop, stop)
    if measure.width - kept.width > 1.5 * RAGGED * measure.width or longer.width > kept.width:
        return lines
    return [*lines[:-2], kept, longer]
