"""One game at the table: hands, draws, discards and the passing of roles."""

from collections.abc import Sequence

from gbts_print.odds.piles import Chance, Hand, Joker, Piles
from gbts_print.odds.styles import Protagonist
from gbts_print.rules.cards import Card
from gbts_print.rules.ending import Outcome, cards_drawn, conditions_met, difficulty, outcome
from gbts_print.rules.ruleset import Ruleset
from gbts_print.rules.turn import Journey, Turn, after_joker, resolve, seats


def full_deck(rules: Ruleset) -> tuple[Card | Joker, ...]:
    return (*rules.deck.cards, *map(Joker, rules.jokers))


class Game:
    def __init__(
        self, rules: Ruleset, cards: Sequence[Card | Joker], players: int, protagonist: Protagonist, chance: Chance
    ) -> None:
        self.piles = Piles(cards, chance)
        self.hands = [[self.piles.draw() for _ in range(rules.hand)] for _ in range(players)]
        self.journey = Journey(rules.counter_start)
        self.turns_played = 0
        self._rules = rules
        self._protagonist = protagonist
        self._chance = chance

    def play_turn(self) -> Turn:
        roles = seats(self.turns_played, len(self.hands))
        ally = self._play_any(self.hands[roles.ally])
        narrator = self._play_any(self.hands[roles.narrator])
        played, sacrifice = self._answer(self.hands[roles.protagonist], ally, narrator)
        turn = resolve(self._rules, self.journey, ally, narrator, played, sacrifice)
        discards = self.piles.discards
        discards.append(narrator)
        if not turn.joins:
            discards.append(ally)
        if not sacrifice:
            discards.append(played)
        self.journey = turn.after
        self.turns_played += 1
        return turn

    def ending(self, verdicts: Sequence[bool]) -> Outcome:
        """How the journey would end if it stopped here."""
        drawn = self.piles.turn_up(cards_drawn(conditions_met(self._rules, self.journey, verdicts)))
        return outcome(self.journey.score, difficulty(drawn))

    def _play_any(self, hand: Hand) -> Card:
        """Allies and narrators choose for the story's sake, which says nothing about rank or suit."""
        while True:
            card = hand.pop(int(self._chance() * len(hand)))
            hand.append(self.piles.draw())
            if isinstance(card, Card):
                return card
            self.journey = after_joker(self._rules, self.journey, card.move)

    def _answer(self, hand: Hand, ally: Card, narrator: Card) -> tuple[Card, bool]:
        """The protagonist's card, and whether it is a sacrifice."""
        seen = None if self._rules.secret_narrator else narrator
        while True:
            card, place = self._protagonist.choose(hand, self.journey, ally, seen)
            if place is not None:
                hand[place] = self.piles.draw()
            if isinstance(card, Card):
                return card, place is None
            self.journey = after_joker(self._rules, self.journey, card.move)
