"""A theme's own example, and the dealt one, as the rulebook prints them."""

import re

import pytest

from tests.games import TAROT_RANKS, build, cast, theme

FIRST = {"ally": "9H", "narrator": "8S", "protagonist": "4H", "text": "The ford is in spate.", "after": "Wet boots."}
SECOND = {"ally": "2C", "narrator": "7 of diamonds", "protagonist": "9♥", "title": "The Toll"}
ENDING = {"ending": ["KS", "2D", "6C", "10H"], "met": ["mission"], "score": 3, "epilogue": "Home at last."}
BACKGROUNDS = {
    "stats": [{"name": "Grit", "core": True}, {"name": "Wits", "core": True}, {"name": "Luck"}],
    "keyword_picks": {"own": 1, "other": 0},
    "backgrounds": [
        {"name": "Poacher", "modifiers": {"Wits": 2, "Luck": -1}, "keywords": [{"name": "Snares", "stats": ["Wits"]}]},
        {"name": "Drover", "modifiers": {"Grit": 3}, "keywords": ["Beasts"]},
    ],
    "tangents": {"tables": [{"die": "d4", "rows": ["a", "b", "c", "d"]}]},
}
TAROT = {"deck": "tarot", "characters": cast(TAROT_RANKS)}
IN_TAROT = {"ally": "9 of cups", "narrator": "8 of swords", "protagonist": "4 of cups"}


def built(tmp_path, **keys):
    return build(tmp_path, "rulebook", data=theme(chapters=["example"], **keys))


def printed(tmp_path, **keys):
    return built(tmp_path, **keys).pdf()


def test_a_told_example_prints_its_words_and_what_the_rules_make_of_its_cards(tmp_path):
    pdf = printed(tmp_path, example=[{"text": "Three friends sit down.", "players": 3}, FIRST, SECOND, ENDING])
    for words in (
        "as 3 players told it",
        "Three friends sit down.",
        "The ford is in spate.",
        "only 4 against 8: the scene goes badly",
        "Wet boots.",
        "Turn 2: The Toll",
        "answers with a sacrifice",
        "9 against 7, so the challenge is overcome",
        "After 7 more turns",
        "A score of 3 beats it",
        "Home at last.",
    ):
        assert words in pdf, words


def test_without_an_ending_the_rest_of_the_journey_is_played(tmp_path):
    assert "After 7 more turns" in printed(tmp_path, example=[FIRST])


def test_a_told_half_counts_the_worse_card_and_the_chosen_backgrounds_modifier(tmp_path):
    turn = FIRST | {"protagonist": "10H", "stat": "grit", "challenge": "tied", "turned": "5C"}
    pdf = printed(tmp_path, example=[{"background": "Drover"}, turn], **BACKGROUNDS)
    assert "Grit, at +3. It is tied, and no keyword fits: a half" in pdf
    assert "With the modifier, that is 8 against 8, and a tie loses" in pdf and "The suits match" in pdf


def test_a_told_omen_is_the_one_that_is_turned(tmp_path):
    assert "The omen is The Tower" in printed(tmp_path, example=[IN_TAROT | {"omen": "the tower"}], **TAROT)


def test_a_translation_gives_the_words_and_keeps_the_cards(tmp_path):
    french = {"example": [{"text": "Le gué déborde."}], "stats": [{"name": "Cran"}]}
    data = theme(example=[FIRST | {"stat": "Grit"}], translations={"fr": french}, chapters=["example"], **BACKGROUNDS)
    pdf = build(tmp_path, "rulebook", data=data, languages=("fr",)).pdf()
    assert "Le gué déborde." in pdf and "l’attribut Cran" in pdf and "4 contre 8" in pdf


@pytest.mark.parametrize(
    ("example", "keys", "line", "message"),
    [
        ([FIRST | {"narrator": "8X"}], {}, "narrator: 8X", "names no one card"),
        ([FIRST | {"narrator": "9 H"}], {}, "narrator: 9 H", "already on the table"),
        ([FIRST, SECOND | {"ally": "8 S"}], {}, "ally: 8 S", "in the discards"),
        ([FIRST, SECOND | {"ally": "9 H"}], {}, "ally: 9 H", "is on the track"),
        ([FIRST, SECOND], {"rules": {"sacrifice": False}}, "protagonist: 9♥", "never plays from"),
        ([FIRST, SECOND, {"ally": "3C", "narrator": "4C", "protagonist": "9 H"}], {}, "9 H", "face down"),
        ([FIRST, SECOND], {"counter": {"name": "Oil", "start": 1}}, "ally: 2C", "counter has reached 0"),
        ([FIRST, SECOND], {"rules": {"turns": 1}}, "ally: 2C", "journey is over"),
        ([{"ally": "9H", "narrator": "8S"}], {}, "ally: 9H", '"protagonist" is missing'),
        ([FIRST, ENDING | {"ending": ["KS"]}], {}, "KS", "draws 4, not 1"),
        ([FIRST, ENDING | {"ending": ["KS", "2D", "6C", "K S"]}], {}, "K S", "already on the table"),
        ([FIRST, ENDING | {"score": 9}], {}, "score: 9", "7 turns are left untold"),
        ([FIRST, ENDING | {"counter": 6}], {}, "counter: 6", "cannot come to 6"),
        ([FIRST, ENDING | {"met": ["2"]}], {}, "2", "no condition that the table judges"),
        ([FIRST | {"players": 3}], {}, "players: 3", "belongs to the opening"),
        ([{"players": 2}, FIRST], {}, "players: 2", "not for 2"),
        (["Only words."], {}, "Only words.", "has no turn"),
        ([FIRST | {"stat": "Grit"}], {}, "stat: Grit", "needs a game with backgrounds"),
        ([FIRST | {"omen": 3}], {}, "omen: 3", "this deck has none"),
        ([FIRST], BACKGROUNDS, "ally: 9H", "tests a stat"),
        ([FIRST | {"stat": "Wit"}], BACKGROUNDS, "stat: Wit", "unknown stat"),
        ([FIRST | {"stat": "Wits", "keyword": "Snares"}], BACKGROUNDS, "ally: 9H", "is a double"),
        ([FIRST | {"stat": "Luck", "keyword": "Snares"}], BACKGROUNDS, "keyword: Snares", "not a core stat"),
        ([FIRST | {"stat": "Wits", "turned": "2C"}], BACKGROUNDS, "turned: 2C", "this is neither"),
        ([IN_TAROT | {"omen": 16}, IN_TAROT | {"omen": "Tower"}], TAROT, "omen: Tower", "turned already"),
    ],
)
def test_a_move_that_no_deal_allows_is_an_error_at_its_line(tmp_path, example, keys, line, message):
    error, shown = built(tmp_path, example=example, **keys).error
    assert message in error.message and line in shown and error.hint


def test_the_dealt_example_adds_modifiers_uses_a_keyword_and_rolls_for_a_tangent(tmp_path):
    pdf = printed(tmp_path, **BACKGROUNDS)
    assert "Wits, at +2. It is boosted, and the keyword Snares" in pdf and "Luck, at −1" in pdf
    assert "With the modifier" in pdf and "roll for a tangent" in pdf


def test_the_dealt_example_turns_an_omen_in_each_turn(tmp_path):
    assert printed(tmp_path, **TAROT).text.count("The omen is") == 4


def test_a_secret_card_is_named_only_after_the_protagonist_has_played(tmp_path):
    pdf = printed(tmp_path, rules={"secret_narrator": True}, example=[FIRST])
    assert re.search(r"a card face down\..*answers with.*The hidden card is", " ".join(pdf.text.split()))


@pytest.mark.parametrize(("players", "seating"), [(1, "from the deck"), (2, "The same player draws")])
def test_the_dealt_example_names_no_mechanic_that_is_off(tmp_path, players, seating):
    pdf = printed(tmp_path, rules={"match": "bond", "sacrifice": False, "players": {"max": players}})
    chapter = " ".join(pdf.text.split()).partition("Here are the first")[2].partition("difficulty is")[0]
    assert seating in chapter and "as a moment shared" in chapter
    assert not re.search("sacrific|recollect|face down|companion|goodbye|friend|roles pass", chapter)


def test_a_deck_that_could_run_dry_is_dealt_no_example(tmp_path):
    error, _ = built(tmp_path, rules={"hand": 20}, example=[FIRST]).error
    assert "run dry" in error.message
