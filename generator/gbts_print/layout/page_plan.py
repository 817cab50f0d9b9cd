"""Chooses the breaks of several pages together, for the least cost in all."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct

from gbts_print.layout import costs
from gbts_print.layout.blocks import SLACK, Around, Break, Footnote, Laid, Output, Stack, cost_between
from gbts_print.layout.pictures import Plate

SQUEEZE = 0.3
"""The share of each gap between blocks that a page may take back."""
NOTES_GAP = 9
"""Between the text and its footnotes."""
WORTH_FILLING = 0.08
"""A picture that does not fit drifts on, if it would leave this share of the page empty."""
_AHEAD, _SETTLED = 12, 9
"""So many pages are weighed together, and then the first so many of them are taken."""
REACH = 14
"""No text further off than this many pages bears on a plan."""
_TRIED = 5
"""How many good breaks are tried for each page."""
_SHORT_TAIL, _FEW_LINES = 0.3, 0.12
_LEAST_SHOWN = 0.7
"""The share of a chapter's `need` that should stand on its first page."""


class Thrift(Struct, frozen=True):
    """How hard a plan tries to save paper."""

    page: float = 10
    least_need: float = 1
    """The share of a chapter's `need` that it cannot do without."""


class PageEnd(Struct, frozen=True):
    room: float
    """How much of the text the page takes."""
    rest: float
    """How tall the text after it should then be."""


class _Place(Struct, gc=False):
    at: Break
    give_before: float
    give_after: float
    """All the give down to its bottom, and down to its top."""
    drifts: bool = False
    opening: float = 0
    """The height of the block after it."""


class _Way(Struct, gc=False):
    cost: float
    place: int
    before: "_Way | None"


def notes_in(laid: Laid) -> list[Footnote]:
    out: Output = []
    laid.draw(out, 0, 0, laid.height)
    return [item for item in out if isinstance(item, Footnote)]


def note_height(note: Footnote) -> float:
    return note.laid.height + note.laid.flow.after


def plan_pages(text: Stack, page: float, thrift: Thrift, has_notes: bool) -> list[PageEnd]:
    """Its next few pages, up to any plate. There are none if its first block is too tall for a page."""
    return _Planner(text, page, thrift, has_notes).plan()


class _Planner:
    def __init__(self, text: Stack, page: float, thrift: Thrift, has_notes: bool) -> None:
        self._text, self._page, self._thrift, self._has_notes = text, page, thrift, has_notes
        self._notes: list[Footnote] = []
        self._places = [_Place(Break(0, 0, 0, text.children[0].flow.need), 0, 0)]
        self._is_whole = False
        for place in self._walk():
            self._places.append(place)
            if place.at.bottom > REACH * page:
                break
        self._bottoms = [place.at.bottom for place in self._places]
        self._chapters = [at for at, place in enumerate(self._places) if place.at.need or place.drifts]
        self._starts = starts = [at for at in self._chapters if self._places[at].at.need] + [len(self._places)]
        self._next_chapter = [starts[bisect_right(starts, at)] for at in range(len(self._places))]
        self._notes.sort(key=lambda note: note.y)
        self._note_ys = [note.y for note in self._notes]
        self._note_heights = list(accumulate(map(note_height, self._notes), initial=0.0))

    def _walk(self) -> Iterator[_Place]:
        text, around, y, give, previous = self._text, Around(self._page), 0.0, 0.0, None
        for child in text.children:
            if previous is not None:
                gap, is_plate = text.between(previous, child), isinstance(child, Plate)
                self._is_whole = is_plate
                between = Break(y, y + gap, 0 if is_plate else cost_between(previous, child), child.flow.need)
                yield _Place(between, give, give + SQUEEZE * gap, child.flow.drifts, child.height)
                if is_plate:
                    return
                y, give = y + gap, give + SQUEEZE * gap
            if self._has_notes:
                self._notes += [Footnote(y + note.y, note.laid) for note in notes_in(child)]
            is_whole = True
            for inside in child.breaks(y, around):
                is_whole = False
                yield _Place(inside, give, give)
            y, give, previous = y + child.height, give + (child.give() if is_whole else 0), child
        self._is_whole = True
        yield _Place(Break(y, y, 0, need=SLACK), give, give)

    def plan(self) -> list[PageEnd]:
        places = self._places
        goal = len(places) - 1 if self._is_whole else bisect_left(self._bottoms, _AHEAD * self._page)
        ways = {0: _Way(0, 0, None)}
        for start in range(goal):
            if (way := ways.get(start)) is None:
                continue
            for end, cost in self._ends_after(start):
                cost += way.cost
                if end not in ways or cost < ways[end].cost:
                    ways[end] = _Way(cost, end, way)
        arrived = [way for place, way in ways.items() if place >= goal]
        ends, chosen = [], min(arrived, key=lambda way: way.cost) if arrived else ways[max(ways)]
        while chosen.before:
            head, foot = places[chosen.before.place].at, places[chosen.place].at
            ends.append(PageEnd(foot.bottom - head.top, self._text.height - foot.top))
            chosen = chosen.before
        return ends[::-1][: None if self._is_whole else _SETTLED]

    def _ends_after(self, start: int) -> Iterator[tuple[int, float]]:
        """The last few good places at which a page could end, and each where a chapter or a picture begins."""
        good, reach = 0, self._places[start].at.top + self._page * (1 + SQUEEZE / 2)
        end = bisect_right(self._bottoms, reach, start) - 1
        while end > start and good < _TRIED:
            if (cost := self._cost(start, end)) is not None:
                good += self._places[end].at.cost < costs.IN_A_SHORT_TABLE
                yield end, cost
            end -= 1
        for chapter in self._chapters[bisect_right(self._chapters, start) : bisect_right(self._chapters, end)]:
            if (cost := self._cost(start, chapter)) is not None:
                yield chapter, cost

    def _cost(self, start: int, end: int) -> float | None:
        """Of the page between two places, if it can hold that much."""
        first, last, page = self._places[start], self._places[end], self._page
        top, bottom = first.at.top, last.at.bottom
        spare, give = page - bottom + top, last.give_before - first.give_after
        if self._notes:
            heights, ys = self._note_heights, self._note_ys
            notes = heights[bisect_left(ys, bottom)] - heights[bisect_left(ys, top)]
            spare -= notes and notes + NOTES_GAP
        if spare < -give - SLACK or bottom <= top - SLACK:
            return None
        cost = self._thrift.page + last.at.cost
        if spare < -SLACK:
            cost += costs.FULL_SQUEEZE * (spare / (give + SLACK)) ** 2
        elif last.at.need:
            cost += costs.EMPTY_LAST_PAGE * (spare / page) ** 2
        elif last.drifts and spare > WORTH_FILLING * page:
            cost += costs.DRIFTING_PICTURE
        else:
            cost += costs.gap(spare / page)
            chapter_end = self._next_chapter[end]
            cost += costs.NEEDLESS * (
                chapter_end < len(self._places) and self._bottoms[chapter_end] - top <= page + give
            )
        return cost + self._cost_to_chapters(start, end) if self._next_chapter[start] <= end else cost

    def _cost_to_chapters(self, start: int, end: int) -> float:
        places, page, cost = self._places, self._page, 0.0
        top, carries_on = places[start].at.top, start > 0 and not places[start].at.need
        for at in self._starts[bisect_right(self._starts, start) : bisect_right(self._starts, end)]:
            chapter = places[at].at
            if carries_on and (tail := (chapter.bottom - top) / page) < _SHORT_TAIL:
                cost += costs.TRAILING_OFF * (1 - tail / _SHORT_TAIL) * (at == end)
                cost += costs.LAST_FEW_LINES * (tail < _FEW_LINES)
            carries_on = False
            if at < end:
                room, shown = page - chapter.top + top, places[end].at.bottom - chapter.top
                has, least = room / chapter.need, places[at].opening + _FEW_LINES * page
                if has < 1:
                    is_allowed = has >= self._thrift.least_need and chapter.need < page and room >= least
                    cost += costs.LATE_START * (1 - has) if is_allowed else costs.FORBIDDEN
                least = max(least, _LEAST_SHOWN * min(has, 1) * chapter.need)
                cost += costs.FALSE_START * (shown < least and not places[end].at.need)
        return cost
