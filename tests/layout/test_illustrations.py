"""Pictures, footnotes and columns in a designer's chapters."""

import re
from io import BytesIO

import pypdfium2.raw as raw
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.games import build, theme
from tests.pdfs import MM

LAYOUT = """<document><pages style="book"><footer><p size="7">{{ t("credit.short") }}</p></footer>
{% for each in game.chapters if each.title %}{{ each.text }}{% endfor %}</pages></document>"""


def painting(width, height):
    """At 150 ppi, with a red frame 4 mm inside its edges."""
    picture, inset = Image.new("RGB", (round(width * 5.906), round(height * 5.906)), "blue"), 24
    picture.paste("red", (inset, inset, picture.width - inset, picture.height - inset))
    picture.paste("blue", (2 * inset, 2 * inset, picture.width - 2 * inset, picture.height - 2 * inset))
    picture.save(file := BytesIO(), "PNG", dpi=(150, 150))
    return file.getvalue()


FILES = {
    "templates/rulebook.xml.j2": LAYOUT,
    **{
        f"{name}.png": painting(*size)
        for name, size in {"spot": (30, 30), "wide": (110, 80), "page": (148, 210), "spread": (296, 210)}.items()
    },
}


def words(start, count):
    return " ".join(f"w{n}" for n in range(start, start + count)) + "."


def book(folder, *blocks, **choices):
    data = theme(sections=[{"title": "Mine", "text": "\n\n".join(blocks)}])
    return build(folder, "rulebook", data=data, files=FILES, **choices).pdf("rulebook")


def pictures(pdf):
    """Each one's page, and its left, bottom, right and top in millimetres."""
    return [
        (number, [side / MM for side in item.get_bounds()])
        for number, page in enumerate(pdf.pages, 1)
        for item in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    ]


@pytest.mark.parametrize(("size", "width"), [("", 30), ("{width=20mm}", 20), ("{width=25%}", 113.7 / 4)])
def test_a_picture_has_its_natural_size_or_the_one_asked_for(tmp_path, size, width):
    ((_, (left, _, right, _)),) = pictures(book(tmp_path, f"![Spot](spot.png){size}"))
    assert right - left == pytest.approx(width, abs=0.3)


@pytest.mark.parametrize("side", ["left", "right"])
def test_text_runs_round_a_picture_and_closes_up_below_it(tmp_path, side):
    pdf = book(tmp_path, f"![Spot](spot.png){{.{side}}}", words(0, 40), words(40, 150))
    ((_, (left, bottom, right, top)),) = pictures(pdf)
    boxes = [[edge / MM for edge in letter.box] for letter in pdf.letters[0] if letter.size > 7]
    beside = [box for box in boxes if box[3] > bottom and box[1] < top]
    assert len(beside) > 100 and all(box[0] > right + 3 or box[2] < left - 3 for box in beside)
    assert any(left < box[0] < right for box in boxes if box[3] < bottom)


def test_a_picture_that_does_not_fit_moves_on_with_its_caption_while_text_fills_its_place(tmp_path):
    pdf = book(tmp_path, words(0, 330), '![Ford](wide.png "The ford")', words(330, 200))
    assert [page for page, _ in pictures(pdf)] == [2] and pdf.page_of("The ford") == 2
    assert pdf.page_of("w380 ") == 1


@pytest.mark.parametrize(
    "choices", [{}, {"papers": ("letter",)}, {"papers": ("letter",), "editions": ("large-print",)}]
)
def test_a_full_page_picture_fills_any_paper_and_keeps_what_is_painted_near_its_edges(tmp_path, choices):
    page = book(tmp_path, words(0, 9), "![Plate](page.png){.page}", **choices).picture(1, 72)
    across = [page.getpixel((x, page.height // 2)) for x in range(1, page.width - 1)]
    down = [page.getpixel((page.width // 2, y)) for y in range(1, page.height - 1)]
    for line in (across, down):
        assert all(green < 60 for _, green, _ in line)
        reds = sum(red > 200 for red, _, _ in line)
        assert reds >= 2 * 3.8 * MM


@pytest.mark.parametrize("before", [10, 600])
def test_a_spread_lies_on_facing_pages(tmp_path, before):
    pdf = book(tmp_path, words(0, before), "![Map](spread.png){.spread}", words(before, 900))
    left, right = sorted({page for page, _ in pictures(pdf)})
    assert (left % 2, right) == (0, left + 1)
    assert all(text.strip() for number, text in enumerate(pdf.page_texts, 1) if number not in (left, right))


@pytest.mark.parametrize("before", range(380, 460, 20))
def test_a_footnote_is_at_the_foot_of_its_marks_page(tmp_path, before):
    pdf = book(tmp_path, f"{words(0, before)} Marked[^a] {words(before, 99)}", f"[^a]: Noted {words(900, 30)}")
    number = pdf.page_of("Marked")
    assert pdf.page_texts[number - 1].partition("Based on")[0].split()[-1] == "w929."
    assert pdf.faults() == []


def test_two_columns_are_even_and_read_in_order(tmp_path):
    pdf = book(tmp_path, f"::: columns\n{words(0, 120)}\n:::")
    letters = [letter for letter in pdf.letters[0] if letter.size > 7]
    feet = [min(letter.box[1] for letter in letters if (letter.box[0] > 74 * MM) == right) for right in (False, True)]
    assert abs(feet[0] - feet[1]) < 16 and words(0, 120) in pdf.text


@pytest.mark.parametrize("before", [150, 220, 290])
@pytest.mark.parametrize("marked", [1, 4])
def test_a_footnote_in_columns_that_cross_a_page_has_room(tmp_path, before, marked):
    paragraphs = [words(400 + 25 * at, 25) + f"^[{words(900, 40)}]" * (at == marked) for at in range(10)]
    assert book(tmp_path, words(0, before), "::: columns", *paragraphs, ":::").faults() == []


@pytest.mark.parametrize("before", range(20, 70, 10))
def test_a_heading_at_the_foot_of_a_picture_lines_up_with_its_text(tmp_path, before):
    pdf = book(tmp_path, "![Spot](spot.png){.left}", words(0, before), "## Quay", "Zed " + words(100, 60))
    lefts = {letter.text: letter.box[0] for letter in pdf.letters[0]}
    assert abs(lefts["Q"] - lefts["Z"]) < 2


BLOCKS = [
    "WORDS", "WORDS WORDS WORDS", "## Heading\n\nWORDS", "- WORDS\n- WORDS", "| a | b |\n|-|-|\n| WORDS | x |",
    "::: columns\nWORDS\n\nWORDS^[WORDS] WORDS\n:::", "> [!NOTE]\n> WORDS", "\\page", "Mark^[WORDS]",
    "![a](spot.png){.left}", "![a](spot.png){.right}", '![a](wide.png "WORDS")', "![a](page.png){.page}",
    "![a](spread.png){.spread}",
]  # fmt: skip


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(BLOCKS), min_size=3, max_size=25), st.integers(5, 70))
def test_however_pages_fall_each_word_prints_once_and_clear_of_the_others(tmp_path, blocks, length):
    first, *parts = "\n\n".join(["WORDS", *blocks]).split("WORDS")
    pdf = book(tmp_path, first + "".join(words(at * length, length) + part for at, part in enumerate(parts)))
    found = map(int, re.findall(r"(?<!\S)w(\d+)", pdf.text))
    assert sorted(found) == list(range(len(parts) * length))
    assert pdf.faults() == []
