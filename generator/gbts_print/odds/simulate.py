"""Plays many games, and counts how they end at every length of journey."""

from collections import Counter
from collections.abc import Callable
from math import sqrt
from random import Random

from msgspec import Struct

from gbts_print.odds.game import Game, full_deck
from gbts_print.odds.piles import Chance
from gbts_print.odds.styles import Protagonist, Style
from gbts_print.rules.ending import OUTCOMES, Outcome
from gbts_print.rules.ruleset import Ruleset

Z_95 = 1.96
"""Standard errors either side of an estimate that hold the true figure 19 times in 20."""

Result = tuple[Outcome, int, bool]
"""A game's outcome, its score, and whether its counter emptied."""


class Assumptions(Struct, frozen=True):
    """How often the players judge a condition to be met, as shares of 1."""

    mission: float = 1.0
    """While there is something left on the counter."""
    mission_if_empty: float = 0.0
    weakness: float = 0.5
    story: float = 0.5


class Estimate(Struct, frozen=True):
    turns: int
    success: float
    bittersweet: float
    failure: float
    counter_empty: float
    companions_mean: float
    margin: float
    """The widest margin of error among the four shares."""
    companions_margin: float


def simulate(
    rules: Ruleset,
    players: int,
    style: Style,
    *,
    longest: int,
    games: int,
    seed: int,
    assumptions: Assumptions,
    on_game: Callable[[], None] = lambda: None,
) -> tuple[Estimate, ...]:
    """An estimate for each length from 1 turn to `longest`.

    No style looks at how many turns are left, so the start of a long game is also a whole short one.
    """
    chance = Random(f"{seed} {players} {style}").random
    cards = full_deck(rules)
    protagonist = Protagonist(rules, style, chance)
    going_on = [Counter[Result]() for _ in range(longest)]
    cut_short = [Counter[Result]() for _ in range(longest)]
    for _ in range(games):
        game = Game(rules, cards, players, protagonist, chance)
        verdicts = _verdicts(rules, assumptions, assumptions.mission, chance)
        for turn in range(longest):
            journey = game.play_turn().after
            if journey.counter == 0:
                verdicts = _verdicts(rules, assumptions, assumptions.mission_if_empty, chance)
                cut_short[turn][game.ending(verdicts), journey.score, True] += 1
                break
            going_on[turn][game.ending(verdicts), journey.score, False] += 1
        on_game()

    estimates = []
    already_over = Counter[Result]()
    for turn in range(longest):
        already_over += cut_short[turn]
        estimates.append(_estimate(turn + 1, going_on[turn] + already_over))
    return tuple(estimates)


def _verdicts(rules: Ruleset, assumptions: Assumptions, mission: float, chance: Chance) -> list[bool]:
    shares = {"mission": mission, "weakness": assumptions.weakness, "story": assumptions.story}
    return [condition.kind in shares and chance() < shares[condition.kind] for condition in rules.conditions]


def _estimate(turns: int, results: Counter[Result]) -> Estimate:
    # Only whole numbers are summed: Python 3.12 changed how `sum` rounds floats.
    games = results.total()
    endings = Counter[Outcome]()
    empty = scores = squares = 0
    for (ending, score, emptied), count in results.items():
        endings[ending] += count
        empty += emptied * count
        scores += score * count
        squares += score * score * count
    counts = [*(endings[ending] for ending in OUTCOMES), empty]
    success, bittersweet, failure, counter_empty = (count / games for count in counts)
    return Estimate(
        turns,
        success,
        bittersweet,
        failure,
        counter_empty,
        companions_mean=scores / games,
        margin=max(_margin(count, games) for count in counts),
        companions_margin=Z_95 * sqrt((squares * games - scores * scores) / games**3),
    )


def _margin(count: int, games: int) -> float:
    """Agresti and Coull's interval, which does not claim certainty when every game went the same way."""
    share = (count + 2) / (games + 4)
    return Z_95 * sqrt(share * (1 - share) / (games + 4))
