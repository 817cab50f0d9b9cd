"""Chooses the pages that show a game at its best."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from gbts_print.document.art import Drawing
from gbts_print.layout.pages import Anchor, Area, Page, PlacedBitmap, PlacedDrawing, Run, Tag

_DULL = ("credits", "rulings", "odds", "safety")
_TELLING = {"premise": 0.8, "example": 0.3}
"""What a chapter's opening adds to a spread, by being about this game and no other."""
_RUNS_ON_A_FULL_PAGE = 40


class Spread(Struct, frozen=True):
    pages: tuple[Page, ...]
    chapters: tuple[str, ...]
    opens: tuple[str, ...]
    """Those of its chapters that start here."""
    own_art: float
    merit: float


def own_art_on(pages: Sequence[Page], bundled: Collection[Drawing]) -> float:
    """The share of these pages that the designer's own pictures cover."""
    return _covered(pages, bundled)[0]


def best_spreads(book: Sequence[Page], bundled: Collection[Drawing]) -> list[Spread]:
    """The best first. None starts in the middle of a paragraph, and the covers are in none."""
    spreads, chapter = [], ""
    for left in range(1, len(book) - 2, 2):
        pages, chapters, opens = (book[left], book[left + 1]), list[str](), list[str]()
        for page in pages:
            opened = [item.name for item in page.items if isinstance(item, Anchor) and item.level == 1]
            chapters += opened or [chapter]
            opens += opened
            chapter = chapters[-1]
        if set(_paragraphs(book[left - 1])).isdisjoint(_paragraphs(book[left])):
            own, others = _covered(pages, bundled)
            spreads.append(
                Spread(pages, tuple(chapters), tuple(opens), own, _merit(pages, chapters, opens, own, others))
            )
    return sorted(spreads, key=lambda spread: -spread.merit)


def _merit(pages: Sequence[Page], chapters: list[str], opens: list[str], own: float, others: float) -> float:
    runs = (sum(isinstance(item, Run) for item in page.items) for page in pages)
    emptiest = min(max(count / _RUNS_ON_A_FULL_PAGE, own) for count in runs)
    first = next((item.tag for item in pages[0].items if isinstance(item, Run) and item.tag), None)
    starts_afresh = first is None or first.role in ("H1", "H2")
    subject = sum(_TELLING.get(name, 0) for name in opens) - any(name in _DULL for name in chapters)
    # The cards show the same portraits as the gallery.
    weight = 1 if "characters" in chapters else 10
    return weight * own + min(2 * others, 0.6) + min(emptiest, 1) + 0.5 * starts_afresh + subject


def _paragraphs(page: Page) -> Iterator[Tag]:
    """Those of the running text. A list's item is read as one, whatever it holds."""
    for item in page.items:
        tag = item.tag if isinstance(item, Run) else None
        while tag:
            if tag.role in ("P", "LI"):
                yield tag
            tag = tag.parent


def _covered(pages: Sequence[Page], bundled: Collection[Drawing]) -> tuple[float, float]:
    """By the designer's pictures, and by the look's drawings and icons."""
    own = others = 0.0
    for page in pages:
        whole, theirs = Area(0, 0, page.width, page.height), 0.0
        for item in page.items:
            if isinstance(item, PlacedBitmap | PlacedDrawing) and (area := whole.overlap(item.clip or item.area)):
                share = area.width * area.height / (page.width * page.height)
                if isinstance(item, PlacedBitmap) or not (item.drawing.credit or item.drawing in bundled):
                    theirs += share
                elif share < 0.9:  # one that lies behind every page tells none apart
                    others += share
        own += min(theirs, 1)
    return own / len(pages), others / len(pages)
