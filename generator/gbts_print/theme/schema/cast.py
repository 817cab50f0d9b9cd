"""The keys of characters, and of the spreadsheet that may hold them."""

# msgspec gives each entry its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated

from gbts_print.theme.schema.keys import Entry, Key, Markdown, Token, Words


class PicturedEntry(Entry, frozen=True, kw_only=True):
    icon: Annotated[Token | None, Key("A bundled icon as its picture, by name.", picks="icon")] = None
    image: Annotated[
        Token | None,
        Key("A JPEG, PNG, SVG, PDF, WebP, HEIC, AVIF, GIF, TIFF, BMP or PSD file as its picture.", picks="picture"),
    ] = None
    glyph: Annotated[Token | None, Key("A character or two as its picture, such as 鹅.")] = None
    alt: Annotated[
        Words | None, Key("What the picture shows, for those who cannot see it.", label="Picture description")
    ] = None


class CardEntry(Entry, frozen=True, kw_only=True):
    SHORT = "description"
    description: Annotated[Markdown | None, Key("A shorter description for the card.")] = None
    ally: Annotated[Markdown | None, Key("A shorter prompt as an ally for the card.")] = None
    adversary: Annotated[Markdown | None, Key("A shorter prompt as an adversary for the card.")] = None


class CharacterEntry(PicturedEntry, frozen=True, kw_only=True):
    for_: Annotated[
        Token | None, Key("The character's name in the original.", only_translated=True, label="Original name")
    ] = None
    rank: Annotated[Token, Key("Its card's rank: A, 2 to 10, J, Q or K, or your deck's. Alone, in a cast of 13.")]
    colour: Annotated[Token | None, Key("Its cards' colour, in a cast of 26.", examples=("red", "black"))] = None
    suit: Annotated[
        Token | None, Key("Its card's suit, in a cast of 52.", examples=("hearts", "diamonds", "spades", "clubs"))
    ] = None
    name: Annotated[Words, Key("What the character is called.")]
    description: Annotated[Markdown | None, Key("Who they are and what they want.")] = None
    ally: Annotated[Markdown | None, Key("How they might help.", label="As an ally")] = None
    adversary: Annotated[Markdown | None, Key("How they might stand in the way.", label="As an adversary")] = None
    card: Annotated[
        CardEntry | None, Key("Shorter text for the character's printed card.", label="Shorter text for the card")
    ] = None


class CastFileEntry(Entry, frozen=True, kw_only=True):
    SHORT = "file"
    file: Annotated[Token, Key("A CSV, TSV, xlsx, xls or ods file with a row for each character.", picks="spreadsheet")]
    columns: Annotated[dict[Token, Token], Key("Your heading for each key, as in {name: Nazwa}.")] = {}
    values: Annotated[dict[Token, Token], Key("Your words for ranks, suits and colours, as in {kier: hearts}.")] = {}
    encoding: Annotated[Token | None, Key("A CSV file's encoding.", examples=("utf-8", "cp1252", "cp1250"))] = None
    sheet: Annotated[Token | None, Key("The sheet that holds the cast. Default: the one with its headings.")] = None
