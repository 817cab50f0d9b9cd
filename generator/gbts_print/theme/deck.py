"""The theme's deck, and the many ways in which a designer may name its ranks and suits."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Mapping

from msgspec import Struct

from gbts_print.problems import Problems, did_you_mean
from gbts_print.rules.cards import STANDARD, TAROT, Card, Colour, Deck, Rank, Suit
from gbts_print.theme import limits
from gbts_print.theme.naming import folded, original, refuse_repeats
from gbts_print.theme.schema.game import DeckEntry, SuitEntry

_RANK_WORDS = {
    "A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven", "8": "eight",
    "9": "nine", "10": "ten t", "J": "jack knave", "P": "page", "N": "knight kn", "Q": "queen", "K": "king",
}  # fmt: skip
_SUIT_WORDS = {
    "hearts": "heart h ♥ ♡ ❤", "diamonds": "diamond d ♦ ♢", "spades": "spade s ♠ ♤", "clubs": "club c ♣ ♧",
    "cups": "cup chalices", "coins": "coin pentacles pentacle p discs disks", "swords": "sword s",
    "wands": "wand w staves batons rods",
}  # fmt: skip
COLOURS: Mapping[str, Colour] = {"red": "red", "r": "red", "black": "black", "b": "black"}
NUMERALS = (
    "0", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x",
    "xi", "xii", "xiii", "xiv", "xv", "xvi", "xvii", "xviii", "xix", "xx", "xxi",
)  # fmt: skip
"""As tarot numbers its cards."""
_JOINT = re.compile(r"^(?:of|de|di|van) |^d['’]|^[-_/,:–] ?")
_LONGEST_NAME = 120


class NamedDeck(Struct, frozen=True):
    """A deck with its ranks and suits by every folded name that means them."""

    deck: Deck
    ranks: Mapping[str, Rank]
    suits: Mapping[str, Suit]


def read_deck(entry: str | DeckEntry, problems: Problems) -> NamedDeck | None:
    if isinstance(entry, DeckEntry):
        return _custom(entry, problems)
    return named_deck(TAROT if entry == "tarot" else STANDARD)


def named_deck(deck: Deck) -> NamedDeck:
    if deck.kind == "custom":
        # A translated deck answers to its own words and, above those, to the original's.
        ranks = {folded(name_of(rank.name)): rank for name_of in (str, original) for rank in deck.ranks}
        suits = {folded(suit.symbol): suit for suit in deck.suits if suit.symbol}
        suits |= {folded(name_of(suit.name)): suit for name_of in (str, original) for suit in deck.suits}
        return NamedDeck(deck, ranks, suits)
    ranks = {
        word: rank
        for rank in deck.ranks
        for word in (rank.name.lower(), str(rank.value), *_RANK_WORDS[rank.name].split())
    }
    if deck.kind == "tarot":
        ranks |= dict(zip(NUMERALS[1:11], deck.ranks, strict=False))
    suits = {word: suit for suit in deck.suits for word in (suit.name, *_SUIT_WORDS[suit.name].split())}
    return NamedDeck(deck, ranks, suits)


def card_named(name: str, deck: Deck) -> Card | None:
    """The card that "2 of Hearts", "Q♥", "QH" or "🂽" names; None if it names no card of this deck, or several."""
    named = named_deck(deck)
    suits = suits_in_names(named)
    cards = {Card(named.ranks[rank], suits[suit]) for rank, suit in split_card_name(name, named.ranks, suits)}
    return cards.pop() if len(cards) == 1 else None


def suits_in_names(named: NamedDeck) -> Mapping[str, Suit]:
    """Beside a rank, a suit also goes by its initial, if no other suit has that."""
    initials = Counter(folded(original(suit.name))[:1] for suit in named.deck.suits)
    short = {folded(original(suit.name))[:1]: suit for suit in named.deck.suits}
    return {initial: suit for initial, suit in short.items() if initials[initial] == 1} | dict(named.suits)


def split_card_name(name: str, ranks: Container[str], sides: Container[str]) -> list[tuple[str, str]]:
    """Each way of reading `name` as one of `ranks` and one of `sides`, in either order. All are folded words."""
    words = folded(name)
    if len(words) == 1:
        words = unicodedata.name(words, "").lower().removeprefix("playing card ")
    readings = []
    for whole in dict.fromkeys((words, words.removeprefix("the "))) if len(words) <= _LONGEST_NAME else ():
        for cut in range(1, len(whole)):
            first, rest = whole[:cut].strip(), whole[cut:].strip()
            for second in (rest, _JOINT.sub("", rest), rest.removeprefix("of the "), rest.strip("()")):
                readings += [
                    pair for pair in ((first, second), (second, first)) if pair[0] in ranks and pair[1] in sides
                ]
    return list(dict.fromkeys(readings))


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
    return named_deck(Deck("custom", tuple(ranks), tuple(map(_suit, entry.suits))))


def _suit(entry: SuitEntry) -> Suit:
    """A suit that is named after one of the usual four takes its colour and symbol unless it has its own."""
    usual = next((suit for suit in STANDARD.suits if suit.name == folded(original(entry.name))), Suit(""))
    return Suit(entry.name, entry.colour or usual.colour, entry.symbol or usual.symbol)
