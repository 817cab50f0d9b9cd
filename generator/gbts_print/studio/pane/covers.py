"""A game's own cover, as it would be in each of the looks."""

from io import BytesIO

from msgspec import structs

from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import Choices
from gbts_print.kit.edition import editions
from gbts_print.kit.page_pictures import draw_pages
from gbts_print.layout.paper import HALF, PAPERS
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.model import Theme
from gbts_print.theme.schema.keys import fields_of
from gbts_print.theme.schema.look import LookEntry

_WIDTH = 360


def look_names() -> tuple[str, ...]:
    return fields_of(LookEntry)["style"].key.examples


def cover_in(style: str, theme: Theme, files: ThemeFiles, cache: BuildCache) -> bytes:
    """A JPEG. With no style, the game's own."""
    look = theme.look
    if style:
        # A picture that fills the cover would be the same in every look.
        look = structs.replace(look, style=style, art={name: art for name, art in look.art.items() if name != "cover"})
    # The rest of the book would be composed for nothing.
    theme = structs.replace(theme, look=look, order=("credits",), draft=False)
    edition = next(editions(theme, files, Choices(), Problems(), cache))
    book, picture = edition.document("rulebook"), BytesIO()
    cover = edition.lay_out(structs.replace(book, sections=book.sections[:1]), HALF)
    draw_pages(cover.pages[:1], _WIDTH, PAPERS["a4"].half)[0].save(picture, "JPEG", quality=90)
    return picture.getvalue()
