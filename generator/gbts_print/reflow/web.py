"""A book as one web page that needs no other file."""

from html import escape
from string import digits

from msgspec import Struct

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.document.cascade import Type
from gbts_print.document.look import Look
from gbts_print.document.nodes import Box, Document, Field, anchors_in, walk, words_in
from gbts_print.document.style import Style
from gbts_print.layout.pages import Page
from gbts_print.reflow import cover
from gbts_print.reflow.book import Book, title_of
from gbts_print.reflow.colours import DayAndNightColours, hex_colour
from gbts_print.reflow.html_blocks import HtmlBlocks
from gbts_print.reflow.page_templates import PageTemplates
from gbts_print.reflow.screen_copy import ScreenCopy
from gbts_print.reflow.stylesheet import Stylesheet
from gbts_print.reflow.svg import Sprites, data_address, ground_of, has_own_colours, numbers

_LOOK_UP, _MAT = "sheet.reference", "sheet.mat"
"""The anchors of the two panels, each of which stands in for a sheet."""


class ScreenMat(Struct, frozen=True):
    """What the page needs to keep count for a table that has no mat."""

    words: Document
    """In named sections, as `templates/reflow/mat.xml.j2` describes them."""
    counter_start: int
    turns_face_down: bool
    conditions: tuple[tuple[str, int], ...]
    """For each box to tick, what settles it ("counter", "companions" or the players) and the least that does."""


class _WebPage:
    is_epub = False

    def __init__(self, book: Book, colours: DayAndNightColours, sprites: Sprites, anchors: set[str]) -> None:
        self._book, self._colours, self._sprites, self._anchors = book, colours, sprites, anchors
        self.top_heading = 1

    def picture(self, art: Drawing | Bitmap, alt: str, pixels: int, fit: str | None, ink: str) -> str:
        view, content = self._sprites.view(art, pixels, fit)
        label = f'role="img" aria-label="{escape(alt)}"' if alt else 'aria-hidden="true"'
        if has_own_colours(art):
            # Dark lines on a clear ground would vanish at night.
            view, content = f'{view} class="day"', f'<rect class="plate" width="100%" height="100%"/>{content}'
        elif self._colours.ground(ground_of(art)) == "deep":
            view += ' class="day"'
        return f'<svg {view} style="color:{ink}" {label}>{content}</svg>'

    def field(self, field: Field, classes: str) -> str:
        return f'<div{classes}><textarea rows="{field.lines}" aria-label="{escape(field.label)}"></textarea></div>'

    def tick(self, label: str, ticked: bool) -> str:
        return f'<input type="checkbox" class="tick" aria-label="{escape(label)}"{" checked" * ticked}/>'

    def address(self, anchor: str) -> str:
        anchor = anchor if anchor in self._anchors else self._book.sheets.get(anchor, "")
        return anchor and f"#{anchor}"


def write_html(book: Book, look: Look, printed_cover: Page, look_up: Document, mat: ScreenMat) -> bytes:
    """`look_up` has keys, which are links, in its first section, and what each key shows in its others."""
    colours = DayAndNightColours(look)
    sprites, styles = Sprites(colours), Stylesheet(colours, lambda mm, _: f"calc({mm:.4g}*var(--mm))")
    keys, *entries = _boxes(look_up, "look-up")
    on_mat = dict(zip((section.name for section in mat.words.sections), _boxes(mat.words, "mat"), strict=True))
    anchors = anchors_in([book.front, *(division.box for division in book.divisions), *entries])
    page = _WebPage(book, colours, sprites, anchors | {_MAT} | ({_LOOK_UP} if keys.blocks else set()))
    html = HtmlBlocks(styles, page, book.language)
    front = html.passage(cover.title_page(book.front, styles).blocks)
    page.top_heading = 2  # the title is the only h1
    choices = {name: words_in([on_mat.pop(name)]) for name in ("cards", "ranks")}
    # The script writes these.
    html.fonts.note(styles.body, "".join(choices["cards"]))
    html.fonts.note(Type("label", bold=True), digits)
    values = {
        "front": front,
        "cover": cover.drawn(printed_cover, look, sprites),
        "cover_box": f"0 0 {numbers(printed_cover.width, printed_cover.height)}",
        "cover_colour": hex_colour(look.rgb("cover")),
        "cover_description": cover.description(book),
        "contents": [(heading.anchor, title_of(heading)) for heading in book.headings],
        "divisions": [(html.division(division), _asks(division.box)) for division in book.divisions],
        "keys": html.passage(keys.blocks),
        "entries": [html.passage([entry]) for box in entries for entry in box.blocks],
        "choices": choices,
        "on_mat": {name: html.passage(box.blocks) for name, box in on_mat.items()},
    }
    templates = PageTemplates(book=book, say=book.say, html=html, colours=colours, paint=colours.paint)
    body = templates.fill("page-body.html", mat=mat, Style=Style, **values).decode()
    fonts = html.fonts.css(lambda _, data: data_address("font/woff", data))
    return templates.fill("page.html", body=body, fonts=fonts, art=sprites.definitions(), **values)


def _boxes(document: Document, name: str) -> list[Box]:
    copy = ScreenCopy(document, name)
    return [copy.box(section.box) for section in document.sections]


def _asks(box: Box) -> bool:
    return any(isinstance(block, Field) and block.kind == "text" for block in walk([box]))
