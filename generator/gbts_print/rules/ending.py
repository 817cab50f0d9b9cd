"""The ending: how many cards are drawn, what they decide, and the exact odds."""

from collections.abc import Iterable, Sequence
from math import comb
from typing import Literal

from msgspec import Struct

from gbts_print.rules.cards import Card, Deck
from gbts_print.rules.ruleset import Condition, Ruleset
from gbts_print.rules.turn import Journey

Outcome = Literal["success", "bittersweet", "failure"]
OUTCOMES: tuple[Outcome, ...] = ("success", "bittersweet", "failure")


class Odds(Struct, frozen=True):
    """Shares of 1."""

    success: float
    bittersweet: float
    failure: float


class OddsRow(Struct, frozen=True):
    score: int
    odds: tuple[Odds, ...]
    """One for each of the table's `draws`."""
    or_more: bool
    """Whether the row also stands for higher scores, because it already beats every card."""


class OddsTable(Struct, frozen=True):
    draws: tuple[int, ...]
    rows: tuple[OddsRow, ...]


def is_met(condition: Condition, journey: Journey, judged: bool) -> bool:
    """`judged` is the players' verdict, which counts only where the counter and the track do not settle it."""
    if condition.kind == "counter":
        return journey.counter >= condition.at_least
    if condition.kind == "companions":
        return journey.score >= condition.at_least
    return judged


def conditions_met(rules: Ruleset, journey: Journey, verdicts: Sequence[bool]) -> list[bool]:
    """Which conditions hold, given a verdict for each in the rules' order."""
    return [is_met(condition, journey, judged) for condition, judged in zip(rules.conditions, verdicts, strict=True)]


def cards_drawn(met: Iterable[bool]) -> int:
    return 1 + sum(met)


def difficulty(drawn: Iterable[Card]) -> int:
    """The lowest value drawn. An ace is always 1 here."""
    return min([card.rank.value for card in drawn])


def outcome(score: int, difficulty: int) -> Outcome:
    return "success" if score > difficulty else "bittersweet" if score == difficulty else "failure"


def ending_odds(deck: Deck, score: int, draw: int) -> Odds:
    """The exact odds when `draw` cards come from a full deck."""
    outcomes = [outcome(score, rank.value) for rank in deck.ranks]
    suits = len(deck.suits)
    draws = comb(len(outcomes) * suits, draw)
    # The lowest card decides, so a draw fails only if each of its cards would.
    failures = comb(outcomes.count("failure") * suits, draw)
    short_of_success = comb((len(outcomes) - outcomes.count("success")) * suits, draw)
    return Odds((draws - short_of_success) / draws, (short_of_success - failures) / draws, failures / draws)


def odds_table(rules: Ruleset) -> OddsTable:
    """The odds for every score that a journey can reach and every number of cards that its ending can draw."""
    draws = tuple(range(1, rules.largest_draw + 1))
    certain = rules.deck.ranks[-1].value + 1
    rows = (
        OddsRow(
            score,
            tuple(ending_odds(rules.deck, score, draw) for draw in draws),
            or_more=score == certain < rules.longest_journey,
        )
        for score in range(min(rules.longest_journey, certain) + 1)
    )
    return OddsTable(draws, tuple(rows))
