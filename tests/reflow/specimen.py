"""One Document with every kind of node in it, and what each writer makes of it."""

import io
from functools import cache

from msgspec import structs
from PIL import Image

from gbts_print.assets.pictures import read_picture
from gbts_print.document.art import Glyph
from gbts_print.document.nodes import (
    THIS_PAGE,
    Box,
    Document,
    Field,
    FirstFit,
    Item,
    Listing,
    Option,
    PageBreak,
    Paragraph,
    Picture,
    Section,
    Span,
    Table,
)
from gbts_print.document.style import Style
from gbts_print.layout.paginate import paginate
from gbts_print.layout.paper import HALF
from gbts_print.looks.assemble import assemble_look
from gbts_print.looks.bundled import Looks
from gbts_print.problems import Problems, Source
from gbts_print.reflow.book import assemble_book
from gbts_print.reflow.epub import write_epub
from gbts_print.reflow.text import write_text
from gbts_print.reflow.web import ScreenMat, write_html
from gbts_print.theme.model import LookChoice
from gbts_print.wording.catalogue import Catalogue
from tests.reflow.editions import Editions

ENGLISH = Catalogue().messages("en")
HERE = Source("specimen")
LOOK = assemble_look(LookChoice("sun"), "colour")
MARKUP = "<script>alert(1)</script> &amp; {{ 7 * 7 }} ]]> <!--"
ODD_ANCHOR = 'far "away" <é>'
EVERYWHERE = [
    *("Specimen", "Cover words", "First chapter", "Section", "Sixth level", "Second chapter", "Back panel", MARKUP),
    *("plain bold italic code styled", "Zażółć 龙 ♥", "Bonjour", "outward", "inward", "unsafe", "Bullet", "Inner"),
    *("Seventh", "Quoted", "Noted", "Ornamental", "Left", "Right", "Die", "Result", "Six", "Storm", "Headless", "鹅"),
    *("First option", "Turned over", "Placed", "Ticked"),
]
ON_PAPER = ["Paper box", "paper span", "Right footer", "Left footer", "Spare page", "Entry of the contents"]
ON_SCREEN = ["Screen box"]


def say(key, **values):
    """The screens' own passages in English. The rules' words are no concern of the specimen's."""
    return ENGLISH[key].format(**values) if key.startswith(("reflow.", "book.")) else key


def span(text, **voice):
    return Span(text, HERE, **voice)


def p(*spans, **properties):
    return Paragraph(tuple(span(s) if isinstance(s, str) else s for s in spans), **properties)


def h(level, text, anchor):
    return p(text, style=Style(f"h{min(level, 4)}"), level=level, anchor=anchor)


def box(*blocks, **properties):
    return Box(tuple(p(block) if isinstance(block, str) else block for block in blocks), HERE, **properties)


def image(kind, size):
    out = io.BytesIO()
    Image.linear_gradient("L").resize(size).convert("RGB").save(out, kind)
    return out.getvalue()


def art(name):
    return Looks().art("sun", "colour", name)


def manuscript(photo):
    """A chapter of what a designer's Markdown can hold."""

    def mark(number, *blocks):
        return span(str(number), script="super", note=blocks)

    note = mark(2, p("First part.", mark(3, p("Within a note."))), p("Second part."))
    voices = (
        *(span("old ", struck=True), span("rule", struck=True, bold=True), " ", span("under", underlined=True)),
        *(" H", span("2", script="sub"), "O 10", span("3", script="super"), " 1", span("st", script="super")),
        *(", pay 2 ", span("coin", icon=art("emblem")), ".", note),
    )
    figure, words = Style("figure"), "These words run on beside a picture, for long enough to pass under it. " * 4
    return (
        p("Third chapter", mark(1, p("On the title.")), style=Style("h1"), level=1, anchor="third"),
        *(p(*voices), p("\"It's ", span("quoted,", italic=True), '" said ', span('"code"', code=True))),
        Listing((Item("☐", (p("Rope"),)), Item("☑", (p("Lamp"),))), False, HERE),
        Listing((Item("iv)", (p("Fourth"),)),), True, HERE),
        box(Picture(art("ornament"), "", HERE, Style("scene-break.ornament")), style=Style("scene-break")),
        Picture(photo, "At the left", HERE, Style("figure", width=30), "left", caption=p("Its caption")),
        *(p(words), Picture(photo, "At the right", HERE, figure, "right", portion=0.4), p(words)),
        Picture(structs.replace(photo, natural_width=50), "Natural", HERE, figure, "column"),
        Picture(structs.replace(photo, natural_width=211), "Coarse", HERE, figure, "column"),
        *(PageBreak(), p("a  b\n  c", style=Style("code")), box("One column", "Other column", style=Style(columns=2))),
        *(Picture(photo, "A page", HERE, figure, "page"), Picture(photo, "A spread", HERE, figure, "spread")),
    )


def document():
    photo = read_picture(image("PNG", (600, 200)), HERE, "photo.png", Problems())
    voices = (
        *(span("plain "), span("bold ", bold=True), span("italic ", italic=True), span("code", code=True)),
        *(span(" styled", style=Style("red")), span("\nZażółć 龙 ♥"), span(" paper span", paper_only=True)),
    )
    links = (
        span("outward", link="https://example.org/é b?q=[1]&r=100%#a#b"),
        *(span(" "), span("inward", link=f"#{ODD_ANCHOR}"), span("", page_of=ODD_ANCHOR)),
        *(span(" "), span("unsafe", link="javascript:alert(1)"), span(" "), span("gone", link="#on-paper")),
    )
    inner = Listing((Item("7)", (p("Inner"),)), Item("7.", (p("Seventh"),))), True, HERE)
    body = box(
        box(box("Entry of the contents", role="entry", row=True), role="contents"),
        h(1, "First chapter", "first"),
        *(h(level, name, f"level-{level}") for level, name in enumerate(("Section", "3", "4", "5", "Sixth level"), 2)),
        *(p(*voices), p(*links), p(MARKUP), p("Bonjour", language="fr")),
        Listing((Item("•", (p("Bullet"), inner)),), False, HERE),
        *(box("Quoted", role="quote", style=Style("quote")), box("Noted", role="note", style=Style("callout"))),
        *(box("Ornamental", role="decoration"), box(style=Style("rule")), box("Left", "Right", row=True)),
        *(box("Paper box", only="paper", anchor="on-paper"), box("Screen box", only="screen")),
        Table((box("Die"), box("Result")), ((box("Six", role="header"), box("Storm")), (box("One"), box())), HERE),
        Table((), ((box("Headless"), box("row")),), HERE),
        PageBreak(),
        h(1, "Second chapter", ODD_ANCHOR),
        Picture(photo, f'A "photo" {MARKUP}', HERE, Style("figure")),
        Picture(art("emblem"), "An emblem", HERE, Style("entries.picture medallion medallion.red")),
        Picture(art("band"), "", HERE, Style("band")),
        Picture(Glyph("鹅", HERE), "A goose", HERE, Style("entries.picture")),
        Field("text", f'Say "more" {MARKUP}', 3, HERE),
        Field("text", "Name", 1, HERE),
        box(Field("tick", "Ticked", 1, HERE, Style("tick")), "Ticked", row=True),
        FirstFit((Option(box("First option", style=Style(height=20))), Option(box("Second option"))), HERE),
        *manuscript(photo),
        style=Style("book"),
    )
    cover = box(
        box(p("Specimen", style=Style(), level=1, anchor="title"), style=Style("cover.title")),
        *("Cover words", box("Turned over", style=Style(upside_down=True, stroke="title", sides="top"))),
        Picture(photo, "A cover photo", HERE),
        style=Style("cover"),
        backdrop=Picture(art("cover"), "", HERE, Style(fit="cover")),
    )
    back = box(
        box("Back panel", box("Placed", style=Style(x=60, y=5)), style=Style("back.panel")),
        style=Style("back"),
        backdrop=Picture(art("back"), "", HERE, Style(fit="cover")),
    )
    footers = box(p("Right footer ", span("", page_of=THIS_PAGE))), box("Left footer")
    tailpiece = box(Picture(art("tailpiece"), "", HERE, Style("tailpiece.picture")))
    sections = (
        Section(cover, "page", name="cover"),
        Section(body, "pages", *footers, tailpiece),
        Section(box("Spare page", style=Style("book")), "spare"),
        Section(box("Loose page", style=Style("book")), "page"),
        Section(back, name="back"),
    )
    return Document("Specimen", f"Author {MARKUP}", "en", sections, folded=True)


@cache
def reflowed():
    book = assemble_book("Specimen", "", "", document(), {}, say)
    keys, entries = box(box(p(span("Key", link="#one")), row=True)), box(box("Shown", anchor="one"))
    look_up = Document("", "", "en", (Section(keys), Section(entries)))
    parts = (Section(box(), name=name) for name in ("length", "turn", "ending", "outcomes", "cards", "ranks"))
    mat = ScreenMat(Document("", "", "en", tuple(parts)), 6, True, ())
    html = write_html(book, LOOK, paginate(book.cover, LOOK, HALF, Problems())[0], look_up, mat)
    return Editions(html, write_epub(book, LOOK, image("JPEG", (140, 200))), write_text(book))
