"""Pictures for a virtual table, to Tabletop Simulator's figures."""

from collections.abc import Sequence

from gbts_print.document.nodes import Prose
from gbts_print.impose.sheets import Sheet, centred
from gbts_print.kit.edition import Edition
from gbts_print.kit.page_pictures import jpeg, sheets_at
from gbts_print.layout.pages import Area, Page
from gbts_print.layout.paper import POSTER
from gbts_print.pdf.painter import PIXELS_PER_INCH
from gbts_print.release.edition_files import Cards
from gbts_print.release.notes import PackFile
from gbts_print.rules.cards import MAJOR_ARCANA

_MOST_COLUMNS, _MOST_ROWS = 10, 7
_MOST_CARDS = _MOST_COLUMNS * _MOST_ROWS - 1
"""The last slot is for what other players see of a card in a hand."""
_LONGEST_SIDE = 4096
_MAT_PIXELS = 3000


def table_pictures(edition: Edition, cards: Cards) -> list[PackFile]:
    theme, say, deck = edition.theme, edition.composer.wording.say, cards.deck
    played = len(theme.rules.deck.cards) + len(theme.rules.jokers)
    omens = played + MAJOR_ARCANA * (theme.rules.deck.kind == "tarot")
    piles = {"deck": deck.faces[:played], "omens": deck.faces[played:omens], "extras": deck.faces[omens:]}
    pictures = []

    def add(name: str, data: bytes, advice: Prose) -> None:
        pictures.append(PackFile(f"{theme.slug}-{name}.jpg", data, advice))

    for pile, faces in piles.items():
        for number, start in enumerate(range(0, len(faces), _MOST_CARDS), 1):
            part = faces[start : start + _MOST_CARDS]
            columns, rows = _grid(part)
            advice = say(f"release.file_{pile}", columns=columns, rows=rows, count=len(part))
            add(f"{pile}-{number}", _deck_sheet(part, cards, columns, rows), advice)
    add("back", _deck_sheet(deck.faces[:1], cards, 1, 1), say("release.file_back"))
    mat = edition.typeset("mat", POSTER)
    for number, page in enumerate(mat.pages, 1):
        (sheet,), pixels = sheets_at([page], round(_MAT_PIXELS * page.width / max(page.width, page.height)))
        add(f"mat-{number}", jpeg(sheet, pixels, mat.painter), say("release.file_table_mat"))
    return pictures


def _scale(card: Page, columns: int, rows: int) -> float:
    return min(_LONGEST_SIDE // columns / card.width, _LONGEST_SIDE // rows / card.height, PIXELS_PER_INCH / 72)


def _grid(cards: Sequence[Page]) -> tuple[int, int]:
    """Of the smallest grids that hold these cards and one more, the one that leaves each card sharpest."""
    grids = [(columns, max(-(-(len(cards) + 1) // columns), 2)) for columns in range(2, _MOST_COLUMNS + 1)]
    possible = [grid for grid in grids if grid[1] <= _MOST_ROWS]
    return max(possible, key=lambda grid: (_scale(cards[0], *grid), -grid[0] * grid[1], grid[0]))


def _deck_sheet(faces: Sequence[Page], cards: Cards, columns: int, rows: int) -> bytes:
    # Every card must take the same whole number of pixels, or its neighbour would show at its edge.
    scale = _scale(faces[0], columns, rows)
    across, down = round(faces[0].width * scale), round(faces[0].height * scale)
    width, height = across / scale, down / scale
    slots = dict(enumerate(faces)) | {columns * rows - 1: cards.deck.back}
    # PDFium rounds a clip outwards, so one that lay on a pixel's edge could let a line of the next card through.
    first = Area(0, 0, width, height).grown(-0.4 / scale, -0.4 / scale)
    placed = (
        centred(page, Area(first.x + at % columns * width, first.y + at // columns * height, first.width, first.height))
        for at, page in slots.items()
    )
    return jpeg(Sheet(columns * width, rows * height, tuple(placed)), (columns * across, rows * down), cards.painter)
