"""Finds a font for each character and has HarfBuzz shape it, once for each distinct word."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from operator import attrgetter

import uharfbuzz as hb
from msgspec import Struct

from gbts_print.document.capitals import capitals
from gbts_print.document.look import Family, FontFile
from gbts_print.text.fonts import Face, Font, graphemes, is_ideograph, is_right_to_left, is_wide, needs_no_glyph

_HEAVY = 600
_JOINER = "\u2060"
_NUMBER, _POSITION = attrgetter("codepoint"), attrgetter("position")
_OTHER_IDEOGRAPHS = re.compile(r"(ja|ko|yue|zh-(hant|tw|hk|mo))\b", re.IGNORECASE)
"""The languages that draw Chinese characters otherwise than the bundled fonts, which are for Simplified Chinese."""


class Voice(Struct, frozen=True, cache_hash=True):
    """All that decides a word's glyphs."""

    families: tuple[Family, ...]
    language: str
    bold: bool = False
    italic: bool = False
    tracking: int = 0
    caps: bool = False
    may_embolden: bool = True
    may_slant: bool = True
    """Whether a designer's font that has no bold, or no italic, may be made to look as if it had."""


class PlacedGlyph(Struct, frozen=True, eq=False, gc=False):
    number: int
    typed: str
    """The text that it stands for."""
    dx: int
    dy: int
    advance: int


class Shaped(Struct, frozen=True, eq=False, gc=False):
    """A word with the spaces after it, or as much of a word as one face has."""

    face: Face
    typed: str
    shown: str
    glyphs: tuple[PlacedGlyph, ...]
    width: int
    space: int
    """How much of the width is trailing spaces."""
    stretches: bool
    """Whether a justified line may widen the gap after it."""
    copied: str = ""
    """What a search or a copy should find here, where its glyphs alone would tell something else."""


class Typeface:
    """A list of families in one voice. A font is opened only when a character calls for it."""

    def __init__(self, voice: Voice, open_font: Callable[[FontFile], Font]) -> None:
        self.voice, self._open_font = voice, open_font
        self.needs_own_ideographs = bool(_OTHER_IDEOGRAPHS.match(voice.language))
        self.unprintable: set[str] = set()
        """The characters met so far that no font has, or that run from right to left."""
        self.borrowed: set[str] = set()
        """The letters met so far that a designer's font lacks, and another font stands in for."""
        self._faces: dict[int, Face] = {}
        self._words: dict[str | tuple[str, str], tuple[Shaped, ...]] = {}
        self._placed = cache(_placed)  # a few hundred serve a whole book
        self._in_first: set[str] = set()
        self._buffer = hb.Buffer()
        self._buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES

    def shape(self, typed: str, shown: str) -> tuple[Shaped, ...]:
        """Glyphs for `shown` that copy out of a PDF as `typed`, which has the same length."""
        return self.shape_each([typed], [shown])[0]

    def shape_each(self, typed: list[str], shown: list[str]) -> list[tuple[Shaped, ...]]:
        words = typed if shown is typed else [a if a == b else (a, b) for a, b in zip(typed, shown, strict=True)]
        known = self._words.get
        return [known(word) or self._shape_new(word) for word in words]

    def face(self, index: int) -> Face:
        if index not in self._faces:
            voice, family = self.voice, self.voice.families[index]
            # A letter that stands in among heavy ones must be heavy too.
            bold = voice.bold or (index > 0 and self.face(0).font.shaper.get_style_value(hb.StyleTag.WEIGHT) >= _HEAVY)
            file, is_bold, is_italic = family.nearest(bold, voice.italic)
            font = self._open_font(file)
            embolden = bold and not is_bold and (voice.may_embolden or font.is_bundled)
            slant = voice.italic and not is_italic and not family.upright and (voice.may_slant or font.is_bundled)
            features = dict.fromkeys(family.features, True) | ({"liga": False} if voice.tracking else {})
            self._faces[index] = Face(font, features, embolden, slant, voice.tracking)
        return self._faces[index]

    def _shape_new(self, word: str | tuple[str, str]) -> tuple[Shaped, ...]:
        typed, shown = (word, word) if isinstance(word, str) else word
        if self._first_has(self._cased(shown)):
            return self._words.setdefault(word, (self.shape_in(self.face(0), typed, shown),))
        shapes = [self.shape_in(self.face(at), typed[a:b], shown[a:b]) for at, a, b in self._runs(shown)]
        return self._words.setdefault(word, tuple(shapes))

    def _cased(self, text: str) -> str:
        return "".join(capitals(text, self.voice.language)) if self.voice.caps else text

    def _covers(self, index: int, text: str) -> bool:
        font, without = self.face(index).font, self.voice.families[index].without
        if self.needs_own_ideographs and font.is_bundled and any(map(is_ideograph, text)):
            return False
        return all((font.has(c) and c not in without) or needs_no_glyph(c) for c in text)

    def _first_covering(self, text: str) -> int | None:
        families = self.voice.families
        order = list(range(len(families)))
        if self.needs_own_ideographs and any(map(is_wide, text)):  # kana must match the characters beside them
            order.sort(key=lambda index: not isinstance(families[index].regular, bytes))
        return next((index for index in order if self._covers(index, self._cased(text))), None)

    def _first_has(self, text: str) -> bool:
        if self._in_first.issuperset(text):
            return True
        for character in set(text) - self._in_first:
            if is_right_to_left(character):
                self.unprintable.add(character)
            elif self._covers(0, character) and not (self.needs_own_ideographs and is_wide(character)):
                self._in_first.add(character)
        return self._in_first.issuperset(text)

    def _runs(self, text: str) -> list[tuple[int, int, int]]:
        """Stretches of the text, each with the first family that has all of it."""
        lacking = {c for c in text if not self._first_has(self._cased(c))}
        letters = {c for c in lacking if c.isalnum() and not is_wide(c)}
        if not self.face(0).font.is_bundled:
            self.borrowed |= letters
        # A word with one rare accent looks better wholly in the next font than patched from two.
        if all(map(str.isalpha, letters)) and letters == lacking and (whole := self._first_covering(text)) is not None:
            return [(whole, 0, len(text))]
        runs: list[tuple[int, int, int]] = []
        start = 0
        for cluster in graphemes(text):
            for piece in (cluster,) if self._first_covering(cluster) is not None else cluster:
                index, end = self._first_covering(piece), start + len(piece)
                if index is None:
                    self.unprintable.add(piece)
                elif runs and runs[-1][0] == index and runs[-1][2] == start:
                    runs[-1] = index, runs[-1][1], end
                else:
                    runs.append((index, start, end))
                start = end
        return runs

    def shape_in(self, face: Face, typed: str, shown: str) -> Shaped:
        buffer, tracking = self._buffer, face.tracking
        letters, meant = self._cased(shown), typed
        if len(letters) != len(shown):  # each glyph needs some text of its own, so ß as SS stands for ss
            pairs = zip(typed, capitals(shown, self.voice.language), strict=True)
            meant = "".join(c if len(upper) == 1 else upper.lower()[: len(upper)] for c, upper in pairs)
        buffer.clear_contents()
        buffer.add_str(letters)
        buffer.language = str(self.voice.language)
        buffer.guess_segment_properties()
        hb.shape(face.font.shaper, buffer, face.features)
        infos = buffer.glyph_infos
        one_for_one = len(infos) == len(meant) and letters.isascii()
        texts = meant if one_for_one else _texts(meant, [info.cluster for info in infos])
        assert len(texts) == len(infos)  # or `map` would drop some in silence
        glyphs = tuple(map(self._placed, map(_NUMBER, infos), texts, map(_POSITION, buffer.glyph_positions or ())))
        if not one_for_one:  # a few characters that seem to need no glyph do print, and would be a blank box
            self.unprintable.update([glyph.typed[0] for glyph in glyphs if not glyph.number])
        width, space, spaces = 0, 0, len(shown) - len(shown.rstrip(" "))
        for glyph in glyphs:
            width += glyph.advance + tracking
        for glyph in glyphs[-spaces:] if spaces else ():
            space += glyph.advance + tracking
        copied = typed if texts is not typed and glyphs and "".join(texts) != typed else ""
        return Shaped(face, typed, shown, glyphs, width, space, spaces > 0 or is_wide(shown[-1:]), copied)


def _placed(number: int, typed: str, position: tuple[int, int, int, int]) -> PlacedGlyph:
    return PlacedGlyph(number, typed, *position[:3])


def _texts(typed: str, clusters: list[int]) -> list[str]:
    """Share the typed characters out among the glyphs, so that every glyph has some and none is lost."""
    starts = sorted(set(clusters))
    if len(starts) == len(clusters):
        return [typed[start:end] for start, end in pairwise([0, *starts[1:], len(typed)])] if starts else []
    texts: list[str] = []
    for number, start in enumerate(starts):
        text = typed[start if number else 0 : starts[number + 1] if number + 1 < len(starts) else None]
        count = clusters.count(start)
        if count > len(text):
            text = unicodedata.normalize("NFD", text).ljust(count, _JOINER)
        texts += [*text[: count - 1], text[count - 1 :]]
    return texts
