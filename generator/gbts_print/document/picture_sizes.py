"""The size that a picture asks for, on paper and on screen alike."""

import math

from gbts_print.document.art import Art, Bitmap, Glyph
from gbts_print.document.nodes import Picture
from gbts_print.document.style import MM, Style

FEWEST_PPI = 150
ROUND_INSET = 0.17
"""The share of a round frame, on each side, that keeps the art's corners inside it."""


def aspect(art: Art) -> float:
    return 1 if isinstance(art, Glyph) else art.width / art.height


def picture_width(picture: Picture, style: Style, millimetre: float = MM) -> float | None:
    """The width that its style asks for. It is in points, unless a millimetre is given another length."""
    if isinstance(style.width, float | int):
        return style.width * millimetre
    if style.height and style.fit in (None, "contain"):
        return style.height * millimetre * aspect(picture.art)
    return None


def natural_width(art: Art) -> float | None:
    """In millimetres: what its file states, and for a bitmap no more than its pixels can fill well."""
    if isinstance(art, Glyph):
        return None
    if isinstance(art, Bitmap) and not art.scalable:
        return min(art.natural_width or math.inf, art.width / FEWEST_PPI * 25.4)
    return art.natural_width or None
