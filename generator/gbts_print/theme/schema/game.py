"""The keys of the questionnaire, the rules, the deck and the endings."""

# msgspec gives each entry its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated, Literal

from gbts_print.rules.cards import Colour
from gbts_print.rules.ruleset import HIGHEST_COUNTER, LARGEST_HAND, LONGEST_JOURNEY, STANDARD_TURNS
from gbts_print.theme.schema.cast import PicturedEntry
from gbts_print.theme.schema.keys import Entry, Key, Markdown, Token, Words

PLAYER_COUNTS = {
    str(count): f"The length for {count} player{'s' * (count > 1)}. Default: {turns}."
    for count, turns in STANDARD_TURNS.items()
}


class QuestionEntry(Entry, frozen=True, kw_only=True):
    SHORT = "ask"
    ask: Annotated[Markdown, Key("The question.")]
    lines: Annotated[int, Key("How many lines to leave for the answer. Default: 3.", 0, 30)] = 3
    choices: Annotated[list[Words], Key("Answers to tick.", 0, 100)] = []
    about: Annotated[
        Literal["mission", "weakness", "partner"] | None,
        Key("Marks an answer that the ending asks about, or that makes a bond's partner."),
    ] = None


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
    min: Annotated[int | None, Key("The fewest players. Default: 3.", 1, 6)] = None
    max: Annotated[int | None, Key("The most players. Default: 6.", 1, 6)] = None


class RulesEntry(Entry, frozen=True, kw_only=True):
    match: Annotated[
        Literal["recruit", "bond"],
        Key("What a matching suit does: recruit the ally, or deepen a bond with one partner. Default: recruit."),
    ] = "recruit"
    sacrifice: Annotated[bool, Key("Whether a card on the track can be played. Default: true.")] = True
    hand: Annotated[int | None, Key("The cards in each hand. Default: 3.", 1, LARGEST_HAND)] = None
    secret_narrator: Annotated[bool, Key("Whether the narrator's card is played face down. Default: false.")] = False
    players: Annotated[PlayersEntry | None, Key("How many can play.")] = None
    turns: Annotated[
        int | dict[Token, int] | None,
        Key(
            "The journey's length: one number, or one for each count of players.",
            1,
            LONGEST_JOURNEY,
            names=PLAYER_COUNTS,
        ),
    ] = None
    extra_card_at: Annotated[
        int | None,
        Key("The counter that earns a further ending card. Default: two thirds of its start.", 1, HIGHEST_COUNTER),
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
