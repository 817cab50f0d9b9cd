"""What one layout run knows: the look's styles resolved, its pens, and the faults met on the way."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Literal, TypeVar

from msgspec import Struct

from gbts_print.document.art import Paint
from gbts_print.document.cascade import Cascade, Type
from gbts_print.document.look import Look, Rgb
from gbts_print.document.nodes import Span
from gbts_print.document.style import MM, Style
from gbts_print.layout.blocks import Laid
from gbts_print.layout.pages import Stroke, Tag
from gbts_print.problems import Problem, Source, refusal
from gbts_print.text.cache import TextCache
from gbts_print.text.fonts import EM, is_wide
from gbts_print.text.shaping import Typeface, Voice
from gbts_print.text.words import Pen

T = TypeVar("T")
BLACK = (0, 0, 0)
MOST_STEPS = 250_000
_SCRIPTS = {"": (1, 0), "super": (0.7, 0.35), "sub": (0.7, -0.15)}
"""The size and the rise of each, as shares of the type size."""
_STRIKE, _UNDERLINE = 0.26, -0.13
_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_DOTS = (0.5, 2.6)


class Fault(Struct, frozen=True):
    """Something that a trial layout got wrong. A word cut in two is ugly; an overflow cannot be printed."""

    kind: Literal["cut word", "overflow", "note"]
    problem: Problem | None = None
    lacking: tuple[Span, Typeface] | None = None
    """Words that their font may not have all the letters for."""


class Typesetter:
    def __init__(self, look: Look, language: str, text: TextCache, lay_note: "LayNote") -> None:
        self.look, self.language, self.text = look, language, text
        self.faults: list[Fault] = []
        self.page_height = 0.0
        self.foot: tuple[Type, float] | None = None
        """The type and the width of footnotes, on pages that flow."""
        self.has_notes = False
        self.lay_note = lay_note
        self.steps = 0.0
        self._pens: dict[object, Pen] = {}
        self.resolve, self.ink = Cascade(look).resolve, cache(partial(_ink, look))
        self.fill, self.stroke = cache(partial(_fill, look)), cache(partial(_stroke, look))

    def spend(self, steps: float, source: Source) -> None:
        """A step is a block or a line, and trying one again at another size is another."""
        self.steps += steps
        if self.steps > MOST_STEPS:
            hint = "split the text between games, or look for boxes that shrink inside boxes that shrink"
            raise refusal(f"laying this piece out takes more than the limit of {MOST_STEPS:,} steps", source, hint)

    def warn(self, message: str, source: Source, hint: str) -> None:
        self.faults.append(Fault("note", Problem("warning", message, source, hint)))

    def check_letters(self, span: Span, typeface: Typeface) -> None:
        """Once they are shaped."""
        if not (typeface.unprintable.isdisjoint(span.text) and typeface.borrowed.isdisjoint(span.text)):
            self.faults.append(Fault("note", lacking=(span, typeface)))

    def attempt(self, work: Callable[[], T]) -> tuple[T, list[Fault]]:
        """Do some layout and hand back its faults, which count only if the caller keeps them."""
        outer, self.faults = self.faults, []
        result = work()
        faults, self.faults = self.faults, outer
        return result, faults

    def tag_for(self, style: Style, parent: Tag | None) -> Tag | None:
        """What an element's content goes under, by what it reads as."""
        if not (style.reads_as and parent):
            return parent
        if style.reads_as == "group":
            return Tag("Sect", parent, is_group=True)
        group: Tag | None = parent
        while group and not group.is_group:
            group = group.parent
        heading = Tag("H1", group, leads=True)
        return Tag("Span", heading, leads=style.reads_as == "index") if group else parent

    def size(self, type: Type) -> float:
        return round(max(type.size * type.scale, min(type.size, type.floor), self.look.smallest), 2)

    def pen(self, type: Type, span: Span, note: int = 0) -> Pen:
        text, language = span.text, span.source.language or self.language
        # The emphasis must show where there are no italics.
        bold = span.bold or (span.italic and (not self.look.italics or any(map(is_wide, text))))
        hollow = False
        if not text.isascii():
            hollow = self.look.line_art and ("♥" in text or "♦" in text)  # in black, they tell red apart
            language = "ja" if not language.startswith("zh") and _KANA.search(text) else language
        marked = span.script, span.struck, span.underlined, span.icon and (span.icon, text)
        key = type, bold, hollow, language, note, span.italic, span.code, span.style, span.link, span.page_of, marked
        return self._pens.get(key) or self._pens.setdefault(key, self._pen(type, span, bold, hollow, language, note))

    def _pen(self, type: Type, span: Span, bold: bool, hollow: bool, language: str, note: int) -> Pen:
        if span.style or span.code or span.link:
            type, _ = self.resolve(type, span.style or Style(), span.usual_style)
        italic, is_text = type.italic != span.italic and self.look.italics, type.font == "body"
        voice = Voice(
            self.look.fonts[type.font], language, type.bold or bold, italic, round(type.tracking * EM), type.caps,
            may_embolden=is_text or bold, may_slant=is_text or span.italic,
        )  # fmt: skip
        size, (scale, rise) = self.size(type), _SCRIPTS[span.script or ("super" if note else "")]
        lines = (_STRIKE,) * span.struck + (_UNDERLINE,) * span.underlined
        return self.text.pen(
            self.text.typeface(voice), max(round(size * scale, 2), self.look.smallest), type.colour, hollow,
            span.link, span.page_of, rise * size, lines, span.icon, span.text if span.icon else "", note,
        )  # fmt: skip


LayNote = Callable[[Typesetter, Span, Type, float, Tag], Laid]
"""A note holds blocks of any kind, so the paragraph that marks it cannot lay it alone."""


def _ink(look: Look, paint: Paint) -> Rgb:
    return BLACK if look.line_art or paint == "none" else look.rgb(paint)


def _fill(look: Look, paint: Paint | None) -> Rgb | None:
    if paint is None or paint == "none":
        return None
    return look.rgb("paper" if look.line_art else paint)  # it must still hide what lies behind it


def _stroke(look: Look, style: Style) -> Stroke | None:
    if style.stroke is None or style.stroke == "none":
        return None
    width, dash = style.stroke_width or 0.6, (style.dash * MM,) if style.dash else ()
    if not look.line_art:
        return Stroke(_ink(look, style.stroke), width, dash)
    # In black, a fine rule would shout; dots keep it as quiet as its colour did.
    return Stroke(BLACK, 0.5, _DOTS) if width < 0.5 else Stroke(BLACK, width * 0.6, dash)
