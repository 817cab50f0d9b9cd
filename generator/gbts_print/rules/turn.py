"""One turn: which card wins, and who joins."""

from typing import Literal

from msgspec import Struct

from gbts_print.rules.backgrounds import PLAIN, Challenge
from gbts_print.rules.cards import Card, Deck, Rank
from gbts_print.rules.ruleset import Ruleset

Reason = Literal["higher", "lower", "tie", "ace_over_court", "court_under_ace"]
"""How the protagonist's card stands against the narrator's."""
WINNING: frozenset[Reason] = frozenset({"higher", "ace_over_court"})
ACE = 1


class Journey(Struct, frozen=True):
    """The counter and the track."""

    counter: int
    face_up: tuple[Card, ...] = ()
    face_down: tuple[Card, ...] = ()
    """Sacrificed: they still score, but cannot be played again."""

    @property
    def score(self) -> int:
        return len(self.face_up) + len(self.face_down)


class Turn(Struct, frozen=True):
    ally: Card
    narrator: Card
    played: Card
    """The protagonist's card: from their hand or, in a sacrifice, from the track."""
    sacrifice: bool
    challenge: Challenge
    turned: Card | None
    """The deck's top card, in a half or a double."""
    counted: Card
    """The one of those two whose rank faces the narrator's. The suit is always the played card's."""
    reason: Reason
    won: bool
    joins: bool
    before: Journey
    after: Journey

    @property
    def suits_match(self) -> bool:
        """True without `joins` only for a sacrifice, in a game where those do not recruit."""
        return self.played.suit == self.ally.suit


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


def resolve(
    rules: Ruleset,
    before: Journey,
    ally: Card,
    narrator: Card,
    played: Card,
    challenge: Challenge = PLAIN,
    turned: Card | None = None,
) -> Turn:
    """Number and suit are separate checks, so the ally can join even in a scene that empties the counter."""
    counted = counted_card(challenge, played, turned, narrator) if turned else played
    reason = compare(counted.rank, narrator.rank, challenge.modifier)
    won = reason in WINNING and challenge.draw != "impossible"
    face_up, face_down = before.face_up, before.face_down
    if sacrifice := played in face_up:
        place = face_up.index(played)
        face_up, face_down = face_up[:place] + face_up[place + 1 :], (*face_down, played)
    if joins := recruits(rules, played, ally, sacrifice):
        face_up += (ally,)
    after = Journey(before.counter if won or not before.counter else before.counter - 1, face_up, face_down)
    return Turn(ally, narrator, played, sacrifice, challenge, turned, counted, reason, won, joins, before, after)


def counted_card(challenge: Challenge, played: Card, turned: Card, narrator: Card) -> Card:
    """Whichever does better against the narrator in a double, and worse in a half."""
    choose = max if challenge.draw == "double" else min
    return choose(
        played, turned, key=lambda card: (beats(card.rank, narrator.rank, challenge.modifier), card.rank.value)
    )


def after_joker(rules: Ruleset, journey: Journey, move: int) -> Journey:
    """A played joker moves the counter, never above its start or below 0."""
    return Journey(min(max(journey.counter + move, 0), rules.counter_start), journey.face_up, journey.face_down)
