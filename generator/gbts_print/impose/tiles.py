"""Spreads a large page over smaller sheets that overlap."""

import math
from collections.abc import Iterator

from msgspec import Struct

from gbts_print.document.art import Drawing, Group, Shape
from gbts_print.document.look import Look
from gbts_print.document.style import MM
from gbts_print.impose.sheets import Placement, Sheet
from gbts_print.layout.pages import Area, Inking, Page, Placed, PlacedDrawing, Rule, Run, Stroke
from gbts_print.layout.paper import PRINTER_MARGIN, Size
from gbts_print.text.fonts import EM, EMBOLDEN, SLANT
from gbts_print.text.outlines import glyph_outline

OVERLAP = 10 * MM
_MARGIN = PRINTER_MARGIN + 0.4 * MM
_CUT = Stroke((0, 0, 0), 0.4, (2 * MM,))


class Tile(Struct, frozen=True):
    size: Size
    page: Page
    window: Area
    """The part of the large page that it shows."""
    row: int
    column: int


def plan_tiles(page: Page, paper: Size, label_height: float) -> list[Tile]:
    """On whichever way up of the paper needs fewer sheets. The page's own margins are left out."""

    def tiles(size: Size) -> list[Tile]:
        width, height = size.width - 2 * _MARGIN, size.height - 2 * _MARGIN - label_height
        return [
            Tile(size, page, Area(x, y, width, height), row, column)
            for row, y in enumerate(_starts(page.height, height), 1)
            for column, x in enumerate(_starts(page.width, width), 1)
        ]

    return min(tiles(paper), tiles(paper.turned), key=len)


def _starts(length: float, window: float) -> list[float]:
    beyond = length - 2 * _MARGIN - window
    if beyond < 0.01:
        return [(length - window) / 2]
    steps = math.ceil(beyond / (window - OVERLAP))
    return [_MARGIN + beyond * step / steps for step in range(steps + 1)]


def tile_sheet(tile: Tile, label: Page, look: Look) -> Sheet:
    size, window = tile.size, tile.window
    shown = Area(_MARGIN, _MARGIN, window.width, window.height)
    cuts: list[Placed] = []
    if tile.row > 1:
        cuts.append(Rule(shown.x, shown.y, shown.x + shown.width, shown.y, _CUT))
    if tile.column > 1:
        cuts.append(Rule(shown.x, shown.y, shown.x, shown.y + shown.height, _CUT))
    cropped = Page(tile.page.width, tile.page.height, list(_cropped(tile.page.items, window, look)))
    placements = (
        Placement(cropped, shown.x - window.x, shown.y - window.y, shown),
        Placement(Page(size.width, size.height, cuts), 0, 0),
        Placement(label, (size.width - label.width) / 2, size.height - _MARGIN - label.height),
    )
    return Sheet(size.width, size.height, placements)


def _cropped(items: list[Placed], window: Area, look: Look) -> Iterator[Placed]:
    """Text that the edge cuts is drawn as shapes, so that the file holds no half-hidden words."""
    right, bottom = window.x + window.width, window.y + window.height
    for item in items:
        if not isinstance(item, Run):
            yield item
            continue
        width = item.width
        top, foot = item.y - item.size, item.y + 0.3 * item.size
        if window.x <= item.x and item.x + width <= right + item.size / 3 and window.y <= top and foot <= bottom:
            yield item
        elif item.x < right and item.x + width > window.x and top < bottom and foot > window.y:
            yield _outlined(item, Area(item.x, top, width, foot - top), look)


def _outlined(run: Run, area: Area, look: Look) -> PlacedDrawing:
    area = area.grown(run.size / 2, run.size / 2)  # a drawing is clipped to its box, and letters overhang theirs
    face, scale = run.face, run.size / EM
    thicker = "current" if face.embolden else "none"
    glyphs = tuple(
        Group((Shape(glyph_outline(face.font, glyph), "current", thicker, EMBOLDEN * EM),), (1, 0, 0, 1, x, y))
        for glyph, x, y in run.glyphs()
    )
    matrix = scale, 0, SLANT * scale * face.slant, -scale, run.x - area.x, run.y - area.y
    drawing = Drawing(area.width, area.height, Group(glyphs, matrix))
    return PlacedDrawing(drawing, Inking(look, run.colour), area, None, None)
