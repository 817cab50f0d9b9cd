"""The ways in which a table may play: how the protagonist chooses, and what the narrator and the players decide."""

from typing import Literal

from msgspec import Struct

from gbts_print.rules.autoplay import Chooser, careful_chooser
from gbts_print.rules.backgrounds import CHALLENGES, PLAIN, Challenge, KeywordPlace, skill_challenge
from gbts_print.rules.ending import cards_drawn, is_met
from gbts_print.rules.ruleset import Ruleset
from gbts_print.rules.turn import Journey

PlayStyle = Literal["random", "win", "recruit"]
STYLES: tuple[PlayStyle, ...] = ("random", "win", "recruit")


class Assumptions(Struct, frozen=True):
    """How often the players decide what no card does, as shares of 1."""

    mission: float = 1.0
    """While there is something left on the counter."""
    mission_if_empty: float = 0.0
    weakness: float = 0.5
    story: float = 0.5
    skill: float = 0.5
    """With backgrounds: the challenges that call for a skill."""
    keyword: float = 0.5
    """Of those, the ones for which the protagonist has a keyword."""


USUAL = Assumptions()


def chooser(rules: Ruleset, style: PlayStyle) -> Chooser:
    if style == "random":
        return lambda game, hand, *_: int(game.piles.chance() * len(hand))
    return careful_chooser(rules, suit_first=style == "recruit")


def likely_challenges(rules: Ruleset, assumptions: Assumptions) -> list[dict[Challenge, float]]:
    """For each background, every challenge with its weight. Any stat and any kind is as likely as the next."""
    if not (module := rules.backgrounds):
        return [{PLAIN: 1}]
    known = assumptions.keyword * module.keywords
    found: list[dict[Challenge, float]] = []
    for modifiers in module.modifiers:
        weights = {Challenge(stat, modifier): 1 - assumptions.skill for stat, modifier in enumerate(modifiers)}
        for stat, (modifier, core) in enumerate(zip(modifiers, module.core, strict=True)):
            under = known / 2 * core
            places: dict[KeywordPlace, float] = {
                "without": 1 - known,
                "other_stat": known - under,
                "tested_stat": under,
            }
            for kind in CHALLENGES:
                for place, share in places.items():
                    challenge = skill_challenge(stat, modifier, kind, place)
                    weights[challenge] = weights.get(challenge, 0) + assumptions.skill * share / len(CHALLENGES)
        found.append(weights)
    return found


def likely_draws(rules: Ruleset, journey: Journey, assumptions: Assumptions) -> dict[int, float]:
    """Each number of cards that the ending could draw, with its chance."""
    mission = assumptions.mission if journey.counter else assumptions.mission_if_empty
    judged = {"mission": mission, "weakness": assumptions.weakness, "story": assumptions.story}
    draws = {cards_drawn([]): 1.0}
    for condition in rules.conditions:
        met = judged.get(condition.kind, float(is_met(condition, journey, False)))
        counts = range(min(draws), max(draws) + 2)
        shares = {count: draws.get(count, 0) * (1 - met) + draws.get(count - 1, 0) * met for count in counts}
        draws = {count: share for count, share in shares.items() if share}
    return draws
