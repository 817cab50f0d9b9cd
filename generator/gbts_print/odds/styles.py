"""The ways in which a protagonist may choose their card."""

from typing import Literal

from gbts_print.odds.piles import Chance, Hand, Joker
from gbts_print.rules.cards import Card
from gbts_print.rules.ruleset import Ruleset
from gbts_print.rules.turn import Journey, beats, ranks_beaten, recruits

Style = Literal["random", "win", "recruit"]
STYLES: tuple[Style, ...] = ("random", "win", "recruit")

Choice = tuple[Card | Joker, int | None]
"""A card and its place in the hand; a companion to sacrifice has none."""


class Protagonist:
    def __init__(self, rules: Ruleset, style: Style, chance: Chance) -> None:
        self._rules = rules
        self._style = style
        self._chance = chance
        self._strength = {rank: ranks_beaten(rules.deck, rank) for rank in rules.deck.ranks}

    def choose(self, hand: Hand, journey: Journey, ally: Card, narrator: Card | None) -> Choice:
        """`narrator` is None when that card is secret; the strongest card is then the best hope of winning."""
        if self._style == "random":
            pick = int(self._chance() * len(hand))
            return hand[pick], pick
        if self._rules.jokers and (joker := self._joker_to_play(hand, journey)):
            return joker, hand.index(joker)

        choices = []
        for place, card in enumerate(hand + journey.face_up):
            if isinstance(card, Card):
                in_hand = place < len(hand)
                strength = self._strength[card.rank]
                wins = strength if narrator is None else beats(card.rank, narrator.rank)
                joins = recruits(self._rules, card, ally, not in_hand)
                first, second = (wins, joins) if self._style == "win" else (joins, wins)
                # Of cards that do as well, give up one from the hand, which is replaced, and then the weakest.
                choices.append((first, second, in_hand, -strength, place, card))
        _, _, in_hand, _, place, card = max(choices)
        return card, place if in_hand else None

    def _joker_to_play(self, hand: Hand, journey: Journey) -> Joker | None:
        """One that does no harm brings a fresh card, but a gain waits for room on the counter, and a loss is held."""
        jokers = [card for card in hand if isinstance(card, Joker)]
        if len(jokers) < len(hand):
            full = journey.counter == self._rules.counter_start
            jokers = [joker for joker in jokers if joker.move == 0 or (joker.move > 0 and not full)]
        return max(jokers, key=lambda joker: joker.move) if jokers else None
