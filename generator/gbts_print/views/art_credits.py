"""Whom the icons in a theme must be credited to, wherever they stand: on a card, in a chapter, in a sentence."""

from collections.abc import Mapping

from msgspec import Struct, structs

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.document.nodes import Text
from gbts_print.document.style import Style
from gbts_print.problems import Source
from gbts_print.theme.model import Background, Character, Special, Theme


def icon_authors(theme: Theme, *, portraits: bool = True) -> list[Text]:
    """Without `portraits`, for a piece that prints the words of the cast but not its pictures."""
    names: set[str] = set()
    waiting: list[object] = [theme]
    while waiting:
        match value := waiting.pop():
            case Drawing():
                names.update(value.credit)
            case str() | int() | None | Source() | Style() | Bitmap():
                pass
            case Character() | Special() | Background() if value.art and not portraits:
                waiting.append(structs.replace(value, art=None))
            case Struct():
                waiting += structs.astuple(value)
            case tuple():
                waiting += value
            case Mapping():
                waiting += value.values()
    return [Text(name, theme.source) for name in sorted(names, key=str.lower)]
