"""A book as one web page that needs no other file."""

from html import escape

from msgspec import structs

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.document.look import Look
from gbts_print.document.nodes import Document, Field, words_of
from gbts_print.document.style import Style
from gbts_print.layout.pages import Page
from gbts_print.reflow import cover
from gbts_print.reflow.book import Book, Screen
from gbts_print.reflow.markup import Markup
from gbts_print.reflow.shells import fill
from gbts_print.reflow.styles import Stylesheet
from gbts_print.reflow.svg import Sprites, data_address, numbers


class _Web:
    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self.top_heading = 1

    def picture(self, art: Drawing | Bitmap, alt: str, pixels: int, fit: str | None, ink: str) -> str:
        view, content = self._sprites.view(art, pixels, fit)
        label = f'role="img" aria-label="{escape(alt)}"' if alt else 'aria-hidden="true"'
        return f'<svg {view} color="{ink}" {label}>{content}</svg>'

    def field(self, field: Field, classes: str) -> str:
        attributes = f'{classes} aria-label="{escape(field.label)}"'
        if field.kind == "tick":
            return f'<input type="checkbox"{attributes}/>'
        if field.lines == 1:
            return f'<input type="text"{attributes}/>'
        return f'<textarea rows="{field.lines}"{attributes}></textarea>'

    def address(self, anchor: str) -> str:
        return f"#{anchor}"


def write_html(book: Book, look: Look, printed_cover: Page, look_up: Document) -> bytes:
    """`look_up` has keys, which are links, in its first section, and what each key shows in its others."""
    sprites = Sprites(look)
    web, styles = _Web(sprites), Stylesheet(look, lambda millimetres, _: f"calc({millimetres:.4g}*var(--mm))")
    markup = Markup(styles, web)
    front = markup.blocks(cover.title_page(book.front, styles).blocks, styles.body)
    web.top_heading = 2  # the title is the only h1
    chapters = [markup.chapter(chapter) for chapter in book.chapters]
    screen = Screen(look_up, "look-up", book.title)
    keys, *entries = (markup.blocks(screen.box(section.box).blocks, styles.body) for section in look_up.sections)
    words, label = book.words, Style("label", size=9)
    values = {
        "book": book,
        "front": front,
        "cover": cover.drawn(printed_cover, look, sprites),
        "cover_box": f"0 0 {numbers(printed_cover.width, printed_cover.height)}",
        "cover_description": cover.description(book),
        "contents": [(h.anchor, markup.words(words_of(h), Style(colour="heading"))) for h in book.headings],
        "chapters": chapters,
        "keys": keys,
        "entries": entries,
        "titles": {name: markup.words(getattr(words, name), Style("h2", size=16)) for name in ("contents", "look_up")},
        "buttons": {
            name: markup.words(getattr(words, name), structs.replace(label, colour=ink))
            for name, ink in (("contents", "accent"), ("look_up", "paper"), ("close", "accent"))
        },
        "body": styles.root(),
    }
    css = markup.fonts.css(lambda _, data: data_address("font/woff", data)) + "\n" + styles.css()
    return fill("page.html", look, css=css, art=sprites.definitions(), **values).encode()
