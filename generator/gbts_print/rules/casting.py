"""Finds cards that show a given lesson, for examples. It never hands out a card twice."""

from collections.abc import Iterable, Iterator
from math import ceil

from msgspec import Struct

from gbts_print.rules.cards import Card, Deck, Rank
from gbts_print.rules.turn import Reason, compare

SEARCHED_RANKS = 15
SEARCHED_CARDS = 60


class Wish(Struct, frozen=True):
    """The card that would read best. Any deck has one near it."""

    height: float
    """From 0, the lowest rank, to 1, the highest."""
    suit: int


class Lesson(Struct, frozen=True):
    reason: Reason
    suits_match: bool
    ally: Wish
    narrator: Wish
    played: Wish


class Scene(Struct, frozen=True):
    ally: Card
    narrator: Card
    played: Card


def sample_ranks(deck: Deck) -> tuple[Rank, ...]:
    """All the ranks of a usual deck. Of a long one, an even spread with the ace and a court, to keep searches short."""
    spread = deck.ranks[:: ceil(len(deck.ranks) / SEARCHED_RANKS)]
    return tuple(dict.fromkeys((*spread, *deck.courts[-1:])))


def distance(deck: Deck, rank: Rank, height: float) -> float:
    return abs(rank.value - 1 - height * (len(deck.ranks) - 1))


class Casting:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._unused = dict.fromkeys(deck.cards)
        self._seen_ranks: set[Rank] = set()
        self._suit_places = {suit: place for place, suit in enumerate(deck.suits)}
        ranks = sample_ranks(deck)
        self.sample = [Card(rank, suit) for suit in deck.suits[: ceil(SEARCHED_CARDS / len(ranks))] for rank in ranks]

    @property
    def unused(self) -> list[Card]:
        return list(self._unused)

    def take(self, *cards: Card) -> None:
        for card in cards:
            self._unused.pop(card, None)
            self._seen_ranks.add(card.rank)

    def nearest(self, wish: Wish, cards: Iterable[Card]) -> list[Card]:
        """`cards`, best first. A rank not yet seen comes before any other, so that new characters appear."""
        deck = self._deck
        return sorted(
            cards,
            key=lambda card: (
                card.rank in self._seen_ranks,
                distance(deck, card.rank, wish.height),
                (self._suit_places[card.suit] - wish.suit) % len(deck.suits),
            ),
        )

    def scenes(self, lesson: Lesson, companion: Card | None = None) -> Iterator[Scene]:
        """Scenes that show the lesson, best first. With a `companion`, that is the card played."""
        cards = [card for card in self.sample if card in self._unused]
        allies, narrators = self.nearest(lesson.ally, cards), self.nearest(lesson.narrator, cards)
        for played in [companion] if companion else self.nearest(lesson.played, cards):
            fitting = [ally for ally in allies if ally != played and (ally.suit == played.suit) == lesson.suits_match]
            for narrator in narrators:
                if narrator != played and compare(played.rank, narrator.rank) == lesson.reason:
                    others = [ally for ally in fitting if ally != narrator]
                    if others:
                        ally = next(
                            (ally for ally in others if ally.rank not in (narrator.rank, played.rank)), others[0]
                        )
                        yield Scene(ally, narrator, played)
