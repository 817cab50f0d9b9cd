import base64
import io
import re
from collections import Counter
from typing import get_args, get_type_hints

from fontTools.ttLib import TTFont

from gbts_print.document.art import Art
from gbts_print.document.nodes import Block, Box, Field, Picture, Section, walk
from gbts_print.impose.sheets import singles
from gbts_print.layout.paginate import paginate
from gbts_print.layout.paper import HALF, PAPERS
from gbts_print.pdf.painter import Painter
from gbts_print.pdf.writer import PdfWriter, Settings
from gbts_print.problems import Problems
from tests.pdfs import Pdf
from tests.reflow.editions import Page
from tests.reflow.specimen import EVERYWHERE, LOOK, MARKUP, ON_PAPER, ON_SCREEN, document, reflowed


def test_the_specimen_has_every_kind_of_node():
    sections = document().sections
    blocks = list(walk(section.box for section in sections))
    assert {type(block) for block in blocks} == set(get_args(Block))
    art = [block.art for block in blocks if isinstance(block, Picture)]
    assert all(any(isinstance(one, kind) for one in art) for kind in get_args(Art))
    for kind, name in ((Box, "role"), (Box, "only"), (Field, "kind"), (Section, "kind"), (Picture, "place")):
        found = {getattr(node, name) for node in (*blocks, *sections) if isinstance(node, kind)}
        assert found == set(get_args(get_type_hints(kind)[name]))


def test_the_pdf_has_what_is_for_paper():
    problems = Problems()
    pages = paginate(document(), LOOK, HALF, problems)
    pdf = Pdf(PdfWriter().write(Painter(pages), singles(pages, PAPERS["a4"].half), Settings("Specimen", "", "en")))
    assert not problems.failed
    assert [words for words in EVERYWHERE + ON_PAPER if words not in pdf] == []
    assert [words for words in ON_SCREEN if words in pdf] == []


def test_the_others_have_what_is_for_screens():
    assert reflowed().lacking(*EVERYWHERE, *ON_SCREEN) == []
    assert reflowed().holding(*ON_PAPER, "Second option") == []


def test_words_stay_words_in_elements_and_attributes():
    page, book = reflowed().page, reflowed().book
    assert [tag for each in (page, *book) for tag, _ in each.elements].count("script") == 1
    assert {f'A "photo" {MARKUP}', f"Say “more” {MARKUP}"} <= set(page.values("aria-label"))
    assert f'A "photo" {MARKUP}' in [alt for each in book for alt in each.values("alt")]
    assert reflowed().package.findtext(".//{*}creator") == f"Author {MARKUP}"


def test_links_are_safe_and_lead_somewhere():
    page = reflowed().page
    links, ids = [attributes["href"] for tag, attributes in page.elements if tag == "a"], page.values("id")
    assert [link for link in links if not link.startswith("#")] == [
        "https://example.org/%C3%A9%20b?q=%5B1%5D&r=100%25#a%23b"
    ]
    assert {link[1:] for link in links if link.startswith("#")} <= set(ids)
    assert len(ids) == len(set(ids))
    assert not any(b"javascript:" in data for data in (reflowed().html, reflowed().text, *reflowed().entries.values()))


def test_a_list_keeps_its_typed_numbers():
    assert [
        attributes["value"] for tag, attributes in reflowed().page.elements if tag == "li" and "value" in attributes
    ] == ["7", "7"]
    assert b'list-style-type:"7) "' in reflowed().html


def test_the_text_reads_in_order_with_tables_as_records():
    data = reflowed().text
    assert data.startswith(b"\xef\xbb\xbfSpecimen\r\n") and b"\n" not in data.replace(b"\r\n", b"")
    text = data.decode("utf-8-sig").replace("\r\n", "\n")
    for passage in (
        "Contents\n\n§1 First chapter\n§2 Second chapter\n§3 Third chapter\n\n\n§1 First chapter\n\n§1.1 Section\n",
        "outward (https://example.org/é b?q=[1]&r=100%#a#b) inward (§2) unsafe gone\n",
        "• Bullet\n  7) Inner\n  7. Seventh\n\n    Quoted\n",
        "Die: Six\nResult: Storm\n\nDie: One\n\nHeadless\nrow\n",
        "(Picture: An emblem)\n\n鹅 (Picture: A goose)\n",
        "Name (Write your answer here.)\n\n☐ Ticked\n",
    ):
        assert passage in text


def test_a_manuscripts_parts_have_a_form_in_plain_text():
    text = reflowed().text.decode("utf-8-sig").replace("\r\n", "\n")
    for passage in (
        "§3 Third chapter[1]\n",
        "(struck out: old rule) under H₂O 10³ 1st, pay 2 [coin].[2]\n",
        '“It’s quoted,” said "code"\n',
        "☐ Rope\n☑ Lamp\n\niv) Fourth\n\n* * *\n",
        "(Picture: At the left) Its caption\n",
        "a  b\n  c\n",
        "[1] On the title.\n\n[2] First part.[3]\n    Second part.\n\n[3] Within a note.\n",
    ):
        assert passage in text


def test_a_manuscripts_parts_are_marked_up_for_what_they_are():
    for markup in (reflowed().html.decode(), reflowed().entries["chapter-3.xhtml"].decode()):
        for part in ("<s>old </s>", "<u>under</u>", "H<sub>2</sub>O", "10<sup>3</sup>", 'role="separator"'):
            assert part in markup
        assert re.search("<figcaption><p[^>]*>Its caption</p></figcaption></figure>", markup)
        assert re.search('class="icon [^>]*><(img|svg) [^>]*(alt|aria-label)="coin"', markup)
        assert re.search('“It’s <em[^>]*>quoted,</em>” said <code[^>]*>"code"</code>', markup)
    assert b"break-after: page" in reflowed().entries["book.css"]
    assert b'class="page-break"' in reflowed().entries["chapter-3.xhtml"]


def test_footnotes_link_both_ways_and_stay_out_of_the_contents():
    chapter = Page(reflowed().entries["chapter-3.xhtml"].decode())
    for page in (reflowed().page, chapter):
        marks, notes, backs = (
            [attributes for _, attributes in page.elements if attributes.get("role") == f"doc-{role}"]
            for role in ("noteref", "footnote", "backlink")
        )
        assert len(marks) == 3
        assert [mark["href"] for mark in marks] == [f"#{note['id']}" for note in notes]
        assert [back["href"] for back in backs] == [f"#{mark['id']}" for mark in marks]
    assert Counter(chapter.values("epub:type")) == {"chapter": 1, "noteref": 3, "footnote": 3}
    assert b">Third chapter</span>" in reflowed().entries["contents.xhtml"]


def test_fonts_are_subsets_that_keep_their_copyright_but_no_reserved_name():
    embedded = [base64.b64decode(data) for data in re.findall(rb"data:font/woff;base64,([^)]+)", reflowed().html)]
    packed = [data for name, data in reflowed().entries.items() if name.endswith(".woff")]
    for files in (embedded, packed):
        fonts = [TTFont(io.BytesIO(data)) for data in files]
        assert set("Zażółć龙♥鹅") <= {chr(code) for font in fonts for code in font.getBestCmap()}
        assert max(len(font.getBestCmap()) for font in fonts) < 100
        assert any("Marcellus" in font["name"].getDebugName(0) for font in fonts)
        names = {record.toUnicode() for font in fonts for record in font["name"].names if 0 < record.nameID < 13}
        assert all(re.fullmatch("Subset-[0-9a-f]+|Regular", name) for name in names)
