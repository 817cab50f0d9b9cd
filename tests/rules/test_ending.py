from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import astuple

from gbts_print.rules.ending import cards_drawn, difficulty, ending_odds, is_met, odds_table, outcome, percent
from gbts_print.rules.ruleset import Condition, standard_threshold
from gbts_print.rules.turn import Journey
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
@pytest.mark.parametrize("left", [0, 1, 2, 3, 7])
def test_the_formula_agrees_with_every_possible_draw_even_through_a_reshuffle(score, left):
    cards = custom_deck(5, 2, courts={5}).cards[::-1]
    deck, discards = sorted(cards[2 : 2 + left], key=lambda one: one.rank.value), cards[:2] + cards[2 + left :]
    draws = list(combinations(deck, 3)) or [(*deck, *rest) for rest in combinations(discards, 3 - left)]
    endings = Counter(outcome(score, difficulty(drawn)) for drawn in draws)
    expected = [endings[ending] / len(draws) for ending in ("success", "bittersweet", "failure")]
    assert astuple(ending_odds(score, {3: 1}, deck, discards)) == pytest.approx(expected)


def test_only_what_is_certain_reads_as_0_or_100():
    assert [percent(share) for share in (0, 0.001, 0.005, 0.006, 0.994, 0.995, 1)] == [
        "0",
        "<1",
        "<1",
        "1",
        "99",
        ">99",
        "100",
    ]


def test_the_table_stops_at_the_longest_journey_or_at_certain_success():
    table = odds_table(standard())
    assert (table.draws, table.rows[-1].score, table.rows[-1].or_more) == ((1, 2, 3, 4, 5), 12, False)
    last = odds_table(standard(turns={3: 30})).rows[-1]
    assert (last.score, last.or_more, last.odds[0].success) == (14, True, 1)


def test_a_thousand_cards():
    table = odds_table(standard(deck=custom_deck(1000, 1), turns={3: 30}))
    assert astuple(table.rows[30].odds[0]) == pytest.approx((0.029, 0.001, 0.97))


@pytest.mark.parametrize(
    ("counter", "judged", "drawn"),
    [(0, False, 1), (1, False, 2), (3, False, 2), (4, False, 3), (0, True, 3), (6, True, 5)],
)
def test_the_standard_draw_is_one_to_five_cards(counter, judged, drawn):
    assert cards_drawn(is_met(one, Journey(counter), judged) for one in standard().conditions) == drawn


def test_face_down_companions_count_towards_a_condition():
    journey = Journey(6, (card("9♥"),), (card("2♣"),))
    assert [is_met(Condition("companions", least), journey, True) for least in (2, 3)] == [True, False]


def test_an_ace_is_one_in_the_ending_draw():
    assert difficulty([card("K♠"), card("A♥"), card("J♦")]) == 1


def test_the_extra_card_comes_at_two_thirds_rounded_up():
    assert [standard_threshold(start) for start in (1, 4, 6, 8, 20)] == [1, 3, 4, 6, 14]
