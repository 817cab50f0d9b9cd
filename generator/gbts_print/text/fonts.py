"""Finds a font for each character and has HarfBuzz shape it, once for each distinct word."""

import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from operator import attrgetter

import uharfbuzz as hb
from icu4py.breakers import CharacterBreaker
from msgspec import Struct

from gbts_print.document.look import Family, FontFile

EM = 1000
"""Glyphs are measured in thousandths of the type size, as PDF measures them."""

SLANT, EMBOLDEN = 0.2, 0.03
"""How far an imitated italic leans, and the width of an imitated bold's outline, as shares of the type size."""

_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
_HEAVY = 600
_JOINER = "\u2060"
_NUMBER, _POSITION = attrgetter("codepoint"), attrgetter("position")


class Font:
    """One font file."""

    def __init__(self, file: FontFile) -> None:
        # A file is mapped into memory, so that a large font costs only the glyphs that are used.
        self.shaper = hb.Font(hb.Face(file if isinstance(file, bytes) else hb.Blob.from_file_path(file)))
        self.shaper.scale = EM, EM

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))


@lru_cache(maxsize=64)
def open_font(file: FontFile) -> Font:
    return Font(file)


class Face(Struct, frozen=True, eq=False):
    """A font as one voice uses it. Where its family lacks a bold or an italic, the painter imitates one."""

    font: Font
    features: dict[str, bool]
    embolden: bool
    slant: bool
    tracking: int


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


def is_wide(character: str) -> bool:
    """Chinese characters and their punctuation."""
    return character >= "\u2e80" and unicodedata.east_asian_width(character) in "WF" and not _is_symbol(character)


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in _RIGHT_TO_LEFT


def graphemes(text: str) -> list[str]:
    return list(CharacterBreaker(text, "en"))


def _is_symbol(character: str) -> bool:
    return unicodedata.category(character) == "So"


def _needs_no_glyph(character: str) -> bool:
    """Joiners and variation selectors print nothing, and HarfBuzz makes any kind of space from the plain one."""
    selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return selector or unicodedata.category(character) in ("Cf", "Zs")


class Typeface:
    """A list of families in one weight and slope. A font is opened only when a character calls for it."""

    def __init__(self, families: tuple[Family, ...], bold: bool, italic: bool, tracking: int) -> None:
        self._families, self._bold, self._italic, self._tracking = families, bold, italic, tracking
        self._faces: dict[int, Face] = {}
        self._words: dict[str | tuple[str, str], tuple[Shaped, ...]] = {}
        self._placed = cache(_placed)  # a few hundred serve a whole book
        self._in_first: set[str] = set()
        self._buffer = hb.Buffer()
        self._buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self.unprintable: set[str] = set()
        """The characters met so far that no font has, or that run from right to left."""

    def shape(self, typed: str, shown: str) -> tuple[Shaped, ...]:
        """Glyphs for `shown` that copy out of a PDF as `typed`, which has the same length."""
        return self.shape_each([typed], [shown])[0]

    def shape_each(self, typed: list[str], shown: list[str]) -> list[tuple[Shaped, ...]]:
        words = typed if shown is typed else [a if a == b else (a, b) for a, b in zip(typed, shown, strict=True)]
        known = self._words.get
        return [known(word) or self._shape_new(word) for word in words]

    def _shape_new(self, word: str | tuple[str, str]) -> tuple[Shaped, ...]:
        typed, shown = (word, word) if isinstance(word, str) else word
        if self._in_first.issuperset(shown) or self._first_has(shown):
            return self._words.setdefault(word, (self.shape_in(self._faces[0], typed, shown),))
        shapes = [self.shape_in(self._face(at), typed[a:b], shown[a:b]) for at, a, b in self._runs(shown)]
        return self._words.setdefault(word, tuple(shapes))

    def _face(self, index: int) -> Face:
        if index not in self._faces:
            family, bold, italic = self._families[index], self._bold, self._italic
            # A letter that stands in among heavy ones must be heavy too.
            bold = bold or (index > 0 and self._face(0).font.shaper.get_style_value(hb.StyleTag.WEIGHT) >= _HEAVY)
            file, is_bold, is_italic = family.nearest(bold, italic)
            embolden, slant = bold and not is_bold, italic and not is_italic and not family.upright
            features = dict.fromkeys(family.features, True) | ({"liga": False} if self._tracking else {})
            self._faces[index] = Face(open_font(file), features, embolden, slant, self._tracking)
        return self._faces[index]

    def _covers(self, index: int, text: str) -> bool:
        font, without = self._face(index).font, self._families[index].without
        return all((font.has(c) and c not in without) or _needs_no_glyph(c) for c in text)

    def _first_covering(self, text: str) -> int | None:
        return next((index for index in range(len(self._families)) if self._covers(index, text)), None)

    def _first_has(self, text: str) -> bool:
        for character in set(text) - self._in_first:
            if is_right_to_left(character):
                self.unprintable.add(character)
            elif self._covers(0, character):
                self._in_first.add(character)
        return self._in_first.issuperset(text)

    def _runs(self, text: str) -> list[tuple[int, int, int]]:
        """Stretches of the text, each with the first family that has all of it."""
        lacking = set(text) - self._in_first
        # A word with one rare accent looks better wholly in the next font than patched from two.
        if all(c.isalpha() and not is_wide(c) for c in lacking) and (whole := self._first_covering(text)) is not None:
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
        buffer, tracking = self._buffer, self._tracking
        buffer.clear_contents()
        buffer.add_str(shown)
        buffer.guess_segment_properties()
        hb.shape(face.font.shaper, buffer, face.features)
        infos = buffer.glyph_infos
        one_for_one = len(infos) == len(typed) and shown.isascii()
        texts = typed if one_for_one else _texts(typed, [info.cluster for info in infos])
        assert len(texts) == len(infos)  # or `map` would drop some in silence
        glyphs = tuple(map(self._placed, map(_NUMBER, infos), texts, map(_POSITION, buffer.glyph_positions or ())))
        if not one_for_one:  # a few characters that seem to need no glyph do print, and would be a blank box
            self.unprintable.update([glyph.typed[0] for glyph in glyphs if not glyph.number])
        width, space, spaces = 0, 0, len(shown) - len(shown.rstrip(" "))
        for glyph in glyphs:
            width += glyph.advance + tracking
        for glyph in glyphs[-spaces:] if spaces else ():
            space += glyph.advance + tracking
        return Shaped(face, typed, shown, glyphs, width, space, spaces > 0 or is_wide(shown[-1:]))


@lru_cache(64)
def typeface(families: tuple[Family, ...], bold: bool, italic: bool, tracking: int) -> Typeface:
    """Shared by every piece and edition, which have most of their words in common."""
    return Typeface(families, bold, italic, tracking)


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
