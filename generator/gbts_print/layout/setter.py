"""What one layout run knows: the look's styles resolved, its pens, and the faults met on the way."""

from collections.abc import Callable
from typing import Literal, TypeVar

from msgspec import Struct, structs

from gbts_print.document.art import Paint
from gbts_print.document.look import Look, Rgb
from gbts_print.document.nodes import Span
from gbts_print.document.style import Align, Style
from gbts_print.layout.fonts import EM, Typeface, is_wide
from gbts_print.layout.pages import Stroke
from gbts_print.layout.paper import MM
from gbts_print.layout.words import Pen
from gbts_print.problems import Problem, Problems

T = TypeVar("T")
BLACK = (0, 0, 0)
_DOTS = (0.5, 2.0)
_INHERITED = ("font", "size", "leading", "colour", "bold", "italic", "caps", "tracking", "align", "hyphenate")


class Type(Struct, frozen=True, cache_hash=True):
    """The inherited properties in force at some point of the Document."""

    font: str = "body"
    size: float = 10
    leading: float = 1.3
    colour: Paint = "ink"
    bold: bool = False
    italic: bool = False
    caps: bool = False
    tracking: float = 0
    align: Align = "left"
    hyphenate: bool = False
    scale: float = 1
    floor: float = 0
    """Inside a box that shrinks its type: by how much, and the size at which it stops."""


class Fault(Struct, frozen=True):
    """Something that a trial layout got wrong. A word cut in two is ugly; an overflow cannot be printed."""

    kind: Literal["cut word", "overflow", "note"]
    problem: Problem | None = None


class Setter:
    def __init__(self, look: Look, language: str, problems: Problems) -> None:
        self.look, self.language, self.problems = look, language, problems
        self.faults: list[Fault] = []
        self.page_height = 0.0
        self._dressed: dict[tuple[Type, Style, str], tuple[Type, Style]] = {}
        self._typefaces: dict[tuple[str, bool, bool, float], Typeface] = {}
        self._pens: dict[tuple[Type, bool, bool, str, str], Pen] = {}

    def attempt(self, work: Callable[[], T]) -> tuple[T, list[Fault]]:
        """Do some layout and hand back its faults, which count only if the caller keeps them."""
        outer, self.faults = self.faults, []
        result = work()
        faults, self.faults = self.faults, outer
        return result, faults

    def dress(self, outer: Type, style: Style, under: str = "") -> tuple[Type, Style]:
        """An element's type and properties: its own, over the styles that it names, over those in `under`."""
        key = outer, style, under
        if key not in self._dressed:
            named = [self.look.styles[name] for name in f"{under} {style.name}".split() if name in self.look.styles]
            merged = {k: v for layer in (*named, style) for k, v in structs.asdict(layer).items() if v is not None}
            inherited = {name: merged[name] for name in _INHERITED if name in merged}
            self._dressed[key] = structs.replace(outer, **inherited), Style(**merged)
        return self._dressed[key]

    def size(self, type: Type) -> float:
        return round(max(type.size * type.scale, min(type.size, type.floor), self.look.smallest), 2)

    def pen(self, type: Type, span: Span) -> Pen:
        if span.style or span.code or span.link:
            under = "code-span" if span.code else "link" if span.link and not span.style else ""
            type, _ = self.dress(type, span.style or Style(), under)
        bold, italic = type.bold or span.bold, type.italic != span.italic
        if span.italic and (not self.look.italics or any(map(is_wide, span.text))):
            bold = True  # the emphasis must show where there are no italics
        key = type, bold, italic, span.link, span.page_of
        if key not in self._pens:
            typeface = self.typeface(type.font, bold, italic and self.look.italics, type.tracking)
            self._pens[key] = Pen(typeface, self.size(type), self.ink(type.colour), type.caps, span.link, span.page_of)
        return self._pens[key]

    def typeface(self, font: str, bold: bool = False, italic: bool = False, tracking: float = 0) -> Typeface:
        key = font, bold, italic, tracking
        if key not in self._typefaces:
            self._typefaces[key] = Typeface(self.look.fonts[font], bold, italic, round(tracking * EM))
        return self._typefaces[key]

    def ink(self, paint: Paint) -> Rgb:
        return BLACK if self.look.line_art or paint == "none" else self.look.rgb(paint)

    def fill(self, paint: Paint | None) -> Rgb | None:
        if paint is None or paint == "none":
            return None
        return self.look.rgb("paper" if self.look.line_art else paint)  # it must still hide what lies behind it

    def stroke(self, style: Style) -> Stroke | None:
        if style.stroke is None or style.stroke == "none":
            return None
        width, dash = style.stroke_width or 0.6, (style.dash * MM,) if style.dash else ()
        if not self.look.line_art:
            return Stroke(self.ink(style.stroke), width, dash)
        # In black, a fine rule would shout; dots keep it as quiet as its colour did.
        return Stroke(BLACK, 0.5, _DOTS) if width < 0.5 else Stroke(BLACK, width * 0.6, dash)
