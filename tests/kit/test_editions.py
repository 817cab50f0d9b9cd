"""The bundled games, in every edition."""

import pytest
from PIL import ImageChops

from gbts_print.folders import THEMES
from gbts_print.kit.choices import EDITIONS
from tests.games import Build

GAMES = sorted(folder.name for folder in THEMES.iterdir())


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("game", GAMES)
def test_a_bundled_game_builds_without_a_warning_or_a_fault(game, edition):
    paper = "a4" if edition == "colour" else "letter"  # the smaller sheet is the harder test of ink
    built = Build(THEMES / game / "theme.yaml", "all", editions=(edition,), papers=(paper,))
    assert built.problems == []
    for path, pdf in built.pdfs.items():
        assert len(pdf.data) < 1_000_000, path
        if "booklet" in path:
            continue
        assert pdf.faults(16 if edition == "large-print" else 7) == [], path
        if edition == "large-print":
            latin = {letter.font for page in pdf.letters for letter in page if letter.text.isascii()}
            assert all("Atkinson" in font and "Italic" not in font for font in latin), path
        if edition == "low-ink":
            red, green, blue = pdf.picture(0).split()
            assert ImageChops.difference(red, blue).getbbox() is ImageChops.difference(red, green).getbbox() is None
            assert pdf.ink < 0.06, path


def test_low_ink_tells_red_from_black_without_colour():
    pdf = Build(THEMES / "sol-survivor/theme.yaml", "reference", editions=("low-ink",)).pdf()
    assert "Red cards ♥♦" in pdf.page_texts[0] and "Black cards ♠♣" in pdf.page_texts[1]
    for page, symbol, middle in ((0, "♥", 255), (0, "♦", 255), (1, "♠", 0)):
        left, bottom, right, top = next(letter.box for letter in pdf.letters[page] if letter.text == symbol)
        centre = left + right, 2 * pdf.pages[page].get_height() - bottom - top
        assert pdf.picture(page, 144).convert("L").getpixel(centre) == middle


def test_low_ink_tarot_cards_name_their_colour():
    text = Build(THEMES / "loose-ends/theme.yaml", "cards", editions=("low-ink",)).pdf().text
    assert text.count("Red cards") == text.count("Black cards") == 28


def test_chinese_is_low_in_ink_too():
    path = THEMES / "sol-survivor/theme.yaml"
    built = Build(path, "rulebook", "pamphlet", languages=("zh-Hans",), editions=("low-ink",), papers=("letter",))
    assert max(pdf.ink for pdf in built.pdfs.values()) < 0.06


def test_the_chinese_edition_is_whole():
    built = Build(THEMES / "sol-survivor/theme.yaml", "all", languages=("zh-Hans",))
    assert built.problems == []
    for path, pdf in built.pdfs.items():
        assert path.endswith("-zh-Hans.pdf") and pdf.objects.Root.Lang == "zh-Hans"
        assert pdf.faults() == [], path
        assert " the " not in pdf.text.replace("Guided by the Sun", ""), path


@pytest.mark.parametrize("edition", ["colour", "large-print"])
def test_a_game_with_many_rules_has_one_back_cover(edition):
    pdf = Build(THEMES / "clean-water/theme.yaml", "rulebook", editions=(edition,)).pdf()
    margins = [pdf.picture(page, 20).getpixel((1, 80)) for page in (-2, -1)]
    assert margins[0] == (255, 255, 255) != margins[1]
    assert "Bittersweet" in pdf.page_texts[-1]
