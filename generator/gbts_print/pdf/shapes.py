"""Draws panels, rules and vector art on a canvas. On a page, y is negated: PDF counts upwards from the top edge."""

import math
from functools import cache, partial

from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gbts_print.document.art import IDENTITY, Contour, Drawing, Group, Paint, Shape, paled
from gbts_print.document.look import Rgb
from gbts_print.layout.pages import Area, Inking, Panel, Rule, Stroke

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_SVG_MITRE_LIMIT = 4
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)


def shares(colour: Rgb) -> tuple[float, float, float]:
    return round(colour[0] / 255, 3), round(colour[1] / 255, 3), round(colour[2] / 255, 3)


def clip_to(canvas: Canvas, area: Area | None) -> None:
    if area:
        path = canvas.beginPath()
        path.rect(area.x, -area.y - area.height, area.width, area.height)
        canvas.clipPath(path, stroke=0)


def draw_rule(canvas: Canvas, rule: Rule) -> None:
    _set_stroke(canvas, rule.stroke)
    canvas.line(rule.x1, -rule.y1, rule.x2, -rule.y2)


def draw_panel(canvas: Canvas, panel: Panel) -> None:
    area, stroke, fill = panel.area, int(bool(panel.stroke)), int(bool(panel.fill))
    if panel.fill:
        canvas.setFillColor(shares(panel.fill))
    if panel.stroke:
        _set_stroke(canvas, panel.stroke)
    if panel.radius:
        canvas.roundRect(area.x, -area.y - area.height, area.width, area.height, panel.radius, stroke, fill)
    else:
        canvas.rect(area.x, -area.y - area.height, area.width, area.height, stroke, fill)


def _set_stroke(canvas: Canvas, stroke: Stroke) -> None:
    canvas.setStrokeColor(shares(stroke.colour))
    canvas.setLineWidth(stroke.width)
    canvas.setDash(list(stroke.dash) if any(stroke.dash) else [])


def draw_art(canvas: Canvas, art: Drawing, inking: Inking) -> None:
    """In the drawing's own coordinates."""
    paths: dict[int, PDFPathObject] = {}
    colour = cache(partial(_colour, art, inking))

    def path(contours: tuple[Contour, ...]) -> PDFPathObject:
        if id(contours) not in paths:
            paths[id(contours)] = _path(canvas, contours)
        return paths[id(contours)]

    def draw(node: Shape | Group, scale: float) -> None:
        if isinstance(node, Shape):
            if node.contours:
                _draw_shape(canvas, path(node.contours), node, colour(node.fill), colour(node.stroke), inking, scale)
            return
        a, b, c, d, _, _ = node.transform
        canvas.saveState()
        if node.transform != IDENTITY:
            canvas.transform(*node.transform)
        if node.clip:
            canvas.clipPath(path(node.clip), stroke=0, fillMode=FILL_NON_ZERO)
        for child in node.children:
            draw(child, scale * (math.sqrt(abs(a * d - b * c)) or 1))
        canvas.restoreState()

    canvas.setMiterLimit(_SVG_MITRE_LIMIT)
    draw(art.root, 1)


def _path(canvas: Canvas, contours: tuple[Contour, ...]) -> PDFPathObject:
    path = canvas.beginPath()
    for contour in contours:
        path.moveTo(*contour.start)
        for segment in contour.segments:
            if len(segment) == 2:
                path.lineTo(*segment)
            else:
                path.curveTo(*segment)
        if contour.closed:
            path.close()
    return path


def _colour(art: Drawing, inking: Inking, paint: Paint) -> Rgb | None:
    if paint == "none":
        return None
    red, green, blue = colour = inking.current if paint == "current" else inking.look.rgb(paint)
    if not inking.look.line_art:
        return colour
    if art.is_painting:
        grey = paled(0.299 * red + 0.587 * green + 0.114 * blue)  # as Pillow weighs them
        return grey, grey, grey
    return _WHITE if min(colour) > 200 else _BLACK


def _draw_shape(
    canvas: Canvas, path: PDFPathObject, shape: Shape, fill: Rgb | None, line: Rgb | None, inking: Inking, scale: float
) -> None:
    width, join = shape.stroke_width, _JOINS.get(shape.join, 0)
    if inking.outline:
        fill, line, width, join = fill and _WHITE, (fill or line) and _BLACK, inking.outline / scale, _JOINS["round"]
    if fill:
        canvas.setFillColor(shares(fill))
    if line:
        _set_stroke(canvas, Stroke(line, width, shape.dash))
        canvas.setLineCap(_CAPS.get(shape.cap, 0))
        canvas.setLineJoin(join)
    if fill or line:
        canvas.drawPath(path, int(bool(line)), int(bool(fill)), FILL_EVEN_ODD if shape.even_odd else FILL_NON_ZERO)
