"""Sizes pictures and places their art."""

import math

from msgspec import Struct

from gbts_print.document.art import Bitmap, Drawing, Glyph
from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Picture, Span
from gbts_print.document.picture_sizes import ROUND_INSET, aspect, picture_width
from gbts_print.document.style import MM, Style
from gbts_print.layout.blocks import Laid, Output, flow_of
from gbts_print.layout.frames import decoration_of, padding
from gbts_print.layout.pages import Area, Inking, PlacedBitmap, PlacedDrawing, Run, Tag, tag_under
from gbts_print.layout.paragraphs import SHARE_LEFT
from gbts_print.layout.typesetter import Typesetter
from gbts_print.text.fonts import EM
from gbts_print.text.shaping import Shaped, Voice

_TALLEST = 0.6
"""The share of a page that a picture of no stated size may fill."""
_FEWEST_PPI = 150
_HAIRLINE = 0.45
_SOLID_UP_TO = 8 * MM
"""In line art, a drawing this small would clog if it were outlined."""


class Artwork(Struct, frozen=True):
    """A picture ready to be placed in any area."""

    setter: Typesetter
    picture: Picture
    type: Type
    style: Style
    tag: Tag | None

    def place(self, out: Output, area: Area) -> None:
        art = self.picture.art
        if area.width <= 0 or area.height <= 0:
            return
        if isinstance(art, Glyph):
            self._place_glyph(out, art, area)
        elif self.style.fit == "stretch":
            self._place_one(out, art, area, None)
        elif self.style.fit == "repeat":
            width = max(area.height * aspect(art), MM)
            count = math.ceil(area.width / width)
            self.setter.spend(count, self.picture.source)
            left = area.x + (area.width - count * width) / 2
            for number in range(count):
                self._place_one(out, art, Area(left + number * width, area.y, width, area.height), area)
        else:
            cover = self.style.fit == "cover"
            width = (max if cover else min)(area.width, area.height * aspect(art))
            fitted = area.grown((width - area.width) / 2, (width / aspect(art) - area.height) / 2)
            self._place_one(out, art, fitted, area if cover else None)

    def _place_one(self, out: Output, art: Drawing | Bitmap, area: Area, clip: Area | None) -> None:
        look = self.setter.look
        if isinstance(art, Drawing):
            outlined = look.line_art and (clip or max(area.width, area.height) > _SOLID_UP_TO)
            outline = float(f"{_HAIRLINE * art.width / area.width:.2g}") if outlined else 0
            out.append(
                PlacedDrawing(art, Inking(look, self.setter.ink(self.type.colour), outline), area, clip, self.tag)
            )
            return
        if not art.scalable and art.width / area.width * 72 < _FEWEST_PPI:
            self.setter.problems.warn(
                f"this picture is too small to print well: it has only {art.width} × {art.height} pixels",
                art.source,
                "use a larger copy; 120 pixels for each centimetre on the page print sharply",
            )
        out.append(PlacedBitmap(art, look.line_art, area, clip, self.tag))

    def _place_glyph(self, out: Output, glyph: Glyph, area: Area) -> None:
        """Centred by its ink, since brush characters sit anywhere in their em."""
        brush = self.setter.text.typeface(Voice(self.setter.look.fonts["glyph"], self.setter.language))
        shapes = brush.shape(glyph.text, glyph.text)
        self.setter.missing.report(Span(glyph.text, glyph.source), brush)
        left, top, right, bottom = _ink_bounds(shapes)
        scale = min(area.width / max(right - left, 0.9 * EM), area.height / max(top - bottom, 0.9 * EM))
        if scale * EM < self.setter.look.smallest:
            if len(glyph.text) > 1 and area.height >= self.setter.look.smallest:
                self.setter.problems.error("this glyph is too long to be a picture", glyph.source, "use one character")
            scale = self.setter.look.smallest / EM
        x = area.x + area.width / 2 - (left + right) / 2 * scale
        baseline = area.y + area.height / 2 + (top + bottom) / 2 * scale
        for shaped in shapes:
            out.append(
                Run(x, baseline, shaped.face, scale * EM, self.setter.ink(self.type.colour), [shaped], 0, self.tag)
            )
            x += shaped.width * scale


def _ink_bounds(shapes: tuple[Shaped, ...]) -> tuple[float, float, float, float]:
    xs, ys, pen = [], [], 0
    for shaped in shapes:
        for glyph in shaped.glyphs:
            ink = shaped.face.font.shaper.get_glyph_extents(glyph.number)
            left, top = pen + glyph.dx + ink.x_bearing, glyph.dy + ink.y_bearing
            xs += [left, left + ink.width]
            ys += [top, top + ink.height]
            pen += glyph.advance
    return min(xs, default=0), max(ys, default=0), max(xs, default=0), min(ys, default=0)


def artwork(setter: Typesetter, picture: Picture, outer: Type, parent: Tag | None) -> Artwork:
    tag = tag_under(parent, "Figure", picture.alt) if picture.alt else None
    return Artwork(setter, picture, *setter.resolve(outer, picture.style), tag)


class Figure(Laid, frozen=True):
    artwork: Artwork
    room: float
    width: float

    def most_growth(self) -> float:
        contained = self.artwork.style.fit in (None, "contain")
        return max(self.width / aspect(self.artwork.picture.art) - self.height, 0) if contained else math.inf

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        style, width = self.artwork.style, self.width
        own = height if self.flow.grow else self.height
        if self.flow.grow and style.fit in (None, "contain"):
            ratio = aspect(self.artwork.picture.art)
            width = min(width, own * ratio)
            own = width / ratio
        area = Area(x + (self.room - width) * SHARE_LEFT[self.artwork.type.align], y + (height - own) / 2, width, own)
        if decoration := decoration_of(self.artwork.setter, style):
            decoration.draw(out, area)
        inset = padding(style)[0]
        if style.radius and style.radius * MM >= min(width, own) / 2:
            inset = max(inset, ROUND_INSET * min(width, own))
        self.artwork.place(out, area.grown(-inset, -inset))


def lay_picture(setter: Typesetter, picture: Picture, outer: Type, room: float, parent: Tag | None) -> Laid:
    art = artwork(setter, picture, outer, parent)
    style, ratio = art.style, aspect(picture.art)
    width = min(picture_width(picture, style) or room, room)
    if style.grow:
        height = (style.min_height or 0) * MM
    elif style.height:
        height = style.height * MM
    else:
        if isinstance(picture.art, Bitmap) and not picture.art.scalable and style.width is None:
            width = min(width, max(picture.art.width / _FEWEST_PPI * 72, 20 * MM))
        height = min(width / ratio, _TALLEST * setter.page_height)
    return Figure(height, flow_of(style, outer.scale), art, room, width)
