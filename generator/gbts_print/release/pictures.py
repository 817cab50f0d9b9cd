"""The shop page's cover, and screenshots that lay the real pages out as if on a table."""

import re
from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from gbts_print.document.art import Bitmap
from gbts_print.document.nodes import Document
from gbts_print.impose.card_sheets import CardPages
from gbts_print.impose.sheets import singles
from gbts_print.kit.edition import Edition
from gbts_print.kit.page_pictures import Pixels, draw_pages, draw_sheets, png
from gbts_print.layout.pages import Anchor, Page
from gbts_print.layout.paper import HALF, LANDSCAPE, PAPERS, PORTRAIT, Size

COVER = (630, 500)
SCREENSHOT = (1600, 1200)
_A4, _A5 = PAPERS["a4"].full, PAPERS["a4"].half
_SHADOW = 28


def cover_document(edition: Edition) -> Document:
    art = edition.theme.look.cover
    shape = art.width / art.height if isinstance(art, Bitmap) else 0
    # Chinese and Japanese can break anywhere, so they have no long words.
    longest_word = max(map(len, re.findall(r"[^\s\u2e80-\uffff-]+", edition.theme.title)), default=0)
    return edition.composer.compose("release/cover", shape=shape, longest_word=longest_word)


def cover(edition: Edition, document: Document) -> bytes:
    (picture,) = _drawn(edition, document, (2 * COVER[0], 2 * COVER[1]), 1)
    return png(picture.reduce(2))


def screenshots(edition: Edition, deck: CardPages | None) -> Iterator[Image.Image]:
    book = edition.typeset("rulebook", HALF).pages
    mat = edition.typeset("mat", LANDSCAPE).pages
    reference = edition.typeset("reference", PORTRAIT).pages
    questionnaire = edition.typeset("questionnaire", PORTRAIT).pages
    cast = _sample(deck.faces[: len(edition.theme.rules.deck.cards)], 10) if deck else []
    backdrops = edition.composer.compose("release/screenshots", characters=len(edition.theme.characters))
    kit, rules, characters, table, sheets = _drawn(edition, backdrops, SCREENSHOT, 5)

    _lay(kit, reference[0], _A4, 540, (1270, 600), -6)
    _lay(kit, mat[0], _A4.turned, 800, (900, 810), 3)
    _lay(kit, book[0], _A5, 590, (390, 640), 4)
    for at, card in enumerate(cast[1::4]):
        _lay(kit, card, None, _card_width(card, 235, 350), (1085 + 160 * at, 900 + 14 * at * at), 8 - 11 * at)
    yield kit

    _place(rules, _spread(book), (800, 655), 0)
    yield rules

    for at, card in enumerate(cast):
        row, column = divmod(at, 5)
        width = _card_width(card, 292, 465)
        step = width * card.height / card.width + 24
        _lay(characters, card, None, width, (184 + 308 * column, 655 + (row - 0.5) * step), 0)
    if not cast:
        _pair(characters, reference[0], reference[min(1, len(reference) - 1)])
    yield characters

    if len(mat) > 1:
        _lay(table, mat[-1], _A4.turned, 900, (1105, 800), -3)
        _lay(table, mat[0], _A4.turned, 940, (515, 515), 2)
        for at, card in enumerate(cast[::4]):
            _lay(table, card, None, _card_width(card, 200, 280), (160 + 175 * at, 975 + 10 * (at - 1) ** 2), 9 - 9 * at)
    else:
        _lay(table, mat[0], _A4.turned, 1330, (800, 655), 0)
    yield table

    own = edition.typeset("backgrounds", PORTRAIT).pages if edition.theme.backgrounds else reference
    _pair(sheets, questionnaire[0], own[min(1, len(own) - 1)])
    yield sheets


def _drawn(edition: Edition, document: Document, pixels: Pixels, count: int) -> list[Image.Image]:
    """That many pages, repeating the last if a theme's own layout has too few."""
    pages = edition.lay_out(document, HALF).pages
    pages = (pages + pages[-1:] * count)[:count]
    height = max(pages[0].height, pages[0].width * pixels[1] / pixels[0])
    return list(draw_sheets(singles(pages, Size("", height * pixels[0] / pixels[1], height)), pixels))


def _sample(faces: Sequence[Page], count: int) -> list[Page]:
    """From all through the deck, so that every suit and both low and high ranks show."""
    count = min(count, len(faces))
    return [faces[at * (len(faces) - 1) // max(count - 1, 1)] for at in range(count)]


def _card_width(card: Page, width: int, height: int) -> int:
    return min(width, round(height * card.width / card.height))


def _spread(book: list[Page]) -> Image.Image:
    """The book, open at its worked example."""
    chapters = [
        (at, item.name)
        for at, page in enumerate(book)
        for item in page.items
        if isinstance(item, Anchor) and item.level == 1
    ]
    start = next((at for at, name in chapters if name == "example"), len(book) // 2)
    left = max(start - 1 + start % 2, 0)
    # An example that begins on a right-hand page fills the next opening better.
    if left < start and left + 3 < len(book) and not any(at == start + 1 for at, _ in chapters):
        left += 2
    pages = draw_pages(book[left : left + 2], 680, _A5)
    spread = Image.new("RGB", (680 * len(pages), pages[0].height))
    for at, page in enumerate(pages):
        spread.paste(page, (680 * at, 0))
    fold = Image.linear_gradient("L").rotate(90).resize((40, spread.height)).point(lambda v: v**3 // 320_000)
    spread.paste("black", (640, 0), fold)
    spread.paste("black", (680, 0), ImageOps.mirror(fold))
    return spread


def _pair(table: Image.Image, left: Page, right: Page) -> None:
    _lay(table, right, _A4, 665, (1150, 660), -2)
    _lay(table, left, _A4, 665, (450, 655), 2)


def _lay(
    table: Image.Image, page: Page, paper: Size | None, width: int, centre: tuple[float, float], turn: float
) -> None:
    """Without a paper it is a card, with round corners."""
    (picture,) = draw_pages([page], width, paper)
    _place(table, picture, centre, turn, 0 if paper else width // 22)


def _place(table: Image.Image, picture: Image.Image, centre: tuple[float, float], turn: float, radius: int = 0) -> None:
    picture.putalpha(_rounded(picture.size, radius) if radius else 255)
    piece = ImageOps.expand(picture, _SHADOW, (0, 0, 0, 0)).rotate(turn, Image.Resampling.BICUBIC, expand=True)
    x, y = round(centre[0] - piece.width / 2), round(centre[1] - piece.height / 2)
    # A blur has no detail to lose, so it is made at a quarter of the size.
    shadow = piece.getchannel("A").reduce(4).filter(ImageFilter.GaussianBlur(_SHADOW / 12)).point(lambda v: v // 2)
    table.paste("black", (x, y + _SHADOW // 5), shadow.resize(piece.size, Image.Resampling.BILINEAR))
    table.paste(piece, (x, y), piece)


def _rounded(size: Pixels, radius: int) -> Image.Image:
    outline = Image.new("L", (3 * size[0], 3 * size[1]))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 3 * radius, 255)
    return outline.reduce(3)
