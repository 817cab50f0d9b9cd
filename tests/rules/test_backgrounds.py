import pytest
from msgspec.structs import astuple

from gbts_print.rules.backgrounds import CHALLENGES, Challenge, die_faces
from gbts_print.rules.turn import Journey, resolve
from tests.rules.rulesets import card, standard


def test_the_keyword_table():
    assert {challenge: astuple(draws) for challenge, draws in CHALLENGES.items()} == {
        "barred": ("impossible", "normal", "double"),
        "tied": ("half", "normal", "double"),
        "boosted": ("normal", "normal", "double"),
    }


@pytest.mark.parametrize(
    ("draw", "played", "turned", "counted", "won"),
    [
        ("normal", "5♥", None, "5♥", False),
        ("double", "5♥", "10♦", "10♦", True),
        ("half", "10♥", "5♦", "5♦", False),
        ("half", "10♥", "K♦", "10♥", True),
        ("double", "9♥", "A♦", "A♦", True),
        ("half", "A♥", "9♦", "9♦", False),
        ("impossible", "K♥", None, "K♥", False),
    ],
)
def test_against_a_jack_with_a_modifier_of_two(draw, played, turned, counted, won):
    challenge = Challenge(modifier=2, draw=draw)
    turn = resolve(standard(), Journey(6), card("2♥"), card("J♠"), card(played), challenge, turned and card(turned))
    assert (turn.counted, turn.won) == (card(counted), won)
    assert turn.joins, "the suit is always the played card's"


def test_die_faces():
    assert die_faces(4) == (1, 2, 3, 4)
    d66 = die_faces(66)
    assert (len(d66), d66[:8], d66[-1]) == (36, (11, 12, 13, 14, 15, 16, 21, 22), 66)
