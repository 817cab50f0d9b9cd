"""A game in play: where every card lies, and the moves that the rules allow."""

from collections.abc import Sequence

from msgspec import Struct

from gbts_print.rules.backgrounds import Challenge
from gbts_print.rules.cards import MAJOR_ARCANA, Card, Joker
from gbts_print.rules.piles import VALUE, Chance, Piles
from gbts_print.rules.ruleset import Ruleset
from gbts_print.rules.turn import Journey, Turn, after_joker, resolve

Hand = list[Card | Joker]


class Game(Struct):
    """A turn's moves, in order: `turn_omen`, a card for each role by `play` or from the piles, and `end_turn`."""

    rules: Ruleset
    piles: Piles
    hands: list[Hand]
    """Clockwise. A hand stays with its player when the roles pass."""
    journey: Journey
    turns_played: int = 0
    omens: tuple[int, ...] = ()
    """The major arcana turned so far, by number."""

    def copy(self) -> "Game":
        hands = [hand[:] for hand in self.hands]
        return Game(self.rules, self.piles.copy(), hands, self.journey, self.turns_played, self.omens)

    @property
    def turns_left(self) -> int:
        return self.rules.turns[len(self.hands)] - self.turns_played if self.journey.counter else 0

    def roles(self) -> tuple[Hand, Hand | None, Hand | None]:
        """The hands of this turn's protagonist, ally and narrator, who sit in that order.

        Of two players, one is both ally and narrator. For a player alone, those cards are turned up from the deck.
        """
        hands, turn = self.hands, self.turns_played
        players = len(hands)
        if players == 1:
            return hands[0], None, None
        ally = hands[(turn + 1) % players]
        return hands[turn % players], ally, hands[(turn + 2) % players] if players > 2 else ally

    @property
    def sacrifices(self) -> tuple[Card, ...]:
        """The cards that the protagonist may play in place of one from their hand."""
        return self.journey.face_up if self.rules.sacrifice else ()

    @property
    def omens_left(self) -> list[int]:
        """The pile is shuffled afresh when it runs out."""
        turned = self.omens[len(self.omens) // MAJOR_ARCANA * MAJOR_ARCANA :]
        return [omen for omen in range(MAJOR_ARCANA) if omen not in turned] if self.rules.deck.kind == "tarot" else []

    def turn_omen(self, among: Sequence[int]) -> int | None:
        """`among` is `omens_left`, or those of them that the caller would like to see."""
        if not among:
            return None
        self.omens += (among[int(self.piles.chance() * len(among))],)
        return self.omens[-1]

    def play(self, hand: Hand, place: int) -> Card | None:
        """Plays a card and draws another. A joker gives None: it takes effect, and its player must play again."""
        card, hand[place] = hand[place], self.piles.draw()
        if isinstance(card, Card):
            return card
        self.journey = after_joker(self.rules, self.journey, card.move)
        return None

    def end_turn(self, ally: Card, narrator: Card, played: Card, challenge: Challenge, turned: Card | None) -> Turn:
        """Settles the scene, clears the table and passes the roles. `turned` is the card of a half or a double."""
        turn = resolve(self.rules, self.journey, ally, narrator, played, challenge, turned)
        discards = self.piles.discards
        discards.append(narrator)
        if not turn.joins:
            discards.append(ally)
        if not turn.sacrifice:
            discards.append(played)
        if turned:
            discards.append(turned)
        self.journey = turn.after
        self.turns_played += 1
        return turn


def full_deck(rules: Ruleset, chance: Chance) -> Piles:
    return Piles(sorted(rules.deck.cards, key=VALUE), [Joker(move) for move in rules.jokers], [], chance)


def deal(rules: Ruleset, players: int, piles: Piles) -> Game:
    hands = [[piles.draw() for _ in range(rules.hand)] for _ in range(players)]
    return Game(rules, piles, hands, Journey(rules.counter_start))
