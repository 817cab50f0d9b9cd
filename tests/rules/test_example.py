import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gbts_print.rules.cards import TAROT
from gbts_print.rules.example import double_example, worked_example
from gbts_print.rules.turn import Journey, beats, resolve
from tests.rules.rulesets import BACKGROUNDS, custom_deck, rulesets, standard

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, "choice win ace sacrifice"),
        ({"deck": TAROT}, "choice win ace sacrifice"),
        ({"backgrounds": BACKGROUNDS}, "choice win ace sacrifice"),
        ({"secret_narrator": True}, "choice win ace sacrifice"),
        ({"sacrifice": False}, "choice win ace recruit"),
        ({"deck": custom_deck(10, 4)}, "choice win tie sacrifice"),
        ({"deck": custom_deck(1000, 1)}, "recruit recruit recruit sacrifice"),
        ({"hand": 1}, "recruit win ace sacrifice"),
        ({"counter_start": 1}, "recruit win ace sacrifice"),
        ({"turns": {1: 8}}, "choice win ace sacrifice"),
        ({"turns": {2: 8}}, "choice win ace sacrifice"),
        ({"turns": {3: 9}}, "choice win ace sacrifice"),
        ({"turns": {3: 1}}, "choice"),
        ({"turns": {3: 2}}, "choice sacrifice"),
        ({"turns": {3: 3}}, "choice win sacrifice"),
        ({"turns": {3: 8, 4: 1}}, "choice win ace sacrifice"),
    ],
)
def test_it_teaches_what_the_rules_allow(changes, expected):
    assert [shown.point for shown in worked_example(standard(**changes)).turns] == expected.split()


def test_with_backgrounds_it_adds_modifiers_and_a_keyword_turns_a_card_that_counts():
    turns = [shown.turn for shown in worked_example(standard(backgrounds=BACKGROUNDS)).turns]
    assert [(turn.challenge.modifier, turn.challenge.draw) for turn in turns[:3]] == [
        (1, "normal"),
        (2, "double"),
        (-2, "normal"),
    ]
    assert turns[1].counted == turns[1].turned


def replay(rules, found):
    """Plays the shown turns as a reader would, who knows a card from when it is first shown. Gives every such card."""
    known = [set() for _ in range(found.players)]
    gone, journey = set(), Journey(rules.counter_start)

    def comes_from(seat, card):
        if seat is not None and card in known[seat]:
            known[seat].remove(card)
        else:
            assert card not in gone.union(*known) and (seat is None or len(known[seat]) < rules.hand)
        gone.add(card)

    for number, shown in enumerate(found.turns):
        turn, seat = shown.turn, number % found.players
        others = {1: (None, None), 2: (1 - seat,) * 2}.get(found.players) or [
            (seat + n) % found.players for n in (1, 2)
        ]
        assert journey.counter > 0 and len(set(shown.hand)) == rules.hand
        assert known[seat] <= set(shown.hand), "a hand stays when the roles pass"
        assert not (set(shown.hand) - known[seat]) & gone.union(*known)
        known[seat] = set(shown.hand)
        comes_from(others[0], turn.ally)
        comes_from(others[1], turn.narrator)
        if turn.sacrifice:
            assert rules.sacrifice and turn.played in journey.face_up
        else:
            assert turn.played in shown.hand
            comes_from(seat, turn.played)
        if turn.turned:
            comes_from(None, turn.turned)
        assert turn == resolve(rules, journey, turn.ally, turn.narrator, turn.played, turn.challenge, turn.turned)
        journey = turn.after
    return gone


@seeded
@given(rulesets())
@example(standard())
@example(standard(turns={1: 4}, backgrounds=BACKGROUNDS))
@example(standard(deck=custom_deck(2, 3), hand=1, turns={3: 1}, conditions=()))
@example(standard(deck=custom_deck(6, 1), hand=1, turns={3: 1}, conditions=()))
def test_every_example_is_one_legal_game(rules):
    found = worked_example(rules)
    gone, ending, journey = replay(rules, found), found.ending, found.turns[-1].turn.after
    omens = [shown.omen for shown in found.turns]
    assert len(set(omens) - {None}) == len(omens) * (rules.deck.kind == "tarot")
    for shown in found.turns:
        turn = shown.turn
        if shown.passed_over:
            assert turn.joins and not turn.won and shown.passed_over in shown.hand
            assert beats(shown.passed_over.rank, turn.narrator.rank, turn.challenge.modifier)

    length, final = len(found.turns) + ending.skipped, ending.journey
    assert length == rules.turns[found.players] or (length < rules.turns[found.players] and final.counter == 0)
    assert 0 <= final.score - journey.score <= ending.skipped
    assert any(rules.jokers) or 0 <= journey.counter - final.counter <= ending.skipped
    for condition, met in zip(rules.conditions, ending.met, strict=True):
        if figure := {"counter": [final.counter], "companions": [final.score]}.get(condition.kind):
            assert met == (figure[0] >= condition.at_least)
    assert len(set(ending.cards)) == 1 + sum(ending.met)
    assert not set(ending.cards) & {*final.face_up, *final.face_down}
    if found.players * rules.hand + 4 * length + len(rules.jokers) + len(ending.cards) <= len(rules.deck.cards):
        assert not set(ending.cards) & gone, "the discards were never shuffled back"
    assert (ending.outcome == "success") == (final.score > min(card.rank.value for card in ending.cards))


@pytest.mark.parametrize("modifier", [-8, -3, -2, -1, 1, 2, 3, 8])
def test_the_modifier_and_the_double_both_decide_a_challenge(modifier):
    turn = double_example(standard(), modifier)
    assert turn.won and turn.counted == turn.turned and not beats(turn.played.rank, turn.narrator.rank, modifier)
    assert beats((turn.turned if modifier > 0 else turn.played).rank, turn.narrator.rank) == (modifier < 0)


@seeded
@given(rulesets(), st.integers(-20, 20))
def test_every_double_has_three_cards(rules, modifier):
    turn = double_example(rules, modifier)
    assert len({turn.narrator, turn.played, turn.turned}) == 3
