"""Cuts flowing text into pages as planned, and lets pictures that do not fit drift on."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise, takewhile

from msgspec import Struct, structs

from gbts_print.layout.blocks import SLACK, Laid, Stack
from gbts_print.layout.page_plan import (
    NOTES_GAP,
    REACH,
    SQUEEZE,
    WORTH_FILLING,
    PageEnd,
    Thrift,
    note_height,
    notes_in,
    plan_pages,
)
from gbts_print.layout.pictures import Plate
from gbts_print.layout.reuse import LayoutMemory

_STRETCH = 0.6
"""The share by which gaps may grow, so that a full page reaches its foot."""


class Filling(Struct, frozen=True):
    """What one page holds."""

    content: Laid
    ends_chapter: bool = False
    part: int = 0
    """Which of a plate's pages it is."""


class PageCutter(Struct, frozen=True):
    memory: LayoutMemory
    page: float
    thrift: Thrift
    has_notes: bool

    def cut(self, text: Stack, number: int) -> list[Filling]:
        """From the page of this number on. A block that no page can hold ends them, on one that is too tall."""
        pages: list[Filling] = []
        while text.children:
            first = text.children[0]
            if not isinstance(first, Plate):
                ahead = self._within_reach(text)
                key = self.page, self.thrift, self.has_notes, text.gap, text.above, *map(id, ahead)
                planned, left = self.memory.recall(key, partial(self._next_pages, text.holding(ahead)), ahead)
                pages += planned
                text = text.holding([*left, *text.children[len(ahead) :]])
            elif first.pages == 2 and (number + len(pages)) % 2:  # a spread starts on a left-hand page
                page, text = self._filled_past_pictures(text.holding([]), text, any_chapter=True)
                pages.append(self._finished(page, text))
            else:
                pages += [Filling(first, part=part) for part in range(first.pages)]
                text = text.holding(text.children[1:])
        return pages

    def _within_reach(self, text: Stack) -> Sequence[Laid]:
        """All the blocks that can bear on the next few pages."""
        bottoms = accumulate(child.height for child in text.children)
        count = sum(1 for _ in takewhile(lambda bottom: bottom < (REACH + 1) * self.page, bottoms))
        return text.children[: count + 2]

    def _next_pages(self, text: Stack) -> tuple[list[Filling], Sequence[Laid]]:
        """With the blocks that are left."""
        cuts = list(self._planned(text))
        # Stopping between two whole blocks keeps an edit from touching the pages after them.
        whole = set(map(id, text.children))
        clean = [at for at, (_, rest) in enumerate(cuts, 1) if not rest.children or id(rest.children[0]) in whole]
        cuts = cuts[: clean[-1]] if clean else cuts
        return [self._finished(page, rest) for page, rest in cuts], cuts[-1][1].children

    def _planned(self, text: Stack) -> Iterator[tuple[Stack, Stack]]:
        """Each page and all that is left after it, for as long as the plan holds."""
        for end in plan_pages(text, self.page, self.thrift, self.has_notes) or [PageEnd(self.page, 0)]:
            page, text = self._split(text, end.room)
            if text.children and text.children[0].flow.drifts and page.height < (1 - WORTH_FILLING) * self.page:
                yield self._filled_past_pictures(page, text)
                return
            yield page, text
            if not text.children or abs(text.height - end.rest) > SLACK:
                return

    def _split(self, text: Stack, room: float) -> tuple[Stack, Stack]:
        page, rest = self._halves(text, room)
        # A plan cannot know which footnotes a page gets from columns, since the cut itself moves their marks.
        if self.has_notes and _fitted(page, left := self._above_notes(page), stretch=False).height > left + SLACK:
            return self._halves(text, left)
        return page, rest

    def _halves(self, text: Stack, room: float) -> tuple[Stack, Stack]:
        if halves := text.height > room + SLACK and (text.split(room) or text.split(self.page)):
            page, rest = halves
            assert isinstance(page, Stack) and isinstance(rest, Stack)
            return page, rest
        return text, text.holding([])

    def _above_notes(self, page: Stack) -> float:
        notes = sum(map(note_height, notes_in(page))) if self.has_notes else 0
        return self.page - (notes and notes + NOTES_GAP)

    def _filled_past_pictures(self, page: Stack, rest: Stack, any_chapter: bool = False) -> tuple[Stack, Stack]:
        """The page with some of the text that follows the pictures, which keep their order."""
        pictures: list[Laid] = []
        text, height = list(page.children), page.height
        for child in rest.children:
            if (child.flow.need and not any_chapter) or height > (1 if child.flow.drifts else 2) * self.page:
                break
            (pictures if child.flow.drifts else text).append(child)
            height += 0 if child.flow.drifts else child.height
        taken = len(pictures) + len(text) - len(page.children)
        while len(text) > len(page.children) and text[-1].flow.keep_next and rest.children[taken - 1] is text[-1]:
            text.pop()
            taken -= 1
        longer = page.holding(text)
        ends = plan_pages(longer, self.page, self.thrift, self.has_notes) if text else []
        if not ends or ends[0].room <= page.height + SLACK:
            return page, rest
        fuller, left = self._split(longer, ends[0].room)
        return fuller, rest.holding([*pictures, *left.children, *rest.children[taken:]])

    def _finished(self, page: Stack, rest: Stack) -> Filling:
        following = next((child for child in rest.children if not isinstance(child, Plate)), None)
        ends_chapter = following is None or bool(following.flow.need)
        return Filling(_fitted(page, self._above_notes(page), stretch=not ends_chapter), ends_chapter)


def _fitted(page: Stack, room: float, stretch: bool) -> Stack:
    """With its gaps and pictures a little smaller, if it is too tall, or its gaps larger, if that will fill it."""
    spare, children = room - page.height, page.children
    if abs(spare) <= SLACK or (spare > 0 and (not stretch or any(child.flow.grow for child in children))):
        return page
    gaps = sum(page.between(*pair) for pair in pairwise(children))
    if spare > 0:
        return structs.replace(page, height=room, spacing=1 + spare / gaps) if spare <= _STRETCH * gaps else page
    give = SQUEEZE * gaps + page.give()
    if -spare > give + SLACK:
        return page
    share = -spare / give
    return structs.replace(page.shrunk(share * page.give()), height=room, spacing=1 - share * SQUEEZE)
