"""Rewrites what resvg 0.48 draws otherwise than a browser. The tests hold each of these to Chromium."""

import math
import re
from xml.etree.ElementTree import Element

from gbts_print.assets.svg.values import NUMBER
from gbts_print.assets.svg.xml import Svg

_CSS_ONLY = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
_UNMARKED = dict.fromkeys(("marker-start", "marker-mid", "marker-end"), "none")


def suit_resvg(svg: Svg) -> None:
    for element in svg.root.iter():
        if element.tag == "style":
            element.clear()  # it has been applied
        elif element.tag in ("rect", "circle", "ellipse"):
            element.attrib |= _UNMARKED
        elif element.tag == "use" and (used := svg.ids.get(element.get("href", "")[1:])) is not None:
            if used.tag == "symbol":  # whose own size resvg ignores
                element.attrib = {
                    key: used.attrib[key] for key in ("width", "height") if used.get(key)
                } | element.attrib
        elif element.tag == "filter":
            element[:] = _with_true_displacement(element)
        elif element.tag == "feDropShadow":
            element.set("color-interpolation-filters", "linearRGB")  # which resvg takes its colour to be in
        if "drop-shadow(" in (functions := element.get("filter", "")):
            element.set("filter", re.sub(r"(?<!url\()#([0-9a-f]{6})", _in_linear_light, functions))
        if css := [f"{key}:{element.get(key)}" for key in _CSS_ONLY if key in element.attrib]:
            element.set("style", ";".join(css))


def _with_true_displacement(steps: Element) -> list[Element]:
    """resvg multiplies by a displacement's scale twice, and by its map's alpha."""
    mended: list[Element] = []
    for number, step in enumerate(steps):
        if step.tag == "feDisplacementMap" and NUMBER.fullmatch(scale := step.get("scale", "").strip()):
            last = mended[-1].attrib.setdefault("result", f"before {number}") if mended else "SourceGraphic"
            sign = -1 if scale.startswith("-") else 1
            rows = [
                [*(sign * (channel == step.get(key, "A")) for channel in "RGBA"), int(sign < 0)]
                for key in ("xChannelSelector", "yChannelSelector")
            ]
            values = " ".join(map(str, [*rows[0], *rows[1], *[0] * 9, 1]))
            opaque = {key: value for key, value in step.items() if key == "color-interpolation-filters"}
            opaque |= {"in": step.get("in2", last), "values": values, "result": f"map {number}"}
            mended.append(Element("feColorMatrix", opaque))
            step.attrib |= {"in": step.get("in", last), "in2": opaque["result"]}
            step.attrib |= {
                "scale": f"{math.sqrt(abs(float(scale))):g}",
                "xChannelSelector": "R",
                "yChannelSelector": "G",
            }
        mended.append(step)
    return mended


def _in_linear_light(colour: re.Match[str]) -> str:
    levels = (level / 255 for level in bytes.fromhex(colour[1]))
    linear = (level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels)
    return "#" + bytes(round(level * 255) for level in linear).hex()
