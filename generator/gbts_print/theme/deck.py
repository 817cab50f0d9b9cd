"""The theme's deck, and the many ways in which a designer may name its ranks and suits."""

from collections.abc import Mapping

from msgspec import Struct

from gbts_print.problems import Problems, did_you_mean
from gbts_print.rules.cards import STANDARD, TAROT, Colour, Deck, Rank, Suit
from gbts_print.theme import limits
from gbts_print.theme.naming import folded, original, refuse_repeats
from gbts_print.theme.schema.game import DeckEntry, SuitEntry

_RANK_WORDS = {
    "A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven", "8": "eight",
    "9": "nine", "10": "ten t", "J": "jack knave", "P": "page", "N": "knight kn", "Q": "queen", "K": "king",
}  # fmt: skip
_SUIT_WORDS = {
    "hearts": "heart h ♥ ♡ ❤", "diamonds": "diamond d ♦ ♢", "spades": "spade s ♠ ♤", "clubs": "club c ♣ ♧",
    "cups": "cup chalices", "coins": "coin pentacles pentacle discs disks", "swords": "sword",
    "wands": "wand staves batons rods",
}  # fmt: skip
COLOURS: Mapping[str, Colour] = {"red": "red", "r": "red", "black": "black", "b": "black"}


class NamedDeck(Struct, frozen=True):
    """A deck with its ranks and suits by every folded name that means them."""

    deck: Deck
    ranks: Mapping[str, Rank]
    suits: Mapping[str, Suit]


def read_deck(entry: str | DeckEntry, problems: Problems) -> NamedDeck | None:
    if isinstance(entry, DeckEntry):
        return _custom(entry, problems)
    deck = TAROT if entry == "tarot" else STANDARD
    ranks = {
        word: rank
        for rank in deck.ranks
        for word in (rank.name.lower(), str(rank.value), *_RANK_WORDS[rank.name].split())
    }
    suits = {word: suit for suit in deck.suits for word in (suit.name, *_SUIT_WORDS[suit.name].split())}
    return NamedDeck(deck, ranks, suits)


def _custom(entry: DeckEntry, problems: Problems) -> NamedDeck | None:
    size = len(entry.ranks) * len(entry.suits)
    if size > limits.DECK_CARDS:
        message = f"this deck has {size:,} cards; the limit is {limits.DECK_CARDS:,}"
        problems.error(message, entry.source, "use fewer ranks or suits")
        return None
    repeats = refuse_repeats(entry.ranks, "ranks", problems)
    repeats |= refuse_repeats((suit.name for suit in entry.suits), "suits", problems)
    if repeats or len(entry.ranks) < 2 or not entry.suits:
        return None

    names = [folded(original(name)) for name in entry.ranks]
    for name in entry.ace_beats:
        if folded(name) not in names:
            problems.error(f'this deck has no rank "{name}"', name.source, did_you_mean(name, entry.ranks))
        elif folded(name) == names[0]:
            problems.error(f'"{name}" is the lowest rank, and cannot beat itself', name.source, "take it off this list")
    courts = {folded(name) for name in entry.ace_beats} - {names[0]}
    ranks = [Rank(name, value, names[value - 1] in courts) for value, name in enumerate(entry.ranks, 1)]
    suits = [_suit(suit) for suit in entry.suits]
    by_name = {folded(suit.symbol): suit for suit in suits if suit.symbol}
    by_name |= {folded(original(typed.name)): suit for typed, suit in zip(entry.suits, suits, strict=True)}
    return NamedDeck(Deck("custom", tuple(ranks), tuple(suits)), dict(zip(names, ranks, strict=True)), by_name)


def _suit(entry: SuitEntry) -> Suit:
    """A suit that is named after one of the usual four takes its colour and symbol unless it has its own."""
    usual = next((suit for suit in STANDARD.suits if suit.name == folded(original(entry.name))), Suit(""))
    return Suit(entry.name, entry.colour or usual.colour, entry.symbol or usual.symbol)
