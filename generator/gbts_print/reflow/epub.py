"""A book as EPUB 3."""

from hashlib import sha256
from html import escape
from uuid import NAMESPACE_OID, uuid5

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.document.look import Look
from gbts_print.document.nodes import Box, Field, Paragraph, walk, words_of
from gbts_print.document.style import MM, Style
from gbts_print.reflow import cover
from gbts_print.reflow.archive import zipped
from gbts_print.reflow.book import Book
from gbts_print.reflow.markup import Markup
from gbts_print.reflow.shells import fill
from gbts_print.reflow.styles import Stylesheet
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

    top_heading = 1

    def __init__(self, look: Look, pages: dict[str, Box]) -> None:
        self._look = look
        self.files: dict[str, bytes] = {}
        self._pictures: dict[object, str] = {}
        self._homes = {
            block.anchor: name
            for name, box in reversed(pages.items())
            for block in walk([box])
            if isinstance(block, Paragraph | Box)
        }

    def add(self, name: str, data: bytes) -> str:
        self.files[name] = data
        return name

    def picture(self, art: Drawing | Bitmap, alt: str, pixels: int, fit: str | None, ink: str) -> str:
        key = (art, pixels) if isinstance(art, Bitmap) else (art, fit, ink)
        if key not in self._pictures:
            kind, data = encoded(art, pixels) if isinstance(art, Bitmap) else ("svg", self._svg(art, fit, ink))
            self._pictures[key] = self.add(f"picture-{len(self._pictures) + 1}.{kind}", data)
        fitted = f' class="{"fill" if fit == "stretch" else "cover"}"' * (fit not in (None, "contain"))
        return f'<img src="{self._pictures[key]}" alt="{escape(alt)}"{fitted}/>'

    def _svg(self, art: Drawing, fit: str | None, ink: str) -> bytes:
        sprites = Sprites(self._look)
        view, content = sprites.view(art, 0, fit)
        return f'<svg {NAMESPACES} {view} color="{ink}">{sprites.definitions()}{content}</svg>'.encode()

    def field(self, field: Field, classes: str) -> str:
        """Few readers can fill in a form, so it only shows what to copy out."""
        return f'<div{classes} title="{escape(field.label)}"></div>'

    def address(self, anchor: str) -> str:
        return f"{self._homes[anchor]}#{anchor}"


def write_epub(book: Book, look: Look, cover_jpeg: bytes) -> bytes:
    styles = Stylesheet(look, lambda millimetres, size: f"{millimetres * MM * _NARROWER / size:.3g}em")
    front = cover.title_page(book.front, styles)
    # What comes before the first heading is too little for a page of its own.
    opening = book.chapters[:1] if book.chapters and not book.chapters[0].heading else ()
    chapters = {f"chapter-{n}.xhtml": chapter for n, chapter in enumerate(book.chapters[len(opening) :], 1)}
    title_page = Box((front, *(chapter.box for chapter in opening)), front.source)
    package = _Package(look, {"title.xhtml": title_page} | {name: each.box for name, each in chapters.items()})
    markup = Markup(styles, package)

    def page(name: str, shell: str, title: str, **values: object) -> None:
        package.add(name, fill(shell, look, book=book, title=title, body=styles.root(), **values).encode())

    package.add("cover.jpeg", cover_jpeg)
    page("cover.xhtml", "cover.xhtml", book.words.cover, description=cover.description(book))
    words = markup.blocks(front.blocks, styles.body)
    page("title.xhtml", "title.xhtml", book.title, front=words, opening="".join(map(markup.chapter, opening)))
    outline = _outline(book, package, markup) or [("title.xhtml", markup.words(book.title, Style()), [])]
    heading = markup.words(book.words.contents, Style("h1"))
    start = next(iter(chapters), "title.xhtml")
    page("contents.xhtml", "contents.xhtml", book.words.contents, heading=heading, outline=outline, start=start)
    for name, chapter in chapters.items():
        title = words_of(chapter.heading) if chapter.heading else book.title
        page(name, "chapter.xhtml", title, content=markup.chapter(chapter))
    css = markup.fonts.css(lambda name, data: package.add(f"{name}.woff", data)) + "\n" + styles.css()
    package.add("book.css", fill("book.css", look, css=css).encode())
    return _bound(book, look, package.files)


def _outline(book: Book, package: _Package, markup: Markup) -> list[tuple[str, str, list[tuple[str, str]]]]:
    """Each chapter's address and title, with those of its sections."""
    outline: list[tuple[str, str, list[tuple[str, str]]]] = []
    for block in walk(chapter.box for chapter in book.chapters):
        if isinstance(block, Paragraph) and block.level in (1, 2) and block.anchor:
            entry = package.address(block.anchor), markup.words(words_of(block).replace("\n", " "), Style())
            if block.level == 1 or not outline:
                outline.append((*entry, []))
            else:
                outline[-1][2].append(entry)
    return outline


def _bound(book: Book, look: Look, files: dict[str, bytes]) -> bytes:
    # Nothing here may depend on the clock, so it is the identifier that tells a changed book from its last edition.
    identifier = uuid5(NAMESPACE_OID, sha256(b"".join(files.values())).hexdigest()).urn
    items = [(name, _MEDIA_TYPES[name.rpartition(".")[2]], _PROPERTIES.get(name)) for name in files]
    entries = {
        "mimetype": b"application/epub+zip",
        "META-INF/container.xml": fill("container.xml", look).encode(),
        "EPUB/package.opf": fill("package.opf", look, book=book, identifier=identifier, items=items).encode(),
    } | {f"EPUB/{name}": data for name, data in files.items()}
    return zipped(entries, uncompressed=("mimetype",))
