"""Fails if reportlab moves the private parts that pdf/canvas_extensions.py relies on."""

from gbts_print.pdf.blank import blank_canvas
from gbts_print.pdf.canvas_extensions import Entries, Extensions, Flate, string
from tests.pdfs import Pdf


def test_our_own_objects_reach_the_page_and_the_catalogue():
    canvas = blank_canvas("fr")
    file = Extensions(canvas, Flate())
    canvas.setTitle("Łódź")
    file.add_font("F9", file.add(Entries(f"/Type/Font/ToUnicode {file.add_stream(b'map', Length1=3)}")))
    canvas.beginForm("Dot", 0, 0, 1, 1)
    canvas.rect(0, 0, 1, 1)
    canvas.endForm()
    canvas.bookmarkPage("top")
    canvas.linkRect("Up", "top", (0, 0, 5, 5))
    file.extend_last_link(StructParent=1)
    canvas.linkURL("https://example.org", (0, 0, 5, 5))
    file.extend_last_link(StructParent=2)
    file.add_annotation(Entries(f"/StructParent 3/TU{string('Łódź 🐉')}/AP<</N {file.form('Dot')}>>"))
    canvas.showPage()
    file.add_to_catalog(Marked=f"<</Page {file.extend_last_page(StructParents=7)}>>")
    read = Pdf(canvas.getpdfdata()).objects
    (page,) = read.pages
    assert read.check_pdf_syntax() == [] and (page.StructParents, read.Root.Marked.Page) == (7, page.obj)
    assert [annotation.StructParent for annotation in page.Annots] == [1, 2, 3]
    assert page.Annots[2].TU == "Łódź 🐉" and b" re " in page.Annots[2].AP.N.read_bytes()
    assert list(page.Resources.Font) == ["/F9"] and page.Resources.Font.F9.ToUnicode.read_bytes() == b"map"
    assert page.Contents.Filter == page.Annots[2].AP.N.Filter and page.Contents.Filter[0] == "/FlateDecode"
    assert (read.Root.Lang, read.docinfo.Title) == ("fr", "Łódź") and "/CreationDate" not in read.docinfo
