"""Every setting that changes how a game plays."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from gbts_print.rules.backgrounds import BackgroundRules
from gbts_print.rules.cards import Deck

STANDARD_TURNS = {1: 8, 2: 8, 3: 9, 4: 8, 5: 10, 6: 12}
STANDARD_FEWEST = 3
STANDARD_HAND = 3
STANDARD_COUNTER = 6
LONGEST_JOURNEY, LARGEST_HAND, HIGHEST_COUNTER = 30, 20, 20


class Condition(Struct, frozen=True):
    """Something that earns one more card in the ending draw."""

    kind: Literal["mission", "weakness", "counter", "companions", "story"]
    """`story` is any other matter for the table to judge."""
    at_least: int = 0
    """For `counter` and `companions`."""


class Ruleset(Struct, frozen=True):
    deck: Deck
    hand: int
    counter_start: int
    turns: Mapping[int, int]
    """The journey's length for each number of players that the game allows, fewest first."""
    conditions: tuple[Condition, ...]
    follows_start: bool = False
    """Whether those are the standard conditions, which would move with another `counter_start`."""
    secret_narrator: bool = False
    bond: bool = False
    """The ally is one partner throughout, and a matching suit is a moment shared. The arithmetic is the same."""
    sacrifice: bool = True
    """Whether a card on the track can be played."""
    sacrifice_recruits: bool = True
    jokers: tuple[int, ...] = ()
    """How far each joker moves the counter, which never rises above its start."""
    backgrounds: BackgroundRules | None = None

    @property
    def longest_journey(self) -> int:
        return max(self.turns.values())

    @property
    def largest_draw(self) -> int:
        return 1 + len(self.conditions)


def standard_threshold(counter_start: int) -> int:
    """Two thirds of the start, rounded up."""
    return -(-2 * counter_start // 3)


def standard_conditions(threshold: int) -> tuple[Condition, ...]:
    return Condition("mission"), Condition("counter", 1), Condition("counter", threshold), Condition("weakness")
