"""Measured blocks: each knows its height, how to break across pages and how to place itself."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import Literal

from msgspec import Struct, structs

from gbts_print.document.style import MM, Style
from gbts_print.layout.pages import Placed

SLACK = 0.05
"""Rounding that is forgiven when asking whether something fits."""
SHARE_ABOVE: Mapping[Literal["top", "middle", "bottom"] | None, float] = {None: 0, "top": 0, "middle": 0.5, "bottom": 1}


class Pending(Struct, frozen=True):
    """Items that wait for the page numbers of anchors."""

    resolve: Callable[[Mapping[str, int]], list[Placed]]


Output = list[Placed | Pending]


class Flow(Struct, frozen=True):
    """How a block sits among its neighbours."""

    before: float = 0
    after: float = 0
    keep_next: bool = False
    need: float = 0
    grow: float = 0


def flow_of(style: Style, scale: float) -> Flow:
    before, after = (style.before or 0) * MM * scale, (style.after or 0) * MM * scale
    return Flow(before, after, bool(style.keep_next), (style.need or 0) * MM, style.grow or 0)


class Laid(Struct, frozen=True):
    """A block at its final width. By itself, empty space."""

    height: float
    flow: Flow

    def split(self, room: float, page: float, force: bool) -> "tuple[Laid, Laid] | None":
        """A part no taller than `room` and the rest, or None to move it whole to the next page.

        `page` is the most room that it could ever have. With `force`, it has this page to itself and must break.
        """
        return None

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

    def split(self, room: float, page: float, force: bool) -> tuple[Laid, Laid] | None:
        children, bottom = self.children, 0.0
        cut: tuple[int, float] | None = None
        for index, child in enumerate(children):
            top = bottom + _between(children[index - 1], child, self.gap) if index else 0
            if index and not children[index - 1].flow.keep_next:
                cut = index, top
                if top + child.flow.need > room:
                    break
            if top + child.height > room + SLACK:
                if halves := child.split(room - top, page, force and not cut):
                    rest = self.height - top - child.height + halves[1].height
                    return self._halves([*children[:index], halves[0]], [halves[1], *children[index + 1 :]], rest)
                if force and index and not cut:
                    cut = index, top
                break
            bottom = top + child.height
        return self._halves(children[: cut[0]], children[cut[0] :], self.height - cut[1]) if cut else None

    def text_height(self) -> float:
        return sum(child.text_height() for child in self.children)

    def _halves(self, head: Sequence[Laid], tail: Sequence[Laid], tail_height: float) -> tuple[Laid, Laid]:
        return stack(head, self.gap, self.above), structs.replace(self, children=tail, height=tail_height)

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
                y += _between(previous, child, self.gap)
            height = child.height + next(extras)
            child.draw(out, x, y, height)
            y, previous = y + height, child


def _between(upper: Laid, lower: Laid, gap: float) -> float:
    return max(upper.flow.after, lower.flow.before, gap)


def stack(children: Sequence[Laid], gap: float = 0, above: float = 0) -> Stack:
    height, previous = 0.0, None
    for child in children:
        height += child.height if previous is None else child.height + _between(previous, child, gap)
        previous = child
    return Stack(height, NOTHING.flow, children, gap, above)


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

    def split(self, room: float, page: float, force: bool) -> tuple[Laid, Laid] | None:
        if self.keep and self.height <= page + SLACK and not force:
            return None
        heads, tails = [], []
        for offset, cell in self.cells:
            halves = (cell, NOTHING) if cell.height <= room + SLACK else cell.split(room, page, force)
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
