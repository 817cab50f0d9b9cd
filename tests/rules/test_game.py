from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbts_print.odds.styles import STYLES, chooser
from gbts_print.rules.autoplay import play_turn
from gbts_print.rules.backgrounds import PLAIN, Challenge
from gbts_print.rules.cards import TAROT, Card, Joker
from gbts_print.rules.game import deal, full_deck
from gbts_print.rules.piles import Piles
from gbts_print.rules.turn import Journey
from tests.rules.rulesets import card, rulesets, standard


def dealt(rules, players=3, seed=0):
    return deal(rules, players, full_deck(rules, Random(seed).random))


def play(game, style="random", challenge=PLAIN):
    return play_turn(game, chooser(game.rules, style), challenge)


def choice(style, hand, ally, narrator=None, track="", counter=6, challenge=PLAIN, **changes):
    held = [Joker(int(name[1:])) if name[0] == "*" else card(name) for name in hand.split()]
    game = dealt(standard(**changes))
    game.journey = Journey(counter, tuple(map(card, track.split())))
    place = chooser(game.rules, style)(game, held, card(ally), narrator and card(narrator), challenge)
    return [*held, *game.sacrifices][place], place if place < len(held) else None


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(rulesets(), st.sampled_from(STYLES), st.integers(0, 99))
def test_no_card_is_lost_or_doubled_and_a_playable_deck_never_runs_dry(rules, style, seed):
    players = max(rules.turns)
    game = dealt(rules, players, seed)
    for _ in range(rules.longest_journey):
        turn = play(game, style, Challenge(draw="double") if rules.backgrounds else PLAIN)
        assert not turn.sacrifice or (rules.sacrifice and style != "random")
        assert [len(hand) for hand in game.hands] == [rules.hand] * players
        assert len(game.piles.deck) + len(game.piles.discards) >= rules.largest_draw
        places = [game.piles.deck, game.piles.discards, game.journey.face_up, game.journey.face_down, *game.hands]
        cards = [one for place in places for one in place if isinstance(one, Card)]
        assert len(cards) == len(set(cards)) == len(rules.deck.cards)
        assert 0 <= game.journey.counter <= rules.counter_start


def test_of_two_players_one_draws_between_the_allys_card_and_the_narrators():
    game = dealt(standard(hand=1), players=2)
    for first in (0, 1, 0):
        (mine,), (theirs,), deck = game.hands[first], game.hands[1 - first], list(game.piles.deck)
        turn = play(game)
        assert (turn.played, turn.ally) == (mine, theirs) and turn.narrator in deck


def test_a_player_alone_turns_two_cards_from_the_deck_and_a_joker_among_them_does_nothing():
    game = dealt(standard(), players=1)
    game.piles.jokers += [Joker(-6)] * 5000
    hand, deck = list(game.hands[0]), list(game.piles.deck)
    turn = play(game)
    assert turn.played in hand and turn.ally in deck and turn.narrator in deck
    assert turn.before.counter == 6 and len(game.piles.jokers) < 4990


def test_no_omen_returns_until_all_have_been_turned():
    game = dealt(standard(deck=TAROT))
    omens = [game.turn_omen(game.omens_left) for _ in range(30)]
    assert sorted(omens[:22]) == list(range(22)) and len(set(omens[22:])) == 8
    assert dealt(standard()).omens_left == []


def test_a_careful_protagonist_counts_the_modifier_and_wastes_nothing_on_a_lost_cause():
    assert choice("win", "4♣ 7♣ 10♣", "9♥", "8♠", challenge=Challenge(modifier=2))[0] == card("7♣")
    assert choice("win", "4♣ 7♣ 10♣", "9♥", "8♠", challenge=Challenge(draw="impossible"))[0] == card("4♣")


def test_each_role_plays_from_its_own_hand_as_the_roles_go_round():
    game = dealt(standard(), players=4)
    for first in (0, 1, 2, 3, 0):
        hands = [list(hand) for hand in game.hands[first:] + game.hands[:first]]
        turn = play(game)
        assert turn.played in hands[0] and turn.ally in hands[1] and turn.narrator in hands[2]
        assert game.hands[(first + 3) % 4] == hands[3]


@pytest.mark.parametrize("seat", range(3))
def test_a_joker_moves_the_counter_and_its_player_plays_again(seat):
    game = dealt(standard(hand=1))
    game.hands[seat] = [Joker(-2)]
    turn = play(game)
    assert turn.before.counter == 4
    assert all(isinstance(played, Card) for played in (turn.ally, turn.narrator, turn.played))


def test_the_ending_passes_over_jokers_and_uses_the_deck_before_the_discards():
    piles = Piles([card("K♠")], [Joker(-1)], [card("A♥")], Random(0).random)
    assert [piles.turn_up(), piles.turn_up()] == [card("K♠"), card("A♥")] and not piles.jokers


@pytest.mark.parametrize(("secret", "peeks"), [(True, False), (False, True)])
@pytest.mark.parametrize("style", ["win", "recruit"])
def test_a_secret_card_does_not_sway_the_protagonist(style, secret, peeks):
    played = set()
    for narrator in ("2♠", "9♠", "K♠"):
        game = dealt(standard(secret_narrator=secret))
        game.hands = [[card("A♦"), card("5♦"), card("10♦")], [card("3♥")], [card(narrator)]]
        played.add(play(game, style).played)
    assert played == ({card("A♦"), card("5♦"), card("10♦")} if peeks else {card("10♦")})


def test_the_styles_part_ways_when_no_card_does_both():
    assert choice("win", "4♥ 10♣ K♣", "9♥", "8♠") == (card("10♣"), 1)
    assert choice("recruit", "4♥ 10♣ K♣", "9♥", "8♠") == (card("4♥"), 0)
    assert choice("win", "4♥ 10♣ K♥", "9♥", "8♠") == choice("recruit", "4♥ 10♣ K♥", "9♥", "8♠") == (card("K♥"), 2)


def test_a_companion_is_sacrificed_only_when_it_does_better_than_the_hand():
    assert choice("win", "4♣", "9♥", "8♠", track="10♦") == (card("10♦"), None)
    assert choice("win", "4♣", "9♥", "8♠", track="10♦", sacrifice=False) == (card("4♣"), 0)
    assert choice("win", "K♣", "9♥", "8♠", track="10♦") == (card("K♣"), 0)
    assert choice("recruit", "4♣", "9♥", "8♠", track="2♥") == (card("2♥"), None)
    assert choice("recruit", "4♣", "9♥", "8♠", track="2♥", sacrifice_recruits=False) == (card("4♣"), 0)


@pytest.mark.parametrize(
    ("hand", "counter", "place"),
    [("4♣ *0", 6, 1), ("4♣ *1", 6, 0), ("4♣ *1", 5, 1), ("4♣ *-1", 5, 0), ("*-2 *-1", 5, 1)],
)
def test_a_thoughtful_protagonist_times_their_jokers(hand, counter, place):
    assert choice("win", hand, "9♥", "8♠", counter=counter, jokers=(0,))[1] == place
