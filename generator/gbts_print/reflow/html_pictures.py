"""Sizes and frames a picture in HTML."""

from html import escape

from msgspec import structs

from gbts_print.document.art import Bitmap, Glyph
from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Picture
from gbts_print.document.picture_sizes import ROUND_INSET, natural_width, picture_width
from gbts_print.document.style import Style
from gbts_print.reflow.html_file import HtmlFile, class_attribute
from gbts_print.reflow.stylesheet import Place, Stylesheet
from gbts_print.reflow.web_fonts import WebFonts
from gbts_print.text.fonts import graphemes, is_wide

_SMALL, _SMALL_PIXELS, _LARGE_PIXELS = 32, 320, 1400
"""A picture up to so many millimetres wide needs only the fewer pixels."""
_UNSIZED = 30


class HtmlPictures:
    def __init__(self, styles: Stylesheet, fonts: WebFonts, file: HtmlFile) -> None:
        self._styles, self._fonts, self._file = styles, fonts, file

    def figure(self, picture: Picture, outer: Type, place: Place, caption: str) -> str:
        styles = self._styles
        type, style = styles.resolve(outer, picture.style)
        width = _width(picture, style)
        side = min(filter(None, (width, style.height)), default=_UNSIZED)
        inset = style.pad[0] if style.pad else 0
        if style.radius and style.radius >= side / 2:
            inset = max(inset, ROUND_INSET * side)  # keeps the art's corners inside a round frame
        style = structs.replace(style, width=width, pad=(inset, inset, inset, inset) if inset else None)
        rules = place(type, style) | styles.frame(type, style)
        if picture.portion:
            rules["width"] = f"{min(picture.portion, 1):.1%}"
        if width and "flex" in rules:
            rules |= {"flex": "none", "width": styles.length(width, type), "max-width": "100%", "min-width": "0"}
        elif "width" in rules and type.align == "centre":
            rules |= {"margin-left": "auto", "margin-right": "auto"}
        if style.height:
            rules["height"] = styles.length(style.height, type)
        around = {}
        if picture.place or caption:
            # Text runs round a picture and its caption together, so there the size is the whole figure's.
            moved = ("margin-top", "margin-bottom", *["width"] * (picture.place in ("left", "right")))
            around = {name: rules.pop(name) for name in moved if name in rules}
        classes = "picture", "sized" * bool(style.height), *styles.type(outer, type), styles.colours.ground(style.fill)
        pixels = _SMALL_PIXELS if width and width <= _SMALL else _LARGE_PIXELS
        art = self._art(picture, type, style, side - 2 * inset, pixels)
        framed = f"<div{class_attribute(*classes, styles.name(rules))}>{art}</div>"
        if not (picture.place or caption):
            return framed
        figure_classes = class_attribute(picture.place and f"place-{picture.place}", styles.name(around))
        return f"<figure{figure_classes}>{framed}{f'<figcaption>{caption}</figcaption>' * bool(caption)}</figure>"

    def backdrop(self, picture: Picture, outer: Type) -> str:
        return self._art(picture, *self._styles.resolve(outer, picture.style), _UNSIZED, _LARGE_PIXELS)

    def _art(self, picture: Picture, type: Type, style: Style, side: float, pixels: int) -> str:
        art, styles = picture.art, self._styles
        if not isinstance(art, Glyph):
            return self._file.picture(art, picture.alt, pixels, style.fit, styles.colours.line(type.colour))
        self._fonts.note(Type("glyph"), art.text)
        ems = sum(1 if is_wide(letter[0]) else 0.7 for letter in graphemes(art.text))
        sized = styles.name({"font-size": styles.length(side / max(ems, 1), type)})
        label = f'role="img" aria-label="{escape(picture.alt)}"' if picture.alt else 'aria-hidden="true"'
        return f'<span class="glyph font-glyph {sized}" {label}>{escape(art.text)}</span>'


def _width(picture: Picture, style: Style) -> float | None:
    """In millimetres, or None for all that there is."""
    if picture.portion or picture.place in ("page", "spread"):
        return None
    width = picture_width(picture, style, millimetre=1)
    has_pixels = isinstance(picture.art, Bitmap) and not picture.art.scalable
    return natural_width(picture.art) if not (width or style.height) and (picture.place or has_pixels) else width
