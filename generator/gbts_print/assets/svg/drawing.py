"""An SVG tree with no CSS as a Drawing. Whatever a Drawing would show wrongly raises BeyondDrawing."""

from collections.abc import Mapping
from contextlib import suppress
from xml.etree.ElementTree import Element

from msgspec import Struct
from msgspec.structs import replace

from gbts_print.assets.svg.painting import INHERITED, is_shown, painted
from gbts_print.assets.svg.shapes import SHAPES, Size, moved, outline, rectangle
from gbts_print.assets.svg.values import (
    BeyondDrawing,
    fitting,
    length,
    multiply,
    transform,
    translation,
    view_box,
)
from gbts_print.assets.svg.xml import Svg, reference
from gbts_print.document.art import IDENTITY, Contour, Drawing, Group, Shape

MAX_SEGMENTS = 200_000
"""Counting each time that one is drawn or clipped to. Past this, pixels make the smaller and quicker page."""

_GROUPS = frozenset({"g", "a"})
_DEFINITIONS = frozenset(
    {"defs", "style", "symbol", "clipPath", "mask", "marker", "pattern", "filter", "linearGradient", "radialGradient"}
)
_EFFECTS = ("filter", "mask", "mix-blend-mode", "transform-origin")

Properties = Mapping[str, str]
Node = Shape | Group


class _Context(Struct, frozen=True):
    """All that an element takes from those around it."""

    viewport: Size
    inherited: tuple[tuple[str, str], ...] = ()


def size_of(svg: Svg) -> Size:
    """The size of the picture in its own units."""
    attributes = svg.root.attrib
    try:
        box = view_box(attributes)
        rule = attributes.get("preserveAspectRatio", "")
        # Otherwise a width and height can only add empty margins to the viewBox.
        if not box or (("none" in rule or "slice" in rule) and "%" not in attributes.get("width", "%")):
            box = [0, 0, length(attributes.get("width", "0")), length(attributes.get("height", "0"))]
    except BeyondDrawing:
        box = [0, 0, 0, 0]
    if min(box[2:]) < 0.001:
        raise svg.refusal("does not say how large it is", "give its <svg> a viewBox, or a width and a height")
    return box[2], box[3]


def natural_width(svg: Svg) -> float:
    """In millimetres, without any empty margins; or 0, where it states no size."""
    size, scales = size_of(svg), []
    for key, side in zip(("width", "height"), size, strict=True):
        with suppress(BeyondDrawing):
            scales.append(length(svg.root.get(key, "0")) / side)
    return min((scale for scale in scales if scale > 0), default=0) * size[0] / length("1mm")


def draw(svg: Svg) -> Drawing:
    width, height = size_of(svg)
    return Drawing(width, height, _Reader(svg).whole((width, height)), natural_width=natural_width(svg))


class _Reader:
    def __init__(self, svg: Svg) -> None:
        self._svg = svg
        self._used: dict[tuple[Element, _Context], tuple[Node | None, int]] = {}
        self._clips: dict[tuple[str, Size], list[tuple[Contour, ...]]] = {}
        self._segments = 0

    def whole(self, size: Size) -> Group:
        own = _properties(self._svg.root)
        for key in ("transform", "background-color"):
            if own.get(key, "none") not in ("none", "#00000000"):
                raise BeyondDrawing(f"a {key} on <svg>")
        # Illustrator sets overflow="visible" on every file, but a picture ends at its edges all the same.
        placed = {"x": "0", "y": "0", "width": "100%", "height": "100%", "overflow": "hidden"}
        node = self._node(self._svg.root, _Context(size), placed)
        return node if isinstance(node, Group) else Group(())

    def _node(self, element: Element, context: _Context, placed: Properties | None = None) -> Node | None:
        """`placed` holds what a `use` overrides in the symbol that it shows."""
        own = _properties(element) | dict(placed or {})
        if own.get("display") == "none" or (element.tag in _DEFINITIONS and placed is None):
            return None
        for effect in _EFFECTS:
            if own.get(effect, "none") not in ("none", "normal"):
                raise BeyondDrawing(effect)
        if not is_shown(own.get("opacity", "1")):
            return None
        clips = self._clips_of(own.get("clip-path", "none"), context.viewport)
        if inherited := {key: value for key, value in own.items() if key in INHERITED}:
            context = replace(context, inherited=tuple((dict(context.inherited) | inherited).items()))
        before = self._segments
        node = self._content(element, own, context)
        if clips:
            self._count((self._segments - before) * (len(clips) - 1) + sum(map(_segments_in, clips)))
        if node is None:
            return None
        if clips is not None:
            # Clipping to each part in turn gives their union, whichever way each part winds.
            node = Group(tuple(Group((node,), clip=clip) for clip in clips))
        return Group((node,), transform(own["transform"])) if "transform" in own else node

    def _content(self, element: Element, own: Properties, context: _Context) -> Node | None:
        if element.tag in SHAPES:
            contours = outline(element.tag, own, context.viewport)
            self._count(_segments_in(contours))
            return painted(contours, dict(context.inherited), context.viewport)
        if element.tag == "use":
            return self._use(own, context)
        if element.tag in ("svg", "symbol"):
            return self._viewport(element, own, context)
        if element.tag in _GROUPS:
            return Group(self._children(element, context))
        raise BeyondDrawing(f"<{element.tag}>")

    def _children(self, element: Element, context: _Context) -> tuple[Node, ...]:
        return tuple(node for child in element if (node := self._node(child, context)) is not None)

    def _use(self, own: Properties, context: _Context) -> Node | None:
        used = self._target(own.get("href", ""))
        if used.tag in ("svg", "symbol"):
            node = self._node(used, context, {key: own[key] for key in ("width", "height") if key in own})
        elif (used, context) in self._used:
            node, segments = self._used[used, context]
            self._count(segments)
        else:
            before = self._segments
            node = self._node(used, context)
            self._used[used, context] = node, self._segments - before
        offset = _corner(own, context.viewport)
        if any(offset) and own.get("clip-path", "none") != "none":
            raise BeyondDrawing("a clip on a moved <use>")
        return Group((node,), translation(*offset)) if node is not None and any(offset) else node

    def _viewport(self, element: Element, own: Properties, context: _Context) -> Node | None:
        width = length(own.get("width", "100%"), context.viewport[0])
        height = length(own.get("height", "100%"), context.viewport[1])
        if min(width, height) <= 0:
            return None
        *_, inner_width, inner_height = view_box(own) or (width, height)
        children = self._children(element, replace(context, viewport=(inner_width, inner_height)))
        if (fit := fitting(own, width, height)) != IDENTITY:
            children = (Group(children, fit),)
        clip = () if own.get("overflow") in ("visible", "auto") else rectangle(0, 0, width, height)
        return Group(children, translation(*_corner(own, context.viewport)), clip)

    def _count(self, segments: int) -> None:
        self._segments += segments
        if self._segments > MAX_SEGMENTS:
            raise BeyondDrawing(f"more than {MAX_SEGMENTS:,} lines and curves")

    def _target(self, href: str) -> Element:
        if not href.startswith("#") or href[1:] not in self._svg.ids:
            raise BeyondDrawing(f'"{href[:60]}", which is not in the file')
        return self._svg.ids[href[1:]]

    def _clips_of(self, value: str, viewport: Size) -> list[tuple[Contour, ...]] | None:
        if value == "none":
            return None
        if (value, viewport) not in self._clips:
            clip = self._target(f"#{reference(value)}")
            own = _properties(clip)
            if clip.tag != "clipPath" or own.get("clipPathUnits") == "objectBoundingBox":
                raise BeyondDrawing("such a clip")
            parts = (self._clip_part([clip, child], viewport) for child in clip)
            self._clips[value, viewport] = [part for part in parts if part]
        return self._clips[value, viewport]

    def _clip_part(self, chain: list[Element], viewport: Size) -> tuple[Contour, ...]:
        """The outline of a clipPath's child. `chain` leads from the clipPath down to it."""
        if chain[-1].tag == "use":
            chain.append(self._target(chain[-1].get("href", "")))
        tag, matrix = chain[-1].tag, IDENTITY
        self._count(1 + len(chain[-1].get("d") or chain[-1].get("points") or "") // 50)  # the work of reading it
        for element in chain:
            own = _properties(element)
            even_odd = own.get("clip-rule") == "evenodd" and tag not in ("rect", "circle", "ellipse")
            if tag not in SHAPES or even_odd or own.get("clip-path", "none") != "none":
                raise BeyondDrawing("such a clip")
            if element.tag != "clipPath" and (own.get("display") == "none" or own.get("visibility") == "hidden"):
                return ()
            matrix = multiply(matrix, transform(own.get("transform", "")))
            if element.tag == "use":
                matrix = multiply(matrix, translation(*_corner(own, viewport)))
        return tuple(moved(contour, matrix) for contour in outline(tag, own, viewport))


def _properties(element: Element) -> dict[str, str]:
    if "style" in element.attrib:
        raise BeyondDrawing("CSS")
    return {key: value for key, value in element.items() if value != "inherit" or key not in INHERITED}


def _segments_in(contours: tuple[Contour, ...]) -> int:
    return sum(len(contour.segments) for contour in contours)


def _corner(own: Properties, viewport: Size) -> Size:
    return length(own.get("x", "0"), viewport[0]), length(own.get("y", "0"), viewport[1])
