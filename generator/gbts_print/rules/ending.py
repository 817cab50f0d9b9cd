"""The ending: how many cards are drawn, what they decide, and the exact odds."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from math import comb
from typing import Literal

from msgspec import Struct

from gbts_print.rules.cards import Card
from gbts_print.rules.piles import VALUE
from gbts_print.rules.ruleset import Condition, Ruleset
from gbts_print.rules.turn import Journey

Outcome = Literal["success", "bittersweet", "failure"]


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


def cards_drawn(met: Iterable[bool]) -> int:
    return 1 + sum(met)


def difficulty(drawn: Iterable[Card]) -> int:
    """The lowest value drawn. An ace is always 1 here."""
    return min([card.rank.value for card in drawn])


def outcome(score: int, difficulty: int) -> Outcome:
    return "success" if score > difficulty else "bittersweet" if score == difficulty else "failure"


def ending_odds(score: int, draws: Mapping[int, float], deck: Sequence[Card], discards: Sequence[Card] = ()) -> Odds:
    """The exact odds, given how likely each number of cards is to be drawn. `deck` runs from low to high."""
    # The lowest card decides, so a draw fails only if each of its cards would.
    cards = len(deck)
    not_under, over = cards - bisect_left(deck, score, key=VALUE), cards - bisect_left(deck, score + 1, key=VALUE)
    success = bittersweet = failure = 0.0
    for draw, share in draws.items():
        taken = min(draw, cards)
        ways = comb(cards, taken)
        short, failed = comb(not_under, taken) / ways, comb(over, taken) / ways
        if draw > cards and short:
            rest = ending_odds(score, {draw - cards: 1}, sorted(discards, key=VALUE))
            short, failed = short * (1 - rest.success), failed * rest.failure
        success += share * (1 - short)
        bittersweet += share * (short - failed)
        failure += share * failed
    return Odds(success, bittersweet, failure)


def percent(share: float) -> str:
    """A whole percentage, without its sign. Only what is certain reads as 0 or 100."""
    return "<1" if 0 < share <= 0.005 else ">99" if 0.995 <= share < 1 else str(round(100 * share))


def odds_table(rules: Ruleset) -> OddsTable:
    """The odds for every score that a journey can reach and every number of cards that its ending can draw."""
    draws = tuple(range(1, rules.largest_draw + 1))
    cards = sorted(rules.deck.cards, key=VALUE)
    certain = rules.deck.ranks[-1].value + 1
    rows = (
        OddsRow(
            score,
            tuple(ending_odds(score, {draw: 1}, cards) for draw in draws),
            or_more=score == certain < rules.longest_journey,
        )
        for score in range(min(rules.longest_journey, certain) + 1)
    )
    return OddsTable(draws, tuple(rows))
