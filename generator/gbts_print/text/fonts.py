"""Font files, and what is known of a character before any font is asked."""

import unicodedata
from functools import cache

import uharfbuzz as hb
from icu4py.breakers import CharacterBreaker
from msgspec import Struct

from gbts_print.document.look import FontFile

EM = 1000
"""Glyphs are measured in thousandths of the type size, as PDF measures them."""
SLANT, EMBOLDEN = 0.2, 0.03
"""How far an imitated italic leans, and the width of an imitated bold's outline, as shares of the type size."""
_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
_BLANKS = "\u2800\u3164\uffa0"
"""Letters and symbols that are meant to be empty."""


class Font:
    """One font file."""

    def __init__(self, file: FontFile) -> None:
        self.is_bundled = not isinstance(file, bytes)
        # A file is mapped into memory, so that a large font costs only the glyphs that are used.
        self.shaper = hb.Font(hb.Face(file if isinstance(file, bytes) else hb.Blob.from_file_path(file)))
        self.shaper.scale = EM, EM
        self.has = cache(self._has)

    @property
    def name(self) -> str:
        return str(self.shaper.face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or "")

    def _has(self, character: str) -> bool:
        """Display fonts often list accented letters, and leave their glyphs empty."""
        if not (glyph := self.shaper.get_nominal_glyph(ord(character))):
            return False
        ink = self.shaper.get_glyph_extents(glyph)
        return bool(ink and ink.width) or character in _BLANKS or needs_no_glyph(character)


class Face(Struct, frozen=True, eq=False):
    """A font as one voice uses it. Where its family lacks a bold or an italic, the painter may imitate one."""

    font: Font
    features: dict[str, bool]
    embolden: bool
    slant: bool
    tracking: int


def is_wide(character: str) -> bool:
    """Chinese characters and their punctuation."""
    wide = character >= "\u2e80" and unicodedata.east_asian_width(character) in "WF"
    return wide and unicodedata.category(character) != "So"


def is_ideograph(character: str) -> bool:
    return character >= "\u3400" and unicodedata.name(character, "").startswith("CJK")


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in _RIGHT_TO_LEFT


def graphemes(text: str) -> list[str]:
    return list(CharacterBreaker(text, "en"))


def needs_no_glyph(character: str) -> bool:
    """Joiners and variation selectors print nothing, and HarfBuzz makes any kind of space from the plain one."""
    selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return selector or unicodedata.category(character) in ("Cf", "Zs")
