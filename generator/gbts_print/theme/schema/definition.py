"""Every key of a theme. This one definition checks themes and their translations, and gives the JSON Schema."""

# msgspec gives each entry its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated, Literal

from gbts_print.theme.model import CHAPTERS
from gbts_print.theme.schema.backgrounds import (
    BackgroundEntry,
    PicksEntry,
    StatEntry,
    TangentsEntry,
)
from gbts_print.theme.schema.cast import CastFileEntry, CharacterEntry
from gbts_print.theme.schema.example import ExampleEntry
from gbts_print.theme.schema.game import (
    DeckEntry,
    EndingsEntry,
    JokerEntry,
    OmenEntry,
    QuestionEntry,
    RulesEntry,
)
from gbts_print.theme.schema.keys import Entry, Key, Later, Markdown, Token, Words
from gbts_print.theme.schema.look import LookEntry
from gbts_print.theme.schema.sections import SectionEntry
from gbts_print.theme.schema.words import RENAMED, CounterEntry, TermEntry


class ThemeEntry(Entry, frozen=True, kw_only=True):
    title: Annotated[Words, Key("The game's title.")]
    subtitle: Annotated[Words | None, Key("A second title, under the first.")] = None
    tagline: Annotated[Markdown | None, Key("One line that sells the game.")] = None
    author: Annotated[Words | None, Key("Who made it.")] = None
    version: Annotated[Words | None, Key("Printed on every piece exactly as typed.")] = None
    language: Annotated[
        Token | None, Key("The theme's language. Default: en.", examples=("en", "de", "es", "fr", "zh-Hans"))
    ] = None
    duration: Annotated[Words | None, Key("How long a game takes. Default: worked out from its length.")] = None
    notice: Annotated[Markdown | None, Key("A line for both the cover and the credits.")] = None
    premise: Annotated[Markdown | None, Key("What the game is about. It opens the rulebook.")] = None
    credits: Annotated[Markdown | None, Key("Your thanks and sources, for the credits page.")] = None
    dedication: Annotated[Markdown | None, Key("Who the book is for. It stands by itself inside the cover.")] = None
    blurb: Annotated[Markdown | None, Key("The words on the back cover.")] = None
    licence: Annotated[Markdown | None, Key("Your own copyright and terms, for the credits page.")] = None
    counter: Annotated[CounterEntry | None, Key("What the protagonist loses when a scene goes badly.")] = None
    words: Annotated[dict[Token, TermEntry], Key("Your own words for parts of the game.", names=RENAMED)] = {}
    questionnaire: Annotated[
        list[QuestionEntry], Key("Questions that set up a game. Default: the standard four.", 0, 500)
    ] = []
    characters: Annotated[list[CharacterEntry] | CastFileEntry, Key("The cast: a list, or a spreadsheet.")]
    endings: Annotated[EndingsEntry | None, Key("How the story can end.")] = None
    rules: Annotated[RulesEntry | None, Key("Changes to the standard rules.")] = None
    deck: Annotated[Literal["standard", "tarot"] | DeckEntry, Key("The cards. Default: standard.")] = "standard"
    jokers: Annotated[list[JokerEntry], Key("Jokers to shuffle into the deck.", 0, 50)] = []
    omens: Annotated[list[OmenEntry], Key("With tarot, all 22 major arcana, from the Fool to the World.")] = []
    stats: Annotated[list[StatEntry], Key("What challenges test, in a game with backgrounds.", 0, 30)] = []
    backgrounds: Annotated[list[BackgroundEntry], Key("Pasts for the protagonist to choose from.", 0, 100)] = []
    keyword_picks: Annotated[PicksEntry | None, Key("How many keywords the protagonist takes.")] = None
    tangents: Annotated[TangentsEntry | None, Key("Things that happen far away, in a game with backgrounds.")] = None
    example: Annotated[list[ExampleEntry], Key("Your own example of play, turn by turn.", 0, 32)] = []
    chapters: Annotated[
        list[Token] | None,
        Key("The rulebook's chapters, in order. One that is left out is not printed.", 0, 1000, examples=CHAPTERS),
    ] = None
    sections: Annotated[list[SectionEntry], Key("Your own chapters for the rulebook.", 0, 1000)] = []
    look: Annotated[LookEntry | None, Key("How the kit looks.")] = None
    translations: Annotated[dict[Token, Later], Key("The theme's words in other languages: a file, or the keys.")] = {}
