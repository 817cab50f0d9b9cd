"""The editions that reflow: which Documents go into them, and what to tell the person who gets one."""

from io import BytesIO

from msgspec import structs

from gbts_print.document.nodes import Box, Document, Paragraph, Section, Span, Text, anchors_in
from gbts_print.document.style import Style
from gbts_print.kit.choices import Choices
from gbts_print.kit.composer import holds_credit
from gbts_print.kit.edition import Edition, Typeset, editions
from gbts_print.layout.paper import HALF, PAPERS
from gbts_print.reflow.book import Book, assemble_book, divided, title_of
from gbts_print.reflow.directions import DAGGER, with_directions
from gbts_print.reflow.screen_copy import ScreenCopy
from gbts_print.theme.files import ThemeFiles
from gbts_print.wording.catalogue import own_file_name

_COVER_PIXELS = 1400
_STAND_INS = {"questionnaire": "questionnaire", "reference": "characters"}
"""Pieces that hold a chapter's content, for a rulebook that has left the chapter out or replaced it."""


def reflowed(edition: Edition, piece: str, files: ThemeFiles) -> tuple[str, bytes, str]:
    """The file's suffix, its bytes and its advice."""
    if edition.name != "colour":
        # A screen spends no ink and its reader sets the type's size, so there is only the one edition.
        choices = Choices(watermark=edition.watermark)
        edition = next(editions(edition.theme, files, choices, edition.problems, edition.cache))
    book = _watermarked(_credited(_directed(_book(edition), edition, files), edition), edition.watermark)
    if piece == "html":
        from gbts_print.reflow.web import ScreenMat, write_html

        cover, rules = edition.lay_out(book.cover, HALF).pages[0], edition.theme.rules
        conditions = tuple((condition.kind, condition.at_least) for condition in rules.conditions)
        mat = ScreenMat(edition.document("reflow/mat"), rules.counter_start, rules.sacrifice, conditions)
        data = write_html(book, edition.look, cover, edition.document("reflow/look-up"), mat)
        return "html", data, "open in any browser, also on a phone; it needs no other file"
    if piece == "epub":
        from gbts_print.reflow.epub import write_epub

        data = write_epub(book, edition.look, _jpeg(edition.lay_out(book.cover, HALF)))
        return "epub", data, "open in an e-book reader"
    from gbts_print.reflow.text import write_text

    return "txt", write_text(book), "plain text, for screen readers and for copying from"


def _book(edition: Edition) -> Book:
    theme, rulebook, say = edition.theme, edition.document("rulebook"), edition.composer.wording.text
    kept = anchors_in(section.box for section in rulebook.sections) - {chapter.replaces for chapter in theme.chapters}
    pieces = [piece for piece, chapter in _STAND_INS.items() if chapter not in kept]
    pieces += ["backgrounds"] * bool(theme.backgrounds) + ["journal"] * (1 in theme.rules.turns)
    appendices = {piece: edition.document(piece) for piece in pieces}
    book = assemble_book(theme.title, theme.subtitle or "", str(theme.tagline), rulebook, appendices, say)
    # An appendix's anchors start with its name, and a direction leads to its first heading.
    sheets = {piece: chapter for piece, chapter in _STAND_INS.items() if chapter in kept}
    sheets |= {h.anchor.partition(".")[0]: h.anchor for h in reversed(book.headings) if "." in h.anchor}
    if theme.backgrounds:
        sheets["character"] = next((h.anchor for h in book.headings if title_of(h) == say("backgrounds.sheet")), "")
    return structs.replace(book, sheets={f"sheet.{sheet}": anchor for sheet, anchor in sheets.items() if anchor})


def _directed(book: Book, edition: Edition, files: ThemeFiles) -> Book:
    sheets = (*book.sheets, "sheet.mat")
    names = {book.say(sheet.replace("sheet.", "reflow.names.")): sheet for sheet in sheets} | {DAGGER: "rulings"}
    reworded = files.shown(own_file_name(edition.theme.language))
    return with_directions(book, names, lambda source: source.bundled or source.file == reworded)


def _credited(book: Book, edition: Edition) -> Book:
    """A designer's layout may keep the licence's credit in a footer, and footers stay on paper."""
    if holds_credit([book.front, *(division.box for division in book.divisions)]):
        return book
    line = edition.composer.wording.say("credit.line")
    page = Document("", "", book.language, (Section(Box(line.blocks, line.source)),))
    return structs.replace(book, divisions=(*book.divisions, *divided(page.sections, ScreenCopy(page, "credit"))))


def _watermarked(book: Book, words: Text) -> Book:
    """Each chapter ends with the words."""
    line = Paragraph((Span(words, words.source),), Style("label", align="centre", before=5, colour="accent"))
    marked = (
        structs.replace(one, box=structs.replace(one.box, blocks=(*one.box.blocks, line))) for one in book.divisions
    )
    return structs.replace(book, divisions=tuple(marked)) if words else book


def _jpeg(cover: Typeset) -> bytes:
    """Shelves and shops show no SVG."""
    from gbts_print.kit.page_pictures import draw_pages

    picture = BytesIO()
    draw_pages(cover.pages[:1], _COVER_PIXELS, PAPERS["a4"].half)[0].save(picture, "JPEG", quality=85)
    return picture.getvalue()
