"""The outlines of SVG's basic shapes."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise

from gbts_print.assets.svg.paths import contours
from gbts_print.assets.svg.values import length
from gbts_print.document.art import Contour, Matrix

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})
Size = tuple[float, float]


def outline(tag: str, attributes: Mapping[str, str], viewport: Size) -> tuple[Contour, ...]:
    def across(name: str, default: str = "0") -> float:
        return length(attributes.get(name, default), viewport[0])

    def down(name: str, default: str = "0") -> float:
        return length(attributes.get(name, default), viewport[1])

    if tag == "path":
        return contours(attributes.get("d", ""))
    if tag in ("polyline", "polygon"):
        points = attributes.get("points", "").strip()
        return contours(f"M{points}{'z' if tag == 'polygon' else ''}") if points else ()
    if tag == "line":
        return (Contour((across("x1"), down("y1")), ((across("x2"), down("y2")),), False),)
    rx, ry = across("rx", attributes.get("ry", "0")), down("ry", attributes.get("rx", "0"))
    if tag == "rect":
        return rectangle(across("x"), down("y"), across("width"), down("height"), rx, ry)
    if tag == "circle":
        rx = ry = length(attributes.get("r", "0"), diagonal(viewport))
    x, y, arc = across("cx"), down("cy"), f"A{rx} {ry} 0 0 1"
    return contours(f"M{x + rx} {y}{arc} {x - rx} {y}{arc} {x + rx} {y}z") if min(rx, ry) > 0 else ()


def rectangle(x: float, y: float, width: float, height: float, rx: float = 0, ry: float = 0) -> tuple[Contour, ...]:
    right, bottom = x + width, y + height
    if min(width, height) <= 0:
        return ()
    if min(rx, ry) <= 0:
        return (Contour((x, y), ((right, y), (right, bottom), (x, bottom)), True),)
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    arc = f"A{rx} {ry} 0 0 1"
    return contours(
        f"M{x + rx} {y}H{right - rx}{arc} {right} {y + ry}V{bottom - ry}{arc} {right - rx} {bottom}"
        f"H{x + rx}{arc} {x} {bottom - ry}V{y + ry}{arc} {x + rx} {y}z"
    )


def diagonal(viewport: Size) -> float:
    """What a percentage is of, for a length that runs neither across nor down."""
    return math.hypot(*viewport) / math.sqrt(2)


def moved(contour: Contour, matrix: Matrix) -> Contour:
    a, b, c, d, e, f = matrix

    def move(flat: tuple[float, ...]) -> tuple[float, ...]:
        points = zip(flat[::2], flat[1::2], strict=True)
        return tuple(number for x, y in points for number in (a * x + c * y + e, b * x + d * y + f))

    x, y = move(contour.start)
    return Contour((x, y), tuple(map(move, contour.segments)), contour.closed)


def mitres(contour: Contour) -> Iterator[float]:
    """The length of each corner's mitre, in stroke widths."""
    flat = [*contour.start, *(number for segment in contour.segments for number in segment)]
    points = [*map(complex, flat[::2], flat[1::2]), *([complex(*contour.start)] if contour.closed else [])]
    # A curve's control points count as corners too, which errs on the safe side.
    headings = [(b - a) / abs(b - a) for a, b in pairwise(points) if abs(b - a) > 1e-6]
    for incoming, outgoing in pairwise(headings + headings[:1] if contour.closed else headings):
        yield 2 / max(abs(incoming + outgoing), 1e-9)
