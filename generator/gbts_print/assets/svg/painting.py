"""An outline's fill and stroke."""

from collections.abc import Mapping

from gbts_print.assets.svg.shapes import Size, diagonal, mitres
from gbts_print.assets.svg.values import BeyondDrawing, length, paint
from gbts_print.document.art import Contour, Group, Paint, Shape

MITRE_LIMIT = 4
"""SVG's default, with which every Shape is stroked."""

_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
INHERITED = frozenset({
    "color", "fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity", "stroke-width", "stroke-linecap",
    "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset", "paint-order", "visibility",
    *_MARKERS,
})  # fmt: skip


def painted(contours: tuple[Contour, ...], style: Mapping[str, str], viewport: Size) -> Shape | Group | None:
    if not contours or style.get("visibility") in ("hidden", "collapse"):
        return None
    if any(style.get(marker, "none") != "none" for marker in _MARKERS):
        raise BeyondDrawing("markers")
    fill, stroke = _paint(style, "fill", "black"), _paint(style, "stroke", "none")
    even_odd = style.get("fill-rule") == "evenodd"
    width = 0 if stroke == "none" else length(style.get("stroke-width", "1"), diagonal(viewport))
    if width <= 0:
        return None if fill == "none" else Shape(contours, fill, even_odd=even_odd)

    cap, join = style.get("stroke-linecap", "butt"), style.get("stroke-linejoin", "miter")
    if cap not in ("butt", "round", "square") or join not in ("miter", "round", "bevel"):
        raise BeyondDrawing("such a line cap or join")
    low, high = sorted((MITRE_LIMIT, length(style.get("stroke-miterlimit", "4"))))
    if join == "miter" and low < high and any(low < mitre <= high for part in contours for mitre in mitres(part)):
        raise BeyondDrawing("stroke-miterlimit")
    dash = _dash(style, viewport)
    if style.get("paint-order", "").replace("markers", "").strip().startswith("stroke") and fill != "none":
        beneath = Shape(contours, "none", stroke, width, even_odd, cap, join, dash)
        return Group((beneath, Shape(contours, fill, even_odd=even_odd)))
    return Shape(contours, fill, stroke, width, even_odd, cap, join, dash)


def is_shown(opacity: str) -> bool:
    if 0 < (share := 1 if opacity == "1" else length(opacity, 1)) < 0.995:
        raise BeyondDrawing("opacity")
    return share > 0


def _paint(style: Mapping[str, str], key: str, default: str) -> Paint:
    colour = paint(style.get(key, default))
    if colour == "none" or not is_shown(style.get(f"{key}-opacity", "1")):
        return "none"
    return paint(style["color"]) if colour == "current" and "color" in style else colour


def _dash(style: Mapping[str, str], viewport: Size) -> tuple[float, ...]:
    typed = style.get("stroke-dasharray", "none").removeprefix("none").replace(",", " ").split(maxsplit=64)
    dash = tuple(length(part, diagonal(viewport)) for part in typed)
    if not any(dash) or min(dash) < 0:
        return ()
    if length(style.get("stroke-dashoffset", "0"), diagonal(viewport)):
        raise BeyondDrawing("stroke-dashoffset")
    return dash * (1 + len(dash) % 2)
