"""A theme once read and checked. An empty Prose or a None stands for something that the designer left out."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from gbts_print.document.art import Art
from gbts_print.document.look import Family
from gbts_print.document.nodes import Prose, Text
from gbts_print.problems import Source
from gbts_print.rules.cards import Card, Colour, Rank, Suit
from gbts_print.rules.example import Example
from gbts_print.rules.ruleset import Ruleset

CHAPTERS = (
    "premise", "script", "safety", "setup", "questionnaire", "roles", "turn", "telling", "resolution", "example",
    "backgrounds", "ending", "characters", "rulings", "odds", "credits",
)  # fmt: skip
"""The rulebook's built-in chapters, in order."""


class Term(Struct, frozen=True):
    """A designer's own word for part of the game, with what a language needs to inflect it."""

    name: Text
    plural: Text | None = None
    gender: Literal["masculine", "feminine", "neuter", "plural"] | None = None
    forms: Mapping[Text, Text] = {}
    """Any form that the language's own rule would get wrong, by the name that its built-in text gives the form."""
    proper: bool = False
    """A name such as Mara, which takes no article."""


class Question(Struct, frozen=True):
    ask: Prose
    lines: int = 3
    choices: tuple[Text, ...] = ()
    about: Literal["mission", "weakness", "partner"] | None = None


class Blurb(Struct, frozen=True):
    description: Prose
    ally: Prose
    adversary: Prose


class Character(Struct, frozen=True):
    rank: Rank
    colour: Colour | None
    """Set when it stands for all of its rank in this colour."""
    suit: Suit | None
    """Set when it stands for one card. With neither, it stands for its whole rank."""
    cards: tuple[Card, ...]
    name: Text
    text: Blurb
    card_text: Blurb
    """The same as `text`, but for the parts that were given shorter for the card."""
    art: Art | None = None
    alt: Text | None = None
    missing: bool = False
    """A stand-in for cards that a draft leaves without a character."""


class Special(Struct, frozen=True):
    """A joker or an omen."""

    name: Text | None
    """An omen without one takes the name of its major arcanum."""
    text: Prose
    art: Art | None = None
    alt: Text | None = None


class Ending(Struct, frozen=True):
    title: Text | None
    text: Prose


class Chapter(Struct, frozen=True):
    """One of the theme's own `sections`. With neither `after` nor `replaces`, it follows the characters."""

    id: str
    """One that replaces a built-in chapter takes over its id, so that references to it still lead somewhere."""
    title: Text
    text: Prose
    after: str | None = None
    replaces: str | None = None


class Stat(Struct, frozen=True):
    name: Text
    core: bool
    description: Prose


class Keyword(Struct, frozen=True):
    name: Text
    stats: tuple[Stat, ...]
    description: Prose


class DieRow(Struct, frozen=True):
    first: int
    last: int
    text: Prose


class DieTable(Struct, frozen=True):
    title: Text | None
    die: int
    """Its sides; 66 is two six-sided dice read as tens and units."""
    rows: tuple[DieRow, ...]


class Background(Struct, frozen=True):
    name: Text
    description: Prose
    modifiers: tuple[int, ...]
    """One for each stat, in the stats' order."""
    keywords: tuple[Keyword, ...]
    table: DieTable | None
    art: Art | None = None
    alt: Text | None = None


class Tangents(Struct, frozen=True):
    when: Prose
    """Empty for the standard trigger, a sacrifice."""
    die: int
    at_least: int
    tables: tuple[DieTable, ...]


class Backgrounds(Struct, frozen=True):
    stats: tuple[Stat, ...]
    choices: tuple[Background, ...]
    own_keywords: int
    other_keywords: int
    tangents: Tangents


class ToldScene(Struct, frozen=True):
    """The designer's words for one turn of their example, or for its ending."""

    title: Text | None
    text: Prose
    after: Prose
    """What follows the result; for the ending, the epilogue."""
    keyword: Text | None


class Telling(Struct, frozen=True):
    """An example of play with its words."""

    example: Example
    background: int
    opening: Prose
    scenes: tuple[ToldScene, ...]
    """One for each of the example's turns."""
    ending: ToldScene


class OwnArt(Struct, frozen=True):
    """What a designer puts in place of one of the look's drawings."""

    art: Art | None
    """None switches the drawing off."""
    finished: bool = False
    """It has its own lettering."""
    alt: Text | None = None
    plates: bool = True
    """A cover's words stand on plates of colour, and not straight on the picture."""
    editions: Mapping[str, Text | None] = {}
    """The file that takes its place in low-ink or large-print, to be read if that is built. None is no picture."""


class LookChoice(Struct, frozen=True):
    style: str = "plain"
    colours: Mapping[str, Text] = {}
    """By role, each as "#rrggbb"."""
    fonts: Mapping[str, Family] = {}
    cover: Art | None = None
    cover_alt: Text | None = None
    art: Mapping[str, OwnArt] = {}
    fills_cards: bool = False
    """A character's own picture fills their card, behind the words."""


class Theme(Struct, frozen=True, eq=False):
    slug: str
    folder: Path
    source: Source
    """The theme's file as a whole."""
    language: Text
    languages: tuple[str, ...]
    """The theme's own language, then those that it has translations for."""
    draft: bool

    title: Text
    subtitle: Text | None
    tagline: Prose
    author: Text | None
    version: Text | None
    duration: Text | None
    notice: Prose
    """A line for both the cover and the credits."""
    premise: Prose
    credits: Prose
    dedication: Prose
    blurb: Prose
    licence: Prose

    rules: Ruleset
    words: Mapping[str, Term]
    """Those renamed among: counter, protagonist, ally, narrator, track, turn, companion, and so on."""
    counter_text: Prose
    condition_texts: tuple[Prose, ...]
    """The designer's wording of each of the rules' conditions; empty for the built-in one."""
    odds_appendix: bool

    questions: tuple[Question, ...]
    """Empty for the four standard ones."""
    characters: tuple[Character, ...]
    """In the deck's order: by colour or suit, then from low to high."""
    jokers: tuple[Special, ...]
    omens: tuple[Special, ...]
    """With a tarot deck, none or all 22, from the Fool to the World."""
    endings: Mapping[str, Ending]
    """Always success, bittersweet and failure."""
    backgrounds: Backgrounds | None
    example: Telling | None
    chapters: tuple[Chapter, ...]
    """The theme's own."""
    order: tuple[str, ...]
    """The id of each chapter that the rulebook prints, built-in or the theme's own."""
    look: LookChoice

    @property
    def language_suffix(self) -> str:
        """What tells a translation's files from the original's, such as -fr. The original has none."""
        return f"-{self.language}" * (self.language != self.languages[0])
