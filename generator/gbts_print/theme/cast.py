"""Gives every card of the deck its one character."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from gbts_print.document.nodes import Prose, Text
from gbts_print.problems import Source, did_you_mean
from gbts_print.rules.cards import Card, Colour, Deck, Rank, Suit
from gbts_print.theme.content import Content
from gbts_print.theme.deck import COLOURS, NamedDeck
from gbts_print.theme.model import Blurb, Character
from gbts_print.theme.naming import folded
from gbts_print.theme.schema.cast import CharacterEntry
from gbts_print.theme.schema.reader import GAP

Side = Colour | Suit | None
"""What, with a rank, picks a character. In a cast by rank alone, nothing does."""
Seat = tuple[Rank, Side]
Division = Literal["colour", "suit", "rank"]


def read_cast(entries: Sequence[CharacterEntry], named: NamedDeck, source: Source, content: Content) -> list[Character]:
    """The characters in the deck's order, with a stand-in for each that is missing."""
    deck = named.deck
    seats = [_seat(entry, named, content) for entry in entries]
    division = _division([seat for seat in seats if seat], deck)
    wanted = [(rank, side) for side in _sides(deck, division) for rank in deck.ranks]
    if division == "rank" and len(entries) >= 2 * len(wanted):
        message = f"these {len(entries)} characters have no colour or suit, and the deck has only {len(wanted)} ranks"
        content.problems.error(message, source, f"give each {_side_wanted(deck)}, or keep one for each rank")
        seats = [None] * len(entries)

    cast: dict[Seat, Character] = {}
    twice: list[tuple[CharacterEntry, Seat]] = []
    unseated = 0
    for entry, seat in zip(entries, seats, strict=True):
        # Made even without a seat, so that the mistakes in its text are reported too.
        character = _character(entry, seat or wanted[0], deck, content)
        if seat is None or not _fits(entry, seat, division, deck, content):
            unseated += 1
        elif seat in cast:
            twice.append((entry, seat))
        else:
            cast[seat] = character

    empty = [seat for seat in wanted if seat not in cast]
    for entry, seat in twice:
        first = cast[seat].name
        where = first.source.cell.partition(",")[0] or f"line {first.source.line}"
        free = [other for other in empty if other[0] == seat[0]] or empty
        hint = f"move one of them to a card without a character: {name_seats(free)}" if free else "delete one of them"
        content.unfinished(f'the {name_seats([seat])} is given twice: "{first}" ({where}) has it', entry.source, hint)
    # A character with a mistake in its card has had its error, and accounts for one empty seat.
    if len(empty) > unseated + len(twice):
        hint = "add a character for " + ("each" if len(empty) > 1 else "it")
        content.unfinished(f"no character for: {name_seats(empty)}", source, hint)
    return [cast.get(seat) or _stand_in(seat, deck, source) for seat in wanted]


def name_seats(seats: Sequence[Seat]) -> str:
    names = [
        f"{rank.name} of {side.name}" if isinstance(side, Suit) else f"{side or 'rank'} {rank.name}"
        for rank, side in seats
    ]
    return ", ".join(names[:12]) + (f" and {len(names) - 12} more" if len(names) > 12 else "")


def _division(seats: Sequence[Seat], deck: Deck) -> Division:
    """How most of the characters are placed."""
    counts = Counter(_division_of(side) for _, side in seats)
    choices: tuple[Division, ...] = ("colour", "suit", "rank") if _has_colours(deck) else ("suit", "rank")
    return max(choices, key=counts.__getitem__)


def _division_of(side: Side) -> Division:
    return "suit" if isinstance(side, Suit) else "colour" if side else "rank"


def _side_wanted(deck: Deck) -> str:
    return "a colour (red or black) or " * _has_colours(deck) + f"a suit (such as {deck.suits[0].name})"


def _has_colours(deck: Deck) -> bool:
    return all(suit.colour for suit in deck.suits)


def _sides(deck: Deck, division: Division) -> Iterable[Side]:
    colours: tuple[Colour, ...] = ("red", "black")
    if division == "colour":
        return [colour for colour in colours if any(suit.colour == colour for suit in deck.suits)]
    return deck.suits if division == "suit" else [None]


def _seat(entry: CharacterEntry, named: NamedDeck, content: Content) -> Seat | None:
    rank = named.ranks.get(folded(entry.rank))
    if GAP in (entry.rank, entry.suit, entry.colour):  # A spreadsheet's cell, which has had its error.
        return None
    if entry.rank and not rank:
        hint = _choices(entry.rank, [rank.name for rank in named.deck.ranks], named.ranks)
        if folded(entry.rank) == "joker":
            hint = 'jokers have a list of their own, under "jokers:"'
        elif entry.rank.source.cell and not {"suit", "colour"} & entry.places.keys():
            last = named.deck.cards[-1]
            hint = f'write a rank, or a whole card as in "{last.rank.name} of {last.suit.name}"; {hint}'
        elif named.deck.kind == "tarot" and folded(entry.rank) in ("j", "jack"):
            hint = 'tarot has two ranks in its place: make this one "page", and add a "knight"'
        content.problems.error(f'this deck has no rank "{entry.rank}"', entry.rank.source, hint)
    if not {"suit", "colour"} & entry.places.keys():
        return (rank, None) if rank else None
    side = _side(entry, named, content)
    return (rank, side) if rank and side else None


def _side(entry: CharacterEntry, named: NamedDeck, content: Content) -> Side | None:
    """Either key may hold either kind of word: in many languages, one word means both suit and colour."""
    sides: list[Side] = []
    for key, word in (("suit", entry.suit), ("colour", entry.colour)):
        if word is None:
            continue
        if side := named.suits.get(folded(word)) or COLOURS.get(folded(word)):
            sides.append(side)
            continue
        known = [suit.name for suit in named.deck.suits] if key == "suit" else ["red", "black"]
        content.problems.error(f'this deck has no {key} "{word}"', word.source, _choices(word, known, known))
        return None
    if not sides:
        return None
    first, last = sides[0], sides[-1]
    if first != last and not (isinstance(first, Suit) and first.colour in (last, None)):
        message = f'the suit "{entry.suit}" and the colour "{entry.colour}" disagree'
        content.problems.error(message, entry.at("colour"), "delete one of them")
    if isinstance(first, str) and not _has_colours(named.deck):
        hint = 'give each suit under "deck" a colour, or each character a suit'
        content.problems.error("not every suit in this deck has a colour", entry.at("colour"), hint)
        return None
    if isinstance(first, str) and first not in _sides(named.deck, "colour"):
        content.problems.error(f"this deck has no {first} suit", entry.at("colour"), "give it the other colour")
        return None
    return first


def _choices(word: Text, shown: list[str], accepted: Iterable[str]) -> str:
    near = did_you_mean(word, accepted)
    hint = near if near.startswith("did") else did_you_mean("", shown)
    return f'{hint}; or say what it means under "values:" in the theme' if word.source.cell and hint != near else hint


def _fits(entry: CharacterEntry, seat: Seat, division: Division, deck: Deck, content: Content) -> bool:
    has = _division_of(seat[1])
    if has == division:
        return True
    rule = "a cast goes all by colour or all by suit, or else by rank alone"
    if has == "rank":
        hint = f"give it {_side_wanted(deck)}, as the others have"
        content.problems.error(f'"{entry.name}" has a rank but no colour or suit', entry.source, hint)
    elif division == "rank":
        message = f'"{entry.name}" has a {has}, but the other characters have only a rank'
        content.problems.error(message, entry.at(has), f"delete it, or give the others one: {rule}")
    else:
        message = f'"{entry.name}" has a {has}, but the other characters have a {division}'
        content.problems.error(message, entry.at(has), f"give it a {division}: {rule}")
    return False


def _character(entry: CharacterEntry, seat: Seat, deck: Deck, content: Content) -> Character:
    text = Blurb(*(content.prose(part, entry.source) for part in (entry.description, entry.ally, entry.adversary)))
    card_text = text
    if card := entry.card:
        card_text = Blurb(
            content.prose(card.description, card.source) or text.description,
            content.prose(card.ally, card.source) or text.ally,
            content.prose(card.adversary, card.source) or text.adversary,
        )
    return Character(*_place(seat, deck), entry.name, text, card_text, content.art(entry), entry.alt)


def _stand_in(seat: Seat, deck: Deck, source: Source) -> Character:
    nothing = Blurb(*[Prose((), source)] * 3)
    return Character(*_place(seat, deck), Text(GAP, source), nothing, nothing, missing=True)


def _place(seat: Seat, deck: Deck) -> tuple[Rank, Colour | None, Suit | None, tuple[Card, ...]]:
    rank, side = seat
    if isinstance(side, Suit):
        return rank, None, side, (Card(rank, side),)
    return rank, side, None, tuple(Card(rank, suit) for suit in deck.suits if side in (suit.colour, None))
