"""SVG's small languages: numbers, lengths, paints and transforms."""

import math
import re
from collections.abc import Mapping

from gbts_print.document.art import IDENTITY, Matrix, Paint
from gbts_print.document.look import ROLES

NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
LARGEST = 1e7
"""Past this a number means nothing on a page, and PDF readers may reject it."""

PIXELS = {"px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}
_ROLE = re.compile(r"var\( ?--([\w-]++) ?\)")
_MIX = re.compile(r"color-mix\( ?in srgb ?,([^,%]+) ([0-9]{1,2}(?:\.[0-9]+)?|100)% ?,([^,%]+)\)")
_TRANSFORM = re.compile(r"[\s,]*+(\w++)\s*+\(([-+.,eE0-9\s]*+)\)\s*+")


class BeyondDrawing(Exception):
    """Names something in an SVG that a Drawing cannot hold, or that we would have to guess at."""


def numbers(text: str) -> list[float]:
    found = list(map(float, NUMBER.findall(text)))
    if found and max(max(found), -min(found)) > LARGEST:
        raise BeyondDrawing("numbers so large")
    return found


def length(text: str, whole: float = 0) -> float:
    """In pixels. A percentage is of `whole`."""
    text = text.strip()
    if not NUMBER.fullmatch(text.removesuffix("%") if text[-2:] not in PIXELS else text[:-2]):
        raise BeyondDrawing(f'the length "{text[:40]}"')
    return numbers(text)[0] * (whole / 100 if text.endswith("%") else PIXELS.get(text[-2:], 1))


def paint(text: str) -> Paint:
    text = " ".join(text.lower().split())
    if text in ("none", "transparent") or re.fullmatch("#[0-9a-f]{6}00", text):
        return "none"
    if text == "currentcolor":
        return "current"
    if mix := _MIX.fullmatch(text):
        return f"{_colour(mix[1].strip())} {mix[2]}% {_colour(mix[3].strip())}"
    return _colour(text)


def is_role(name: str) -> bool:
    return name in ROLES or name == "paper"


def _colour(text: str) -> Paint:
    if (role := _ROLE.fullmatch(text)) and is_role(role[1]):
        return role[1]
    text = {"black": "#000", "white": "#fff"}.get(text, text)
    if re.fullmatch(r"#(?:[0-9a-f]{3}){1,2}", text):
        return text if len(text) == 7 else "#" + "".join(digit * 2 for digit in text[1:])
    from PIL.ImageColor import getrgb

    try:
        return "#" + bytes(_opaque(getrgb(text))).hex()
    except ValueError:
        raise BeyondDrawing(f'the paint "{text[:60]}"') from None


def _opaque(channels: tuple[int, ...]) -> tuple[int, ...]:
    if len(channels) > 3:
        raise BeyondDrawing("opacity")
    return channels


def transform(text: str) -> Matrix:
    matrix, position = IDENTITY, 0
    while step := _TRANSFORM.match(text, position):
        matrix, position = multiply(matrix, _step(step[1], numbers(step[2]))), step.end()
    if text[position:].strip() not in ("", "none"):
        raise BeyondDrawing(f'the transform "{text[:60]}"')
    return matrix


def _step(name: str, arguments: list[float]) -> Matrix:
    match name, *arguments:
        case "matrix", float(a), float(b), float(c), float(d), float(e), float(f):
            return a, b, c, d, e, f
        case ("translate", _) | ("translate", _, _):
            return translation(*arguments)
        case ("scale", _) | ("scale", _, _):
            return arguments[0], 0, 0, arguments[-1], 0, 0
        case ("rotate", _) | ("rotate", _, _, _):
            degrees, x, y, *_ = *arguments, 0, 0
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            return multiply((cos, sin, -sin, cos, x, y), translation(-x, -y))
        case "skewX", float(degrees):
            return 1, 0, math.tan(math.radians(degrees)), 1, 0, 0
        case "skewY", float(degrees):
            return 1, math.tan(math.radians(degrees)), 0, 1, 0, 0
    raise BeyondDrawing(f'the transform "{name[:60]}" with {len(arguments)} numbers')


def translation(x: float, y: float = 0) -> Matrix:
    return 1, 0, 0, 1, x, y


def multiply(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, x, y = inner
    product = a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * x + c * y + e, b * x + d * y + f
    if max(map(abs, product)) > LARGEST:
        raise BeyondDrawing("numbers so large")
    return product


def view_box(attributes: Mapping[str, str]) -> list[float]:
    """Left, top, width and height; or nothing, where there is no usable viewBox."""
    box = numbers(attributes.get("viewBox", ""))
    return box if len(box) == 4 and min(box[2:]) > 1 / LARGEST else []


def fitting(attributes: Mapping[str, str], width: float, height: float) -> Matrix:
    """What fits an element's viewBox into this size."""
    left, top, box_width, box_height = view_box(attributes) or (0, 0, width, height)
    rule = attributes.get("preserveAspectRatio", "")
    across, down = width / box_width, height / box_height
    if "none" not in rule:
        across = down = max(across, down) if "slice" in rule else min(across, down)
    x = (width - box_width * across) * (0 if "xMin" in rule else 1 if "xMax" in rule else 0.5)
    y = (height - box_height * down) * (0 if "YMin" in rule else 1 if "YMax" in rule else 0.5)
    return multiply((across, 0, 0, down, x, y), translation(-left, -top))
