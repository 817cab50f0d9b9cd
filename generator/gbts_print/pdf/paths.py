"""PDF operators for panels, rules and vector art. On a page, y is negated: PDF counts upwards from the top edge."""

import math
from functools import cache, lru_cache, partial

from gbts_print.document.art import IDENTITY, Contour, Drawing, Group, Paint, Shape
from gbts_print.document.look import Rgb
from gbts_print.layout.pages import Area, Inking, Panel, Rule, Stroke

_KAPPA = 0.5523
"""How far a cubic curve's handles reach to draw a quarter circle."""
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_MATRIX = "{:.6f} " * 6 + "cm "
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)


@lru_cache(maxsize=1024)
def rgb(colour: Rgb) -> str:
    return f"{colour[0] / 255:.3g} {colour[1] / 255:.3g} {colour[2] / 255:.3g}"


def rectangle(area: Area) -> str:
    return f"{area.x:.2f} {-area.y - area.height:.2f} {area.width:.2f} {area.height:.2f} re"


def _pen(stroke: Stroke) -> str:
    return f"{rgb(stroke.colour)} RG {stroke.width:.2f} w {_dash(stroke.dash)}"


def _dash(lengths: tuple[float, ...]) -> str:
    return f"[{' '.join(f'{length:.3f}' for length in lengths)}]0 d " if any(lengths) else ""


def rule(item: Rule) -> str:
    return f"q {_pen(item.stroke)}{item.x1:.2f} {-item.y1:.2f} m {item.x2:.2f} {-item.y2:.2f} l S Q"


def panel(item: Panel) -> str:
    paints = (f"{rgb(item.fill)} rg " if item.fill else "") + (_pen(item.stroke) if item.stroke else "")
    outline = _rounded(item.area, item.radius) if item.radius else rectangle(item.area)
    return f"q {paints}{outline} {'B' if item.fill and item.stroke else 'f' if item.fill else 'S'} Q"


def _rounded(area: Area, radius: float) -> str:
    inset = radius * (1 - _KAPPA)
    x0, x1, x2, x3, x4, x5 = _stations(area.x, area.x + area.width, inset, radius)
    y0, y1, y2, y3, y4, y5 = _stations(-area.y - area.height, -area.y, inset, radius)
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c {x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c {x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def _stations(low: float, high: float, inset: float, radius: float) -> list[str]:
    return [f"{at:.2f}" for at in (low, low + inset, low + radius, high - radius, high - inset, high)]


def drawing(art: Drawing, inking: Inking) -> str:
    """In the drawing's own coordinates."""
    outlines: dict[int, str] = {}
    colour = cache(partial(_colour, inking))

    def path(contours: tuple[Contour, ...]) -> str:
        if id(contours) not in outlines:
            outlines[id(contours)] = " ".join(map(_contour, contours))
        return outlines[id(contours)]

    def paint(node: Shape | Group, scale: float) -> str:
        if isinstance(node, Shape):
            settings, operator = _paints(node, colour(node.fill), colour(node.stroke), inking, scale)
            return f"q {settings}{path(node.contours)} {operator} Q" if operator and node.contours else ""
        a, b, c, d, _, _ = node.transform
        matrix = "" if node.transform == IDENTITY else _MATRIX.format(*node.transform)
        clip = f"{path(node.clip)} W n " if node.clip else ""
        scale *= math.sqrt(abs(a * d - b * c)) or 1
        return f"q {matrix}{clip}" + "\n".join([paint(child, scale) for child in node.children]) + " Q"

    return "4 M " + paint(art.root, 1)  # SVG's mitre limit


def _contour(contour: Contour) -> str:
    parts = ["%.3f %.3f m" % contour.start]  # noqa: UP031  (% takes the whole tuple at once, and art is mostly this)
    parts += [("%.3f %.3f l" if len(s) == 2 else "%.3f %.3f %.3f %.3f %.3f %.3f c") % s for s in contour.segments]
    return " ".join(parts) + " h" * contour.closed


def _colour(inking: Inking, paint: Paint) -> Rgb | None:
    return None if paint == "none" else inking.current if paint == "current" else inking.look.rgb(paint)


def _paints(shape: Shape, fill: Rgb | None, stroke: Rgb | None, inking: Inking, scale: float) -> tuple[str, str]:
    width = shape.stroke_width
    if inking.outline:
        fill, stroke, width = fill and _WHITE, (fill or stroke) and _BLACK, inking.outline / scale
    elif inking.look.line_art:
        fill, stroke = (colour and (_WHITE if min(colour) > 200 else _BLACK) for colour in (fill, stroke))
    settings = f"{rgb(fill)} rg " if fill else ""
    if stroke:
        join = 1 if inking.outline else _JOINS.get(shape.join, 0)
        settings += f"{rgb(stroke)} RG {width:.4f} w {_CAPS.get(shape.cap, 0)} J {join} j {_dash(shape.dash)}"
    if not fill:
        return settings, "S" if stroke else ""
    return settings, ("B" if stroke else "f") + "*" * shape.even_odd
