"""The backgrounds module: what a keyword does to a challenge, and the dice that tangents roll."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

from msgspec import Struct

from gbts_print.rules.cards import Card
from gbts_print.rules.turn import beats

Challenge = Literal["barred", "tied", "boosted"]
Draw = Literal["impossible", "half", "normal", "double"]
D66 = 66


class Draws(Struct, frozen=True):
    """How a challenge is played, by where the protagonist has written its keyword."""

    without: Draw
    other_stat: Draw
    tested_stat: Draw


CHALLENGES: Mapping[Challenge, Draws] = MappingProxyType(
    {
        "barred": Draws("impossible", "normal", "double"),
        "tied": Draws("half", "normal", "double"),
        "boosted": Draws("normal", "normal", "double"),
    }
)


def total(card: Card, modifier: int) -> int:
    return card.rank.value + modifier


def counted_card(draw: Draw, played: Card, turned: Card, narrator: Card, modifier: int) -> Card:
    """The card whose rank faces the narrator's; `turned` is the deck's top card. The suit is always `played`'s."""
    if draw not in ("half", "double"):
        return played
    choose = max if draw == "double" else min
    return choose(played, turned, key=lambda card: (beats(card.rank, narrator.rank, modifier), card.rank.value))


def overcomes(draw: Draw, played: Card, turned: Card, narrator: Card, modifier: int) -> bool:
    counted = counted_card(draw, played, turned, narrator, modifier)
    return draw != "impossible" and beats(counted.rank, narrator.rank, modifier)


def die_faces(die: int) -> tuple[int, ...]:
    """Every result, in order. A d66 is two six-sided dice read as tens and units."""
    if die == D66:
        return tuple(tens * 10 + units for tens in range(1, 7) for units in range(1, 7))
    return tuple(range(1, die + 1))
