"""Rulesets for tests: the standard one with changes, and any that a theme could hold."""

from hypothesis import strategies as st
from msgspec.structs import replace

from gbts_print.rules.backgrounds import BackgroundRules
from gbts_print.rules.cards import STANDARD, TAROT, Deck, Rank, Suit
from gbts_print.rules.playable import cards_needed
from gbts_print.rules.ruleset import Condition, Ruleset, standard_conditions

BACKGROUNDS = BackgroundRules(((2, 1, -2), (0, 0, 3)), (True, True, False), keywords=True)


def standard(**changes):
    return replace(Ruleset(STANDARD, 3, 6, {3: 9, 4: 8, 5: 10, 6: 12}, standard_conditions(4), True), **changes)


def card(name):
    """A standard card from its rank and symbol, such as "10♥"."""
    return next(card for card in STANDARD.cards if card.rank.name + card.suit.symbol == name)


def custom_deck(ranks, suits, courts=()):
    return Deck(
        "custom",
        tuple(Rank(f"r{value}", value, value in courts) for value in range(1, ranks + 1)),
        tuple(Suit(f"s{place}") for place in range(suits)),
    )


@st.composite
def rulesets(draw):
    """Playable rules, often with no card to spare."""
    fewest = draw(st.integers(1, 6))
    lengths = st.sampled_from([1, 2, 3, 4, 9, 30])
    kinds = st.sampled_from(["mission", "weakness", "counter", "companions", "story"])
    rules = Ruleset(
        deck=draw(st.sampled_from([STANDARD, TAROT, custom_deck(0, 0), custom_deck(0, 0)])),
        hand=draw(st.integers(1, 5)),
        counter_start=draw(st.sampled_from([1, 2, 3, 6, 20])),
        turns={players: draw(lengths) for players in range(fewest, draw(st.integers(fewest, 6)) + 1)},
        conditions=tuple(draw(st.lists(st.builds(Condition, kinds, st.integers(1, 4)), max_size=6))),
        secret_narrator=draw(st.booleans()),
        sacrifice=draw(st.booleans()),
        backgrounds=draw(st.sampled_from([None, BACKGROUNDS])),
        sacrifice_recruits=draw(st.booleans()),
        jokers=tuple(draw(st.lists(st.integers(-2, 2), max_size=4))),
    )
    needed = cards_needed(rules, max(rules.turns))
    if len(rules.deck.cards) >= needed:
        return rules
    ranks = draw(st.sampled_from([1, 2, 3, 5, 20, needed]))
    courts = draw(st.sets(st.integers(2, ranks), max_size=3)) if ranks > 1 else ()
    return replace(rules, deck=custom_deck(ranks, -(-needed // ranks), courts))
