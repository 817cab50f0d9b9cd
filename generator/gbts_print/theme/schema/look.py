"""The keys of a theme's look."""

# msgspec gives each entry its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated

from gbts_print.document.look import FONT_ROLES, ROLES
from gbts_print.theme.schema.keys import Entry, Key, Token, Words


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
