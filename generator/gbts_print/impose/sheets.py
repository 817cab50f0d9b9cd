"""Puts pages on paper: one to a sheet, or two to a side for a booklet."""

from collections.abc import Sequence

from msgspec import Struct

from gbts_print.layout.pages import Area, Page
from gbts_print.layout.paper import Size


class Placement(Struct, frozen=True):
    page: Page
    x: float
    y: float
    clip: Area | None = None
    upside_down: bool = False


class Sheet(Struct, frozen=True):
    """One page of a PDF."""

    width: float
    height: float
    placements: tuple[Placement, ...]
    bleed: float = 0
    """How much of each edge is trimmed off."""


def centred(page: Page, area: Area) -> Placement:
    return Placement(page, area.x + (area.width - page.width) / 2, area.y + (area.height - page.height) / 2, area)


def singles(pages: Sequence[Page], size: Size, bleed: float = 0) -> list[Sheet]:
    whole = Area(0, 0, size.width + 2 * bleed, size.height + 2 * bleed)
    return [
        Sheet(whole.width, whole.height, (centred(page.on_paper(size.width, size.height), whole),), bleed)
        for page in pages
    ]


def side_by_side(left: Page, right: Page, size: Size, bleed: float = 0) -> Sheet:
    left, right = (page.on_paper(size.width / 2, size.height) for page in (left, right))
    half, height = size.width / 2 + bleed, size.height + 2 * bleed
    placements = (
        Placement(
            left, bleed + (size.width / 2 - left.width) / 2, (height - left.height) / 2, Area(0, 0, half, height)
        ),
        Placement(
            right, half + (size.width / 2 - right.width) / 2, (height - right.height) / 2, Area(half, 0, half, height)
        ),
    )
    return Sheet(2 * half, height, placements, bleed)


def booklet(pages: Sequence[Page], size: Size) -> list[Sheet]:
    """The front and back of each sheet, outermost first, to be flipped on the short edge and folded."""
    blank = Page(pages[0].width, pages[0].height, [])
    padded = [*pages[:-1], *[blank] * (-len(pages) % 4), pages[-1]]
    sides = []
    for at in range(len(padded) // 2):
        early, late = padded[at], padded[-1 - at]
        sides.append(side_by_side(early, late, size) if at % 2 else side_by_side(late, early, size))
    return sides
