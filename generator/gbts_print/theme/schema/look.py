"""The keys of a theme's look."""

# msgspec gives each entry its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated, Literal

from gbts_print.document.look import FONT_ROLES, ROLES
from gbts_print.theme.schema.keys import Entry, Key, Token, Words

DRAWINGS = {
    "cover": "The front cover. Yours fills the page.",
    "cover-plain": "The ground of the front cover, when look.cover stands on it.",
    "back": "The back cover. Yours fills the page.",
    "logo": "Your mark, for the covers and the credits.",
    "story": "The picture that opens the story.",
    "opening": "The pictures above chapters' titles, taken in turn.",
    "spot": "The pictures that fill large gaps at the ends of chapters, taken in turn.",
    "tailpiece": "The small ornament for a small gap.",
    "ornament": "The small mark beside titles and in the mat's slots.",
    "emblem": "The badge on cards that have no picture, and on the mat.",
    "band": "A strip that repeats along the mat.",
    "page": "The ground of the rulebook's inside pages.",
    "frame": "The frame round each icon in the cast's gallery.",
    "mat": "The scene behind the mat.",
    "card-frame": "The border of each card's face.",
    "card-back": "The back of the cards.",
}
"""Every drawing that a look may have, and that a theme may replace."""
SERIES = ("opening", "spot")
"""Those of which there are several, numbered from 1."""


class FontEntry(Entry, frozen=True, kw_only=True):
    SHORT = "file"
    file: Annotated[Token | None, Key("A TTF, OTF or WOFF2 file.", translated=True, picks="font")] = None
    weight: Annotated[
        int | None, Key("For a variable font: 400 is regular and 700 bold.", 1, 1000, translated=True)
    ] = None


class FamilyEntry(FontEntry, frozen=True, kw_only=True):
    regular: Annotated[FontEntry | None, Key("The upright font, in place of file.")] = None
    bold: Annotated[FontEntry | None, Key("The font for strong text.")] = None
    italic: Annotated[FontEntry | None, Key("The font for emphasis.")] = None
    bold_italic: Annotated[FontEntry | None, Key("The font for both at once.")] = None


class ArtEntry(Entry, frozen=True, kw_only=True):
    SHORT = "file"
    file: Annotated[
        Token | None, Key("A picture, or none to switch the drawing off.", translated=True, picks="picture")
    ] = None
    finished: Annotated[bool, Key("For cover, back and card-back: it has its own lettering.")] = False
    plates: Annotated[bool, Key("For cover: false sets the words straight on the picture.")] = True
    alt: Annotated[Words | None, Key("What it shows, for those who cannot see it.")] = None
    low_ink: Annotated[Token | None, Key("Another picture for low ink, or none.", translated=True, picks="picture")] = (
        None
    )
    large_print: Annotated[
        Token | None, Key("Another picture for large print, or none.", translated=True, picks="picture")
    ] = None


class LookEntry(Entry, frozen=True, kw_only=True):
    SHORT = "style"
    style: Annotated[
        Token | None,
        Key("The bundled look. Default: plain.", examples=("plain", "bare", "sun", "wasteland", "circuit", "sea")),
    ] = None
    colours: Annotated[
        dict[Token, Token], Key('Your colours: "#9a3b12", "#c30" or teal.', names=ROLES, picks="colour")
    ] = {}
    fonts: Annotated[dict[Token, FamilyEntry], Key("Your fonts.", names=FONT_ROLES)] = {}
    cover: Annotated[
        Token | None,
        Key("A picture to stand inside the look's cover, under the title.", label="Cover picture", picks="picture"),
    ] = None
    cover_alt: Annotated[
        Words | None, Key("What the cover shows, for those who cannot see it.", label="Cover picture description")
    ] = None
    art: Annotated[
        dict[Token, ArtEntry | list[ArtEntry]],
        Key("Your pictures in place of the look's drawings.", 0, 100, names=DRAWINGS, label="Your own art"),
    ] = {}
    card_pictures: Annotated[
        Literal["grow", "fill"], Key("A character's image grows into the room that the text leaves, or fills the card.")
    ] = "grow"
