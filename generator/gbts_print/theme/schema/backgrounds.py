"""The keys of the backgrounds module."""

# msgspec gives each entry its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated

from gbts_print.theme.schema.cast import PicturedEntry
from gbts_print.theme.schema.keys import Entry, Key, Markdown, Token, Words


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
