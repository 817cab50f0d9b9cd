"""The shop page's screenshots: the real pages, laid out as if on a table, with the designer's own art first."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from PIL import Image

from gbts_print.impose.card_sheets import CardPages
from gbts_print.kit.edition import Edition, Typeset
from gbts_print.kit.page_pictures import draw_pages, png
from gbts_print.layout.pages import Page
from gbts_print.layout.paper import HALF, LANDSCAPE, PAPERS, PORTRAIT, Size
from gbts_print.release.best_pages import Spread, best_spreads, own_art_on
from gbts_print.release.collage import open_book, place, with_round_corners
from gbts_print.release.cover import drawn_to_fill
from gbts_print.release.disclosure import bundled_drawings
from gbts_print.release.edition_files import Cards

SCREENSHOT = (1600, 1200)
_MOST_SHOTS = 5
_GROUNDS = ("kit", "rules", "cast", "mat", "sheets", "story", "inside")
"""The pages of their layout, in order."""
_A4, _A5 = PAPERS["a4"].full, PAPERS["a4"].half
_CARDS_SHOWN = 10
_WORTH_SHOWING = 0.05
"""The share of a page that a picture must cover to be more than an ornament."""


class Shot(Struct, frozen=True):
    ground: str
    own_art: float
    arrange: Callable[[Image.Image], None]


def screenshots(edition: Edition, cards: Cards | None) -> Iterator[bytes]:
    grounds = edition.composer.compose("release/screenshots", characters=len(edition.theme.characters))
    pages = edition.lay_out(grounds, HALF).pages

    def arranged(shot: Shot) -> Image.Image:
        # A designer's own layout may have too few.
        (table,) = drawn_to_fill([pages[min(_GROUNDS.index(shot.ground), len(pages) - 1)]], SCREENSHOT)
        shot.arrange(table)
        return table

    return (png(arranged(shot)) for shot in planned_shots(edition, cards))


def planned_shots(edition: Edition, cards: Cards | None) -> list[Shot]:
    book, mat = edition.typeset("rulebook", HALF), edition.typeset("mat", LANDSCAPE)
    reference, questionnaire = edition.typeset("reference", PORTRAIT), edition.typeset("questionnaire", PORTRAIT)
    sheets = edition.typeset("backgrounds", PORTRAIT) if edition.theme.backgrounds else reference
    bundled = bundled_drawings(edition)
    own_art = partial(own_art_on, bundled=bundled)
    faces, hand = _faces(edition, cards.deck, own_art) if cards else [], []
    if cards and faces:
        hand = with_round_corners(draw_pages(faces, _card_width(faces[0], 292, 465), None, cards.painter))
    spreads = best_spreads(book.pages, bundled)
    # A second spread earns its place by the designer's art.
    more = [each for each in spreads if each.own_art >= _WORTH_SHOWING and each.chapters != spreads[0].chapters]
    cast = partial(_cast, hand) if hand else partial(_pair, reference, reference)
    shots = [
        Shot("kit", own_art(book.pages[:1]), partial(_kit, book, mat, reference, hand)),
        *(_spread_shot(book, spread) for spread in spreads[:1]),
        Shot("cast", own_art(faces or reference.pages[:2]), cast),
        *(_spread_shot(book, spread) for spread in more[:1]),
        Shot("mat", own_art(mat.pages[:1]), partial(_mat, mat, hand)),
        Shot("sheets", 0, partial(_pair, questionnaire, sheets)),
    ]
    return sorted(shots, key=lambda shot: shot.own_art < _WORTH_SHOWING)[:_MOST_SHOTS]


def _spread_shot(book: Typeset, spread: Spread) -> Shot:
    ground = "story" if "premise" in spread.opens else "rules" if set(spread.chapters) == {"example"} else "inside"
    return Shot(ground, spread.own_art, partial(_spread, book, spread))


def _faces(edition: Edition, deck: CardPages, own_art: Callable[[Sequence[Page]], float]) -> list[Page]:
    """No character twice, from all through the cast and in every suit, and first those with the designer's art."""
    theme = edition.theme
    places = (theme.rules.deck.cards.index(who.cards[at % len(who.cards)]) for at, who in enumerate(theme.characters))
    faces = [deck.faces[at] for at in places if at < len(deck.faces)]
    pictured = [face for face in faces if own_art([face]) >= _WORTH_SHOWING]
    chosen = _sample(pictured, _CARDS_SHOWN)
    return chosen + _sample([face for face in faces if face not in pictured], _CARDS_SHOWN - len(chosen))


def _sample(faces: Sequence[Page], count: int) -> list[Page]:
    count = min(count, len(faces))
    return [faces[at * (len(faces) - 1) // max(count - 1, 1)] for at in range(count)]


def _card_width(card: Page | Image.Image, width: int, height: int) -> int:
    return min(width, round(height * card.width / card.height))


def _smaller(card: Image.Image, width: int, height: int) -> Image.Image:
    width = _card_width(card, width, height)
    return card.resize((width, round(width * card.height / card.width)), Image.Resampling.LANCZOS)


def _drawn(piece: Typeset, page: int, width: int, paper: Size) -> Image.Image:
    return draw_pages([piece.pages[min(page, len(piece.pages) - 1)]], width, paper, piece.painter)[0]


def _kit(book: Typeset, mat: Typeset, reference: Typeset, hand: list[Image.Image], table: Image.Image) -> None:
    place(table, _drawn(reference, 0, 540, _A4), (1290, 545))
    place(table, _drawn(mat, 0, 780, _A4.turned), (1020, 760))
    place(table, _drawn(book, 0, 590, _A5), (350, 640), 3)
    for at, card in enumerate(hand[::4]):
        place(table, _smaller(card, 220, 320), (1130 + 150 * at, 945 + 8 * at * at), 8 - 11 * at)


def _spread(book: Typeset, spread: Spread, table: Image.Image) -> None:
    place(table, open_book(draw_pages(spread.pages, 690, _A5, book.painter)), (800, 650))


def _cast(hand: list[Image.Image], table: Image.Image) -> None:
    for at, card in enumerate(hand):
        row, column = divmod(at, 5)
        place(table, card, (184 + 308 * column, 655 + (row - 0.5) * (card.height + 24)))


def _mat(mat: Typeset, hand: list[Image.Image], table: Image.Image) -> None:
    if len(mat.pages) == 1:
        place(table, _drawn(mat, 0, 1330, _A4.turned), (800, 655))
        return
    place(table, _drawn(mat, -1, 920, _A4.turned), (1110, 805))
    place(table, _drawn(mat, 0, 920, _A4.turned), (490, 495))
    for at, card in enumerate(hand[1::4]):
        place(table, _smaller(card, 200, 280), (160 + 175 * at, 975 + 10 * (at - 1) ** 2), 9 - 9 * at)


def _pair(left: Typeset, right: Typeset, table: Image.Image) -> None:
    """The first page of one piece, and the second of another."""
    place(table, _drawn(left, 0, 690, _A4), (435, 650))
    place(table, _drawn(right, 1, 690, _A4), (1165, 650))
