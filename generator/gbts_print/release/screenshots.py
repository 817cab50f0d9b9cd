"""The shop page's screenshots: the real pages, laid out as if on a table, with the designer's own art first."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from PIL import Image

from gbts_print.impose.card_sheets import CardPages
from gbts_print.kit.edition import Edition
from gbts_print.kit.page_pictures import draw_pages, png
from gbts_print.layout.pages import Page
from gbts_print.layout.paper import HALF, LANDSCAPE, PAPERS, PORTRAIT
from gbts_print.release.best_pages import Spread, best_spreads, own_art_on
from gbts_print.release.collage import open_book, place, with_round_corners
from gbts_print.release.cover import drawn_to_fill
from gbts_print.release.disclosure import bundled_drawings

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


def screenshots(edition: Edition, deck: CardPages | None) -> Iterator[bytes]:
    grounds = edition.composer.compose("release/screenshots", characters=len(edition.theme.characters))
    pages = edition.lay_out(grounds, HALF).pages

    def arranged(shot: Shot) -> Image.Image:
        # A designer's own layout may have too few.
        (table,) = drawn_to_fill([pages[min(_GROUNDS.index(shot.ground), len(pages) - 1)]], SCREENSHOT)
        shot.arrange(table)
        return table

    return (png(arranged(shot)) for shot in planned_shots(edition, deck))


def planned_shots(edition: Edition, deck: CardPages | None) -> list[Shot]:
    book, mat = edition.typeset("rulebook", HALF).pages, edition.typeset("mat", LANDSCAPE).pages
    reference = edition.typeset("reference", PORTRAIT).pages
    bundled = bundled_drawings(edition)
    own_art = partial(own_art_on, bundled=bundled)
    faces = _faces(edition, deck, own_art) if deck else []
    cards = with_round_corners(draw_pages(faces, _card_width(faces[0], 292, 465))) if faces else []
    spreads = best_spreads(book, bundled)
    # A second spread earns its place by the designer's art.
    more = [each for each in spreads[1:] if each.own_art >= _WORTH_SHOWING and each.chapters != spreads[0].chapters][:1]
    sheets = edition.typeset("backgrounds", PORTRAIT).pages if edition.theme.backgrounds else reference
    pair = edition.typeset("questionnaire", PORTRAIT).pages[0], sheets[min(1, len(sheets) - 1)]
    cast = partial(_cast, cards) if cards else partial(_pair, (reference[0], reference[min(1, len(reference) - 1)]))
    shots = [
        Shot("kit", own_art(book[:1]), partial(_kit, book[0], mat[0], reference[0], cards)),
        *map(_spread_shot, spreads[:1]),
        Shot("cast", own_art(faces or reference[:2]), cast),
        Shot("mat", own_art(mat[:1]), partial(_mat, mat, cards)),
        *map(_spread_shot, more),
        Shot("sheets", 0, partial(_pair, pair)),
    ]
    return sorted(shots, key=lambda shot: shot.own_art < _WORTH_SHOWING)[:_MOST_SHOTS]


def _spread_shot(spread: Spread) -> Shot:
    ground = "story" if "premise" in spread.chapters else "rules" if set(spread.chapters) == {"example"} else "inside"
    return Shot(ground, spread.own_art, partial(_spread, spread.pages))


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


def _kit(cover: Page, mat: Page, reference: Page, cards: list[Image.Image], table: Image.Image) -> None:
    place(table, draw_pages([reference], 540, _A4)[0], (1290, 545))
    place(table, draw_pages([mat], 780, _A4.turned)[0], (1020, 760))
    place(table, draw_pages([cover], 590, _A5)[0], (350, 640), 3)
    for at, card in enumerate(cards[::4]):
        place(table, _smaller(card, 220, 320), (1130 + 150 * at, 945 + 8 * at * at), 8 - 11 * at)


def _spread(pages: Sequence[Page], table: Image.Image) -> None:
    place(table, open_book(draw_pages(pages, 690, _A5)), (800, 650))


def _cast(cards: list[Image.Image], table: Image.Image) -> None:
    for at, card in enumerate(cards):
        row, column = divmod(at, 5)
        place(table, card, (184 + 308 * column, 655 + (row - 0.5) * (card.height + 24)))


def _mat(mat: list[Page], cards: list[Image.Image], table: Image.Image) -> None:
    if len(mat) == 1:
        place(table, draw_pages(mat, 1330, _A4.turned)[0], (800, 655))
        return
    first, last = draw_pages([mat[0], mat[-1]], 920, _A4.turned)
    place(table, last, (1110, 805))
    place(table, first, (490, 495))
    for at, card in enumerate(cards[1::4]):
        place(table, _smaller(card, 200, 280), (160 + 175 * at, 975 + 10 * (at - 1) ** 2), 9 - 9 * at)


def _pair(pages: Sequence[Page], table: Image.Image) -> None:
    for at, picture in enumerate(draw_pages(pages, 690, _A4)):
        place(table, picture, (435 + 730 * at, 650))
