"""Sizes pictures, with their captions."""

import math

from msgspec import structs

from gbts_print.document.art import Bitmap
from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Picture
from gbts_print.document.picture_sizes import FEWEST_PPI, ROUND_INSET, aspect, natural_width, picture_width
from gbts_print.document.style import MM, Style
from gbts_print.layout.artwork import SHARE_LEFT, Artwork, artwork
from gbts_print.layout.blocks import NOTHING, SLACK, Flow, Laid, Output, flow_of
from gbts_print.layout.frames import decoration_of, padding
from gbts_print.layout.pages import Area, Panel, Tag, tag_under
from gbts_print.layout.paragraphs import lay_paragraph, paragraph_widths
from gbts_print.layout.typesetter import Typesetter

_TALLEST = 0.6
"""The share of a page that a picture of no stated size may fill."""
_TALLEST_ASKED_FOR = 0.97
_GIVE, _LEAST_TO_GIVE = 0.15, 24 * MM
_BAND = 2.5
_NARROWEST_CAPTION = 60 * MM
_BESIDE, _MOST_BESIDE = 0.42, 0.62
"""The share of the column that a picture with text beside it takes at most, unasked and when asked."""
_PLATE_CAPTION_PAD = 2 * MM


class Figure(Laid, frozen=True):
    artwork: Artwork
    room: float
    width: float
    caption: Laid = NOTHING
    caption_width: float = 0

    @property
    def _below(self) -> float:
        return self.caption.flow.before + self.caption.height

    def give(self) -> float:
        """An asked-for size is kept, a small picture has too little, and a band would fall short of the text."""
        picture, style, own = self.artwork.picture, self.artwork.style, self.height - self._below
        is_asked = picture.place and (picture.portion or style.width)
        is_band = style.fit in ("stretch", "repeat") or aspect(picture.art) > _BAND
        return 0 if is_asked or is_band or own < _LEAST_TO_GIVE else _GIVE * own

    def shrunk(self, by: float) -> Laid:
        return structs.replace(self, height=self.height - by)

    def most_growth(self) -> float:
        style = self.artwork.style
        most = self.width / aspect(self.artwork.picture.art) if style.fit in (None, "contain") else math.inf
        return max(min(most, style.height * MM if style.height else most) - self.height, 0)

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        style, width, left = self.artwork.style, self.width, SHARE_LEFT[self.artwork.type.align]
        own = (height if self.flow.grow else self.height) - self._below
        if (self.flow.grow or self.artwork.picture.place) and style.fit in (None, "contain"):
            ratio = aspect(self.artwork.picture.art)
            width = min(width, own * ratio)
            own = width / ratio
        area = Area(x + (self.room - width) * left, y + (height - self._below - own) / 2, width, own)
        if decoration := decoration_of(self.artwork.setter, style):
            decoration.draw(out, area)
        inset = padding(style)[0]
        if style.radius and style.radius * MM >= min(width, own) / 2:
            inset = max(inset, ROUND_INSET * min(width, own))
        self.artwork.place(out, area.grown(-inset, -inset))
        below = area.y + own + self.caption.flow.before
        self.caption.draw(out, x + (self.room - self.caption_width) * left, below, self.caption.height)


def lay_picture(setter: Typesetter, picture: Picture, outer: Type, room: float, parent: Tag | None) -> Laid:
    art = artwork(setter, picture, outer, parent)
    style, width = art.style, width_in(room, picture, art.style)
    flow = flow_of(style, outer.scale)
    caption_width = min(max(width, _NARROWEST_CAPTION), room)
    caption = _caption(art, outer, caption_width, parent)
    below = caption.flow.before + caption.height
    if style.grow:
        height = (style.min_height or 0) * MM
    elif style.height:
        height = style.height * MM
    else:
        is_asked = picture.place and (style.width or picture.portion or picture.place in ("page", "spread"))
        most = _TALLEST_ASKED_FOR * setter.page_height - below if is_asked else _TALLEST * setter.page_height
        height = min(width / aspect(picture.art), max(most, 0.1 * setter.page_height))
    if picture.place:
        flow = structs.replace(flow, drifts=True)
    return Figure(height + below, flow, art, room, width, caption, caption_width)


def width_in(room: float, picture: Picture, style: Style) -> float:
    """What it asks for or else, in a designer's text, its natural width. A bitmap is never blown up unasked."""
    art, beside = picture.art, picture.place in ("left", "right")
    if asked := picture.portion * room or picture_width(picture, style):
        return min(asked, room * _MOST_BESIDE if beside else room)
    most = room * _BESIDE if beside else room
    if (natural := natural_width(art)) and picture.place:
        return min(most, natural * MM)
    if isinstance(art, Bitmap) and not (art.scalable or style.width or style.grow or style.height):
        return min(most, max(art.width / FEWEST_PPI * 72, 20 * MM))
    return most


def _caption(art: Artwork, type: Type, width: float, parent: Tag | None) -> Laid:
    caption = art.picture.caption
    return lay_paragraph(art.setter, caption, type, width, tag_under(parent, "Caption")) if caption else NOTHING


class Plate(Laid, frozen=True):
    """A picture that has one page to itself, or two that face each other."""

    artwork: Artwork
    pages: int
    caption: Laid
    caption_width: float

    def fill(self, out: Output, page: int, paper: Area, bleed: Area) -> None:
        """Its share of one of its pages, counted from 0."""
        whole = Area(paper.x - page * paper.width, paper.y, self.pages * paper.width, paper.height)
        art = structs.replace(self.artwork, tag=None) if page else self.artwork
        art.fill_paper(out, whole, bleed, crop=True)

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        """The caption, on a slip of paper at the foot of the text area."""
        if self.caption.height:
            area = Area(x, y + height - self.caption.height, self.caption_width, self.caption.height)
            out.append(Panel(area.grown(_PLATE_CAPTION_PAD, _PLATE_CAPTION_PAD), self.artwork.setter.fill("paper")))
            self.caption.draw(out, area.x, area.y, area.height)


def lay_plate(setter: Typesetter, picture: Picture, type: Type, width: float, parent: Tag | None) -> Plate:
    art, pages = artwork(setter, picture, type, parent), 2 if picture.place == "spread" else 1
    width = min(paragraph_widths(setter, picture.caption, type)[1] + SLACK, width) if picture.caption else width
    return Plate(setter.page_height, Flow(drifts=True), art, pages, _caption(art, type, width, parent), width)
