"""The backgrounds module: what a stat and a keyword do to a challenge, and the dice that tangents roll."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

from msgspec import Struct

ChallengeKind = Literal["barred", "tied", "boosted"]
KeywordPlace = Literal["without", "other_stat", "tested_stat"]
Draw = Literal["impossible", "half", "normal", "double"]
D66 = 66


class BackgroundRules(Struct, frozen=True):
    """All that a theme's backgrounds change in the arithmetic."""

    modifiers: tuple[tuple[int, ...], ...]
    """For each background, one for each stat."""
    core: tuple[bool, ...]
    """For each stat."""
    keywords: bool
    """Whether the protagonist starts with any."""


class Draws(Struct, frozen=True):
    """How a challenge is played, by where the protagonist has written its keyword."""

    without: Draw
    other_stat: Draw
    tested_stat: Draw


CHALLENGES: Mapping[ChallengeKind, Draws] = MappingProxyType(
    {
        "barred": Draws("impossible", "normal", "double"),
        "tied": Draws("half", "normal", "double"),
        "boosted": Draws("normal", "normal", "double"),
    }
)


class Challenge(Struct, frozen=True):
    """What the narrator asks of the protagonist. In a game without backgrounds it is always PLAIN."""

    stat: int = 0
    modifier: int = 0
    kind: ChallengeKind | None = None
    """None when it calls for no skill."""
    draw: Draw = "normal"

    @property
    def turns_a_card(self) -> bool:
        return self.draw in ("half", "double")


PLAIN = Challenge()


def skill_challenge(stat: int, modifier: int, kind: ChallengeKind, keyword: KeywordPlace) -> Challenge:
    return Challenge(stat, modifier, kind, getattr(CHALLENGES[kind], keyword))


def die_faces(die: int) -> tuple[int, ...]:
    """Every result, in order. A d66 is two six-sided dice read as tens and units."""
    if die == D66:
        return tuple(tens * 10 + units for tens in range(1, 7) for units in range(1, 7))
    return tuple(range(1, die + 1))
