"""Pictures for a virtual table, to Tabletop Simulator's figures."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from gbts_print.document.nodes import Prose
from gbts_print.kit.edition import Edition
from gbts_print.layout.card_sheets import Deck
from gbts_print.layout.pages import Area, Page, Placement, Sheet
from gbts_print.layout.paper import POSTER
from gbts_print.pdf.painter import PIXELS_PER_INCH
from gbts_print.release.drawing import draw_pages, draw_sheets, png
from gbts_print.rules.cards import MAJOR_ARCANA

_MOST_COLUMNS, _MOST_ROWS = 10, 7
_MOST_CARDS = _MOST_COLUMNS * _MOST_ROWS - 1
"""The last slot is for what other players see of a card in a hand."""
_LONGEST_SIDE = 4096
_MAT_PIXELS = 3000


class TablePicture(Struct, frozen=True):
    name: str
    data: bytes
    advice: Prose


def table_pictures(edition: Edition, deck: Deck) -> Iterator[TablePicture]:
    theme, say = edition.theme, edition.composer.speaker.say
    played = len(theme.rules.deck.cards) + len(theme.rules.jokers)
    omens = played + MAJOR_ARCANA * (theme.rules.deck.kind == "tarot")
    piles = {"deck": deck.faces[:played], "omens": deck.faces[played:omens], "extras": deck.faces[omens:]}
    for pile, faces in piles.items():
        for number, start in enumerate(range(0, len(faces), _MOST_CARDS), 1):
            cards = faces[start : start + _MOST_CARDS]
            columns, rows = _grid(cards)
            advice = say(f"release.file_{pile}", columns=columns, rows=rows, count=len(cards))
            yield TablePicture(
                f"{theme.slug}-{pile}-{number}.png", _deck_sheet(cards, deck.back, columns, rows), advice
            )
    back = _deck_sheet(deck.faces[:1], deck.back, 1, 1)
    yield TablePicture(f"{theme.slug}-back.png", back, say("release.file_back"))
    for number, page in enumerate(edition.typeset("mat", POSTER).pages, 1):
        (mat,) = draw_pages([page], round(_MAT_PIXELS * page.width / max(page.width, page.height)))
        yield TablePicture(f"{theme.slug}-mat-{number}.png", png(mat), say("release.file_table_mat"))


def _scale(card: Page, columns: int, rows: int) -> float:
    return min(_LONGEST_SIDE // columns / card.width, _LONGEST_SIDE // rows / card.height, PIXELS_PER_INCH / 72)


def _grid(cards: Sequence[Page]) -> tuple[int, int]:
    """Of the smallest grids that hold these cards and one more, the one that leaves each card sharpest."""
    grids = [(columns, max(-(-(len(cards) + 1) // columns), 2)) for columns in range(2, _MOST_COLUMNS + 1)]
    possible = [grid for grid in grids if grid[1] <= _MOST_ROWS]
    return max(possible, key=lambda grid: (_scale(cards[0], *grid), -grid[0] * grid[1], grid[0]))


def _deck_sheet(cards: Sequence[Page], back: Page, columns: int, rows: int) -> bytes:
    width, height, scale = cards[0].width, cards[0].height, _scale(cards[0], columns, rows)
    placements = []
    for slot, page in (dict(enumerate(cards)) | {columns * rows - 1: back}).items():
        x, y = slot % columns * width, slot // columns * height
        placements.append(Placement(page, x, y, Area(x, y, width, height)))
    # Every card must take the same whole number of pixels, or its neighbour would show at its edge.
    pixels = columns * round(width * scale), rows * round(height * scale)
    (picture,) = draw_sheets([Sheet(columns * width, rows * height, tuple(placements))], pixels)
    return png(picture)
