"""A book as EPUB 3."""

from hashlib import sha256
from html import escape
from itertools import takewhile
from uuid import NAMESPACE_OID, uuid5

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.document.look import Look
from gbts_print.document.nodes import Box, Field, Paragraph, walk
from gbts_print.document.style import MM, Style
from gbts_print.reflow import cover
from gbts_print.reflow.archive import zipped
from gbts_print.reflow.book import Book, title_of
from gbts_print.reflow.colours import DayColours
from gbts_print.reflow.html_blocks import HtmlBlocks
from gbts_print.reflow.page_templates import PageTemplates
from gbts_print.reflow.stylesheet import Stylesheet
from gbts_print.reflow.svg import NAMESPACES, Sprites, encoded

_MEDIA_TYPES = {
    "xhtml": "application/xhtml+xml",
    "css": "text/css",
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpeg": "image/jpeg",
    "woff": "font/woff",
}
_PROPERTIES = {"cover.jpeg": "cover-image", "contents.xhtml": "nav"}
_NARROWER = 0.7
"""A reader's screen holds a shorter line than the page that the measures were made for."""


class _Package:
    """The files of the e-book."""

    top_heading, is_epub = 1, True

    def __init__(self, book: Book, colours: DayColours, pages: dict[str, Box]) -> None:
        self._book, self._colours = book, colours
        self.files: dict[str, bytes] = {}
        self._pictures: dict[object, str] = {}
        self._homes = {
            block.anchor: name
            for name, box in reversed(pages.items())
            for block in walk([box])
            if isinstance(block, Paragraph | Box) and block.anchor
        }

    def add(self, name: str, data: bytes) -> str:
        self.files[name] = data
        return name

    def picture(self, art: Drawing | Bitmap, alt: str, pixels: int, fit: str | None, ink: str) -> str:
        key = (art, pixels) if isinstance(art, Bitmap) else (art, fit, ink)
        if key not in self._pictures:
            kind, data = encoded(art, pixels) if isinstance(art, Bitmap) else ("svg", self._svg(art, fit, ink))
            self._pictures[key] = self.add(f"picture-{len(self._pictures) + 1}.{kind}", data)
        fitted = f' class="{"fill" if fit == "stretch" else "cover"}"' * (fit in ("stretch", "cover", "repeat"))
        return f'<img src="{self._pictures[key]}" alt="{escape(alt)}"{fitted}/>'

    def _svg(self, art: Drawing, fit: str | None, ink: str) -> bytes:
        sprites = Sprites(self._colours)
        view, content = sprites.view(art, 0, fit)
        return f'<svg {NAMESPACES} {view} color="{ink}">{sprites.definitions()}{content}</svg>'.encode()

    def field(self, field: Field, classes: str) -> str:
        """Few readers can fill in a form, so it only shows what to copy out."""
        return f'<div{classes} title="{escape(field.label)}"></div>'

    def tick(self, label: str, ticked: bool) -> str:
        return f'<span class="tick">{"☑" if ticked else "☐"}</span>'

    def address(self, anchor: str) -> str:
        anchor = self._book.sheets.get(anchor, anchor)
        return f"{self._homes[anchor]}#{anchor}" if anchor in self._homes else ""


def write_epub(book: Book, look: Look, cover_jpeg: bytes) -> bytes:
    colours = DayColours(look)
    styles = Stylesheet(colours, lambda millimetres, size: f"{millimetres * MM * _NARROWER / size:.3g}em")
    front = cover.title_page(book.front, styles)
    # What comes before the first heading is too little for a page of its own.
    opening = [*takewhile(lambda division: not division.heading, book.divisions)]
    chapters = {f"chapter-{n}.xhtml": division for n, division in enumerate(book.divisions[len(opening) :], 1)}
    title_page = Box((front, *(division.box for division in opening)), front.source)
    package = _Package(book, colours, {"title.xhtml": title_page} | {name: one.box for name, one in chapters.items()})
    html = HtmlBlocks(styles, package, book.language)
    templates = PageTemplates(book=book, say=book.say, html=html, colours=colours, paint=colours.paint)

    def page(name: str, template: str, title: str, **values: object) -> None:
        package.add(name, templates.fill(template, title=title, **values))

    package.add("cover.jpeg", cover_jpeg)
    page("cover.xhtml", "cover.xhtml", book.say("reflow.cover"), description=cover.description(book))
    words = html.passage(front.blocks)
    page("title.xhtml", "title.xhtml", book.title, front=words, opening=[*map(html.division, opening)])
    outline = _outline(book, package, html) or [("title.xhtml", html.words(book.title, Style()), [])]
    contents, start = book.say("book.contents"), next(iter(chapters), "title.xhtml")
    heading = html.words(contents, Style("h1"))
    page("contents.xhtml", "contents.xhtml", contents, heading=heading, outline=outline, start=start)
    for name, chapter in chapters.items():
        title = title_of(chapter.heading) if chapter.heading else ""
        page(name, "chapter.xhtml", title or book.title, content=html.division(chapter))
    fonts = html.fonts.css(lambda name, data: package.add(f"{name}.woff", data))
    package.add("book.css", templates.fill("book.css", fonts=fonts))
    return _packed(templates, package.files)


def _outline(book: Book, package: _Package, html: HtmlBlocks) -> list[tuple[str, str, list[tuple[str, str]]]]:
    """Each chapter's address and title, with those of its sections."""
    outline: list[tuple[str, str, list[tuple[str, str]]]] = []
    for block in walk(division.box for division in book.divisions):
        if isinstance(block, Paragraph) and block.level in (1, 2) and block.anchor and title_of(block):
            entry = package.address(block.anchor), html.words(title_of(block), Style())
            if block.level == 1 or not outline:
                outline.append((*entry, []))
            else:
                outline[-1][2].append(entry)
    return outline


def _packed(templates: PageTemplates, files: dict[str, bytes]) -> bytes:
    # Nothing here may depend on the clock, so it is the identifier that tells a changed book from its last edition.
    identifier = uuid5(NAMESPACE_OID, sha256(b"".join(files.values())).hexdigest()).urn
    items = [(name, _MEDIA_TYPES[name.rpartition(".")[2]], _PROPERTIES.get(name)) for name in files]
    entries = {
        "mimetype": b"application/epub+zip",
        "META-INF/container.xml": templates.fill("container.xml"),
        "EPUB/package.opf": templates.fill("package.opf", identifier=identifier, items=items),
    } | {f"EPUB/{name}": data for name, data in files.items()}
    return zipped(entries, uncompressed=("mimetype",))
