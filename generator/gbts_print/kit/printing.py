"""How each piece goes on paper, and what to tell the person who prints it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal

from msgspec import Struct

from gbts_print.document.style import MM
from gbts_print.impose import sheets
from gbts_print.impose.card_sheets import CardPages, best_grid, card_sheets
from gbts_print.impose.sheets import Sheet
from gbts_print.kit.choices import Choices
from gbts_print.kit.edition import Edition, Typeset
from gbts_print.layout.pages import Page
from gbts_print.layout.paper import BLEED, HALF, LANDSCAPE, PORTRAIT, POSTER, Paper, Size
from gbts_print.pdf.painter import Painter
from gbts_print.problems import Source, refusal

_BOTH_SIDES = "print on both sides, flipping on the long edge"
_TRUE_SIZE = "at 100%, not fit to page"


class Printing(Struct, frozen=True):
    """One PDF, still to be written."""

    name: str
    size: Size
    typeset: Typeset
    sheets: list[Sheet]
    advice: str
    flip: Literal["long", "short"] | None = None
    tagged: bool = True


def _rulebook_pages(edition: Edition) -> Typeset:
    return edition.typeset("rulebook", PORTRAIT if edition.large else HALF)


def _rulebook(edition: Edition, paper: Paper, choices: Choices) -> Iterator[Printing]:
    book, size = _rulebook_pages(edition), paper.full if edition.large else paper.half
    advice = "read on a screen" + f", or {_BOTH_SIDES}" * edition.large
    yield Printing("rulebook", size, book, sheets.singles(book.pages, size), advice, "long")
    if choices.print_shop:
        yield from for_a_print_shop(edition, paper)


def for_a_print_shop(edition: Edition, paper: Paper) -> Iterator[Printing]:
    """The cover is a sheet apart there, so the interior is paged again from 1, to a multiple of four of its own."""
    book, size = _rulebook_pages(edition), paper.full if edition.large else paper.half
    outside = ("cover", "back") if any(section.name == "summary" for section in book.document.sections) else ("cover",)
    interior = edition.typeset("rulebook", PORTRAIT if edition.large else HALF, without=outside)
    advice = "send to a print shop for saddle stitching; it has 3.175 mm of bleed"
    yield Printing("interior", size, interior, sheets.singles(interior.pages, size, BLEED), advice, "long")
    spread = sheets.side_by_side(book.pages[-1], book.pages[0], Size(size.name, 2 * size.width, size.height), BLEED)
    yield Printing("cover", size, book, [spread], "send with the interior: back and front on one sheet", tagged=False)


def _booklet(edition: Edition, paper: Paper, choices: Choices) -> Iterator[Printing]:
    book, size = _rulebook_pages(edition), paper.double if edition.large else paper.full
    sides = sheets.booklet(book.pages, size.turned)
    on = f" of {size.name.title()}" * edition.large
    if choices.duplex:
        advice = f"print on both sides{on}, flipping on the short edge; fold and staple"
        yield Printing("booklet", size, book, sides, advice, "short", tagged=False)
    else:
        yield Printing("booklet-fronts", size, book, sides[::2], f"print first, on one side{on}", tagged=False)
        advice = "flip the fronts on the short edge, feed them in the same order and print; fold and staple"
        yield Printing("booklet-backs", size, book, sides[1::2], advice, tagged=False)


def _full_sheets(name: str, advice: str, flip: Literal["long"] | None) -> "Printer":
    def printer(edition: Edition, paper: Paper, _: Choices) -> Iterator[Printing]:
        piece = edition.typeset(name, PORTRAIT)
        said = "print on one side" if len(piece.pages) == 1 and advice == _BOTH_SIDES else advice
        yield Printing(name, paper.full, piece, sheets.singles(piece.pages, paper.full), said, flip)

    return printer


def _pamphlet(edition: Edition, paper: Paper, choices: Choices) -> Iterator[Printing]:
    if edition.large:  # no one sheet holds a game in large type
        yield from _full_sheets("pamphlet", _BOTH_SIDES, "long")(edition, paper, choices)
        return
    pamphlet = edition.typeset("pamphlet", LANDSCAPE)
    advice = f"print on both sides {_TRUE_SIZE}, flipping on the short edge; fold in three"
    yield Printing("pamphlet", paper.full, pamphlet, sheets.singles(pamphlet.pages, paper.full.turned), advice, "short")


def _mat(edition: Edition, paper: Paper, choices: Choices) -> Iterator[Printing]:
    advice = f"print on one side {_TRUE_SIZE}"
    if "sheets" in choices.mats:
        mat = edition.typeset("mat", LANDSCAPE)
        yield Printing("mat", paper.full, mat, sheets.singles(mat.pages, paper.full.turned), advice)
    if "large" in choices.mats:
        mat = edition.typeset("mat", POSTER)
        yield Printing("mat", paper.double, mat, sheets.singles(mat.pages, paper.double), advice)
    if "tiles" in choices.mats:
        yield _tiled_mat(edition, paper, f"{advice}; cut on the dashed lines, overlap and tape")


def _tiled_mat(edition: Edition, paper: Paper, advice: str) -> Printing:
    from gbts_print.impose.tiles import plan_tiles, tile_sheet

    def labels(places: list[tuple[int, int]]) -> list[Page]:
        return edition.lay_out(edition.composer.compose("tile-labels", tiles=places), PORTRAIT).pages

    mat, label_height = edition.typeset("mat", POSTER), labels([(1, 1)])[0].height
    tiles = [tile for page in mat.pages for tile in plan_tiles(page, paper.full, label_height)]
    labelled = zip(tiles, labels([(tile.row, tile.column) for tile in tiles]), strict=False)
    tiled = [tile_sheet(tile, label, edition.look) for tile, label in labelled]
    pages = [placement.page for sheet in tiled for placement in sheet.placements]
    return Printing("mat-tiles", paper.full, Typeset(mat.document, pages, Painter(pages)), tiled, advice)


def deck_of(cards: Typeset) -> CardPages:
    faces, blank = cards.named("face"), Page(0, 0, [])
    if len({(face.width, face.height) for face in faces}) != 1:
        hint = 'give each card as <page name="face" width="…" height="…">'
        raise refusal("the cards' layout needs faces, all of one size", _layout_source(cards), hint)
    back, head, foot = ((cards.named(name) or [blank])[0] for name in ("back", "head", "foot"))
    return CardPages(faces, back, head, foot)


def _layout_source(typeset: Typeset) -> Source:
    return typeset.document.sections[0].box.source


def _cards(edition: Edition, paper: Paper, choices: Choices) -> Iterator[Printing]:
    cards, backs = edition.typeset("cards", PORTRAIT), choices.backs
    deck = deck_of(cards)
    grid = best_grid(deck, paper.full, backs)
    if not grid.columns * grid.rows:
        raise refusal("these cards are too large for the paper", _layout_source(cards))
    across, down = (distance * MM for distance in choices.back_offset)
    laid = card_sheets(deck, grid, backs, (across, down))
    if backs in ("none", "fold"):
        then = "fold on the dashed line, glue and cut" if backs == "fold" else "cut, and sleeve with any old cards"
        yield Printing("cards", paper.full, cards, laid, f"print on one side {_TRUE_SIZE}; {then}")
        return
    flip: Literal["long", "short"] = "long" if backs == "long-edge" else "short"
    advice = f"print on both sides {_TRUE_SIZE}, flipping on the {flip} edge"
    yield Printing("cards", paper.full, cards, laid, advice, flip)
    test = edition.typeset("duplex-test", PORTRAIT)
    advice = "print first, as the cards will be, to measure --back-offset"
    yield Printing("duplex-test", paper.full, test, sheets.singles(test.pages, grid.size), advice, flip)


Printer = Callable[[Edition, Paper, Choices], Iterator[Printing]]
PRINTERS: Mapping[str, Printer] = {
    "rulebook": _rulebook,
    "booklet": _booklet,
    "questionnaire": _full_sheets("questionnaire", "print one for each game, or fill it in on screen", None),
    "reference": _full_sheets("reference", _BOTH_SIDES, "long"),
    "mat": _mat,
    "cards": _cards,
    "pamphlet": _pamphlet,
    "journal": _full_sheets("journal", "print one for each game that you play alone, or fill it in on screen", "long"),
    "backgrounds": _full_sheets("backgrounds", "print on one side; the last page is the character sheet", None),
}
