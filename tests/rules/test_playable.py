from gbts_print.rules.playable import cards_needed, most_turns
from tests.rules.rulesets import BACKGROUNDS, standard


def test_six_hands_the_longest_journey_and_the_largest_draw():
    assert cards_needed(standard(), 6) == 18 + 12 + 5
    assert cards_needed(standard(hand=5), 6) <= 52 < cards_needed(standard(hand=6), 6)


def test_fewer_players_drop_the_longer_journeys_of_larger_tables():
    assert cards_needed(standard(), 4) == 12 + 9 + 5


def test_jokers_are_no_help():
    assert cards_needed(standard(jokers=(0, 1)), 6) == cards_needed(standard(), 6)


def test_a_turn_can_lay_out_more_than_a_small_ending():
    assert cards_needed(standard(conditions=()), 3) == 9 + 9 + 2
    assert cards_needed(standard(conditions=(), backgrounds=BACKGROUNDS), 3) == 9 + 9 + 3


def test_the_longest_journey_uses_every_card():
    turns = most_turns(standard(hand=5), 6)
    assert cards_needed(standard(hand=5, turns={6: turns}), 6) == 52
