"""Page breaks that are chosen together."""

import pytest

from gbts_print.folders import THEMES
from tests.games import Build, build, laid_out, theme

LINE = "Words that fill one line."


def filler(lines):
    return f"<p>{'<br/>'.join([LINE] * lines)}</p>"


@pytest.mark.parametrize("lines", range(42, 52))
def test_a_short_table_and_kindred_boxes_are_not_parted(tmp_path, lines):
    rows = "".join(f"<tr><td>row{n}</td></tr>" for n in range(6))
    endings = "".join(f'<box style="callout">ending{n}</box>' for n in range(3))
    pdf = laid_out(tmp_path, f"{filler(lines)}<table>{rows}</table><page-break/>{filler(lines)}{endings}").pdf()
    assert pdf.page_of("row0") == pdf.page_of("row5")
    assert pdf.page_of("ending0") == pdf.page_of("ending2")


def test_a_page_gives_a_little_rather_than_send_a_chapters_last_line_overleaf(tmp_path):
    def pages(count):
        return len(laid_out(tmp_path, filler(3) * count).pdf().pages)

    # Fifteen of these fill 244.7 of the page's 253.4 mm, and sixteen would take 261.1.
    assert (pages(16), pages(17)) == (1, 2)


def test_need_starts_a_new_page_unless_that_much_is_left(tmp_path):
    def page(lines):
        return laid_out(tmp_path, f'{filler(lines)}<h2 need="100">Next</h2>{filler(20)}').pdf().page_of("Next")

    assert (page(25), page(35)) == (1, 2)


@pytest.mark.parametrize("game", sorted(folder.name for folder in THEMES.iterdir()))
def test_no_page_of_a_bundled_book_has_only_a_few_lines_left_over(game):
    pdf = Build(THEMES / game / "theme.yaml", "rulebook").pdf()
    for number, letters in enumerate(pdf.letters, 1):
        body = [letter for letter in letters if letter.box[1] > 60]
        if (
            body
            and max(letter.size for letter in body) < 12
            and pdf.pages[number - 1].get_height() - body[0].box[3] < 60
        ):
            assert len(body) > 250, number


def test_a_table_breaks_no_word_that_could_fit(tmp_path):
    text = f"| Roll | What happens | Notwithstanding |\n|--|--|--|\n| 1 | {'the river rises again ' * 30} | x |"
    pdf = build(tmp_path, "rulebook", data=theme(sections=[{"title": "Rolls", "text": text}])).pdf()
    assert any(line.split() == ["Roll", "What", "happens", "Notwithstanding"] for line in pdf.printed_lines)
