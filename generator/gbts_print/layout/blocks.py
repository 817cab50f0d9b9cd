"""Measured blocks: each knows its height, how to break across pages and how to place itself."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import Literal

from msgspec import Struct, structs

from gbts_print.document.style import MM, Style
from gbts_print.layout import costs
from gbts_print.layout.pages import Placed

SLACK = 0.05
"""Rounding that is forgiven when asking whether something fits."""
SHARE_ABOVE: Mapping[Literal["top", "middle", "bottom"] | None, float] = {None: 0, "top": 0, "middle": 0.5, "bottom": 1}


class Pending(Struct, frozen=True):
    """Items that wait for the page numbers of anchors."""

    resolve: Callable[[Mapping[str, int]], list[Placed]]


class Footnote(Struct, frozen=True):
    """What goes to the foot of the page for a mark at this height."""

    y: float
    laid: "Laid"


Output = list[Placed | Pending | Footnote]


class Flow(Struct, frozen=True, gc=False):
    """How a block sits among its neighbours."""

    before: float = 0
    after: float = 0
    keep_next: bool = False
    need: float = 0
    grow: float = 0
    kin: str = ""
    """Neighbours of one kin, such as the three endings, are best seen together."""
    drifts: bool = False
    """Where it does not fit, it moves on and the text after it fills its place."""


def flow_of(style: Style, scale: float) -> Flow:
    before, after = (style.before or 0) * MM * scale, (style.after or 0) * MM * scale
    kin = style.name if style.keep else ""
    return Flow(before, after, bool(style.keep_next), (style.need or 0) * MM, style.grow or 0, kin)


class Break(Struct, frozen=True, gc=False):
    """A place where a page may end. Heights count from the top of all that is being broken."""

    bottom: float
    """Where the page before it ends."""
    top: float
    """Where the page after it begins."""
    cost: float
    need: float = 0
    """That of the block after it."""


class Around(Struct, frozen=True, gc=False):
    """What the blocks around a break add to it."""

    page: float
    """The most room that a block could ever have there."""
    cost: float = 0
    above: float = 0
    below: float = 0
    """Padding, or a table's head, that each part repeats."""

    def plus(self, cost: float, above: float = 0, below: float = 0) -> "Around":
        return Around(self.page - above - below, self.cost + cost, self.above + above, self.below + below)

    def at(self, bottom: float, top: float, cost: float, need: float = 0) -> Break:
        return Break(bottom + self.below, top - self.above, cost + self.cost, need)


class Laid(Struct, frozen=True):
    """A block at its final width. By itself, empty space."""

    height: float
    flow: Flow

    def breaks(self, y: float, around: Around) -> Iterator[Break]:
        """From the top down, for the block at this height."""
        return iter(())

    def split(self, room: float) -> "tuple[Laid, Laid] | None":
        """As much as fits in `room` and the rest, however ill that looks. None if nothing fits."""
        return None

    def give(self) -> float:
        """How much of its height it can lose without anyone noticing."""
        return 0

    def shrunk(self, by: float) -> "Laid":
        return self

    def most_growth(self) -> float:
        return math.inf

    def text_height(self) -> float:
        """How much of its height would go if its words did."""
        return 0

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        """Place it, in a height that is at least its own."""


NOTHING = Laid(0, Flow())


class Stack(Laid, frozen=True):
    """Blocks one above another."""

    children: Sequence[Laid]
    gap: float
    above: float = 0
    """The share of any spare height that goes above them, once they have grown."""
    cohesion: float = 0
    """The cost of parting them, if they are few enough to be taken in at a glance."""
    spacing: float = 1
    """How far the gaps are squeezed or stretched to fill a page."""

    def between(self, upper: Laid, lower: Laid) -> float:
        return max(upper.flow.after, lower.flow.before, self.gap) * self.spacing

    def breaks(self, y: float, around: Around) -> Iterator[Break]:
        if self.cohesion:
            around = around.plus(self.cohesion if self.height < costs.AT_A_GLANCE * around.page else costs.IN_A_SERIES)
        previous = None
        for child in self.children:
            if previous is not None:
                top = y + self.between(previous, child)
                yield around.at(y, top, cost_between(previous, child), child.flow.need)
                y = top
            yield from child.breaks(y, around)
            y, previous = y + child.height, child

    def split(self, room: float) -> tuple[Laid, Laid] | None:
        children, bottom = self.children, 0.0
        for index, child in enumerate(children):
            top = bottom + self.between(children[index - 1], child) if index else 0
            bottom = top + child.height
            if bottom > room + SLACK:
                if halves := child.split(room - top):
                    rest = self.height - bottom + halves[1].height
                    return self._halves([*children[:index], halves[0]], [halves[1], *children[index + 1 :]], rest)
                return self._halves(children[:index], children[index:], self.height - top) if index else None
        return None

    def text_height(self) -> float:
        return sum(child.text_height() for child in self.children)

    def give(self) -> float:
        return sum([child.give() for child in self.children])

    def shrunk(self, by: float) -> "Stack":
        share = by and by / self.give()
        children = [child.shrunk(share * give) if (give := child.give()) else child for child in self.children]
        return structs.replace(self, children=children, height=self.height - by)

    def holding(self, children: Sequence[Laid]) -> "Stack":
        return stack(children, self.gap, self.above)

    def _halves(self, head: Sequence[Laid], tail: Sequence[Laid], tail_height: float) -> tuple[Laid, Laid]:
        return self.holding(head), structs.replace(self, children=tail, height=tail_height, cohesion=0)

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        extras: Iterator[float] = repeat(0)
        if (spare := height - self.height) > 0:
            if shares := sum([child.flow.grow for child in self.children]):
                grown = [min(spare * child.flow.grow / shares, child.most_growth()) for child in self.children]
                extras, spare = iter(grown), spare - sum(grown)
            y += spare * self.above
        previous = None
        for child in self.children:
            if previous is not None:
                y += self.between(previous, child)
            height = child.height + next(extras)
            child.draw(out, x, y, height)
            y, previous = y + height, child


def cost_between(upper: Laid, lower: Laid) -> float:
    if upper.flow.keep_next:
        return costs.AFTER_A_HEADING
    return costs.AMONG_KIN if upper.flow.kin and upper.flow.kin == lower.flow.kin else 0


def stack(children: Sequence[Laid], gap: float = 0, above: float = 0, cohesion: float = 0) -> Stack:
    height, after = 0.0, None
    for child in children:
        height += child.height if after is None else child.height + max(after, child.flow.before, gap)
        after = child.flow.after
    return Stack(height, NOTHING.flow, children, gap, above, cohesion)


def without_strays(items: list[Laid], short: float) -> list[Laid]:
    """Keeps the first two items together, and the last two, where that could not leave a gap taller than `short`."""
    for at in {0, len(items) - 2} if len(items) > 1 else ():
        if items[at].height + items[at + 1].height <= short:
            items[at] = structs.replace(items[at], flow=structs.replace(items[at].flow, keep_next=True))
    return items


class Row(Laid, frozen=True):
    """Blocks side by side, each at its offset."""

    cells: Sequence[tuple[float, Laid]]
    above: float | None = None
    """The share of a short cell's spare height that goes above it; None stretches every cell."""
    keep: bool = True

    def breaks(self, y: float, around: Around) -> Iterator[Break]:
        """Those of its tallest cell, once each of the others has something to show."""
        if self.keep and self.height <= costs.ALWAYS_KEPT * around.page:
            return
        *others, tallest = sorted((cell for _, cell in self.cells), key=lambda cell: cell.height)
        around = around.plus(costs.INSIDE_A_KEPT_BLOCK * (self.keep and self.height <= around.page))
        ends = [around.at(y + cell.height, y, 0) for cell in others]
        firsts = (next(cell.breaks(y, around), end) for cell, end in zip(others, ends, strict=True))
        earliest = max((first.bottom for first in firsts), default=y) - SLACK
        for place in tallest.breaks(y, around):
            if place.bottom >= earliest:
                cuts_others = bool(ends) and place.bottom < ends[-1].bottom - SLACK
                yield structs.replace(place, cost=place.cost + costs.STRAY_LINE) if cuts_others else place

    def split(self, room: float) -> tuple[Laid, Laid] | None:
        heads, tails = [], []
        for offset, cell in self.cells:
            halves = (cell, NOTHING) if cell.height <= room + SLACK else cell.split(room)
            if not halves:
                return None
            heads.append((offset, halves[0]))
            tails.append((offset, halves[1]))
        # What is left of a row that has begun may break again.
        return row(heads, self.flow, 0, keep=False), row(tails, self.flow, 0, keep=False)

    def text_height(self) -> float:
        return max((cell.text_height() for _, cell in self.cells), default=0)

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        for offset, cell in self.cells:
            if self.above is None:
                cell.draw(out, x + offset, y, height)
            else:
                cell.draw(out, x + offset, y + (height - cell.height) * self.above, cell.height)


def row(cells: Sequence[tuple[float, Laid]], flow: Flow, above: float | None = None, keep: bool = True) -> Row:
    return Row(max([cell.height for _, cell in cells] or [0]), flow, cells, above, keep)
