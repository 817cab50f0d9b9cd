"""Change a rule, and every piece that mentions it follows."""

import re
from copy import deepcopy
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.games import RANKS, SUITS, TAROT_RANKS, build, cast, theme
from tests.pdfs import MM

PIECES = "rulebook", "questionnaire", "reference", "mat", "cards"
OWN_RANKS = ["Spark", "Ember", "Flame", "Blaze", "Pyre", "Beacon", "Star", "Inferno"]
OWN_SUITS = [
    {"name": name, "colour": ("red", "black")[at % 2]}
    for at, name in enumerate(["Oak", "Ash", "Elm", "Yew", "Fir", "Box"])
]
OWN_DECK = {"deck": {"ranks": OWN_RANKS, "suits": OWN_SUITS}, "characters": cast(OWN_RANKS)}
TAROT = {"deck": "tarot", "characters": cast(TAROT_RANKS)}
JOKER = {"name": "Flood", "text": "The river rises.", "counter": -1}
GUIDE = (Path(__file__).parents[2] / "docs/remixes.md").read_text("utf-8")

CHANGES = {
    "hand": ({"rules": {"hand": 2}}, {"rulebook": "deal 2 cards", "mat": "Draw back up to 2"}),
    "counter": (
        {"counter": {"name": "Oil", "start": 20}},
        {"rulebook": "Oil goes from 20 to 19", "mat": "Oil at 14 or more"},
    ),
    "threshold": ({"rules": {"extra_card_at": 5}}, {"rulebook": "Oil at 5 or more", "mat": "Oil at 5 or more"}),
    "secret": (
        {"rules": {"secret_narrator": True}},
        {"rulebook": "show it only by its signs", "mat": "Plays face down", "cards": "Play second, face down"},
    ),
    "turns": ({"rules": {"turns": 20}}, {"rulebook": "20 turns", "mat": "19 20", "questionnaire": "Play 20 turns"}),
    "players": (
        {"rules": {"players": {"min": 3, "max": 4}}},
        {"rulebook": "for 3 to 4 players", "mat": "and 8 with 4."},
    ),
    "sacrifice": (
        {"rules": {"sacrifice_recruits": False}},
        {"rulebook": "never gains you a new companion", "mat": "for its value only"},
    ),
    "odds": ({"rules": {"odds_appendix": True}}, {"rulebook": "4 23 / 8 41 / 11 55 / 12"}),
    "jokers": (
        {"jokers": [JOKER]},
        {"rulebook": "and one joker", "reference": "The river rises. Lower Oil by 1.", "cards": "The river rises."},
    ),
    "suits": (
        {"characters": cast(RANKS, SUITS, "suit")},
        {"rulebook": "Every card is a character of its own", "reference": "Diamonds ♦", "cards": "Walker 1x3"},
    ),
    "tarot": (TAROT, {"rulebook": "a knight 12", "reference": "cups and coins", "mat": "Omens", "cards": "The Tower"}),
    "own deck": (OWN_DECK, {"rulebook": "own deck of 48 cards", "reference": "Oak, Elm and Fir", "cards": "Pyre Yew"}),
    "conditions": (
        {"endings": {"conditions": [{"when": "companions", "at_least": 3}, "The goose is home."]}},
        {"rulebook": "The goose is home.", "mat": "At least 3 companions"},
    ),
}


def texts(built):
    return {piece: built.pdf(piece) for piece in PIECES}


@pytest.fixture(scope="module")
def standard(tmp_path_factory):
    return texts(build(tmp_path_factory.mktemp("standard"), *PIECES))


@pytest.mark.parametrize("name", CHANGES)
def test_a_rule_changes_every_piece_that_mentions_it(tmp_path, standard, name):
    keys, expected = CHANGES[name]
    built = build(tmp_path, *expected, data=theme(**keys))
    assert built.problems == []
    for piece, words in expected.items():
        assert words in built.pdf(piece) and words not in standard[piece], piece


def test_renamed_words_never_appear_under_their_old_names(tmp_path):
    words = {"protagonist": "Pilot", "ally": "guide", "narrator": "the River", "track": "raft"}
    words |= {"turn": "reach", "companion": "ferry"}
    for piece, pdf in texts(build(tmp_path, *PIECES, data=theme(words=words))).items():
        # "Turn" is also a verb.
        assert not re.search(r"\b(protagonists?|ally|allies|narrators?|companions?|track)\b", pdf.text, re.I), piece
        assert not re.search(r"\b(each|first|last|next|every|this|\d+) turns?\b|\bthe the\b", pdf.text, re.I), piece
    rulebook = build(tmp_path, "rulebook", data=theme(words=words)).pdf()
    assert all(words in rulebook for words in ("9 reaches", "The more ferries", "The River plays"))


def test_a_deck_without_courts_says_nothing_of_them(tmp_path):
    for piece, pdf in texts(build(tmp_path, *PIECES, data=theme(**OWN_DECK))).items():
        assert not re.search(r"\b(aces?|jacks?|queens?|kings?|hearts|spades|52)\b", pdf.text, re.I), piece


def test_a_long_rank_stays_clear_of_the_cards_picture(tmp_path):
    pdf = build(tmp_path, "cards", data=theme({"icon": "goose"}, look="sun", **deepcopy(OWN_DECK))).pdf()
    _, picture_top, _, _ = next(path for path in pdf.paths(0) if path[2] == pytest.approx(path[3]) and path[2] > 10)
    rank = next(letter for letter in pdf.letters[0] if letter.text == "p" and letter.box[3] > 700)
    assert 297 - rank.box[1] / MM < picture_top


def test_a_tarot_mat_has_tarot_slots_and_takes_more_sheets(tmp_path):
    pdf = build(tmp_path, "mat", data=theme(**TAROT, look={"style": "bare"})).pdf()
    sizes = [(round(w, 1), round(h, 1)) for page in range(len(pdf.pages)) for _, _, w, h in pdf.paths(page)]
    assert sizes.count((73, 123)) == 6 + 12 and len(pdf.pages) == 3


def test_a_counter_of_20_and_a_journey_of_20_fit_two_sheets_in_digits(tmp_path):
    pdf = build(tmp_path, "mat", data=theme(counter={"start": 20}, rules={"turns": 20})).pdf()
    assert len(pdf.pages) == 2 and pdf.faults() == []
    assert all({str(n) for n in range(1, 21)} <= set(text.split()) for text in pdf.page_texts)


@pytest.mark.parametrize("recipe", re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL), ids=lambda recipe: recipe[:20])
def test_each_recipe_in_the_guide_builds(tmp_path, recipe):
    keys = yaml.load(recipe, yaml.BaseLoader)
    deck, given = keys.get("deck", ""), keys.pop("characters", [])
    ranks = TAROT_RANKS if deck == "tarot" else deck["ranks"] if deck else RANKS
    characters = cast(ranks, SUITS, "suit") if given and "suit" in given[0] else cast(ranks)
    built = build(tmp_path, "all", data=theme(given[0] if given else None, characters=characters, **keys))
    assert built.problems == []
    assert built.pdf("rulebook").faults() == []


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    deck=st.sampled_from([{}, TAROT, OWN_DECK, {"characters": cast(RANKS, SUITS, "suit")}]),
    rules=st.fixed_dictionaries(
        {"hand": st.integers(1, 3), "secret_narrator": st.booleans(), "sacrifice_recruits": st.booleans()},
        optional={"turns": st.integers(1, 22), "odds_appendix": st.booleans()},
    ),
    start=st.integers(1, 20),
    jokers=st.integers(0, 3),
    conditions=st.none() | st.lists(st.sampled_from(["mission", "weakness", "The goose is home."]), unique=True),
    style=st.sampled_from(["plain", "sun", "wasteland", "circuit", "sea"]),
    edition=st.sampled_from(["colour", "low-ink", "large-print"]),
)
def test_random_remixes_print_without_a_fault(tmp_path, deck, rules, start, jokers, conditions, style, edition):
    keys = {"rules": rules, "counter": {"start": start}, "jokers": [JOKER] * jokers, "look": {"style": style}}
    keys |= {} if conditions is None else {"endings": {"conditions": conditions}}
    built = build(tmp_path, *PIECES, data=theme(**deck, **keys), editions=(edition,))
    assert built.errors == []
    assert {path: pdf.faults() for path, pdf in built.pdfs.items() if pdf.faults()} == {}
