"""Cards and the characters on them."""

from itertools import groupby

from gbts_print.document.art import Art, Bitmap, Drawing
from gbts_print.document.nodes import Paragraph, Prose, Span, Text
from gbts_print.document.picture_sizes import aspect
from gbts_print.document.style import Style
from gbts_print.markup.sandbox import View
from gbts_print.rules.cards import Card, Rank, Suit
from gbts_print.theme.model import Character, Special, Theme
from gbts_print.wording.passages import Wording
from gbts_print.wording.terms import capitalised

_TAROT_SYMBOLS = {"cups": "🏆", "coins": "✪", "swords": "🗡", "wands": "🪄"}
_NUMERALS = "0 I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX XXI".split()  # noqa: SIM905
_FEWEST_FOR_A_PAGE = 8
_MOST_FOR_A_GALLERY = 600


class PictureView(View, frozen=True, eq=False):
    art: Art
    alt: Text
    photo: bool
    """The designer's own file, which keeps its shape and colours. Icons and glyphs take the look's."""
    shape: float
    """Its width over its height."""


class CharacterView(View, frozen=True, eq=False):
    rank: Text
    symbols: Text
    ink: str
    name: Text
    description: Prose
    ally: Prose
    adversary: Prose
    card_description: Prose
    card_ally: Prose
    card_adversary: Prose
    picture: PictureView | None


class CardView(View, frozen=True, eq=False):
    rank: Text
    value: int
    suit: Text
    symbol: Text
    ink: str
    label: Prose
    character: CharacterView


class GroupView(View, frozen=True, eq=False):
    """The characters of one colour or one suit, or all of a cast by rank alone."""

    title: Text
    detail: Prose
    symbols: Text
    ink: str
    characters: tuple[CharacterView, ...]


class SpecialView(View, frozen=True, eq=False):
    """A joker or an omen."""

    index: Text
    name: Text
    arcanum: Text | None
    text: Prose
    effect: Prose | None
    picture: PictureView | None


class CastView(View, frozen=True, eq=False):
    groups: tuple[GroupView, ...]
    cards: tuple[CardView, ...]
    jokers: tuple[SpecialView, ...]
    omens: tuple[SpecialView, ...]
    own_omens: bool
    """The theme gives them, and they are more than the major arcana's names."""
    page_for_each_group: bool
    long_ranks: bool
    has_pictures: bool
    has_allies: bool
    has_adversaries: bool
    long_texts: bool
    """Some character has too much to say for half the width of a page."""
    narrowest_photo: float
    """The least width over height among the characters' own pictures."""
    fills_cards: bool


class CardViews:
    """Names a theme's cards in its language."""

    def __init__(self, theme: Theme, wording: Wording) -> None:
        self._theme, self._wording = theme, wording
        self._built_in = theme.rules.deck.kind != "custom"
        self._characters = [self._character(character) for character in theme.characters]
        self.cards = {
            card: self._card(card, view)
            for character, view in zip(theme.characters, self._characters, strict=True)
            for card in character.cards
        }

    def cast(self) -> CastView:
        theme, everyone = self._theme, self._characters
        sides = groupby(zip(theme.characters, everyone, strict=True), lambda pair: pair[0].suit or pair[0].colour)
        groups = tuple(self._group(list(pairs)) for _, pairs in sides)
        arcana = theme.omens or [Special(None, Prose((), theme.source))] * len(_NUMERALS) * (
            theme.rules.deck.kind == "tarot"
        )
        return CastView(
            groups,
            tuple(self.cards[card] for card in theme.rules.deck.cards),
            tuple(map(self._joker, theme.jokers, theme.rules.jokers)),
            tuple(self._omen(number, omen) for number, omen in enumerate(arcana)),
            own_omens=bool(theme.omens),
            page_for_each_group=len(theme.rules.deck.ranks) >= _FEWEST_FOR_A_PAGE,
            long_ranks=any(len(view.rank) > 2 for view in everyone),
            has_pictures=any(view.picture for view in everyone),
            has_allies=any(view.ally for view in everyone),
            has_adversaries=any(view.adversary for view in everyone),
            long_texts=any(len(f"{v.description}{v.ally}{v.adversary}") > _MOST_FOR_A_GALLERY for v in everyone),
            narrowest_photo=min((v.picture.shape for v in everyone if v.picture and v.picture.photo), default=1),
            fills_cards=theme.look.fills_cards,
        )

    def rank_name(self, rank: Rank) -> Text:
        return self._wording.text(f"ranks.{rank.name}") if self._lettered(rank) else self._typed(rank.name)

    def suit_name(self, suit: Suit) -> Text:
        return self._wording.text(f"suits.{suit.name}") if self._built_in else self._typed(suit.name)

    def _lettered(self, rank: Rank) -> bool:
        return self._built_in and not rank.name.isdecimal()

    def _typed(self, words: str) -> Text:
        return words if isinstance(words, Text) else Text(words, self._theme.source)

    def _index(self, rank: Rank) -> Text:
        if not self._lettered(rank):
            return self._typed(rank.name)
        return self._wording.text(f"indices.{self._theme.rules.deck.kind}.{rank.name}")

    def _symbols(self, suits: list[Suit]) -> Text:
        tarot = self._theme.rules.deck.kind == "tarot"
        typed = [_TAROT_SYMBOLS[suit.name] if tarot else suit.symbol for suit in suits]
        return Text("".join(typed), self._typed(typed[0]).source)

    def _character(self, character: Character) -> CharacterView:
        text, short, suits = character.text, character.card_text, [card.suit for card in character.cards]
        parts = text.description, text.ally, text.adversary, short.description, short.ally, short.adversary
        description, ally, adversary, *on_card = (part or self.gap(part) for part in parts)
        ink = (character.suit.colour if character.suit else character.colour) or "black"
        # Where the rank alone names a character, its suits would say nothing.
        symbols = self._symbols(suits) if character.suit or character.colour else self._typed("")
        return CharacterView(
            self._index(character.rank), symbols, ink, character.name,
            description, ally, adversary, on_card[0], on_card[1], on_card[2],
            picture_view(character.art, character.alt or character.name),
        )  # fmt: skip

    def gap(self, empty: Prose) -> Prose:
        """In a draft, a mark where text is still to come."""
        if not self._theme.draft:
            return empty
        span = Span(self._wording.text("draft.gap"), empty.source, style=Style("gap"))
        return Prose((Paragraph((span,)),), empty.source)

    def _card(self, card: Card, character: CharacterView) -> CardView:
        rank, suit, symbol = character.rank, self.suit_name(card.suit), self._symbols([card.suit])
        ink, standard = card.suit.colour or "black", self._theme.rules.deck.kind == "standard"
        words = (
            rank + symbol if standard else self._wording.text("deck.card", rank=self.rank_name(card.rank), suit=suit)
        )
        label = Prose((Paragraph((Span(words, rank.source, style=Style(f"card-name {ink}")),)),), rank.source)
        return CardView(rank, card.rank.value, suit, symbol, ink, label, character)

    def _group(self, pairs: list[tuple[Character, CharacterView]]) -> GroupView:
        character, view = pairs[0]
        colour = self._wording.text("deck.colour", colour=character.cards[0].suit.colour or "none")
        if character.suit:
            name = self.suit_name(character.suit)
            title = Text(capitalised(name), name.source) if self._built_in else name
            detail = self._wording.listed([colour])
        else:
            title = colour if character.colour else self._wording.text("book.any_suit")
            detail = self._wording.listed([self.suit_name(card.suit) for card in character.cards])
        symbols = self._symbols([card.suit for card in character.cards])
        return GroupView(title, detail, symbols, view.ink, tuple(view for _, view in pairs))

    def _joker(self, joker: Special, move: int) -> SpecialView:
        wording = self._wording
        name = joker.name or wording.text("deck.joker")
        effect = wording.say("deck.joker_move", up=move > 0, steps=abs(move)) if move else None
        return SpecialView(self._typed("★"), name, None, joker.text, effect, picture_view(joker.art, joker.alt or name))

    def _omen(self, number: int, omen: Special) -> SpecialView:
        arcanum = self._wording.text(f"arcana.{number}")
        name, index = omen.name or arcanum, self._typed(_NUMERALS[number])
        picture = picture_view(omen.art, omen.alt or name)
        return SpecialView(index, name, arcanum if name != arcanum else None, omen.text, None, picture)


def picture_view(art: Art | None, alt: Text) -> PictureView | None:
    own = isinstance(art, Bitmap) or (isinstance(art, Drawing) and not art.credit)
    return PictureView(art, alt, own, aspect(art)) if art else None
