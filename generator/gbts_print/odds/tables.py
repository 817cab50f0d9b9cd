"""The full figures: a row for each number of players and each style of play."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gbts_print.odds.cores import Cores, Sample
from gbts_print.odds.simulate import MARGIN, Estimate, Setting, lengths_to_try
from gbts_print.odds.styles import STYLES, USUAL, Assumptions, PlayStyle
from gbts_print.problems import refusal
from gbts_print.rules.playable import most_turns
from gbts_print.rules.ruleset import Ruleset

_GAMES_AT_EVERY_LENGTH = 6000
"""Shared among the rows, so a narrower query gets a closer chart of lengths."""


class Query(Struct, frozen=True):
    players: tuple[int, ...]
    styles: tuple[PlayStyle, ...] = STYLES
    games: int | None = None
    """For each row. None plays as many as bring its own length within the usual margin."""
    seed: int = 0
    target: float = 0.6
    """The wanted share of successes."""
    assumptions: Assumptions = USUAL


class StyleOdds(Struct, frozen=True):
    players: int
    style: PlayStyle
    games: int
    odds: Estimate
    """At the journey's own length."""
    by_length: tuple[Estimate, ...]
    best: Estimate
    """At the length that best meets the target."""
    target_in_reach: bool


def rules_to_play(rules: Ruleset, players: Sequence[int], turns: int | None) -> Ruleset:
    """With `turns` as the length for those tables. Refuses a table or a journey that the game does not allow."""
    for count in players:
        if count not in rules.turns:
            allowed = " to ".join(map(str, sorted({min(rules.turns), max(rules.turns)})))
            raise refusal(
                f"this game is for {allowed} player{'s' * (allowed != '1')}, not {count}",
                hint="change --players, or `players` under `rules` in the theme",
            )
        if turns and turns > (most := most_turns(rules, count)):
            raise refusal(
                f"with {count} players, this deck could run dry in {turns} turns",
                hint=f"use --turns {most} or fewer, or give the deck more cards",
            )
    return replace(rules, turns={**rules.turns, **dict.fromkeys(players, turns)}) if turns else rules


def tabulate(
    rules: Ruleset, query: Query, cores: Cores, on_games: Callable[[int], None] = lambda _: None
) -> list[StyleOdds]:
    samples = [
        Sample(Setting(rules, players, style, query.seed, query.assumptions))
        for style in query.styles
        for players in query.players
    ]
    games = query.games or _GAMES_AT_EVERY_LENGTH // len(samples)
    cores.play(((one, lengths_to_try(rules, one.setting.players), games) for one in samples), on_games)
    if not query.games:
        cores.sharpen([(one, [rules.turns[one.setting.players]]) for one in samples], MARGIN, shares=4)
    rows = []
    for sample in samples:
        players, style = sample.setting.players, sample.setting.style
        own, estimates = rules.turns[players], tuple(tally.estimate(turns) for turns, tally in sample.tallies.items())
        best = best_length(estimates, query.target)
        rows.append(StyleOdds(players, style, sample.tallies[own].games, estimates[own - 1], estimates, *best))
    return rows


def best_length(estimates: Sequence[Estimate], target: float) -> tuple[Estimate, bool]:
    """The length whose success is nearest the target, and whether any length gets there.

    Success rises with the score and can fall again as the counter empties; the answer is always on the way up.
    """
    for place, estimate in enumerate(estimates):
        if estimate.success >= target:
            return min(estimates[: place + 1], key=lambda shorter: abs(shorter.success - target)), True
    # On a plateau the highest figure is luck, so take the first that is within a standard error of it.
    peak = max(estimates, key=lambda estimate: estimate.success)
    return next(estimate for estimate in estimates if estimate.success >= peak.success - peak.margin / 2), False
