import pytest

from tests.games import build, laid_out, theme

FOUR_LINES = "<p>one<br/>two<br/>three<br/>four</p>"


def words(pdf):
    return [[line for line in page.split("\n") if "Guided by" not in line] for page in pdf.page_texts]


@pytest.mark.parametrize("used", range(228, 254, 4))
def test_no_widow_orphan_or_stranded_heading(tmp_path, used):
    pages = words(laid_out(tmp_path, f'<box height="{used}">top</box><h2>Heading</h2>{FOUR_LINES}').pdf())
    body = [[line.strip() for line in page if line.strip() != "top"] for page in pages]
    assert body[0] in ([], ["Heading", "one", "two"], ["Heading", "one", "two", "three", "four"])
    assert [line for page in body for line in page] == ["Heading", "one", "two", "three", "four"]


def test_a_table_repeats_its_head_and_keeps_each_row_whole(tmp_path):
    rows = "".join(f"<tr><td>start{n}.<br/>middle<br/>end{n}.</td></tr>" for n in range(45))
    pdf = laid_out(tmp_path, f"<table><head><td>Heads</td></head>{rows}</table>").pdf()
    assert len(pdf.pages) > 2
    assert all(text.startswith("Heads") for text in pdf.page_texts)
    assert all(pdf.page_of(f"start{n}.") == pdf.page_of(f"end{n}.") for n in range(45))


def test_an_entry_taller_than_a_page_splits_and_loses_nothing(tmp_path):
    story = " ".join(f"step{n}" for n in range(2500))
    pdf = build(tmp_path, "reference", data=theme({"description": story})).pdf()
    assert [word for word in pdf.text.split() if word.startswith("step")] == story.split()
    assert pdf.faults() == []


def test_type_shrinks_to_fit_but_not_below_its_floor(tmp_path):
    def sizes(count):
        xml = '<box width="50" height="20" size="12" shrink="9">{{ game.premise }}</box>'
        built = laid_out(tmp_path, xml, theme(premise="word " * count))
        return built.error if built.errors else {letter.size for letter in built.pdf().letters[0] if letter.text == "w"}

    assert sizes(5) == {12}
    assert 9 <= min(sizes(24)) < 12
    error, line = sizes(200)
    assert line.startswith("premise:")
    assert 150 < int(error.hint.split()[2]) < 200


def test_an_overflow_names_its_piece_once_and_asks_for_no_more_words_than_there_are(tmp_path):
    error, line = build(tmp_path, "rulebook", data=theme(title="W" * 900)).error
    assert line.startswith("title:")
    assert (error.message, error.hint) == (
        "this text does not fit in its place in the rulebook",
        "make it much shorter",
    )


def test_first_fit_takes_the_first_option_that_fits_and_says_so(tmp_path):
    options = f'<option height="5">{FOUR_LINES}</option><option note="took the short one">short</option>'
    built = laid_out(tmp_path, f"<first-fit>{options}</first-fit>")
    assert "short" in built.pdf() and "three" not in built.pdf()
    assert [(problem.severity, problem.message) for problem in built.problems] == [("note", "took the short one")]


def test_something_taller_than_any_page_is_an_error_not_a_clipping(tmp_path):
    error, _ = laid_out(tmp_path, '<box height="400">tall</box>').error
    assert "does not fit" in error.message


def test_page_numbers_point_forwards_and_back(tmp_path):
    xml = (
        '<p id="a">A see <page-of id="b"/>.</p><page-break/><p>.</p><page-break/><p id="b">B see <page-of id="a"/>.</p>'
    )
    pdf = laid_out(tmp_path, xml).pdf()
    assert "A see 3." in pdf.text and "B see 1." in pdf.text
