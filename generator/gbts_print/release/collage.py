"""Lays pictures of pages and cards on a ground, as if on a table."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFilter, ImageOps

_SHADOW = 28
_COARSE = 4
"""A blur has no detail to lose, so a shadow is made so many times smaller."""
_FOLD = 40


def place(table: Image.Image, picture: Image.Image, centre: tuple[float, float], turn: float = 0) -> None:
    """`turn` is in degrees, against the clock."""
    piece = picture.convert("RGBA") if turn else picture
    if turn:
        # The clear border gives the turned edges something to blend with.
        piece = ImageOps.expand(piece, 2, (0, 0, 0, 0)).rotate(turn, Image.Resampling.BICUBIC, expand=True)
    outline = piece.getchannel("A") if piece.mode == "RGBA" else None
    x, y = round(centre[0] - piece.width / 2), round(centre[1] - piece.height / 2)
    shadow = ImageOps.expand((outline or Image.new("L", piece.size, 255)).reduce(_COARSE), _SHADOW // _COARSE)
    shadow = shadow.filter(ImageFilter.GaussianBlur(_SHADOW / 12)).point(lambda shade: shade // 2)
    shadow = shadow.resize((shadow.width * _COARSE, shadow.height * _COARSE), Image.Resampling.BILINEAR)
    table.paste("black", (x - _SHADOW, y - _SHADOW + _SHADOW // 5), shadow)
    table.paste(piece, (x, y), outline)


def with_round_corners(cards: Sequence[Image.Image]) -> list[Image.Image]:
    """They are all of one size."""
    width, height = cards[0].size
    outline = Image.new("L", (3 * width, 3 * height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 3 * width // 22, 255)
    outline = outline.reduce(3)
    return [Image.merge("RGBA", (*card.split(), outline)) for card in cards]


def open_book(pages: Sequence[Image.Image]) -> Image.Image:
    width, height = pages[0].size
    book = Image.new("RGB", (width * len(pages), height))
    for at, page in enumerate(pages):
        book.paste(page, (width * at, 0))
    fold = Image.linear_gradient("L").rotate(90).resize((_FOLD, height)).point(lambda shade: shade**3 // 320_000)
    book.paste("black", (width - _FOLD, 0), fold)
    book.paste("black", (width, 0), ImageOps.mirror(fold))
    return book
