"""What a picture can show: vector art, a bitmap, or a character from a font."""

from collections.abc import Iterator

from msgspec import Struct

from gbts_print.problems import Source

Paint = str
"""A palette role ("accent"), "#rrggbb", a mix of two ("accent 30% paper"), "current" for the text colour, or "none"."""

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)

_DARKEST = 115

Segment = tuple[float, ...]
"""Two numbers draw a line to that point; six draw a cubic curve."""


class Contour(Struct, frozen=True):
    start: tuple[float, float]
    segments: tuple[Segment, ...]
    closed: bool


class Shape(Struct, frozen=True, eq=False):
    contours: tuple[Contour, ...]
    fill: Paint = "current"
    stroke: Paint = "none"
    stroke_width: float = 1
    even_odd: bool = False
    cap: str = "butt"
    join: str = "miter"
    dash: tuple[float, ...] = ()


class Group(Struct, frozen=True, eq=False):
    """Shapes under one transform. One child may stand in many groups, as SVG's `use` has it."""

    children: "tuple[Shape | Group, ...]"
    transform: Matrix = IDENTITY
    clip: tuple[Contour, ...] = ()
    """In the children's coordinates."""


class Drawing(Struct, frozen=True, eq=False):
    """Vector art in a box from (0, 0) at the top left to (width, height)."""

    width: float
    height: float
    root: Group
    credit: tuple[str, ...] = ()
    """The authors whom a kit that uses it must name."""
    natural_width: float = 0
    """In millimetres, where its file states a size."""
    is_painting: bool = False
    """It has colours of its own, so low ink pales it like a photograph: in outline it would be a scribble."""


class Bitmap(Struct, frozen=True, eq=False):
    """A designer's picture file, with its size in pixels once upright."""

    width: int
    height: int
    data: bytes
    source: Source
    scalable: bool = False
    """An SVG beyond what a Drawing can hold. It is rendered at whatever size is asked for."""
    natural_width: float = 0
    """In millimetres, where its file states a size or a resolution."""


class Glyph(Struct, frozen=True):
    """A character or two used as a picture, set in the look's `glyph` font."""

    text: str
    source: Source


Art = Drawing | Bitmap | Glyph


def shapes_in(root: Group) -> Iterator[Shape]:
    """In the order that they are painted, and as often."""
    for child in root.children:
        yield from shapes_in(child) if isinstance(child, Group) else (child,)


def paints_in(root: Group) -> set[Paint]:
    return {paint for shape in shapes_in(root) for paint in (shape.fill, shape.stroke)}


def paled(grey: float) -> int:
    """For low ink, with both from 0 to 255. Dark lines and lettering still show, and middle tones nearly go."""
    return round(255 - _DARKEST * (1 - grey / 255) ** 2)
