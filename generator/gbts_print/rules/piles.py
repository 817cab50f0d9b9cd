"""The deck and the discard pile of one game."""

from collections.abc import Callable
from operator import attrgetter

from msgspec import Struct

from gbts_print.rules.cards import Card, Joker

Chance = Callable[[], float]
"""A seeded `Random.random`: the only method whose results Python promises to keep from one version to the next."""
VALUE = attrgetter("rank.value")


class Piles(Struct):
    """Taking any card from a deck is the same as taking the top of a shuffled one.

    So nothing is ever shuffled, a thousand cards cost no more than fifty, and a copy goes on to a different deal.
    """

    deck: list[Card]
    """From low to high, which makes the ending's odds quick to count."""
    jokers: list[Joker]
    """Those still in the deck."""
    discards: list[Card]
    chance: Chance

    def copy(self) -> "Piles":
        return Piles(self.deck[:], self.jokers[:], self.discards[:], self.chance)

    def draw(self) -> Card | Joker:
        cards = len(self.deck)
        if self.jokers:
            place = int(self.chance() * (cards + len(self.jokers)))
            return self.deck.pop(place) if place < cards else self.jokers.pop(place - cards)
        if not cards:
            self.deck, self.discards = sorted(self.discards, key=VALUE), []
            cards = len(self.deck)
        return self.deck.pop(int(self.chance() * cards))

    def turn_up(self) -> Card:
        """The top card. A joker is set aside and replaced."""
        while isinstance(card := self.draw(), Joker):
            pass
        return card
