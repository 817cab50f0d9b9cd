"""Every card of the deck, with a character or without one."""

from functools import partial
from itertools import groupby

from msgspec import Struct

from gbts_print.rules.cards import STANDARD
from gbts_print.studio.elements import tag
from gbts_print.studio.fields.editor import Editor
from gbts_print.studio.names import counted
from gbts_print.studio.store.slots import Slot, unfolded
from gbts_print.theme.deck import COLOURS, named_deck
from gbts_print.theme.model import Character
from gbts_print.theme.naming import folded, original
from gbts_print.theme.schema.cast import CastFileEntry
from gbts_print.theme.schema.reader import GAP


class Seat(Struct, frozen=True):
    rank: str
    suit: str
    colour: str
    empty: bool

    @classmethod
    def of(cls, character: Character) -> "Seat":
        suit = original(character.suit.name) if character.suit else ""
        return cls(original(character.rank.name), suit, character.colour or "", character.name == GAP)

    @property
    def name(self) -> str:
        return f"{self.rank} of {self.suit}" if self.suit else f"{self.colour} {self.rank}".strip()

    @property
    def keys(self) -> dict[str, str]:
        typed = {"rank": self.rank, "colour": self.colour, "suit": self.suit}
        return {key: str(words) for key, words in typed.items() if words} | {"name": ""}


def card_face(editor: Editor, rank: str, suit: str, colour: str) -> None:
    named = named_deck(editor.game.theme.rules.deck if editor.game.theme else STANDARD)
    side, known = suit or colour, named.ranks.get(folded(rank))
    found = named.suits.get(folded(side))
    ink = found.colour if found else COLOURS.get(folded(side))
    suits = [found] if found else [one for one in named.deck.suits if ink and one.colour == ink]
    with tag("span", f"face {ink or ''}", aria_hidden="true"):
        tag("b", "", (known.name if known else rank or "?")[:3])
        tag("small", "", "".join(f"{one.symbol}\ufe0e" if one.symbol else one.name[:2] for one in suits[:2]))
    tag("span", "unseen", f"Card: {rank} {side}")


def deck_map(editor: Editor, cast: Slot) -> None:
    def seats() -> list[Seat]:
        return [Seat.of(character) for character in editor.game.theme.characters] if editor.game.theme else []

    def draw(seats: list[Seat]) -> None:
        empty = sum(seat.empty for seat in seats)
        if seats:
            news = f"{counted(empty, 'card')} of {len(seats)} still empty." if empty else "Every card has a character."
            tag("p", "help", news)
        for _, row in groupby(enumerate(seats), lambda pair: (pair[1].suit, pair[1].colour)):
            with tag("div", "deck-row"):
                for at, seat in row:
                    name = seat.name + ": empty" * seat.empty
                    classes = "card" + " empty" * seat.empty
                    with tag("button", classes, type="button", title=name, aria_label=name) as card:
                        card_face(editor, seat.rank, seat.suit, seat.colour)
                    card.on("click", partial(_visit, editor, cast, at), [])

    editor.block(seats, draw, tag("div", "deck", role="group", aria_label="The deck"))


def _visit(editor: Editor, cast: Slot, at: int) -> None:
    """Goes to the card's row, which is added if there is none."""
    theme = editor.game.theme
    if theme is None or at >= len(theme.characters):
        return
    character = theme.characters[at]
    if cast.kind_of(editor.value(cast)) is CastFileEntry:
        editor.go_to((*cast.address, "file"), original(character.name).source.line)
    elif character.missing:
        row = cast.child(len(unfolded(editor.value(cast), cast.kinds[0])))
        if editor.change((row, Seat.of(character).keys)):
            editor.go_to((*row.address, "name"))
    elif place := editor.places.of(original(character.name).source):
        editor.go_to((*place.address[:2], "name"))
