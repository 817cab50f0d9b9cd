"""One turn: who plays which role, which card wins, and who joins."""

from typing import Literal

from msgspec import Struct

from gbts_print.rules.cards import Card, Deck, Rank
from gbts_print.rules.ruleset import Ruleset

Reason = Literal["higher", "lower", "tie", "ace_over_court", "court_under_ace"]
"""How the protagonist's card stands against the narrator's."""
WINNING: frozenset[Reason] = frozenset({"higher", "ace_over_court"})
ACE = 1


class Seats(Struct, frozen=True):
    """Who holds each role, counted clockwise from 0."""

    protagonist: int
    ally: int
    narrator: int


class Companion(Struct, frozen=True):
    card: Card
    sacrificed: bool = False
    """Face down: it still scores, but cannot be played again."""


class Journey(Struct, frozen=True):
    """All that one turn hands on to the next."""

    counter: int
    track: tuple[Companion, ...] = ()

    @property
    def score(self) -> int:
        return len(self.track)

    @property
    def face_up(self) -> list[Card]:
        return [companion.card for companion in self.track if not companion.sacrificed]


class Turn(Struct, frozen=True):
    ally: Card
    narrator: Card
    played: Card
    """The protagonist's card: from their hand or, in a sacrifice, from the track."""
    sacrifice: bool
    reason: Reason
    won: bool
    joins: bool
    before: Journey
    after: Journey

    @property
    def suits_match(self) -> bool:
        """True without `joins` only for a sacrifice, in a game where those do not recruit."""
        return self.played.suit == self.ally.suit


def seats(turn: int, players: int) -> Seats:
    """The roles in a turn, counted from 0. The ally sits left of the protagonist, and the narrator next."""
    return Seats(turn % players, (turn + 1) % players, (turn + 2) % players)


def compare(played: Rank, narrator: Rank, modifier: int = 0) -> Reason:
    # The ace rule goes by the printed ranks, whatever the modifier.
    if narrator.court and played.value == ACE:
        return "ace_over_court"
    if played.court and narrator.value == ACE:
        return "court_under_ace"
    lead = played.value + modifier - narrator.value
    return "higher" if lead > 0 else "lower" if lead < 0 else "tie"


def beats(played: Rank, narrator: Rank, modifier: int = 0) -> bool:
    return compare(played, narrator, modifier) in WINNING


def ranks_beaten(deck: Deck, rank: Rank) -> int:
    """A card's strength: how many of the deck's ranks it `beats`."""
    return len(deck.courts) if rank.value == ACE else rank.value - 1 - rank.court


def recruits(rules: Ruleset, played: Card, ally: Card, sacrifice: bool = False) -> bool:
    return played.suit == ally.suit and (rules.sacrifice_recruits or not sacrifice)


def resolve(rules: Ruleset, before: Journey, ally: Card, narrator: Card, played: Card, sacrifice: bool = False) -> Turn:
    """Number and suit are separate checks, so the ally can join even in a scene that empties the counter."""
    reason = compare(played.rank, narrator.rank)
    won = reason in WINNING
    joins = recruits(rules, played, ally, sacrifice)
    track = before.track
    if sacrifice:
        place = track.index(Companion(played))
        track = (*track[:place], Companion(played, sacrificed=True), *track[place + 1 :])
    if joins:
        track = (*track, Companion(ally))
    after = Journey(before.counter if won else max(before.counter - 1, 0), track)
    return Turn(ally, narrator, played, sacrifice, reason, won, joins, before, after)


def after_joker(rules: Ruleset, journey: Journey, move: int) -> Journey:
    """A played joker moves the counter, never above its start or below 0."""
    return Journey(min(max(journey.counter + move, 0), rules.counter_start), journey.track)
