"""A look: the palette, fonts, named styles and art that dress a Document."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from gbts_print.document.art import Paint
from gbts_print.document.style import Style

Rgb = tuple[int, int, int]

ROLES = {
    "ink": "Running text.",
    "heading": "Chapter titles and names.",
    "accent": "Small headings, labels and links.",
    "ornament": "Rules, frames and ornaments. Never text.",
    "tint": "The pale fill of panels, table stripes and card slots.",
    "red": "Red suits.",
    "black": "Black suits.",
    "cover": "The ground of the cover.",
    "title": "Text on the cover.",
}
"""The colours that every look defines and a theme may change. `paper` is always white."""

FONT_ROLES = {
    "body": "Running text.",
    "heading": "Titles and names.",
    "label": "Small headings and labels.",
    "glyph": "Glyphs that are used as pictures.",
    "code": "Fenced blocks and code, in letters of one width.",
}

FontFile = Path | bytes
"""A static font with TrueType outlines: a bundled file, or a designer's after conversion."""


class Family(Struct, frozen=True, cache_hash=True):
    regular: FontFile
    bold: FontFile | None = None
    italic: FontFile | None = None
    bold_italic: FontFile | None = None
    features: tuple[str, ...] = ()
    """OpenType features to turn on, such as `lnum`."""
    without: str = ""
    """Characters to take from the next family, because this one draws them badly."""
    upright: bool = False
    """Never slanted to stand in for an italic: symbols and Chinese."""

    def nearest(self, bold: bool, italic: bool) -> tuple[FontFile, bool, bool]:
        """The file for this voice, and whether it is itself bold and italic. The rest has to be imitated."""
        if bold and italic and self.bold_italic:
            return self.bold_italic, True, True
        if italic and self.italic:
            return self.italic, False, True
        return (self.bold, True, False) if bold and self.bold else (self.regular, False, False)


class Look(Struct, frozen=True, eq=False):
    palette: Mapping[str, Rgb]
    fonts: Mapping[str, tuple[Family, ...]]
    """By role (body, heading, label, glyph): the families to try for each character, in order."""
    styles: Mapping[str, Style]
    smallest: float = 7
    """No text is set below this size, in points."""
    italics: bool = True
    justified: bool = True
    line_art: bool = False
    """Black on white: no fills, art in outline, pictures in pale grey."""

    def rgb(self, paint: Paint) -> Rgb:
        """The colour of any paint but "none" and "current"."""
        if " " in paint:
            first, percent, second = paint.split()
            share = float(percent.removesuffix("%")) / 100
            pairs = zip(self.rgb(first), self.rgb(second), strict=True)
            red, green, blue = (round(a * share + b * (1 - share)) for a, b in pairs)
            return red, green, blue
        return hex_rgb(paint) if paint.startswith("#") else self.palette[paint]


def hex_rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def luminance(colour: Rgb) -> float:
    """As WCAG defines it, from 0 for black to 1 for white."""
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
