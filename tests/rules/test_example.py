import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gbts_print.rules.cards import TAROT
from gbts_print.rules.example import challenge_example, worked_example
from gbts_print.rules.turn import Journey, beats, resolve
from tests.rules.rulesets import card, custom_deck, rulesets, standard

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def points(rules):
    return [shown.point for shown in worked_example(rules).turns]


def test_the_standard_example():
    found = worked_example(standard())
    assert [(shown.turn.ally, shown.turn.narrator, shown.turn.played) for shown in found.turns] == [
        tuple(map(card, names.split())) for names in ("9♥ 8♠ 4♥", "2♣ 5♦ J♦", "Q♠ K♦ A♠", "3♥ 7♣ 9♥")
    ]
    assert [(option.wins, option.recruits) for option in found.turns[0].hand] == [
        (False, True),
        (False, False),
        (True, False),
    ]
    assert (found.ending.score, found.ending.difficulty, found.ending.outcome) == (5, 4, "success")


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, "choice win ace sacrifice"),
        ({"deck": TAROT}, "choice win ace sacrifice"),
        ({"deck": custom_deck(10, 4)}, "choice win tie sacrifice"),
        ({"deck": custom_deck(2, 20)}, "choice win tie sacrifice"),
        ({"deck": custom_deck(2, 500)}, "choice win tie sacrifice"),
        ({"deck": custom_deck(1000, 1)}, "recruit win loss sacrifice"),
        ({"deck": custom_deck(250, 4, courts={101})}, "choice win ace sacrifice"),
        ({"deck": custom_deck(10, 4), "counter_start": 2}, "choice win sacrifice"),
        ({"hand": 1}, "recruit win ace sacrifice"),
        ({"counter_start": 1}, "recruit win ace sacrifice"),
        ({"turns": {3: 1}}, "choice"),
        ({"turns": {3: 2}}, "choice sacrifice"),
        ({"turns": {3: 3}}, "choice win sacrifice"),
        ({"turns": {3: 1, 4: 8}}, "choice win ace sacrifice"),
    ],
)
def test_it_teaches_what_the_rules_allow(changes, expected):
    assert points(standard(**changes)) == expected.split()


@pytest.mark.parametrize("recruits", [True, False])
def test_the_sacrifice_shows_the_ruling(recruits):
    turn = worked_example(standard(sacrifice_recruits=recruits)).turns[-1].turn
    assert (turn.sacrifice, turn.suits_match, turn.joins) == (True, True, recruits)


@seeded
@given(rulesets())
@example(standard(deck=custom_deck(2, 3), hand=1, turns={3: 1}, conditions=()))
@example(standard(deck=custom_deck(6, 1), hand=1, turns={3: 1}, conditions=()))
def test_every_example_is_a_legal_game(rules):
    found = worked_example(rules)
    first, ending = found.turns[0], found.ending
    assert len(first.hand) == rules.hand
    assert first.turn.played in [option.card for option in first.hand]
    if first.point == "choice":
        assert first.turn.joins and not first.turn.won
        assert [(one.wins, one.recruits) for one in first.hand if one.card == first.passed_over] == [(True, False)]
    assert (first.turn.won and first.turn.joins) or not any(one.wins and one.recruits for one in first.hand)

    journey, seen = Journey(rules.counter_start), [option.card for option in first.hand]
    for shown in found.turns:
        turn = shown.turn
        assert journey.counter > 0
        assert turn == resolve(rules, journey, turn.ally, turn.narrator, turn.played, turn.sacrifice)
        seen += (
            [turn.ally, turn.narrator] if shown is first or turn.sacrifice else [turn.ally, turn.narrator, turn.played]
        )
        journey = turn.after
    seen += ending.cards
    assert len(set(seen)) == len(seen) and set(seen) <= set(rules.deck.cards)

    assert ending.turns == len(found.turns) + ending.skipped <= rules.turns[found.players]
    assert ending.turns == rules.turns[found.players] or ending.counter == 0
    assert 0 <= ending.score - journey.score == ending.joined_since <= ending.skipped
    assert 0 <= journey.counter - ending.counter <= ending.skipped
    for check in ending.checks:
        if figure := {"counter": [ending.counter], "companions": [ending.score]}.get(check.condition.kind):
            assert check.met == (figure[0] >= check.condition.at_least)
    assert len(ending.cards) == 1 + ending.met == 1 + sum(check.met for check in ending.checks)
    assert ending.lowest in ending.cards
    assert ending.difficulty == ending.lowest.rank.value == min(drawn.rank.value for drawn in ending.cards)
    assert (ending.outcome == "success") == (ending.score > ending.difficulty)


@pytest.mark.parametrize("modifier", [-8, -3, -2, -1, 1, 2, 3, 8])
def test_the_modifier_and_the_double_both_decide_a_challenge(modifier):
    found = challenge_example(standard(), modifier)
    assert (found.played.wins, found.turned.wins, found.won, found.counted) == (False, True, True, found.turned.card)
    assert (found.turned if modifier > 0 else found.played).modifier_decides


@seeded
@given(rulesets(), st.integers(-20, 20))
def test_every_challenge_example_adds_up(rules, modifier):
    found = challenge_example(rules, modifier)
    assert len({found.narrator, found.played.card, found.turned.card}) == 3
    for attempt in (found.played, found.turned):
        assert attempt.total == attempt.card.rank.value + modifier
        assert attempt.wins == beats(attempt.card.rank, found.narrator.rank, modifier)
    assert found.won == (found.played.wins or found.turned.wins)
