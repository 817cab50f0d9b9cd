"""The editions that reflow: which Documents go into them, and what to tell the person who gets one."""

from io import BytesIO

from msgspec import structs

from gbts_print.document.nodes import Box, Document, Section, anchors_in
from gbts_print.kit.choices import Choices
from gbts_print.kit.composer import holds_credit
from gbts_print.kit.edition import Edition, Typeset, editions
from gbts_print.layout.paper import HALF, PAPERS
from gbts_print.reflow.book import Book, Labels, Screen, bind
from gbts_print.theme.files import ThemeFiles
from gbts_print.wording.passages import Wording

_COVER_PIXELS = 1400
_STAND_INS = {"questionnaire": "questionnaire", "characters": "reference"}
"""The piece that holds a chapter's content, for a rulebook that has left the chapter out or replaced it."""


def reflowed(edition: Edition, piece: str, files: ThemeFiles) -> tuple[str, bytes, str]:
    """The file's suffix, its bytes and its advice."""
    if edition.name != "colour":
        # A screen spends no ink and its reader sets the type's size, so there is only the one edition.
        edition = next(editions(edition.theme, files, Choices(), edition.problems))
    book = _book(edition)
    if piece == "html":
        from gbts_print.reflow.web import write_html

        cover = edition.lay_out(book.cover, HALF).pages[0]
        data = write_html(book, edition.look, cover, edition.document("reflow/look-up"))
        return "html", data, "open in any browser, also on a phone; it needs no other file"
    if piece == "epub":
        from gbts_print.reflow.epub import write_epub

        data = write_epub(book, edition.look, _jpeg(edition.lay_out(book.cover, HALF)))
        return "epub", data, "open in an e-book reader"
    from gbts_print.reflow.text import write_text

    return "txt", write_text(book), "plain text, for screen readers and for copying from"


def _book(edition: Edition) -> Book:
    theme, rulebook = edition.theme, edition.document("rulebook")
    kept = anchors_in(section.box for section in rulebook.sections) - {chapter.replaces for chapter in theme.chapters}
    pieces = [piece for chapter, piece in _STAND_INS.items() if chapter not in kept]
    pieces += ["backgrounds"] * bool(theme.backgrounds)
    appendices = {piece: edition.document(piece) for piece in pieces}
    return _credited(bind(theme.title, rulebook, appendices, _words(edition.composer.wording)), edition)


def _credited(book: Book, edition: Edition) -> Book:
    """A designer's layout may keep the licence's credit in a footer, and footers stay on paper."""
    if holds_credit([book.front, *(chapter.box for chapter in book.chapters)]):
        return book
    line = edition.composer.wording.say("credit.line")
    page = Document("", "", book.language, (Section(Box(line.blocks, line.source)),))
    return structs.replace(book, chapters=(*book.chapters, *Screen(page, "credit", book.title).chapters(page.sections)))


def _jpeg(cover: Typeset) -> bytes:
    """Shelves and shops show no SVG."""
    from gbts_print.kit.page_pictures import draw_pages

    picture = BytesIO()
    draw_pages(cover.pages[:1], _COVER_PIXELS, PAPERS["a4"].half)[0].save(picture, "JPEG", quality=85)
    return picture.getvalue()


def _words(wording: Wording) -> Labels:
    return Labels(
        contents=wording.text("book.contents"),
        cover=wording.text("reflow.cover"),
        look_up=wording.text("reflow.look_up"),
        close=wording.text("reflow.close"),
        accessibility=wording.text("reflow.accessibility"),
        blank=wording.text("reflow.blank"),
        picture=lambda description: wording.text("reflow.picture", description=description),
        record=lambda label, value: wording.text("reflow.record", label=label, value=value),
    )
