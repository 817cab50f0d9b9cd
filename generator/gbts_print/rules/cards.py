"""Ranks, suits and the decks made of them."""

from typing import Literal

from msgspec import Struct

Colour = Literal["red", "black"]


class Rank(Struct, frozen=True, cache_hash=True):
    name: str
    """In a built-in deck, "A", "2" to "10", "J", "Q", "K", and tarot's "P" and "N"; else the designer's word."""
    value: int
    court: bool = False
    """Whether an ace beats it."""


class Suit(Struct, frozen=True, cache_hash=True):
    name: str
    """In a built-in deck, its English name in lower case; else the designer's word."""
    colour: Colour | None = None
    symbol: str = ""


class Card(Struct, frozen=True, cache_hash=True):
    rank: Rank
    suit: Suit


class Joker(Struct, frozen=True):
    move: int
    """How far it moves the counter."""


class Deck(Struct, frozen=True):
    kind: Literal["standard", "tarot", "custom"]
    ranks: tuple[Rank, ...]
    """From low to high. The first is the ace."""
    suits: tuple[Suit, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(Card(rank, suit) for suit in self.suits for rank in self.ranks)

    @property
    def courts(self) -> tuple[Rank, ...]:
        """The ranks that an ace beats; none in a deck without the ace rule."""
        return tuple(rank for rank in self.ranks if rank.court)


def _ranks(courts: str) -> tuple[Rank, ...]:
    pips = (Rank("A", 1), *(Rank(str(value), value) for value in range(2, 11)))
    return (*pips, *(Rank(name, value, court=True) for value, name in enumerate(courts, 11)))


STANDARD = Deck(
    "standard",
    _ranks("JQK"),
    (
        Suit("hearts", "red", "♥"),
        Suit("diamonds", "red", "♦"),
        Suit("spades", "black", "♠"),
        Suit("clubs", "black", "♣"),
    ),
)
TAROT = Deck(
    "tarot",
    _ranks("PNQK"),
    (Suit("cups", "red"), Suit("coins", "red"), Suit("swords", "black"), Suit("wands", "black")),
)
MAJOR_ARCANA = 22
