"""Works out the properties of an element from its own, its named styles and those that it inherits."""

from functools import cache
from typing import Any

from msgspec import Struct, structs

from gbts_print.document.art import Paint
from gbts_print.document.look import Look
from gbts_print.document.style import Align, Style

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


class Cascade:
    """One look's styles. A book has thousands of elements and few kinds of them, so each kind is worked out once."""

    def __init__(self, look: Look) -> None:
        self._styles = look.styles
        self._given = cache(_given)
        self._merged = cache(self._merge)
        self.resolve = cache(self._resolve)

    def _resolve(self, outer: Type, style: Style, under: str = "") -> tuple[Type, Style]:
        """An element's type and properties: its own, over the styles that it names, over those in `under`."""
        inherited, merged = self._merged(style, under)
        return structs.replace(outer, **inherited), merged

    def _merge(self, style: Style, under: str) -> tuple[dict[str, Any], Style]:
        named = [self._styles[name] for name in f"{under} {style.name}".split() if name in self._styles]
        merged = {name: value for layer in (*named, style) for name, value in self._given(layer)}
        return {name: merged[name] for name in _INHERITED if name in merged}, Style(**merged)


def _given(style: Style) -> list[tuple[str, Any]]:
    return [(name, value) for name, value in structs.asdict(style).items() if value is not None]
