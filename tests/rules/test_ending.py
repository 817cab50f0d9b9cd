from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import astuple

from gbts_print.rules.cards import STANDARD
from gbts_print.rules.ending import OUTCOMES, cards_drawn, conditions_met, difficulty, ending_odds, odds_table, outcome
from gbts_print.rules.ruleset import Condition, standard_threshold
from gbts_print.rules.turn import Companion, Journey
from tests.rules.rulesets import card, custom_deck, standard


@pytest.mark.parametrize(
    ("score", "draw", "odds"),
    [
        (1, 1, (0, 0.0769, 0.9231)),
        (1, 3, (0, 0.2174, 0.7826)),
        (1, 5, (0, 0.3412, 0.6588)),
        (4, 1, (0.2308, 0.0769, 0.6923)),
        (4, 3, (0.5529, 0.1240, 0.3231)),
        (4, 5, (0.7468, 0.1081, 0.1451)),
        (8, 1, (0.5385, 0.0769, 0.3846)),
        (8, 3, (0.9084, 0.0400, 0.0516)),
        (8, 5, (0.9836, 0.0104, 0.0060)),
        (0, 5, (0, 0, 1)),
    ],
)
def test_the_odds_from_a_full_deck(score, draw, odds):
    assert astuple(odds_table(standard()).rows[score].odds[draw - 1]) == pytest.approx(odds, abs=0.00005)


@pytest.mark.parametrize("score", range(7))
def test_the_formula_agrees_with_every_possible_draw(score):
    deck = custom_deck(5, 2, courts={5})
    endings = Counter(outcome(score, difficulty(drawn)) for drawn in combinations(deck.cards, 3))
    assert astuple(ending_odds(deck, score, 3)) == tuple(endings[ending] / 120 for ending in OUTCOMES)


def test_the_table_stops_at_the_longest_journey_or_at_certain_success():
    table = odds_table(standard())
    assert (table.draws, table.rows[-1].score, table.rows[-1].or_more) == ((1, 2, 3, 4, 5), 12, False)
    last = odds_table(standard(turns={3: 30})).rows[-1]
    assert (last.score, last.or_more, last.odds[0].success) == (14, True, 1)


def test_a_thousand_cards():
    table = odds_table(standard(deck=custom_deck(1000, 1), turns={3: 30}))
    assert astuple(table.rows[30].odds[0]) == (0.029, 0.001, 0.97)


@pytest.mark.parametrize(
    ("counter", "judged", "drawn"),
    [(0, False, 1), (1, False, 2), (3, False, 2), (4, False, 3), (0, True, 3), (6, True, 5)],
)
def test_the_standard_draw_is_one_to_five_cards(counter, judged, drawn):
    assert cards_drawn(conditions_met(standard(), Journey(counter), [judged] * 4)) == drawn


def test_face_down_companions_count_towards_a_condition():
    rules = standard(conditions=(Condition("companions", 2), Condition("companions", 3), Condition("story")))
    journey = Journey(6, (Companion(card("2♣"), sacrificed=True), Companion(card("9♥"))))
    assert conditions_met(rules, journey, [False, True, True]) == [True, False, True]


def test_an_ace_is_one_in_the_ending_draw():
    assert difficulty([card("K♠"), card("A♥"), card("J♦")]) == 1
    assert ending_odds(STANDARD, 2, 49).success == 1


def test_the_extra_card_comes_at_two_thirds_rounded_up():
    assert [standard_threshold(start) for start in (1, 4, 6, 8, 20)] == [1, 3, 4, 6, 14]
