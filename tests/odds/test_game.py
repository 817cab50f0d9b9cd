from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbts_print.odds.game import Game, full_deck
from gbts_print.odds.piles import Joker, Piles
from gbts_print.odds.styles import STYLES, Protagonist
from gbts_print.rules.cards import Card
from gbts_print.rules.turn import Companion, Journey
from tests.rules.rulesets import card, rulesets, standard


def deal(rules, players=3, style="random", seed=0):
    chance = Random(seed).random
    return Game(rules, full_deck(rules), players, Protagonist(rules, style, chance), chance)


def choice(style, hand, ally, narrator=None, track="", counter=6, **changes):
    held = [Joker(int(name[1:])) if name[0] == "*" else card(name) for name in hand.split()]
    journey = Journey(counter, tuple(Companion(card(name)) for name in track.split()))
    protagonist = Protagonist(standard(**changes), style, Random(0).random)
    return protagonist.choose(held, journey, card(ally), narrator and card(narrator))


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(rulesets(), st.sampled_from(STYLES), st.integers(0, 99))
def test_no_card_is_lost_or_doubled_and_a_playable_deck_never_runs_dry(rules, style, seed):
    players = max(rules.turns)
    game = deal(rules, players, style, seed)
    for _ in range(rules.longest_journey):
        turn = game.play_turn()
        game.ending([True] * len(rules.conditions))
        assert not (turn.sacrifice and style == "random")
        assert [len(hand) for hand in game.hands] == [rules.hand] * players
        assert not any(isinstance(spent, Joker) for spent in game.piles.discards)
        places = [game.piles.deck, game.piles.discards, [one.card for one in game.journey.track], *game.hands]
        cards = [one for place in places for one in place if isinstance(one, Card)]
        assert len(cards) == len(set(cards)) == len(rules.deck.cards)
        assert 0 <= game.journey.counter <= rules.counter_start


def test_each_role_plays_from_its_own_hand_as_the_roles_go_round():
    game = deal(standard(), players=4)
    for first in (0, 1, 2, 3, 0):
        hands = [list(hand) for hand in game.hands[first:] + game.hands[:first]]
        turn = game.play_turn()
        assert turn.played in hands[0] and turn.ally in hands[1] and turn.narrator in hands[2]
        assert game.hands[(first + 3) % 4] == hands[3]


@pytest.mark.parametrize("seat", range(3))
def test_a_joker_moves_the_counter_and_its_player_plays_again(seat):
    game = deal(standard(hand=1))
    game.hands[seat] = [Joker(-2)]
    turn = game.play_turn()
    assert turn.before.counter == 4
    assert all(isinstance(played, Card) for played in (turn.ally, turn.narrator, turn.played))


def test_the_ending_passes_over_jokers_and_uses_the_deck_before_the_discards():
    piles = Piles([Joker(-1), card("K♠")], Random(0).random)
    piles.discards.append(card("A♥"))
    assert piles.turn_up(1) == [card("K♠")]
    assert piles.turn_up(2) == [card("K♠"), card("A♥")]


@pytest.mark.parametrize(("secret", "peeks"), [(True, False), (False, True)])
@pytest.mark.parametrize("style", ["win", "recruit"])
def test_a_secret_card_does_not_sway_the_protagonist(style, secret, peeks):
    played = set()
    for narrator in ("2♠", "9♠", "K♠"):
        game = deal(standard(secret_narrator=secret), style=style)
        game.hands = [[card("A♦"), card("5♦"), card("10♦")], [card("3♥")], [card(narrator)]]
        played.add(game.play_turn().played)
    assert played == ({card("A♦"), card("5♦"), card("10♦")} if peeks else {card("10♦")})


def test_the_styles_part_ways_when_no_card_does_both():
    assert choice("win", "4♥ 10♣ K♣", "9♥", "8♠") == (card("10♣"), 1)
    assert choice("recruit", "4♥ 10♣ K♣", "9♥", "8♠") == (card("4♥"), 0)
    assert choice("win", "4♥ 10♣ K♥", "9♥", "8♠") == choice("recruit", "4♥ 10♣ K♥", "9♥", "8♠") == (card("K♥"), 2)


def test_a_companion_is_sacrificed_only_when_it_does_better_than_the_hand():
    assert choice("win", "4♣", "9♥", "8♠", track="10♦") == (card("10♦"), None)
    assert choice("win", "K♣", "9♥", "8♠", track="10♦") == (card("K♣"), 0)
    assert choice("recruit", "4♣", "9♥", "8♠", track="2♥") == (card("2♥"), None)
    assert choice("recruit", "4♣", "9♥", "8♠", track="2♥", sacrifice_recruits=False) == (card("4♣"), 0)


@pytest.mark.parametrize(
    ("hand", "counter", "place"),
    [("4♣ *0", 6, 1), ("4♣ *1", 6, 0), ("4♣ *1", 5, 1), ("4♣ *-1", 5, 0), ("*-2 *-1", 5, 1)],
)
def test_a_thoughtful_protagonist_times_their_jokers(hand, counter, place):
    assert choice("win", hand, "9♥", "8♠", counter=counter, jokers=(0,))[1] == place
