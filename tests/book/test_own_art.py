import pytest

from gbts_print.document.art import Drawing
from gbts_print.document.nodes import Box, Picture, walk
from gbts_print.kit.choices import Choices
from gbts_print.kit.edition import editions
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.schema.look import DRAWINGS
from tests.book.painting import CYAN, LIME, MAGENTA, alts, painted, patch, size
from tests.games import build, theme, write

FINISHED = {"file": "art.png", "finished": True}
PAGE = {"art.png": painted(148, 210, border=CYAN)}


def with_art(folder, art, *pieces, files=PAGE, style="plain", keys=None, **choices):
    data = theme(look={"style": style, "art": art}, **keys or {})
    return build(folder, *pieces or ["rulebook"], data=data, files=files, **choices)


@pytest.mark.parametrize("edition", ["colour", "large-print"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_finished_cover_is_whole_and_has_no_second_title(tmp_path, paper, edition):
    built = with_art(tmp_path, {"cover": FINISHED}, papers=(paper,), editions=(edition,))
    pdf = built.pdf()
    assert pdf.page_texts[0].strip() == ""
    (width, height), (left, top, right, bottom) = pdf.sizes[0], patch(pdf, 0, CYAN)
    assert left > 0 and top > 0 and right < width and bottom < height
    assert bottom - top > 0.8 * height
    assert patch(pdf, 0) == pytest.approx((0, 0, width, height), abs=1)
    assert "The Long Ford" in alts(pdf) and "licensed under CC BY 4.0" in pdf


def test_a_cover_without_lettering_fills_the_page_under_the_title(tmp_path):
    pdf = with_art(tmp_path, {"cover": "art.png"}).pdf()
    assert pdf.page_of("The Long Ford") == 1
    assert patch(pdf, 0, CYAN) is None or size(patch(pdf, 0, CYAN))[0] > 140
    assert size(patch(pdf, 0)) == pytest.approx((148, 210), abs=5)


def test_a_blurb_takes_the_back_and_the_summary_moves_before_it(tmp_path):
    keys = {"blurb": "A goose must cross.", "dedication": "For Ada, who rowed.", "licence": "© 2027 Wren Press."}
    pdf = with_art(tmp_path, {}, keys=keys).pdf()
    last = len(pdf.pages)
    assert last % 4 == 0 and pdf.page_of("A goose must cross.") == last
    assert "At a glance" in pdf.page_texts[-2] and f"the summary (page {last - 1})" in pdf.text
    assert pdf.page_texts[1].strip() == "For Ada, who rowed."
    assert "© 2027 Wren Press." in pdf.text and pdf.faults() == []


def test_a_finished_back_has_no_words_and_says_that_the_blurb_is_left_off(tmp_path):
    built = with_art(tmp_path, {"back": FINISHED}, keys={"blurb": "A goose must cross."})
    assert built.pdf().page_texts[-1].strip() == "" and "At a glance" in built.pdf().page_texts[-2]
    (note,) = built.problems
    assert "blurb is not printed" in note.message and "blurb" in note.source.lines[0]


def test_a_logo_is_small_on_the_cover_and_in_the_credits(tmp_path):
    pdf = with_art(tmp_path, {"logo": "art.png"}, files={"art.png": painted(100, 50)}).pdf()
    for page in (0, pdf.page_of("W.H. Arthur does not endorse") - 1):
        assert size(patch(pdf, page) or patch(pdf, page + 1)) == pytest.approx((26, 13), abs=1.1)


def test_openings_are_taken_in_turn(tmp_path):
    files = {"a.png": painted(114, 20), "b.png": painted(114, 20, LIME)}
    keys = {"chapters": ["setup", "example", "characters"]}
    pdf = with_art(tmp_path, {"opening": ["a.png", "b.png"]}, files=files, keys=keys).pdf()
    for words, colour in (("Shuffle", MAGENTA), ("Walker 1x0 Keeps", MAGENTA)):
        page = pdf.page_of(words) - 1
        assert size(patch(pdf, page, colour) or patch(pdf, page - 1, colour))[0] == pytest.approx(114, abs=1.1)
    assert sum(bool(patch(pdf, page, LIME)) for page in range(len(pdf.pages))) == 2


def test_spots_take_turns_and_fill_a_gap_by_its_size(tmp_path):
    def book(**keys):
        files = {"a.png": painted(66, 66), "b.png": painted(66, 66, LIME)}
        return with_art(tmp_path, {"spot": ["a.png", "b.png"]}, files=files, keys=keys).pdf()

    def height(lines):
        # The story starts a page, so a gap is left before it.
        sections = [{"id": "night", "title": "Night", "text": "A line.\n\n" * lines}]
        return size(patch(book(sections=sections, chapters=["night", "premise"]), 2))[1]

    assert height(4) == pytest.approx(66, abs=1) and 26 <= height(13) < 56
    whole = book()
    assert any(patch(whole, page, LIME) for page in range(len(whole.pages)))


def test_an_edition_may_have_a_picture_of_its_own(tmp_path):
    files = {**PAGE, "large.png": painted(210, 280, LIME)}
    art = {"cover": {**FINISHED, "large_print": "large.png"}}
    assert patch(with_art(tmp_path, art, files=files, editions=("large-print",)).pdf(), 0, LIME)


@pytest.mark.parametrize("look", [{"style": "bare"}, {"style": "sea", "art": dict.fromkeys(DRAWINGS, "none")}])
def test_no_drawing_is_left_in_any_piece(tmp_path, look):
    path, problems = write(tmp_path, theme(look=look)), Problems()
    (edition,) = editions(load_theme(path, problems), ThemeFiles(tmp_path), Choices(()), problems)
    for piece in ("rulebook", "questionnaire", "reference", "mat", "cards"):
        blocks = list(walk(box for section in edition.document(piece).sections for box in section.boxes))
        pictures = [block.backdrop if isinstance(block, Box) else block for block in blocks]
        assert not [each for each in pictures if isinstance(each, Picture) and isinstance(each.art, Drawing)], piece
    built = build(tmp_path, "rulebook", "cards", data=theme(look=look), backs="fold")
    assert built.problems == [] and built.pdf("rulebook").faults() == []
    assert "ornaments" not in built.pdf("rulebook")
    assert built.pdf("cards").page_texts[0].count("Ford") == 5


@pytest.mark.parametrize(
    ("art", "message"),
    [
        ({"emblam": "none"}, 'unknown key "emblam"'),
        ({"cover": "lost.png"}, 'cannot find "lost.png"'),
        ({"cover": {"file": "art.png", "low_ink": "lost.png"}}, 'cannot find "lost.png"'),
        ({"cover": ["art.png", "art.png"]}, "room for one picture"),
        ({"emblem": FINISHED}, '"finished" means nothing'),
        ({"cover": {"finished": True}}, '"file" is missing'),
    ],
)
def test_a_mistake_is_named(tmp_path, art, message):
    assert message in with_art(tmp_path, art).error[0].message


def test_a_cover_picture_in_the_shape_of_a_page_points_to_the_key_that_fills_it(tmp_path):
    (note,) = build(tmp_path, "mat", data=theme(look={"cover": "art.png"}), files=PAGE).problems
    assert "art: {cover: {file: art.png, finished: true}}" in note.hint
    square = {"art.png": painted(90, 90)}
    assert build(tmp_path, "mat", data=theme(look={"cover": "art.png"}), files=square).problems == []


def test_a_themes_own_part_comes_before_the_looks(tmp_path):
    files = {"templates/book/opening.xml.j2": '<h1 id="{{ id }}">Part {{ number }}: {{ title }}</h1>'}
    built = build(tmp_path, "rulebook", data=theme(chapters=["turn", "setup"]), files=files)
    assert built.problems == [] and "Part 2: Setting up" in built.pdf().text
