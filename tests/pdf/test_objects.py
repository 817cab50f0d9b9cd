"""Fails if reportlab moves the private parts that pdf/objects.py relies on."""

from gbts_print.pdf.objects import PdfFile, show_form, stream, string
from tests.pdfs import Pdf


def test_our_own_objects_reach_the_page_and_the_catalogue():
    file = PdfFile("fr")
    later = file.add()
    file.add_font("F9", file.add("<</Type/Font>>"))
    file.add_form("Dot", stream(b"0 0 1 1 re f", "/Subtype/Form/BBox[0 0 1 1]"))
    page = file.add_page()
    contents, entries = file.add(stream(show_form("Dot").encode())), file.page_entries(["Dot"])
    file.define(page, f"<<{entries}/Contents {contents}/MediaBox[0 0 100 200]/StructParents 7/Annots[{later}]>>")
    file.define(later, f"<</Subtype/Link/Contents{string('Łódź 🐉')}/P {page}>>")
    file.add_to_catalog(MarkInfo="<</Marked true>>")
    for title, depth in (("Łódź", 0), ("(Inner)", 1), ("Łódź", 0)):
        file.add_bookmark(title, depth, file.add(f"[{page}/Fit]"))
    read = Pdf(file.finish("<</Title(Dots)>>").file()).objects
    (written,) = read.pages
    assert read.check_pdf_syntax() == [] and list(written.MediaBox) == [0, 0, 100, 200]
    assert (written.StructParents, written.Annots[0].Contents, written.Annots[0].P) == (7, "Łódź 🐉", written.obj)
    assert list(written.Resources.Font) == ["/F9"]
    assert [form.read_bytes() for form in written.Resources.XObject.values()] == [b"0 0 1 1 re f"]
    assert (read.Root.Lang, read.Root.MarkInfo.Marked, read.docinfo.Title) == ("fr", True, "Dots")
    with read.open_outline() as outline:
        marks = [(mark.title, [inner.title for inner in mark.children], mark.destination[0]) for mark in outline.root]
    assert marks == [("Łódź", ["(Inner)"], written.obj), ("Łódź", [], written.obj)]
