"""Forms as other people's programs fill them in."""

from io import BytesIO

import pymupdf
import pypdf
import pytest
from PIL import Image

from tests.games import laid_out
from tests.pdfs import Pdf

ANSWERS = {"field1": "Zażółć gęślą jaźń", "field2": "Příliš žluťoučký kůň", "field3": "Жар и Δέλτα"}


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    xml = "".join(f'<field label="{name}" lines="4" stroke="#ff0000"/>' for name in ANSWERS)
    return laid_out(tmp_path_factory.mktemp("form"), xml).pdf()


def with_pypdf(data):
    writer = pypdf.PdfWriter(clone_from=BytesIO(data))
    writer.update_page_form_field_values(writer.pages[0], ANSWERS, auto_regenerate=False)
    writer.write(filled := BytesIO())
    return filled.getvalue()


def with_mupdf(data):
    document = pymupdf.open(stream=data)
    for widget in document[0].widgets():
        widget.field_value = ANSWERS[widget.field_name]
        widget.update()
    return document.tobytes()


def ruled_lines(pdf):
    picture = Image.open(BytesIO(pymupdf.open(stream=pdf.data)[0].get_pixmap(dpi=144).tobytes()))
    is_red = [red > green + 40 for red, green, _ in (picture.getpixel((1100, y)) for y in range(picture.height))]
    return sum(this and not above for this, above in zip(is_red[1:], is_red, strict=False))


def test_a_blank_field_lists_no_fonts_that_could_hide_the_forms_own(blank):
    assert all(not field.AP.N.Resources.keys() for field in blank.objects.Root.AcroForm.Fields)


@pytest.mark.parametrize("fill", [with_pypdf, with_mupdf])
def test_each_answer_shows_whole_in_its_own_field_with_no_line_through_it(blank, need, fill):
    filled = Pdf(fill(blank.data))
    text = filled.poppler_text(need("pdftotext"))
    assert [text.count(answer) for answer in ANSWERS.values()] == [1, 1, 1]
    assert ruled_lines(blank) == 12 and ruled_lines(filled) <= 3  # those along the fields' lower edges
