import io
import zipfile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Mm
from PIL import Image

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Source
from gbts_print.theme.content import Content
from gbts_print.theme.files import ThemeFiles
from tests.theme.manuscript.sketch import sketch

NAMESPACES = nsdecls("w", "r", "wp", "a", "m") + (
    ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml"'
)


def run(words, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'


def paragraph(inside, settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr>{inside}</w:p>"


def item(words, num, depth=0):
    return paragraph(run(words), f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{num}"/></w:numPr>')


def elements(xml):
    return list(parse_xml(f"<w:body {NAMESPACES}>{xml}</w:body>"))


def written(xml, document=None):
    document = document or docx.Document()
    for element in elements(xml):
        document.element.body.sectPr.addprevious(element)
    return document


def saved(document, **parts):
    """The file, with more parts in its word folder."""
    out = io.BytesIO()
    document.save(out)
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(f"word/{name}.xml", content)
    return out.getvalue()


def png(size=(200, 100)):
    out = io.BytesIO()
    Image.new("RGB", size, "teal").save(out, "PNG")
    return out


def opened(folder, data, name="lore.docx"):
    (folder / name).write_bytes(data)
    problems = Problems()
    read = Content(ThemeFiles(folder), problems, False).manuscript(Text(name, Source("theme.yaml", 4)))
    return read and read.prose.blocks, list(problems)


@pytest.fixture
def read(tmp_path):
    def sketched(document, **parts):
        blocks, problems = opened(tmp_path, saved(document, **parts))
        assert not problems
        return sketch(blocks)

    return sketched


def test_styles_give_headings_quotes_and_emphasis(read):
    document = docx.Document()
    document.styles.add_style("Place", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Heading 3"]
    document.add_heading("The Weir", 2)
    document.add_paragraph("The Pool", "Place")
    words = document.add_paragraph("Eels *do* <b> ")
    words.add_run("remember", "Emphasis")
    words.add_run(" all").bold = True
    document.add_paragraph()
    document.add_paragraph("Mind the ice.", "Quote")
    document.add_paragraph("* * *")
    document.add_paragraph("Fin").alignment = WD_ALIGN_PARAGRAPH.CENTER
    document.add_page_break()
    assert read(document) == (
        "h1‹The Weir›¶h2‹The Pool›¶Eels *do* <b> i‹remember›b‹ all›¶quote‹Mind the ice.›¶scene-break‹›¶centre‹Fin›¶page"
    )


def test_comments_and_deleted_or_hidden_text_stay_out(read):
    document = written(
        paragraph(
            run("The ")
            + "<w:del><w:r><w:delText>miller </w:delText></w:r></w:del>"
            + f"<w:ins>{run('eel ')}</w:ins><w:moveFrom>{run('moved ')}</w:moveFrom>"
            + run("secret ", "<w:vanish/>"),
            "<w:rPr><w:del/></w:rPr>",
        )
        + paragraph(run("did it."))
    )
    document.add_comment(document.paragraphs[1].runs, "Too obvious?", author="Ada")
    assert read(document) == "The eel did it."


def test_a_fixed_width_font_is_kept_unless_it_is_the_manuscripts_own(read):
    courier = '<w:rFonts w:ascii="Courier New"/>'
    assert read(written(paragraph(run("A map.")) + paragraph(run("#  #", courier)))) == "A map.¶c‹#  #›"
    assert read(written(paragraph(run("Eels ", courier) + run("bite.", f"{courier}<w:b/>")))) == "Eels b‹bite.›"


def test_settings_that_google_docs_spells_out_as_off(read):
    document = docx.Document()
    document.add_picture(png(), width=Mm(60))
    off = "".join(f'<w:{name} w:val="0"/>' for name in ("b", "i", "strike", "vanish", "caps"))
    document.paragraphs[0].runs[0].element.insert(0, *elements(f"<w:rPr>{off}</w:rPr>"))
    written(paragraph(run("Eels", f'{off}<w:u w:val="none"/>'), '<w:pageBreakBefore w:val="0"/>'), document)
    assert read(document) == "column 60mm‹›¶Eels"


def test_lists_keep_the_numbers_that_word_shows(read):
    document = docx.Document()
    document.part.numbering_part.element.extend(
        elements(
            '<w:abstractNum w:abstractNumId="90">'
            '<w:lvl w:ilvl="0"><w:start w:val="3"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>'
            '<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerRoman"/><w:lvlText w:val="%1(%2)"/></w:lvl>'
            '</w:abstractNum><w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>'
            '<w:num w:numId="91"><w:abstractNumId w:val="90"/>'
            '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
        )
    )
    pause = paragraph(run("Then"))
    written(
        item("a", 90) + item("b", 90, 1) + item("c", 90, 1) + pause + item("d", 90) + pause + item("e", 91), document
    )
    document.add_paragraph("f", "List Bullet")
    document.add_paragraph("g", "List Bullet 2")
    assert read(document) == "3.‹a¶3(i)‹b›3(ii)‹c››¶Then¶4.‹d›¶Then¶1.‹e›¶•‹f¶•‹g››"


def test_merged_cells_and_a_bold_first_row(read):
    document = docx.Document()
    table = document.add_table(3, 2)
    for column, words in enumerate(("Roll", "Find")):
        table.cell(0, column).paragraphs[0].add_run(words).bold = True
    table.cell(1, 0).text, table.cell(2, 0).text = "1", "2"
    table.cell(1, 1).merge(table.cell(2, 1)).text = "Fog"
    document.add_table(1, 1).cell(0, 0).text = "Set apart"
    assert read(document) == "head‹b‹Roll›¦b‹Find››row‹1¦Fog›row‹2¦Fog›¶callout‹Set apart›"


def test_a_text_box_prints_once(read):
    box = f"<w:txbxContent>{paragraph(run('Mind the ice'))}</w:txbxContent>"
    forms = (
        f"<mc:Choice><w:drawing><wp:anchor>{box}</wp:anchor></w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict><v:shape><v:textbox>{box}</v:textbox></v:shape></w:pict></mc:Fallback>"
    )
    document = written(paragraph(f"<w:r><mc:AlternateContent>{forms}</mc:AlternateContent></w:r>{run('Eels')}"))
    assert read(document) == "Eels¶callout‹Mind the ice›"


def test_pictures_keep_their_size_side_and_caption(read):
    document = docx.Document()
    document.add_picture(png(), width=Mm(60))._inline.docPr.set("descr", "The weir")
    document.add_paragraph("At dusk", "Caption")
    sentence = document.add_paragraph("Pay ")
    sentence.add_run().add_picture(png(), height=Mm(4))._inline.docPr.set("descr", "coin")
    beside = document.add_paragraph("Eels").add_run().add_picture(png(), width=Mm(38))._inline
    beside.extend(elements("<wp:positionH><wp:align>right</wp:align></wp:positionH><wp:wrapSquare/>"))
    assert read(document) == "column 60mm‹The weir¶caption‹At dusk››¶Pay icon‹coin›¶right 25%‹›¶Eels"


def test_what_was_cropped_off_a_picture_stays_off(tmp_path):
    document = docx.Document()
    document.add_picture(png())._inline.graphic.graphicData.pic.blipFill.extend(elements('<a:srcRect l="25000"/>'))
    [picture], _ = opened(tmp_path, saved(document))
    assert (picture.art.width, picture.art.height) == (150, 100)


def test_footnotes_links_and_fields(read):
    document = docx.Document()
    web = document.part.relate_to("https://x.org/", docx.opc.constants.RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    contents = '<w:sdtPr><w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj></w:sdtPr>'
    written(
        f"<w:sdt>{contents}<w:sdtContent>{paragraph(run('Wells 3'))}</w:sdtContent></w:sdt>"
        + paragraph(f'<w:hyperlink r:id="{web}">{run("Site")}</w:hyperlink><w:r><w:footnoteReference w:id="2"/></w:r>')
        + paragraph(f'<w:fldSimple w:instr="REF _Ref1 \\h">{run("Wells")}</w:fldSimple>')
        + paragraph(f'<w:fldSimple w:instr="PAGEREF _Ref1">{run("3")}</w:fldSimple>')
        + paragraph(f'<w:fldSimple w:instr="AUTHOR">{run("Ada")}</w:fldSimple>'),
        document,
    )
    notes = f'<w:footnotes {NAMESPACES}><w:footnote w:id="2">{paragraph(run(" Cracked."))}</w:footnote></w:footnotes>'
    assert read(document, footnotes=notes) == (
        "https://x.org/‹Site›paper‹ (x.org)›note‹Cracked.›¶place:#_Ref1‹Wells›¶page:#_Ref1‹3›¶Ada"
    )


def test_a_problem_names_the_heading_and_quotes_the_words(tmp_path):
    document = docx.Document()
    document.add_heading("The Weir", 1)
    chart = '<w:r><w:drawing><wp:inline><c:chart xmlns:c="urn:chart"/></wp:inline></w:drawing></w:r>'
    _, [problem] = opened(tmp_path, saved(written(paragraph(run("Eels by month") + chart), document)))
    assert 'lore.docx: warning: under "The Weir", at "Eels by month": a chart cannot be printed' in str(problem)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.doc", b"\xd0\xcf\x11\xe0", "old format"),
        ("a.odt", b"PK", "OpenDocument"),
        ("a.pages", b"PK", "Export To"),
        ("a.gdoc", b"{}", "Download"),
        ("a.docx", b"{\\rtf1", "Rich Text"),
        ("a.docx", b"\xd0\xcf\x11\xe0", "locked"),
        ("a.docx", b"", "damaged"),
        ("a.docx", saved(docx.Document())[:2000], "damaged"),
        ("a.docx", saved(docx.Document(), x='<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "damaged"),
        ("a.docx", saved(docx.Document(), x=b" " * 21_000_000), "limit of 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_gets_its_own_advice(tmp_path, name, data, cause):
    blocks, [problem] = opened(tmp_path, data, name)
    assert (blocks, problem.severity) == (None, "error")
    assert cause in str(problem)
