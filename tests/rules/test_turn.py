from fractions import Fraction
from itertools import permutations

import pytest

from gbts_print.rules.cards import STANDARD, TAROT
from gbts_print.rules.turn import Journey, after_joker, beats, compare, ranks_beaten, resolve
from tests.rules.rulesets import card, custom_deck, standard


@pytest.mark.parametrize(
    ("played", "narrator", "reason", "won"),
    [
        ("9♥", "8♠", "higher", True),
        ("8♥", "9♠", "lower", False),
        ("8♥", "8♠", "tie", False),
        ("A♥", "A♠", "tie", False),
        ("A♥", "10♠", "lower", False),
        ("2♥", "A♠", "higher", True),
        ("A♥", "J♠", "ace_over_court", True),
        ("K♥", "A♠", "court_under_ace", False),
    ],
)
def test_who_wins_and_a_loss_costs_one(played, narrator, reason, won):
    turn = resolve(standard(), Journey(6), card("3♣"), card(narrator), card(played))
    assert (turn.reason, turn.won, turn.after.counter) == (reason, won, 6 if won else 5)


def test_two_cards_from_a_full_deck():
    turns = [resolve(standard(), Journey(6), other, other, played) for played, other in permutations(STANDARD.cards, 2)]
    assert Fraction(sum(turn.won for turn in turns), len(turns)) == Fraction(8, 17)
    assert Fraction(sum(turn.joins for turn in turns), len(turns)) == Fraction(4, 17)


def test_a_tarot_ace_beats_four_courts_and_a_custom_ace_none():
    assert [rank.value for rank in TAROT.ranks if beats(TAROT.ranks[0], rank)] == [11, 12, 13, 14]
    ranks = custom_deck(13, 4).ranks
    assert not any(beats(ranks[0], rank) for rank in ranks)


@pytest.mark.parametrize("deck", [STANDARD, TAROT, custom_deck(6, 1), custom_deck(6, 1, courts={2, 5})])
def test_strength_counts_the_ranks_beaten(deck):
    for rank in deck.ranks:
        assert ranks_beaten(deck, rank) == sum(beats(rank, other) for other in deck.ranks)


def test_the_ace_rule_ignores_modifiers():
    assert compare(card("A♥").rank, card("K♠").rank, -5) == "ace_over_court"
    assert compare(card("K♥").rank, card("A♠").rank, +5) == "court_under_ace"
    assert compare(card("10♥").rank, card("A♠").rank, +1) == "higher"
    assert compare(card("2♥").rank, card("K♠").rank, -1) == "lower"
    assert compare(card("A♥").rank, card("2♠").rank, +2) == "higher"
    assert compare(card("6♥").rank, card("8♠").rank, +2) == "tie"


def test_the_ally_joins_in_the_scene_that_empties_the_counter():
    turn = resolve(standard(), Journey(1), card("9♥"), card("8♠"), card("4♥"))
    assert turn.after == Journey(0, (card("9♥"),))


def test_colour_alone_does_not_recruit():
    assert not resolve(standard(), Journey(6), card("9♥"), card("2♠"), card("4♦")).joins


@pytest.mark.parametrize("recruits", [True, False])
def test_a_sacrifice_can_lose_turns_face_down_and_still_scores(recruits):
    before = Journey(6, (card("2♣"), card("9♥")))
    turn = resolve(standard(sacrifice_recruits=recruits), before, card("3♥"), card("J♠"), card("9♥"))
    assert (turn.won, turn.suits_match, turn.joins) == (False, True, recruits)
    assert turn.sacrifice and turn.after.face_down == (card("9♥"),)
    assert turn.after.score == 2 + recruits
    assert card("9♥") not in turn.after.face_up


@pytest.mark.parametrize(("counter", "move", "after"), [(5, 3, 6), (3, 1, 4), (3, -1, 2), (1, -2, 0)])
def test_a_joker_keeps_the_counter_between_nothing_and_its_start(counter, move, after):
    assert after_joker(standard(), Journey(counter), move).counter == after
