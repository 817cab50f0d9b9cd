"""Plays a batch of games, and adds up how they would end at each length of journey."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from math import fsum, sqrt
from operator import add, mul
from random import Random

from msgspec import Struct

from gbts_print.odds.styles import Assumptions, PlayStyle, chooser, likely_challenges, likely_draws
from gbts_print.rules.autoplay import play_turn
from gbts_print.rules.ending import ending_odds
from gbts_print.rules.game import deal, full_deck
from gbts_print.rules.playable import most_turns
from gbts_print.rules.ruleset import Ruleset

Z_95 = 1.96
"""Standard errors either side of an estimate that hold the true figure 19 times in 20."""
MARGIN = 0.01
"""How close a report comes unless it is told how many games to play."""
BATCH = 200
LENGTHS_TRIED = 20


class Setting(Struct, frozen=True):
    rules: Ruleset
    players: int
    style: PlayStyle
    seed: int
    assumptions: Assumptions


class Batch(Struct, frozen=True):
    """Its number seeds its games, so that any core can play it."""

    setting: Setting
    number: int
    lengths: tuple[int, ...]
    """Ascending. No style looks at how many turns are left, so the start of a long game is also a whole short one."""
    games: int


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


class Tally(Struct, frozen=True):
    """Sums over games of an Estimate's five figures, in its order, and of their squares."""

    games: int = 0
    sums: tuple[float, ...] = (0,) * 5
    squares: tuple[float, ...] = (0,) * 5

    def __add__(self, other: "Tally") -> "Tally":
        sums, squares = map(add, self.sums, other.sums), map(add, self.squares, other.squares)
        return Tally(self.games + other.games, tuple(sums), tuple(squares))

    def margin(self, figure: int) -> float:
        """As Agresti and Coull do, adds two of 0 and two of 1, to claim no certainty when every game went one way."""
        games = self.games + 4
        mean = (self.sums[figure] + 2) / games
        return Z_95 * sqrt(((self.squares[figure] + 2) / games - mean * mean) / games)

    def estimate(self, turns: int) -> Estimate:
        success, bittersweet, failure, empty, score = (total / self.games for total in self.sums)
        *shares, companions = map(self.margin, range(5))
        return Estimate(turns, success, bittersweet, failure, empty, score, max(shares), companions)


def lengths_to_try(rules: Ruleset, players: int) -> range:
    return range(1, min(max(rules.turns[players], LENGTHS_TRIED), most_turns(rules, players)) + 1)


def play_batch(batch: Batch) -> dict[int, Tally]:
    """By length. The ending is never drawn: its exact odds, from the cards that are left, vary far less."""
    tallies = {}
    for length, endings in zip(batch.lengths, zip(*_games(batch), strict=True), strict=True):
        figures = list(zip(*endings, strict=True))
        squares = (fsum(map(mul, figure, figure)) for figure in figures)
        tallies[length] = Tally(batch.games, tuple(map(fsum, figures)), tuple(squares))
    return tallies


def _games(batch: Batch) -> Iterator[list[tuple[float, ...]]]:
    setting = batch.setting
    rules, assumptions = setting.rules, setting.assumptions
    chance = Random(f"{setting.seed} {setting.players} {setting.style} {batch.number}").random
    piles, choose = full_deck(rules, chance), chooser(rules, setting.style)
    backgrounds = [(list(odds), list(accumulate(odds.values()))) for odds in likely_challenges(rules, assumptions)]
    draws: dict[tuple[int, int], dict[int, float]] = {}
    for _ in range(batch.games):
        game = deal(rules, setting.players, piles.copy())
        challenges, weights = backgrounds[int(chance() * len(backgrounds))]
        challenge, endings = challenges[0], list[tuple[float, ...]]()
        for length in batch.lengths:
            if not game.journey.counter:
                endings.append(endings[-1])
                continue
            while game.turns_played < length and game.journey.counter:
                if rules.backgrounds:
                    challenge = challenges[bisect(weights, chance() * weights[-1])]
                play_turn(game, choose, challenge)
            counter, score = state = game.journey.counter, game.journey.score
            if state not in draws:
                draws[state] = likely_draws(rules, game.journey, assumptions)
            odds = ending_odds(score, draws[state], game.piles.deck, game.piles.discards)
            endings.append((odds.success, odds.bittersweet, odds.failure, not counter, score))
        yield endings
