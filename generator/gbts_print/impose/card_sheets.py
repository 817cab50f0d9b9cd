"""Puts cards on sheets, with cut marks, and each back where it will land behind its face."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from gbts_print.document.style import MM
from gbts_print.impose.sheets import Placement, Sheet
from gbts_print.layout.pages import Area, Page, Placed, Rule, Stroke
from gbts_print.layout.paper import BLEED, PRINTER_MARGIN, Size

Backs = Literal["none", "long-edge", "short-edge", "fold"]

_TICK = 2.4 * MM
_CROSS = 1.5 * MM
_GUTTER = 4 * MM
_MARK = Stroke((0, 0, 0), 0.3)
_FOLD = Stroke((0, 0, 0), 0.3, (2 * MM,))


class CardPages(Struct, frozen=True):
    faces: Sequence[Page]
    back: Page
    head: Page
    foot: Page
    """The strips printed above and below the cards."""


class CardGrid(Struct, frozen=True):
    """Cards that share their cuts, so that one cut serves two."""

    size: Size
    columns: int
    rows: int
    first: Area

    def cell(self, number: int) -> Area:
        row, column = divmod(number, self.columns)
        first = self.first
        return Area(first.x + column * first.width, first.y + row * first.height, first.width, first.height)


def best_grid(deck: CardPages, paper: Size, backs: Backs) -> CardGrid:
    """Upright or on its side, whichever holds more. Faces to be folded keep to the left half."""
    width, height = deck.faces[0].width, deck.faces[0].height

    def grid(size: Size) -> CardGrid:
        across = size.width - 2 * (PRINTER_MARGIN + _TICK)
        down = size.height - 2 * (PRINTER_MARGIN + _TICK + max(deck.head.height, deck.foot.height))
        columns, rows = int(((across - _GUTTER) / 2 if backs == "fold" else across) / width), int(down / height)
        left = (size.width - _GUTTER) / 2 - columns * width if backs == "fold" else (size.width - columns * width) / 2
        return CardGrid(
            size, max(columns, 0), max(rows, 0), Area(left, (size.height - rows * height) / 2, width, height)
        )

    return max(grid(paper), grid(paper.turned), key=lambda grid: grid.columns * grid.rows)


def card_sheets(deck: CardPages, grid: CardGrid, backs: Backs, offset: tuple[float, float]) -> list[Sheet]:
    """With duplex backs, fronts and backs alternate. `offset` moves the backs right and down on their own side."""
    size, count = grid.size, grid.columns * grid.rows
    top, bottom = grid.first.y - _TICK, grid.first.y + grid.rows * grid.first.height + _TICK
    margins = (
        Placement(deck.head, (size.width - deck.head.width) / 2, top - deck.head.height),
        Placement(deck.foot, (size.width - deck.foot.width) / 2, bottom),
        Placement(_cut_marks(grid, fold=backs == "fold"), 0, 0),
    )
    sheets = []
    for start in range(0, len(deck.faces), count):
        faces = deck.faces[start : start + count]
        cells = [grid.cell(number) for number in range(len(faces))]
        fronts = tuple(Placement(face, cell.x, cell.y, cell) for face, cell in zip(faces, cells, strict=True))
        if backs == "fold":
            fronts += _backs(deck.back, cells, size, sideways=True, offset=(0, 0), bleed=_GUTTER / 2)
        sheets.append(Sheet(size.width, size.height, fronts + margins))
        if backs in ("long-edge", "short-edge"):
            sideways = (backs == "long-edge") == (size.height > size.width)
            sheets.append(Sheet(size.width, size.height, _backs(deck.back, cells, size, sideways, offset, BLEED)))
    return sheets


def _backs(
    back: Page, cells: list[Area], size: Size, sideways: bool, offset: tuple[float, float], bleed: float
) -> tuple[Placement, ...]:
    """A sheet turned like a book's page swaps left and right; turned like a calendar's, top and bottom."""
    corners = [(size.width - c.x - c.width, c.y) if sideways else (c.x, size.height - c.y - c.height) for c in cells]
    width, height = cells[0].width, cells[0].height

    def free(x: float, y: float) -> float:
        """Art runs on past the cut wherever no other card is in the way."""
        return 0 if any(abs(x - left) < 1 and abs(y - top) < 1 for left, top in corners) else bleed

    placements = []
    for x, y in corners:
        left, right, top, bottom = free(x - width, y), free(x + width, y), free(x, y - height), free(x, y + height)
        clip = Area(x + offset[0] - left, y + offset[1] - top, width + left + right, height + top + bottom)
        placements.append(Placement(back, x + offset[0], y + offset[1], clip, upside_down=not sideways))
    return tuple(placements)


def _cut_marks(grid: CardGrid, fold: bool) -> Page:
    """Ticks in the margin, and a cross at every corner, since the first cut takes the margin away."""
    first, size = grid.first, grid.size
    marks: list[Placed] = []
    for row in range(grid.rows + 1):
        for column in range(grid.columns + 1):
            x, y = first.x + column * first.width, first.y + row * first.height
            left, right = (_TICK if column == edge else _CROSS for edge in (0, grid.columns))
            up, down = (_TICK if row == edge else _CROSS for edge in (0, grid.rows))
            marks += [Rule(x - left, y, x + right, y, _MARK), Rule(x, y - up, x, y + down, _MARK)]
    if fold:
        marks.append(Rule(size.width / 2, first.y - _TICK, size.width / 2, size.height - first.y + _TICK, _FOLD))
    return Page(size.width, size.height, marks)
