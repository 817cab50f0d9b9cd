"""CSS's many ways to write a value, brought to the one way of SVG 1.1."""

import math
import re
from collections.abc import Mapping
from typing import Any

import tinycss2

from gbts_print.assets.svg.values import PIXELS, is_role

_MAX_LETTERS = 10_000
_MAX_BRACKETS = 40
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_MORE_PIXELS = PIXELS | {"rem": 16, "q": PIXELS["mm"] / 4}
_ONE_AXIS = {
    "translatex": "translate({} 0)", "translatey": "translate(0 {})", "scalex": "scale({} 1)", "scaley": "scale(1 {})",
    "skewx": "skewX({})", "skewy": "skewY({})", "skew": "skewX({})", "rotatez": "rotate({})",
}  # fmt: skip

Token = Any
"""One of tinycss2's."""


class Unsupported(Exception):
    """Names something that a browser would draw, and that we cannot."""


class Invalid(Exception):
    """A value that a browser ignores."""


def tokens(css: str | list[Token]) -> list[Token]:
    parsed = tinycss2.parse_component_value_list(css) if isinstance(css, str) else css
    return [token for token in parsed if token.type not in ("whitespace", "comment")]


def arguments(function: Token) -> list[list[Token]]:
    found: list[list[Token]] = [[]]
    for token in tokens(function.arguments):
        if token == ",":
            found.append([])
        else:
            found[-1].append(token)
    return found


def substituted(css: str, variables: Mapping[str, str]) -> str:
    """Without var(), but for the look's colours, which a file may leave undefined."""
    if "var(" not in css.lower():
        return css
    if len(css) > _MAX_LETTERS or css.count("(") > _MAX_BRACKETS:
        raise Unsupported("so long a var()")
    parts = []
    for token in tinycss2.parse_component_value_list(css):
        if token.type != "function":
            parts.append(token.serialize())
            continue
        inside = tinycss2.serialize(token.arguments)
        name, comma, fallback = (part.strip() for part in inside.partition(","))
        if token.lower_name != "var":
            parts.append(f"{token.name}({substituted(inside, variables)})")
        elif name in variables or comma:
            value = variables.get(name, "initial")
            parts.append(substituted(fallback, variables) if value == "initial" else value)
        elif is_role(name.removeprefix("--")):
            parts.append(f"var({name})")
        else:
            raise Unsupported(f"a colour or size, var({name[:60]}), that it does not define")
    if sum(map(len, parts)) > _MAX_LETTERS:
        raise Unsupported("so long a var()")
    return "".join(parts)


def lengths(css: str) -> str:
    """Numbers, percentages, em and ex stay as they are, and other units become pixels."""
    return " ".join(_length(token) for token in tokens(css) if token != ",")


def _length(token: Token) -> str:
    if token.type in ("number", "percentage") or (token.type == "dimension" and token.lower_unit in ("em", "ex")):
        return str(token.serialize().lower())
    if token.type == "dimension" and token.lower_unit in _MORE_PIXELS:
        return f"{token.value * _MORE_PIXELS[token.lower_unit]:.8g}"
    if token.type in ("dimension", "function"):
        raise Unsupported(f'the length "{token.serialize()[:60]}"')
    raise Invalid


def share(css: str) -> str:
    match tokens(css):
        case [token] if token.type in ("number", "percentage"):
            return f"{token.value / (100 if token.type == 'percentage' else 1):g}"
        case [token] if token.type == "function":
            raise Unsupported(f'the opacity "{css[:60]}"')
    raise Invalid


def transforms(css: str) -> str:
    steps = []
    for token in tokens(re.sub(r"\s+\(", "(", css)):
        if token == "," or (token.type == "ident" and token.lower_value == "none"):
            continue
        if token.type != "function":
            raise Invalid
        values = [_plain_number(part, token.lower_name) for group in arguments(token) for part in group]
        if token.lower_name in _ONE_AXIS and len(values) == 1:
            steps.append(_ONE_AXIS[token.lower_name].format(*values))
        elif token.lower_name in ("matrix", "translate", "scale", "rotate"):
            steps.append(f"{token.lower_name}({' '.join(values)})")
        else:
            raise Unsupported(f'the transform "{token.serialize()[:60]}"')
    return " ".join(steps)


def _plain_number(token: Token, step: str) -> str:
    if token.type == "dimension" and token.lower_unit in _DEGREES:
        return f"{token.value * _DEGREES[token.lower_unit]:.8g}"
    if token.type == "percentage" and step.startswith("scale"):
        return f"{token.value / 100:g}"
    if (number := _length(token)).endswith(("%", "em", "ex")):
        raise Unsupported(f'a transform by "{number}"')
    return number


def reference(token: Token) -> str | None:
    """A url() without its quotes, if this is one."""
    if token.type == "function" and token.lower_name == "url":
        [token] = tokens(token.arguments)[:1]
    elif token.type != "url":
        return None
    if not token.value.startswith("#"):
        raise Unsupported(f'a link to "{token.value[:60]}", outside itself')
    return f"url({token.value})"
