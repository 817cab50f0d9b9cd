"""Places a picture's art in an area."""

import math
from itertools import product

from msgspec import Struct, structs

from gbts_print.document.art import Bitmap, Drawing, Glyph
from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Picture, Span
from gbts_print.document.picture_sizes import FEWEST_PPI, aspect
from gbts_print.document.style import MM, Style
from gbts_print.layout.blocks import Output
from gbts_print.layout.pages import Area, Inking, Origin, PlacedBitmap, PlacedDrawing, Run, Tag, tag_under
from gbts_print.layout.typesetter import Fault, Typesetter
from gbts_print.problems import Problem
from gbts_print.text.fonts import EM
from gbts_print.text.shaping import Shaped, Voice

SHARE_LEFT = {"left": 0, "justify": 0, "centre": 0.5, "right": 1}
_MOST_CROP = 1.05
"""How much larger than the paper a page's art may be, so that lettering 4 mm inside an A5 picture stays whole."""
_MOST_MISFIT = 1.2
"""Art whose shape is further from the paper's than this was not made for it."""
_SEAM = 0.5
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
        elif self.style.fit == "page":
            self.fill_paper(out, area, area)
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

    def misfit(self, area: Area) -> float:
        """How many times too wide, or too tall, the art is for this area."""
        ratio = aspect(self.picture.art) * area.height / area.width
        return max(ratio, 1 / ratio)

    def fill_paper(self, out: Output, paper: Area, bleed: Area, crop: bool = False) -> None:
        """Nearly all of the art is on the paper, and its mirror image runs on from its edges through the bleed.

        Art of quite another shape is shown whole or, with `crop`, covers the paper.
        """
        art, misfit = self.picture.art, self.misfit(paper)
        if isinstance(art, Glyph):
            return self._place_glyph(out, art, paper)
        suits = misfit <= _MOST_MISFIT
        width = min(paper.width, paper.height * aspect(art)) * (min(misfit, _MOST_CROP) if suits else misfit**crop)
        area = paper.grown((width - paper.width) / 2, (width / aspect(art) - paper.height) / 2)
        decoration = structs.replace(self, tag=None)
        for across, down in product((-1, 0, 1), repeat=2) if suits or crop else ():
            # They overlap a little, or a viewer would show a hairline between them.
            x, y = area.x + across * (area.width - _SEAM), area.y + down * (area.height - _SEAM)
            if (across or down) and (shown := bleed.overlap(beside := Area(x, y, area.width, area.height))):
                decoration._place_one(out, art, beside, shown, (bool(across), bool(down)))
        return self._place_one(out, art, area, bleed)

    def _place_one(
        self,
        out: Output,
        art: Drawing | Bitmap,
        area: Area,
        clip: Area | None,
        mirrored: tuple[bool, bool] = (False, False),
    ) -> None:
        look = self.setter.look
        if not (self.picture.source.bundled or any(mirrored)):
            out.append(Origin(area, self.picture.source))
        if isinstance(art, Drawing):
            outlined = look.line_art and not art.is_painting and (clip or max(area.width, area.height) > _SOLID_UP_TO)
            outline = float(f"{_HAIRLINE * art.width / area.width:.2g}") if outlined else 0
            out.append(
                PlacedDrawing(
                    art, Inking(look, self.setter.ink(self.type.colour), outline), area, clip, self.tag, mirrored
                )
            )
            return
        if not art.scalable and art.width / area.width * 72 < FEWEST_PPI - 1:
            self.setter.warn(
                f"this picture is too small to print well: it has only {art.width} × {art.height} pixels",
                art.source,
                "use a larger copy; 120 pixels for each centimetre on the page print sharply",
            )
        out.append(PlacedBitmap(art, look.line_art, area, clip, self.tag, mirrored))

    def _place_glyph(self, out: Output, glyph: Glyph, area: Area) -> None:
        """Centred by its ink, since brush characters sit anywhere in their em."""
        brush = self.setter.text.typeface(Voice(self.setter.look.fonts["glyph"], self.setter.language))
        shapes = brush.shape(glyph.text, glyph.text)
        self.setter.check_letters(Span(glyph.text, glyph.source), brush)
        left, top, right, bottom = _ink_bounds(shapes)
        scale = min(area.width / max(right - left, 0.9 * EM), area.height / max(top - bottom, 0.9 * EM))
        if scale * EM < self.setter.look.smallest:
            if len(glyph.text) > 1 and area.height >= self.setter.look.smallest:
                too_long = Problem("error", "this glyph is too long to be a picture", glyph.source, "use one character")
                self.setter.faults.append(Fault("note", too_long))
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
