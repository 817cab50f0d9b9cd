"""The shop page's cover."""

import re

from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from gbts_print.document.art import Bitmap
from gbts_print.document.nodes import Document
from gbts_print.impose.sheets import singles
from gbts_print.kit.edition import Edition
from gbts_print.kit.page_pictures import Pixels, draw_sheets, png
from gbts_print.layout.pages import Page
from gbts_print.layout.paper import HALF, Size
from gbts_print.release.collage import place

COVER = (630, 500)
_FINER = 2
"""It is drawn so many times as large, and reduced, for smoother edges."""


def cover_document(edition: Edition) -> Document:
    art = edition.theme.look.cover
    shape = art.width / art.height if isinstance(art, Bitmap) else 0
    # Chinese and Japanese can break anywhere, so they have no long words.
    longest_word = max(map(len, re.findall(r"[^\s\u2e80-\uffff-]+", edition.theme.title)), default=0)
    return edition.composer.compose("release/cover", shape=shape, longest_word=longest_word)


def cover_picture(edition: Edition, document: Document) -> bytes:
    page = edition.lay_out(document, HALF).pages[0]
    size = _FINER * COVER[0], _FINER * COVER[1]
    if page.name == "finished":
        return png(_whole_on_its_own_colours(page, size).reduce(_FINER))
    return png(drawn_to_fill([page], size)[0].reduce(_FINER))


def drawn_to_fill(pages: list[Page], pixels: Pixels) -> list[Image.Image]:
    """A designer's layout may give its pages another shape, and then they stand in the middle."""
    height = max(pages[0].height, pages[0].width * pixels[1] / pixels[0])
    return list(draw_sheets(singles(pages, Size("", height * pixels[0] / pixels[1], height)), pixels))


def _whole_on_its_own_colours(page: Page, size: Pixels) -> Image.Image:
    """Cropping would cut its lettering. The ground is the same picture, blurred until no letter can be made out."""
    scale = min(size[0] / page.width, size[1] / page.height)
    (picture,) = drawn_to_fill([page], (round(page.width * scale), round(page.height * scale)))
    colours = ImageOps.fit(picture, (size[0] // 20, size[1] // 20), Image.Resampling.BOX)
    ground = ImageEnhance.Brightness(colours.filter(ImageFilter.GaussianBlur(6))).enhance(0.72)
    ground = ground.resize(size, Image.Resampling.BICUBIC)
    place(ground, picture, (size[0] / 2, size[1] / 2))
    return ground
