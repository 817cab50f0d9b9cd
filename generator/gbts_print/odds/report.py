"""From a designer's question to the games that answer it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from gbts_print.odds.simulate import Assumptions, Estimate, simulate
from gbts_print.odds.styles import STYLES, Style
from gbts_print.problems import refusal
from gbts_print.rules.playable import most_turns
from gbts_print.rules.ruleset import Ruleset

LENGTHS_TRIED = 20
"""Unless the journey is longer than this already."""
DEFAULT_TURNS_IN_ALL = 120_000
"""About a second and a half of play. A narrower question gets more games in that time, and so a closer answer."""


class Question(Struct, frozen=True):
    """What is left empty is taken from the rules."""

    players: tuple[int, ...] = ()
    turns: int | None = None
    styles: tuple[Style, ...] = STYLES
    games: int | None = None
    seed: int = 0
    target: float = 0.6
    """The wanted share of successes."""
    assumptions: Assumptions = Assumptions()


class Sitting(Struct, frozen=True):
    """One number of players, with their journey's length."""

    players: int
    turns: int
    longest_tried: int


class Plan(Struct, frozen=True):
    question: Question
    sittings: tuple[Sitting, ...]
    games: int
    """For each sitting and style."""

    @property
    def games_in_all(self) -> int:
        return self.games * len(self.sittings) * len(self.question.styles)


class Row(Struct, frozen=True):
    players: int
    style: Style
    odds: Estimate
    """At the journey's own length."""
    by_length: tuple[Estimate, ...]
    best: Estimate
    """At the length that best meets the target."""
    target_in_reach: bool


def plan(rules: Ruleset, question: Question, *, backgrounds: bool = False) -> Plan:
    """Refuses a table or a journey that the game does not allow."""
    sittings = []
    for players in question.players or rules.turns:
        if players not in rules.turns:
            allowed = " to ".join(map(str, sorted({min(rules.turns), max(rules.turns)})))
            raise refusal(
                f"this game is for {allowed} players, not {players}",
                hint="change --players, or `players` under `rules` in the theme",
            )
        turns = question.turns or rules.turns[players]
        most = most_turns(rules, players, backgrounds=backgrounds)
        if turns > most:
            raise refusal(
                f"with {players} players, this deck could run dry in {turns} turns",
                hint=f"use --turns {most} or fewer, or give the deck more cards",
            )
        sittings.append(Sitting(players, turns, min(max(turns, LENGTHS_TRIED), most)))
    turns_per_game = len(question.styles) * sum(max(sitting.longest_tried, LENGTHS_TRIED) for sitting in sittings)
    return Plan(question, tuple(sittings), question.games or DEFAULT_TURNS_IN_ALL // turns_per_game // 100 * 100)


def play(rules: Ruleset, plan: Plan, on_game: Callable[[], None] = lambda: None) -> list[Row]:
    question = plan.question
    rows = []
    for style in question.styles:
        for sitting in plan.sittings:
            estimates = simulate(
                rules,
                sitting.players,
                style,
                longest=sitting.longest_tried,
                games=plan.games,
                seed=question.seed,
                assumptions=question.assumptions,
                on_game=on_game,
            )
            best, in_reach = best_length(estimates, question.target)
            rows.append(Row(sitting.players, style, estimates[sitting.turns - 1], estimates, best, in_reach))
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
