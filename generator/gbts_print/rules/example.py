"""The rulebook's worked examples: real deals, picked from many for what they teach."""

from bisect import insort
from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from gbts_print.rules.autoplay import Chooser, careful_chooser, play_turn
from gbts_print.rules.backgrounds import PLAIN, Challenge, skill_challenge
from gbts_print.rules.cards import Card, Colour, Joker, Rank
from gbts_print.rules.ending import Outcome, cards_drawn, difficulty, is_met, outcome
from gbts_print.rules.game import Game, deal, full_deck
from gbts_print.rules.piles import VALUE
from gbts_print.rules.ruleset import Ruleset
from gbts_print.rules.turn import ACE, Journey, Turn, beats, ranks_beaten, resolve

Point = Literal["choice", "recruit", "win", "ace", "tie", "loss", "sacrifice"]
"""What a turn shows. A `choice` gives up a winning card for the suit; a `recruit` has no such choice."""

TURNS_SHOWN = 4
_TABLES = (4, 3, 5, 6, 2, 1)
"""The numbers of players, from the one that makes the plainest example."""
_DEALS, _TRIES = 6, 250


class ExampleTurn(Struct, frozen=True):
    turn: Turn
    omen: int | None
    hand: tuple[Card, ...] = ()
    """The protagonist's, from low to high. A designer's own example shows none."""
    passed_over: Card | None = None
    """For a `choice`: the card in that hand that would have won or, against a secret card, was the best hope."""

    @property
    def point(self) -> Point:
        turn = self.turn
        if turn.sacrifice or self.passed_over:
            return "sacrifice" if turn.sacrifice else "choice"
        if turn.challenge.draw != "impossible" and turn.reason not in ("higher", "lower"):
            return "tie" if turn.reason == "tie" else "ace"
        return "recruit" if turn.joins else "win" if turn.won else "loss"


class ExampleEnding(Struct, frozen=True):
    skipped: int
    """The turns that pass unshown after the last one shown."""
    journey: Journey
    met: tuple[bool, ...]
    """One for each of the rules' conditions."""
    cards: tuple[Card, ...]

    @property
    def outcome(self) -> Outcome:
        return outcome(self.journey.score, difficulty(self.cards))


class Example(Struct, frozen=True):
    players: int
    turns: tuple[ExampleTurn, ...]
    ending: ExampleEnding


def example_table(rules: Ruleset, turns: int) -> int:
    """The number of players for an example that shows so many turns."""
    return max((count for count in _TABLES if count in rules.turns), key=lambda count: min(rules.turns[count], turns))


def example_deal(rules: Ruleset, players: int, seed: int = 0) -> Game:
    """The jokers lie deeper in the deck than the turns that are shown, so they are left out until `play_out`."""
    piles = full_deck(rules, Random(seed).random)
    piles.jokers.clear()
    return deal(rules, players, piles)


def worked_example(rules: Ruleset) -> Example:
    """With backgrounds, the protagonist has the first."""
    players = example_table(rules, TURNS_SHOWN)
    choose = careful_chooser(rules, suit_first=True)
    openings = []
    for seed in range(_DEALS):
        game, shown, flaws = example_deal(rules, players, seed), list[ExampleTurn](), 0
        for point, challenge in zip(_lessons(rules, rules.turns[players]), _challenges(rules), strict=False):
            # `_redeal` holds only until the discards are shuffled, and a turn takes up to four cards.
            if not shown or (game.turns_left and len(game.piles.deck) >= 4):
                flaw, game, turn = _turn_that_shows(point, game, challenge, shown, choose)
                flaws += flaw
                shown.append(turn)
        openings.append((flaws, game, shown))
        if not flaws:
            break
    _, game, shown = min(openings, key=lambda opening: opening[0])
    return Example(players, tuple(shown), play_out(game))


def play_out(game: Game, background: int = 0) -> ExampleEnding:
    """The rest of the journey and its ending: a close success with something on the counter, if luck allows."""
    rules, challenges, endings = game.rules, _challenges(game.rules, background), []
    choose = careful_chooser(rules, suit_first=True)
    for _ in range(_TRIES // 10):
        rest = game.copy()
        rest.piles.jokers = [Joker(move) for move in rules.jokers]
        while rest.turns_left:
            play_turn(rest, choose, challenges[rest.turns_played % TURNS_SHOWN])
        journey = rest.journey
        judged = {"mission": journey.counter > 0, "weakness": True}
        met = tuple(is_met(condition, journey, judged.get(condition.kind, False)) for condition in rules.conditions)
        cards = tuple(rest.piles.turn_up() for _ in range(cards_drawn(met)))
        ending = ExampleEnding(rest.turns_played - game.turns_played, journey, met, cards)
        merit = ending.outcome == "success", journey.counter > 0, journey.score - difficulty(cards) <= 3
        endings.append((merit, ending))
        if all(merit):
            break
    return max(endings, key=lambda pair: pair[0])[1]


def _lessons(rules: Ruleset, length: int) -> list[Point]:
    can_lose, suits = rules.counter_start > 1, len(rules.deck.suits) > 1
    first: Point = "choice" if can_lose and suits and rules.hand > 1 else "recruit"
    plain: Point = "win" if suits else "recruit"
    odd: Point = "ace" if rules.deck.courts else "tie" if rules.counter_start > 2 and suits else plain
    last: Point = "sacrifice" if rules.sacrifice else "recruit"
    # A journey too short for every lesson drops the ace or the tie first, then the plain win.
    return [first, *[plain, odd][: max(length - 2, 0)], last][:length]


def _challenges(rules: Ruleset, background: int = 0) -> Sequence[Challenge]:
    """A strength, a keyword under the best core stat, a weakness, and another strength."""
    module = rules.backgrounds
    if not module:
        return [PLAIN] * TURNS_SHOWN
    stats = [Challenge(stat, modifier) for stat, modifier in enumerate(module.modifiers[background])]
    stats.sort(key=lambda one: (not module.core[one.stat], -one.modifier))
    best, worst = stats[0], min(stats, key=lambda one: one.modifier)
    skilled = skill_challenge(best.stat, best.modifier, "boosted", "tested_stat") if module.keywords else best
    return [stats[1 % len(stats)], skilled, worst, stats[2 % len(stats)]]


def _turn_that_shows(
    point: Point, before: Game, challenge: Challenge, shown: list[ExampleTurn], choose: Chooser
) -> tuple[int, Game, ExampleTurn]:
    """Of the ways in which the next turn could go, the one with the fewest flaws as a lesson, and their weight."""
    seen = {card for earlier in shown for card in earlier.hand}
    cast = [card for earlier in shown for card in (earlier.turn.ally, earlier.turn.narrator)]
    met = {(card.rank, card.suit.colour) for card in cast}
    start = before.copy()
    omen = start.turn_omen(start.omens_left)
    tries = []
    for _ in range(_TRIES):
        game = _redeal(start, seen)
        hand = tuple(sorted((card for card in game.roles()[0] if isinstance(card, Card)), key=VALUE))
        turn = play_turn(game, choose, challenge)
        found = ExampleTurn(turn, omen, hand, _passed_over(game.rules, turn, hand))
        flaw = _flaw(found, point, met)
        tries.append((flaw, game, found))
        if not flaw:
            break
    return min(tries, key=lambda one: one[0])


def _flaw(found: ExampleTurn, point: Point, met: set[tuple[Rank, Colour | None]]) -> int:
    """How much would blur the lesson. `met` stands for the characters whom earlier turns have shown."""
    turn = found.turn
    needless = turn.sacrifice and any(
        beats(card.rank, turn.narrator.rank, turn.challenge.modifier) for card in found.hand
    )
    return (
        32 * (not turn.after.counter)
        + 16 * (found.point != point)
        + 8 * (not turn.won and point in ("sacrifice", "ace"))
        + 4 * needless
        + 2 * (turn.turned is not None and turn.counted == turn.played)
        + (point != "ace" and ACE in (turn.played.rank.value, turn.narrator.rank.value))
        + (turn.ally.rank == turn.narrator.rank)
        + sum((card.rank, card.suit.colour) in met for card in (turn.ally, turn.narrator))
    )


def _redeal(before: Game, seen: set[Card]) -> Game:
    """The same game so far, from another shuffle: cards in hand that the reader has not seen could have been any."""
    game = before.copy()
    unseen = [(hand, place) for hand in game.roles() if hand for place, card in enumerate(hand) if card not in seen]
    for hand, place in unseen:
        card = hand[place]
        assert isinstance(card, Card)
        insort(game.piles.deck, card, key=VALUE)
        hand[place] = game.piles.draw()
    return game


def _passed_over(rules: Ruleset, turn: Turn, hand: tuple[Card, ...]) -> Card | None:
    if turn.won or turn.sacrifice or not turn.joins or turn.turned:
        return None
    strongest = max(hand, key=lambda card: ranks_beaten(rules.deck, card.rank))
    hopes = [strongest] if rules.secret_narrator else hand
    return next((card for card in hopes if beats(card.rank, turn.narrator.rank, turn.challenge.modifier)), None)


def double_example(rules: Ruleset, modifier: int) -> Turn:
    """A double in which, if the deck allows, the played card loses, the turned one wins, and the modifier matters."""
    piles, challenge = full_deck(rules, Random(0).random), skill_challenge(0, modifier, "boosted", "tested_stat")
    tries = []
    for _ in range(_TRIES * 2):
        fresh = piles.copy()
        narrator, played, turned = (fresh.turn_up() for _ in range(3))
        with_it, without = ([beats(card.rank, narrator.rank, n) for card in (played, turned)] for n in (modifier, 0))
        no_ace = difficulty((narrator, played, turned)) > 1
        merit = with_it[1], not with_it[0], with_it != without or not modifier, no_ace
        tries.append((merit, resolve(rules, Journey(1), narrator, narrator, played, challenge, turned)))
        if all(merit):
            break
    return max(tries, key=lambda one: one[0])[1]
