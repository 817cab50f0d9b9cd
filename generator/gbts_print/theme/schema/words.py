"""The keys that rename parts of the game."""

# msgspec gives each entry its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated, Literal

from gbts_print.theme.schema.keys import Entry, Key, Markdown, Token, Words

RENAMED = {
    "protagonist": "The role that plays the main character.",
    "ally": "The role that plays someone who might help.",
    "narrator": "The role that sets the scene and plays the adversary.",
    "track": "The row in which companions are kept.",
    "turn": "One scene of the journey.",
    "companion": "An ally who has joined; in a bond game, a moment shared.",
    "character": "What a card stands for.",
    "adversary": "What the narrator's card brings into a scene.",
    "sacrifice": "Playing a card from the track. Give a noun.",
}


class TermEntry(Entry, frozen=True, kw_only=True):
    SHORT = "name"
    name: Annotated[Words | None, Key("Your word for it.")] = None
    plural: Annotated[Words | None, Key("Its plural, where the language's usual rule would be wrong.")] = None
    gender: Annotated[
        Literal["masculine", "feminine", "neuter", "plural"] | None,
        Key("Its grammatical gender, in a language that needs one; plural for several protagonists.", translated=True),
    ] = None
    proper: Annotated[bool, Key("It is a name, such as Mara, and takes no article.", translated=True)] = False
    forms: Annotated[dict[Token, Words], Key("Any form that the language would get wrong, as in {the: Mara}.")] = {}


class CounterEntry(TermEntry, frozen=True, kw_only=True):
    start: Annotated[int | None, Key("Where the counter starts. Default: 6.", 1, 20)] = None
    description: Annotated[Markdown | None, Key("What it stands for, and what losing one looks like.")] = None
