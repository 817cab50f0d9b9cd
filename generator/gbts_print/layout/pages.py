"""What layout makes: pages of placed things, each tied to its place in the reading order."""

from collections.abc import Callable, Hashable, Iterator
from typing import Literal

from msgspec import Struct, structs

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.document.look import Look, Rgb
from gbts_print.problems import Source
from gbts_print.text.fonts import EM, Face
from gbts_print.text.shaping import Shaped

Heads = Literal["", "Row", "Column"]


class Tag(Struct, frozen=True, eq=False):
    """A node of the structure that a screen reader follows. Where a tag is None, the thing is decoration."""

    role: str
    parent: "Tag | None"
    alt: str = ""
    heads: Heads = ""
    leads: bool = False
    """It is read before the others under its parent, wherever it is painted."""
    is_group: bool = False
    """All the tags that lead in it are one heading."""


def tag_under(parent: Tag | None, role: str, alt: str = "", heads: Heads = "") -> Tag | None:
    return Tag(role, parent, alt, heads) if parent else None


class Area(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float

    def grown(self, x: float, y: float) -> "Area":
        return Area(self.x - x, self.y - y, self.width + 2 * x, self.height + 2 * y)

    def overlap(self, other: "Area") -> "Area | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = (
            min(self.x + self.width, other.x + other.width),
            min(self.y + self.height, other.y + other.height),
        )
        return Area(x, y, right - x, bottom - y) if right > x and bottom > y else None


class Run(Struct, frozen=True, gc=False):
    """Glyphs of one face on one baseline."""

    x: float
    y: float
    face: Face
    size: float
    colour: Rgb
    shapes: list[Shaped]
    stretch: float
    """Added after each shape that stretches, to justify the line."""
    tag: Tag | None

    @property
    def width(self) -> float:
        width = sum([shaped.width for shaped in self.shapes]) * self.size / EM
        return width + self.stretch * sum([shaped.stretches for shaped in self.shapes]) if self.stretch else width

    def glyphs(self) -> Iterator[tuple[int, float, float]]:
        """Each glyph's number, and its place along the baseline and above it, in the font's units."""
        along = 0.0
        for shaped in self.shapes:
            for glyph in shaped.glyphs:
                yield glyph.number, along + glyph.dx, glyph.dy
                along += glyph.advance + self.face.tracking
            along += self.stretch * EM / self.size * shaped.stretches


class Stroke(Struct, frozen=True):
    colour: Rgb
    width: float
    dash: tuple[float, ...] = ()
    """Lengths drawn and left out, by turns."""


class Panel(Struct, frozen=True):
    area: Area
    fill: Rgb | None
    stroke: Stroke | None = None
    radius: float = 0


class Rule(Struct, frozen=True):
    x1: float
    y1: float
    x2: float
    y2: float
    stroke: Stroke


class Inking(Struct, frozen=True):
    """How a drawing's paints become colours."""

    look: Look
    current: Rgb
    outline: float = 0
    """For line art: the width of the outlines that stand for its fills, in the drawing's own units."""


class PlacedDrawing(Struct, frozen=True):
    drawing: Drawing
    inking: Inking
    area: Area
    clip: Area | None
    tag: Tag | None
    mirrored: tuple[bool, bool] = (False, False)
    """Left to right, and top to bottom."""


class PlacedBitmap(Struct, frozen=True):
    bitmap: Bitmap
    pale: bool
    area: Area
    clip: Area | None
    tag: Tag | None
    mirrored: tuple[bool, bool] = (False, False)
    """Left to right, and top to bottom."""


class UpsideDown(Struct, frozen=True):
    area: Area
    items: "list[Placed]"


class Blank(Struct, frozen=True):
    """Holds a table cell's place in the structure, even when nothing is printed in it."""

    tag: Tag


class Link(Struct, frozen=True):
    area: Area
    target: str
    label: str
    tag: Tag


class Widget(Struct, frozen=True):
    area: Area
    kind: Literal["text", "tick"]
    label: str
    tag: Tag


class Watermark(Struct, frozen=True):
    """Faint words across a page. Their runs are placed from this point, and turned about it."""

    x: float
    y: float
    angle: float
    opacity: float
    runs: list[Run]


class Origin(Struct, frozen=True):
    """Where the designer typed what stands in this area."""

    area: Area
    source: Source


class Anchor(Struct, frozen=True):
    """Where a link lands. With a level, it is a heading and can be a bookmark."""

    name: str
    y: float
    title: str = ""
    level: int = 0


Placed = (
    Run | Panel | Rule | PlacedDrawing | PlacedBitmap | UpsideDown | Blank | Link | Widget | Anchor | Watermark | Origin
)


class Page(Struct, frozen=True, eq=False):
    width: float
    height: float
    items: list[Placed]
    name: str = ""
    refit: Callable[[float, float], list[Placed]] | None = None
    """Its items on paper of a given width and height, where its art fills the paper."""

    def on_paper(self, width: float, height: float) -> "Page":
        return Page(self.width, self.height, self.refit(width, height), self.name) if self.refit else self


def appearance(page: Page) -> Hashable:
    """The same for two pages that look the same, if one cache served them both."""
    return page.width, page.height, _appearances(page.items)


def _appearances(items: list[Placed]) -> tuple[Hashable, ...]:
    seen: list[Hashable] = []
    for item in items:
        match item:
            case Run():
                seen.append((item.x, item.y, item.face, item.size, item.colour, item.stretch))
                seen += [shaped.glyphs for shaped in item.shapes]
            case PlacedDrawing() | PlacedBitmap():
                seen.append(structs.replace(item, tag=None))
            case Panel() | Rule():
                seen.append(item)
            case UpsideDown():
                seen.append((item.area, _appearances(item.items)))
            case Watermark():
                seen.append(_appearances([*item.runs]))
    return tuple(seen)
