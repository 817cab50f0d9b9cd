import re

import pytest

from gbts_print.release.description import description, page_html
from gbts_print.release.uploads import Contents, Upload
from gbts_print.theme.locate import locate

THIRTEEN = "".join(f"  - {{rank: {rank}, name: Ford {rank}}}\n" for rank in ("A", *range(2, 11), *"JQK"))
BOND = "rules: {match: bond, sacrifice: false, players: {min: 1, max: 2}}\n"
# In each language: a place, a sacrifice, play alone, play for two, and somebody who helps.
WORDS = {
    "en": ("13 places", "a sacrifice", "Play alone", "for two", "somebody who helps"),
    "de": ("13 Orte", "Ein Opfer", "Spiel allein", "für zwei", "wer hilft"),
    "es": ("13 lugares", "un sacrificio", "en solitario", "para dos", "alguien que ayuda"),
    "fr": ("13 lieux", "un sacrifice", "en solo", "à deux", "qui aide"),
    "zh-Hans": ("13个地点", "一次牺牲", "独自游玩", "两个人", "相助的人"),
}


@pytest.fixture
def page_of(edition_of):
    def page(path):
        edition = edition_of(path)
        uploads = [Upload("ferry-print-a4.zip", "print-a4", b"", Contents("print-a4"))]
        text = re.sub("<.*?>", "", page_html(description(edition, uploads)).decode("utf-8-sig"))
        assert not edition.problems.failed and not re.search("[{}*]", text)
        return text

    return page


@pytest.mark.parametrize("language", WORDS)
def test_it_tells_of_this_game_s_own_shape(write_theme, page_of, language):
    head = f"title: Ferry Lamp\nlanguage: {language}\n"
    usual, bond = page_of(write_theme(head)), page_of(write_theme(head + BOND, THIRTEEN))
    assert [words in usual for words in WORDS[language]] == [False, True, False, False, True]
    assert [words in bond for words in WORDS[language]] == [True, False, True, True, False]
    assert ("26" in usual, usual.count("Walker"), bond.count("Ford")) == (True, 3, 3)


@pytest.mark.parametrize("language", WORDS)
def test_it_uses_the_designer_s_words(write_theme, page_of, language):
    words = "".join(f"  {term}: {{name: {name}, plural: {name}z, gender: feminine}}\n" for term, name in (
        ("character", "Isla"), ("sacrifice", "Toll"), ("turn", "Tide")))  # fmt: skip
    text = page_of(write_theme(f"title: Ferry Lamp\nlanguage: {language}\nwords:\n{words}"))
    assert all(word in text for word in ("Isla", "Toll", "Tide"))


def test_no_name_in_the_list_reads_as_two(write_theme, page_of):
    cast = re.sub(r"name: (Walker \w+) red", r'name: "\1, Retired"', write_theme.cast)
    text = page_of(write_theme(cast=cast))
    assert ("26 characters" in text, text.count("Walker"), "Retired" in text) == (True, 3, False)


def test_omens_and_backgrounds_are_sold_only_where_the_game_has_them(page_of):
    tarot, backgrounds = page_of(locate("loose-ends")), page_of(locate("clean-water"))
    assert "22 omens" in tarot and "a tarot deck" in tarot and "omens" not in backgrounds
    assert re.search(r"\d+ backgrounds to shape .*, .* or ", backgrounds) and "dice" in backgrounds
    assert "backgrounds" not in tarot


def test_a_blurb_stands_for_the_premise_and_the_rules_small_print_stays_in_the_book(write_theme, page_of):
    text = page_of(
        write_theme("title: Ferry Lamp\npremise: A long tale.\nblurb: Buy a ferry.\nlicence: © Wren Press\n")
    )
    assert text.startswith("Buy a ferry.") and "© Wren Press" in text
    assert not re.search("A long tale|Open Font|X-Card|marker", text)
