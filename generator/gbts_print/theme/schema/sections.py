"""The keys of a theme's own chapters."""

# msgspec gives each entry its own copy of an empty default.

from typing import Annotated

from gbts_print.theme.model import CHAPTERS
from gbts_print.theme.schema.keys import Entry, Key, Markdown, Token, Words


class SectionEntry(Entry, frozen=True, kw_only=True):
    id: Annotated[
        Token | None, Key("Its name in links and in the order of chapters. By default, its title's slug.")
    ] = None
    title: Annotated[Words | None, Key("The chapter's title. Without one, each top heading starts a chapter.")] = None
    text: Annotated[Markdown | None, Key("The chapter's text.")] = None
    file: Annotated[
        Token | None, Key("A Markdown or Word file, in place of text.", translated=True, picks="manuscript")
    ] = None
    after: Annotated[Token | None, Key("The built-in chapter that it follows.", examples=CHAPTERS)] = None
    replaces: Annotated[Token | None, Key("The built-in chapter whose place it takes.", examples=CHAPTERS[:-1])] = None
    original: "SectionEntry | None" = None
    """In a translation that has its own text, the entry that it translates."""
