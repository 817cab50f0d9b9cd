"""Every key of a theme. This one definition checks themes and their translations, and gives the JSON Schema."""

# msgspec gives each entry its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated, Literal

from gbts_print.document.look import FONT_ROLES, ROLES
from gbts_print.rules.cards import Colour
from gbts_print.rules.ruleset import STANDARD_TURNS
from gbts_print.theme.keys import Entry, Key, Later, Markdown, Token, Words
from gbts_print.theme.model import CHAPTERS

RENAMED = {
    "protagonist": "The role that plays the main character.",
    "ally": "The role that plays someone who might help.",
    "narrator": "The role that sets the scene and plays the adversary.",
    "track": "The row in which companions are kept.",
    "turn": "One scene of the journey.",
    "companion": "An ally who has joined.",
}
PLAYER_COUNTS = {
    str(count): f"The length for {count} players. Default: {turns}." for count, turns in STANDARD_TURNS.items()
}


class TermEntry(Entry, frozen=True, kw_only=True):
    SHORT = "name"
    name: Annotated[Words | None, Key("Your word for it.")] = None
    plural: Annotated[Words | None, Key("Its plural, where the language's usual rule would be wrong.")] = None
    gender: Annotated[
        Literal["masculine", "feminine", "neuter", "plural"] | None,
        Key("Its grammatical gender, in a language that needs one.", translated=True),
    ] = None
    forms: Annotated[dict[Token, Words], Key("Any form that the language would get wrong, as in {the: Mara}.")] = {}


class CounterEntry(TermEntry, frozen=True, kw_only=True):
    start: Annotated[int | None, Key("Where the counter starts. Default: 6.", 1, 20)] = None
    description: Annotated[Markdown | None, Key("What it stands for, and what losing one looks like.")] = None


class QuestionEntry(Entry, frozen=True, kw_only=True):
    SHORT = "ask"
    ask: Annotated[Markdown, Key("The question.")]
    lines: Annotated[int, Key("How many lines to leave for the answer. Default: 3.", 0, 30)] = 3
    choices: Annotated[list[Words], Key("Answers to tick.", 0, 100)] = []
    about: Annotated[Literal["mission", "weakness"] | None, Key("Marks an answer that the ending asks about.")] = None


class PicturedEntry(Entry, frozen=True, kw_only=True):
    icon: Annotated[Token | None, Key("A bundled icon as its picture, by name.")] = None
    image: Annotated[Token | None, Key("A JPEG, PNG, WebP or SVG file as its picture.")] = None
    glyph: Annotated[Token | None, Key("A character or two as its picture, such as 鹅.")] = None
    alt: Annotated[Words | None, Key("What the picture shows, for those who cannot see it.")] = None


class CardEntry(Entry, frozen=True, kw_only=True):
    SHORT = "description"
    description: Annotated[Markdown | None, Key("A shorter description for the card.")] = None
    ally: Annotated[Markdown | None, Key("A shorter prompt as an ally for the card.")] = None
    adversary: Annotated[Markdown | None, Key("A shorter prompt as an adversary for the card.")] = None


class CharacterEntry(PicturedEntry, frozen=True, kw_only=True):
    for_: Annotated[Token | None, Key("The character's name in the original.", only_translated=True)] = None
    rank: Annotated[Token, Key("Its card's rank: A, 2 to 10, J, Q or K, or one of your own deck's.")]
    colour: Annotated[Token | None, Key("Its cards' colour, in a cast of 26.", examples=("red", "black"))] = None
    suit: Annotated[
        Token | None, Key("Its card's suit, in a cast of 52.", examples=("hearts", "diamonds", "spades", "clubs"))
    ] = None
    name: Annotated[Words, Key("What the character is called.")]
    description: Annotated[Markdown | None, Key("Who they are and what they want.")] = None
    ally: Annotated[Markdown | None, Key("How they might help.")] = None
    adversary: Annotated[Markdown | None, Key("How they might stand in the way.")] = None
    card: Annotated[CardEntry | None, Key("Shorter text for the character's printed card.")] = None


class CastFileEntry(Entry, frozen=True, kw_only=True):
    SHORT = "file"
    file: Annotated[Token, Key("A CSV, TSV, xlsx or ods file with a row for each character.")]
    columns: Annotated[dict[Token, Token], Key("Your heading for each key, as in {name: Nazwa}.")] = {}
    values: Annotated[dict[Token, Token], Key("Your words for ranks, suits and colours, as in {kier: hearts}.")] = {}
    encoding: Annotated[Token | None, Key("A CSV file's encoding.", examples=("utf-8", "cp1252", "cp1250"))] = None
    sheet: Annotated[Token | None, Key("The sheet that holds the cast. Default: the one with its headings.")] = None


class EndingEntry(Entry, frozen=True, kw_only=True):
    SHORT = "text"
    title: Annotated[Words | None, Key("What this ending is called.")] = None
    text: Annotated[Markdown | None, Key("What happens, or a question that asks the table.")] = None


class ConditionEntry(Entry, frozen=True, kw_only=True):
    SHORT = "text"
    when: Annotated[
        Literal["mission", "weakness", "counter", "companions", "story"],
        Key("What earns the card. Default: story, which the table judges."),
    ] = "story"
    at_least: Annotated[int | None, Key("The counter or the companions needed. Default: 1.", 1, 30)] = None
    text: Annotated[Markdown | None, Key("The condition in your own words.")] = None

    @classmethod
    def short_key(cls, text: str) -> str:
        return "when" if text.lower() in ("mission", "weakness", "counter", "companions") else "text"


class EndingsEntry(Entry, frozen=True, kw_only=True):
    success: Annotated[EndingEntry | None, Key("The journey ends well.")] = None
    bittersweet: Annotated[EndingEntry | None, Key("The journey ends well, at a price.")] = None
    failure: Annotated[EndingEntry | None, Key("The journey fails.")] = None
    conditions: Annotated[
        list[ConditionEntry] | None, Key("What earns one more ending card each, in place of the standard four.", 0, 12)
    ] = None


class PlayersEntry(Entry, frozen=True, kw_only=True):
    min: Annotated[int | None, Key("The fewest players. Default: 3.", 3, 6)] = None
    max: Annotated[int | None, Key("The most players. Default: 6.", 3, 6)] = None


class RulesEntry(Entry, frozen=True, kw_only=True):
    hand: Annotated[int | None, Key("The cards in each hand. Default: 3.", 1, 20)] = None
    secret_narrator: Annotated[bool, Key("Whether the narrator's card is played face down. Default: false.")] = False
    players: Annotated[PlayersEntry | None, Key("How many can play.")] = None
    turns: Annotated[
        int | dict[Token, int] | None,
        Key("The journey's length: one number, or one for each count of players.", 1, 30, names=PLAYER_COUNTS),
    ] = None
    extra_card_at: Annotated[
        int | None, Key("The counter that earns a further ending card. Default: two thirds of its start.", 1, 20)
    ] = None
    sacrifice_recruits: Annotated[bool, Key("Whether a sacrifice can win an ally over. Default: true.")] = True
    odds_appendix: Annotated[bool, Key("Whether the rulebook prints the ending's odds. Default: false.")] = False


class SuitEntry(Entry, frozen=True, kw_only=True):
    SHORT = "name"
    name: Annotated[Words, Key("What the suit is called.")]
    colour: Annotated[Colour | None, Key("Its colour, which a cast by colour needs.")] = None
    symbol: Annotated[Token | None, Key("A character that stands for it, such as 🔥.")] = None


class DeckEntry(Entry, frozen=True, kw_only=True):
    ranks: Annotated[list[Words], Key("The ranks from low to high. Each is worth its place in the list.", 2, 1000)]
    suits: Annotated[list[SuitEntry], Key("The suits.", 1, 500)]
    ace_beats: Annotated[list[Token], Key("The ranks that the lowest rank beats. Default: none.")] = []


class JokerEntry(PicturedEntry, frozen=True, kw_only=True):
    name: Annotated[Words, Key("What the joker is called.")]
    text: Annotated[Markdown | None, Key("What happens when it is played.")] = None
    counter: Annotated[int, Key("How far it moves the counter, as in -1 or +2. Default: 0.", -20, 20)] = 0


class OmenEntry(PicturedEntry, frozen=True, kw_only=True):
    SHORT = "text"
    name: Annotated[Words | None, Key("What the omen is called. Default: its arcanum's name.")] = None
    text: Annotated[Markdown, Key("How it colours the scene.")]


class StatEntry(Entry, frozen=True, kw_only=True):
    SHORT = "name"
    name: Annotated[Words, Key("What the stat is called.")]
    core: Annotated[bool, Key("Whether keywords are written under it. Default: false.")] = False
    description: Annotated[Markdown | None, Key("What it is tested for.")] = None


class KeywordEntry(Entry, frozen=True, kw_only=True):
    SHORT = "name"
    name: Annotated[Words, Key("The keyword.")]
    stats: Annotated[list[Token], Key("The core stats that it suits.")] = []
    description: Annotated[Markdown | None, Key("What it covers.")] = None


class TableEntry(Entry, frozen=True, kw_only=True):
    title: Annotated[Words | None, Key("What the table is called.")] = None
    die: Annotated[
        Token | None,
        Key("The die to roll. Default: d20 for a background, else as the rows go.", examples=("d6", "d66")),
    ] = None
    rows: Annotated[
        list[Markdown] | dict[Token, Markdown], Key("One row for each face, or rows by face or range, as in 1-3.")
    ]


class BackgroundEntry(PicturedEntry, frozen=True, kw_only=True):
    name: Annotated[Words, Key("What the background is called.")]
    description: Annotated[Markdown | None, Key("Who has it.")] = None
    modifiers: Annotated[dict[Token, int], Key("What it adds to each stat. One left out is 0.", -20, 20)] = {}
    keywords: Annotated[list[KeywordEntry], Key("The keywords that it offers.")] = []
    table: Annotated[TableEntry | None, Key("Its own d20 table for tangents.")] = None


class PicksEntry(Entry, frozen=True, kw_only=True):
    own: Annotated[int, Key("Keywords from the protagonist's own background. Default: 3.", 0, 20)] = 3
    other: Annotated[int, Key("Keywords from other backgrounds. Default: 1.", 0, 20)] = 1


class ChanceEntry(Entry, frozen=True, kw_only=True):
    die: Annotated[Token | None, Key("The die to roll. Default: d6.", examples=("d6", "d20"))] = None
    at_least: Annotated[int, Key("The lowest roll that brings a tangent. Default: 5.", 1, 100)] = 5


class TangentsEntry(Entry, frozen=True, kw_only=True):
    when: Annotated[Markdown | None, Key("When there may be one, as a short phrase. Default: after a sacrifice.")] = (
        None
    )
    chance: Annotated[ChanceEntry | None, Key("The roll that decides whether there is one.")] = None
    tables: Annotated[list[TableEntry], Key("The tables that every background shares.")] = []


class SectionEntry(Entry, frozen=True, kw_only=True):
    title: Annotated[Words, Key("The chapter's title.")]
    text: Annotated[Markdown | None, Key("The chapter's text.")] = None
    file: Annotated[Token | None, Key("A Markdown file, in place of text.", translated=True)] = None
    after: Annotated[Token | None, Key("The built-in chapter that it follows.", examples=CHAPTERS)] = None
    replaces: Annotated[Token | None, Key("The built-in chapter whose place it takes.", examples=CHAPTERS[:-1])] = None


class FontEntry(Entry, frozen=True, kw_only=True):
    SHORT = "file"
    file: Annotated[Token | None, Key("A TTF, OTF or WOFF2 file.", translated=True)] = None
    weight: Annotated[
        int | None, Key("For a variable font: 400 is regular and 700 bold.", 1, 1000, translated=True)
    ] = None


class FamilyEntry(FontEntry, frozen=True, kw_only=True):
    regular: Annotated[FontEntry | None, Key("The upright font, in place of file.")] = None
    bold: Annotated[FontEntry | None, Key("The font for strong text.")] = None
    italic: Annotated[FontEntry | None, Key("The font for emphasis.")] = None
    bold_italic: Annotated[FontEntry | None, Key("The font for both at once.")] = None


class LookEntry(Entry, frozen=True, kw_only=True):
    SHORT = "style"
    style: Annotated[
        Token | None,
        Key("The bundled look. Default: plain.", examples=("plain", "sun", "wasteland", "circuit", "sea")),
    ] = None
    colours: Annotated[dict[Token, Token], Key('Your colours: "#9a3b12", "#c30" or teal.', names=ROLES)] = {}
    fonts: Annotated[dict[Token, FamilyEntry], Key("Your fonts.", names=FONT_ROLES)] = {}
    cover: Annotated[Token | None, Key("A JPEG, PNG, WebP or SVG file for the cover.")] = None
    cover_alt: Annotated[Words | None, Key("What the cover shows, for those who cannot see it.")] = None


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
    sections: Annotated[list[SectionEntry], Key("Your own chapters for the rulebook.", 0, 1000)] = []
    look: Annotated[LookEntry | None, Key("How the kit looks.")] = None
    translations: Annotated[dict[Token, Later], Key("The theme's words in other languages: a file, or the keys.")] = {}
