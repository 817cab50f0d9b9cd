"""Plays a game whose cards a designer has named, and refuses any move that no deal allows."""

from collections.abc import Collection, Sequence
from typing import Any

from gbts_print.rules.autoplay import any_card
from gbts_print.rules.backgrounds import Challenge
from gbts_print.rules.cards import Card
from gbts_print.rules.ending import cards_drawn, is_met
from gbts_print.rules.example import ExampleEnding, example_deal
from gbts_print.rules.game import Hand
from gbts_print.rules.ruleset import Ruleset
from gbts_print.rules.turn import Journey, Turn


class IllegalMove(Exception):
    """`key` names what is at fault: a role, "turned", "counter", "score" or "ending"."""

    def __init__(self, key: str, message: str, hint: str, card: Card | None = None) -> None:
        self.key, self.message, self.hint, self.card = key, message, hint, card


class Retelling:
    """Deals at random, and then trades each card that comes up for the named one, if nobody has seen that yet."""

    def __init__(self, rules: Ruleset, players: int) -> None:
        self.game = example_deal(rules, players)

    def turn(self, ally: Card, narrator: Card, played: Card, challenge: Challenge, turned: Card | None) -> Turn:
        game = self.game
        hand, ally_hand, narrator_hand = game.roles()
        self._bring("ally", ally, ally_hand)
        self._bring("narrator", narrator, narrator_hand)
        if played not in game.sacrifices:
            self._bring("protagonist", played, hand)
        if turned:
            self._bring("turned", turned, None)
        return game.end_turn(ally, narrator, played, challenge, turned)

    def ending(
        self, counter: int | None, score: int | None, judged: Collection[int], cards: Sequence[Card]
    ) -> ExampleEnding:
        """`counter` and `score` are those after any turns left untold; `judged` are places among the conditions."""
        game, rules, now = self.game, self.game.rules, self.game.journey
        skipped, piles = game.turns_left, game.piles
        moves = rules.jokers if skipped else ()
        lowest = max(now.counter - skipped + sum(move for move in moves if move < 0), 0)
        highest = min(now.counter + sum(move for move in moves if move > 0), rules.counter_start)
        counter = _within("counter", now.counter if counter is None else counter, lowest, highest, skipped)
        score = _within("score", now.score if score is None else score, now.score, now.score + skipped, skipped)
        # Those who join in the untold turns are only counted, so any cards can stand for them.
        journey = Journey(counter, now.face_up + rules.deck.cards[: score - now.score], now.face_down)
        met = tuple(is_met(one, journey, place in judged) for place, one in enumerate(rules.conditions))
        if len(cards) != (due := cards_drawn(met)):
            message = f"this ending draws {due}, not {len(cards)}: one card, and one for each condition that is met"
            raise IllegalMove(
                "ending", message, 'change the cards, or list under "met" what the table judges to be met'
            )
        if skipped and len(piles.deck) < 3 * skipped + due:
            piles.deck, piles.discards = piles.deck + piles.discards, []
        for card in cards:
            self._bring("ending", card, None)
        return ExampleEnding(skipped, journey, met, tuple(cards))

    def _bring(self, key: str, card: Card, hand: Hand | None) -> None:
        game = self.game
        came = any_card(game, hand)
        if came == card:
            return
        places: list[list[Any]] = [game.piles.deck, *game.hands]
        for unseen in places:
            if card in unseen:
                unseen[unseen.index(card)] = came
                return
        if card in game.journey.face_down:
            place = "has been played from the track once, and lies face down"
        elif card in game.journey.face_up:
            place = "is on the track" + ", which this game never plays from" * (key == "protagonist")
        else:
            place = (
                "has been played, and is in the discards" if card in game.piles.discards else "is already on the table"
            )
        raise IllegalMove(key, place, "choose another card", card)


def _within(key: str, value: int, lowest: int, highest: int, skipped: int) -> int:
    if lowest <= value <= highest:
        return value
    untold = {0: "every turn is told", 1: "one turn is left untold"}.get(skipped, f"{skipped} turns are left untold")
    hint = f"use {lowest} to {highest}" if lowest < highest else f"use {lowest}, or delete it"
    raise IllegalMove(key, f"the {key} cannot come to {value}: {untold}", hint)
