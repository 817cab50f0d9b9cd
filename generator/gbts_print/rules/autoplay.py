"""Plays a turn with nobody at the table."""

from collections.abc import Callable

from gbts_print.rules.backgrounds import Challenge
from gbts_print.rules.cards import Card, Joker
from gbts_print.rules.game import Game, Hand
from gbts_print.rules.ruleset import Ruleset
from gbts_print.rules.turn import WINNING, Turn, compare, ranks_beaten, recruits

Chooser = Callable[[Game, Hand, Card, Card | None, Challenge], int]
"""From the ally's card and the narrator's, unless it is secret, to a place in the hand or, past it, a sacrifice."""


def play_turn(game: Game, choose: Chooser, challenge: Challenge) -> Turn:
    hand, ally_hand, narrator_hand = game.roles()
    ally, narrator = any_card(game, ally_hand), any_card(game, narrator_hand)
    seen = None if game.rules.secret_narrator else narrator
    played = None
    while played is None:
        place = choose(game, hand, ally, seen, challenge)
        played = game.play(hand, place) if place < len(hand) else game.sacrifices[place - len(hand)]
    turned = game.piles.turn_up() if challenge.turns_a_card else None
    return game.end_turn(ally, narrator, played, challenge, turned)


def any_card(game: Game, hand: Hand | None) -> Card:
    """Allies and narrators choose for the story's sake, which says nothing about rank or suit."""
    if hand is None:
        return game.piles.turn_up()
    while (card := game.play(hand, int(game.piles.chance() * len(hand)))) is None:
        pass
    return card


def careful_chooser(rules: Ruleset, *, suit_first: bool) -> Chooser:
    """A protagonist who plays for the suit and then the scene, or the other way round."""
    strengths = [0, *(ranks_beaten(rules.deck, rank) for rank in rules.deck.ranks)]
    # A card's merit is one number, in which each consideration outweighs all that come after it.
    step = len(strengths)
    for_suit, for_scene = (2 * step * step, 2 * step) if suit_first else (2 * step, 4 * step)

    def choose(game: Game, hand: Hand, ally: Card, narrator: Card | None, challenge: Challenge) -> int:
        if rules.jokers and (joker := _joker_to_play(game, hand)):
            return hand.index(joker)
        held, modifier = len(hand), challenge.modifier
        worth_winning = 0 if challenge.draw == "impossible" else for_scene
        best, most = 0, -step
        for place, card in enumerate((*hand, *game.sacrifices)):
            if isinstance(card, Card):
                strength = strengths[card.rank.value]
                # Of cards that do as well, give up one from the hand, which is replaced, and then the weakest.
                merit = step - strength if place < held else -strength
                if narrator is None:
                    merit += worth_winning * strength
                elif compare(card.rank, narrator.rank, modifier) in WINNING:
                    merit += worth_winning
                if recruits(rules, card, ally, place >= held):
                    merit += for_suit
                if merit > most:
                    best, most = place, merit
        return best

    return choose


def _joker_to_play(game: Game, hand: Hand) -> Joker | None:
    """One that does no harm brings a fresh card, but a gain waits for room on the counter, and a loss is held."""
    jokers = [card for card in hand if isinstance(card, Joker)]
    if jokers and len(jokers) < len(hand):
        full = game.journey.counter == game.rules.counter_start
        jokers = [joker for joker in jokers if joker.move == 0 or (joker.move > 0 and not full)]
    return max(jokers, key=lambda joker: joker.move) if jokers else None
