"""Makes in the tree the choices that a browser makes as it draws, where resvg would make others or leave a blank."""

import math
from collections.abc import Mapping
from contextlib import suppress
from xml.etree.ElementTree import Element

from gbts_print.assets.svg.drawing import natural_width, size_of
from gbts_print.assets.svg.shapes import SHAPES
from gbts_print.assets.svg.values import BeyondDrawing, length, multiply, transform
from gbts_print.assets.svg.xml import Svg, reference, shown
from gbts_print.document.art import IDENTITY, Matrix
from gbts_print.problems import Problems

_PAINTS = ("linearGradient", "radialGradient", "pattern")
_EFFECTS = {"clip-path": "clipPath", "mask": "mask", "filter": "filter"}
_ANIMATIONS = frozenset({"animate", "animateColor", "animateMotion", "animateTransform", "set"})
_CHOOSABLE = SHAPES | {"g", "a", "svg", "switch", "use", "image", "text", "foreignObject"}
_STROKE = ("stroke", "stroke-width", "stroke-dasharray", "stroke-dashoffset")


def follow_browsers(svg: Svg, problems: Problems) -> None:
    """After `apply_styles`."""

    def warn(fault: str, hint: str = "export it as a PNG") -> None:
        problems.warn(f'"{svg.name}" {fault}', svg.source, hint)

    for element in svg.root.iter():
        if rule := element.get("clip-rule"):  # a clip takes it from where it is written, not from where it is used
            for child in element:
                child.attrib.setdefault("clip-rule", rule)
        if lost := _choose_children(element):
            warn(f'has a part only for readers of "{lost[:40]}", which is left out', "delete its systemLanguage")
    for element in shown(svg):
        if element.tag in _ANIMATIONS or {element.get("animation"), element.get("animation-name")} - {None, "none"}:
            warn("is animated, and prints as it stands before it moves")
        if missing := _mend_references(svg, element):
            warn(f'uses "#{missing[:60]}", which is not in the file, so a part of it is blank')
        if element.get("transform-box", "view-box") != "view-box" and _turns(element):
            raise svg.cannot_draw("transform-box")
        if element.tag in _PAINTS and element.get("color-interpolation") == "linearrgb":
            raise svg.cannot_draw("a gradient in linearRGB")
        if element.get("mix-blend-mode", "").startswith("plus"):
            raise svg.cannot_draw(f"the blend mode {element.get('mix-blend-mode')}")
        if not _turns(element):
            element.attrib.pop("transform-origin", None)
        if element.get("white-space", "").startswith(("pre", "break")):
            element.set("xml:space", "preserve")
    scale = natural_width(svg) * length("1mm") / size_of(svg)[0] or 1
    _settle_strokes(svg, svg.root, (scale, 0, 0, scale, 0, 0), {})


def _choose_children(parent: Element) -> str:
    """Hides those whose conditions fail in an English browser. Gives a language whose part nothing stands in for."""
    chosen, lost = False, ""
    for child in parent:
        child.attrib.pop("requiredFeatures", None)
        languages = child.attrib.pop("systemLanguage", "en")
        is_english = "en" in (tag.strip().lower().partition("-")[0] for tag in languages.split(","))
        is_known = child.attrib.pop("requiredExtensions", "/xhtml").endswith("/xhtml")
        lost = lost or ("" if is_english else languages)
        if not (is_english and is_known) or (chosen and child.tag in _CHOOSABLE):
            child.set("display", "none")
        elif parent.tag == "switch" and child.tag in _CHOOSABLE:
            chosen = True
    if parent.tag == "switch":
        parent.tag = "g"
    return "" if chosen else lost


def _mend_references(svg: Svg, element: Element) -> str:
    """Gives an id for want of which something is not painted."""
    for key, tag in _EFFECTS.items():
        if (name := reference(element.get(key, ""))) and (name not in svg.ids or svg.ids[name].tag != tag):
            del element.attrib[key]
    for key in ("fill", "stroke"):
        if (name := reference(element.get(key, ""))) and (name not in svg.ids or svg.ids[name].tag not in _PAINTS):
            stand_in = element.attrib[key].partition(") ")[2]
            if name in svg.ids and not stand_in:
                raise svg.cannot_draw(f"a <{svg.ids[name].tag}> as a {key}")
            element.set(key, stand_in or "none")
            if not stand_in:
                return name
    href = element.get("href", "")
    return href[1:] if element.tag in ("use", "textPath") and href[:1] == "#" and href[1:] not in svg.ids else ""


def _turns(element: Element) -> bool:
    """Whether its transform depends on its origin."""
    try:
        return transform(element.get("transform", ""))[:4] != IDENTITY[:4]
    except BeyondDrawing:
        return True


def _settle_strokes(svg: Svg, element: Element, matrix: Matrix | None, stroke: Mapping[str, str]) -> None:
    """`matrix` leads to pixels at the picture's natural size, where we know it."""
    if element.get("display") == "none":
        return
    stroke = dict(stroke) | {key: element.attrib[key] for key in _STROKE if element.get(key, "inherit") != "inherit"}
    outer, matrix = matrix, None
    if outer and (element is svg.root or element.tag in SHAPES or element.tag in ("g", "a", "text")):
        with suppress(BeyondDrawing):
            matrix = multiply(outer, transform(element.get("transform", "")))
    is_stroked = stroke.get("stroke", "none") != "none" and (element.tag in SHAPES or element.tag == "text")
    if element.attrib.pop("pathLength", None) and is_stroked and stroke.get("stroke-dasharray", "none") != "none":
        raise svg.cannot_draw("dashes that are measured by pathLength")
    if element.attrib.pop("vector-effect", None) == "non-scaling-stroke" and is_stroked:
        try:
            element.attrib |= _unscaled({"stroke-width": "1"} | stroke, matrix)
        except BeyondDrawing:
            raise svg.cannot_draw("a stretched non-scaling-stroke") from None
    for child in element:
        _settle_strokes(svg, child, matrix, stroke)


def _unscaled(stroke: Mapping[str, str], matrix: Matrix | None) -> dict[str, str]:
    a, b, c, d, *_ = matrix or (0, 0, 0, 0)
    scale = math.hypot(a, b)
    if not scale or not math.isclose(scale, math.hypot(c, d), rel_tol=0.05) or abs(a * c + b * d) > 0.05 * scale**2:
        raise BeyondDrawing("a stretched stroke")
    sizes = {key: value for key, value in stroke.items() if key != "stroke" and value != "none"}
    return {key: " ".join(f"{length(part) / scale:g}" for part in value.split()) for key, value in sizes.items()}
