"""The deck and the discard pile of one game."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from gbts_print.rules.cards import Card

Chance = Callable[[], float]
"""A seeded `Random.random`: the only method whose results Python promises to keep from one version to the next."""


class Joker(Struct, frozen=True):
    move: int


Hand = list[Card | Joker]


class Piles:
    """Taking any card from an unordered deck is the same as taking the top of a shuffled one.

    So nothing is ever shuffled, and a thousand cards cost no more than fifty.
    """

    def __init__(self, cards: Sequence[Card | Joker], chance: Chance) -> None:
        self.deck = list(cards)
        self.discards: list[Card | Joker] = []
        self._chance = chance

    def draw(self) -> Card | Joker:
        if not self.deck:
            self.deck, self.discards = self.discards, []
        return self.deck.pop(int(self._chance() * len(self.deck)))

    def turn_up(self, count: int) -> list[Card]:
        """The cards that an ending would draw now, passing over jokers. They stay in their piles, so play can go on."""
        found: list[Card] = []
        for pile in (self.deck, self.discards):
            for unseen in range(len(pile), 0, -1):
                place = int(self._chance() * unseen)
                card = pile[place]
                pile[place], pile[unseen - 1] = pile[unseen - 1], card
                if isinstance(card, Card):
                    found.append(card)
                    if len(found) == count:
                        return found
        raise ValueError("the deck has run dry")
