import pytest

from gbts_print.folders import THEMES
from tests.games import Build, build


@pytest.fixture(scope="module")
def kit():
    return Build(THEMES / "clean-water/theme.yaml")


def test_each_background_has_a_page_with_all_of_its_words(kit):
    pdf, module = kit.pdf("backgrounds"), kit.kit.theme.backgrounds
    for page, background in enumerate(module.choices, 2):
        texts = [
            background.description,
            *(k.name for k in background.keywords),
            *(r.text for r in background.table.rows),
        ]
        assert all(" ".join(str(text).split()) in " ".join(pdf.page_texts[page - 1].split()) for text in texts[:2])
        assert all(str(text) in pdf for text in texts)
        assert pdf.page_of(str(background.table.rows[-1].text)) == page
        assert background.name in pdf.page_texts[0]
    assert all(str(row.text) in pdf for table in module.tangents.tables for row in table.rows)


def test_the_sheet_has_room_for_keywords_under_core_stats_only(kit):
    labels = {str(field.TU) for field in kit.pdf("backgrounds").objects.Root.AcroForm.Fields}
    for stat in kit.kit.theme.backgrounds.stats:
        assert f"{stat.name}: Modifier" in labels
        assert (f"{stat.name}: Keywords" in labels) == stat.core


def test_the_rulebook_gains_a_chapter_with_an_example_and_the_credit(kit):
    pdf = kit.pdf("rulebook")
    assert all(words in pdf for words in ("Barred cannot be won normal double", "Tied half normal double", "Suldokar"))
    assert f"has the background {kit.kit.theme.backgrounds.choices[0].name}" in pdf


def test_the_direction_to_roll_for_a_tangent_names_the_page_with_that_rule(kit):
    book = kit.pdf("rulebook")
    assert f"roll for a tangent (page {book.page_of('is a glimpse')})" in " ".join(book.text.split())


def test_a_theme_without_backgrounds_says_nothing_of_them(tmp_path):
    assert not any("background" in pdf.text.lower() for pdf in build(tmp_path).pdfs.values())
    assert "no backgrounds" in build(tmp_path, "backgrounds").error[0].message
