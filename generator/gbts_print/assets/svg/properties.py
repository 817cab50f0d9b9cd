"""What we do with each CSS property: write it as plain attributes, refuse it, or pass it by as painting nothing."""

import re

import tinycss2

from gbts_print.assets.svg import colours, css_values
from gbts_print.assets.svg.css_values import Invalid, Token, Unsupported, tokens

COLOURS = frozenset({"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"})
GEOMETRY = {
    "rect": ("x", "y", "width", "height", "rx", "ry"), "image": ("x", "y", "width", "height"),
    "circle": ("cx", "cy", "r"), "ellipse": ("cx", "cy", "rx", "ry"), "path": ("d",),
}  # fmt: skip
"""The attributes that CSS can set too."""
PLACES = frozenset("x y width height rx ry cx cy r x1 y1 x2 y2 fx fy fr markerWidth markerHeight".split())  # noqa: SIM905

_SHARES = frozenset({"opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "flood-opacity"})
_MARKERS = ("marker-start", "marker-mid", "marker-end")
_LENGTHS = PLACES | {
    "stroke-width", "stroke-dasharray", "stroke-dashoffset", "stroke-miterlimit", "font-size", "letter-spacing",
    "word-spacing", "baseline-shift", "transform-origin",
}  # fmt: skip
_LENGTH_WORDS = re.compile(
    r"none|normal|sub|super|baseline|left|right|top|bottom|center|medium|(x+-)?(small|large)e?r?"
)
_CHOICES = {
    "fill-rule": ("nonzero", "evenodd"), "clip-rule": ("nonzero", "evenodd"),
    "stroke-linecap": ("butt", "round", "square"), "stroke-linejoin": ("miter", "round", "bevel"),
    "visibility": ("visible", "hidden", "collapse"),
}  # fmt: skip
_WORDS = frozenset({
    "display", "overflow", "paint-order", "mix-blend-mode", "isolation", "mask-type", "vector-effect", "transform-box",
    "shape-rendering", "image-rendering", "font-style", "font-weight", "font-stretch", "font-variant", "font-kerning",
    "text-anchor", "text-decoration", "dominant-baseline", "alignment-baseline", "writing-mode", "direction",
    "white-space", "animation", "animation-name", "color-interpolation",
})  # fmt: skip
_UNDRAWN = re.compile(
    r"(-webkit-)?(mask-(image|mode|size|position|composite)|text-(stroke|shadow|transform)|backdrop-filter|box-shadow"
    r"|background-image|offset(-path)?|perspective|rotate|scale|translate|zoom|clip|all)|-webkit-(mask|clip-path|filter)"
)
"""All else that changes how a browser paints an SVG. No attribute of these names does."""
_INITIAL = {"fill": "#000000", "stop-color": "#000000", "color": "#000000", "stroke": "none", "stroke-width": "1"}

PRESENTATION = (
    COLOURS | _SHARES | (_LENGTHS - PLACES) | _CHOICES.keys() | _WORDS | set(_MARKERS)
    | {"clip-path", "mask", "filter", "transform", "font-family", "color-interpolation-filters"}
) - {"background-color"}  # fmt: skip
"""The properties that may be given as attributes."""


def plain(name: str, css: str) -> dict[str, str]:
    """The attributes that one declaration comes to. An empty value leaves its attribute unset."""
    word = css.lower()
    if _UNDRAWN.fullmatch(name) and word not in ("none", "auto", "normal", "initial", "inherit", "unset", "1"):
        raise Unsupported(f'the CSS "{name}: {css[:60]}"')
    if name == "marker":
        return {marker: value for marker in _MARKERS for value in plain(marker, css).values()}
    if name == "font":
        return _font(tokens(css))
    name = {"background": "background-color", "-webkit-transform": "transform"}.get(name, name)
    if name not in PRESENTATION and name not in PLACES and name not in ("d", "background-color"):
        return {}
    if (name, word) == ("color", "currentcolor"):
        return {name: ""}
    if word == "inherit" and name not in ("transform", "background-color"):
        return {name: word}
    if word in ("inherit", "unset", "revert", "initial") or (word == "auto" and name in PLACES):
        return {name: _INITIAL.get(name, "") if word == "initial" else ""}
    return {name: _value(name, css, word)}


def _value(name: str, css: str, word: str) -> str:
    if not css or word not in _CHOICES.get(name, (word,)) or (name == "stroke-width" and css.startswith("-")):
        raise Invalid
    if name in COLOURS:
        return colours.paint(css)
    if name in _SHARES:
        return css_values.share(css)
    if name in _LENGTHS:
        return " ".join(part if _LENGTH_WORDS.fullmatch(part) else css_values.lengths(part) for part in _parts(word))
    if name == "transform":
        return css_values.transforms(css)
    if name in ("clip-path", "mask", "filter", *_MARKERS):
        return word if word == "none" else " ".join(_effect(name, token) for token in tokens(css))
    if name == "d":
        return path[1] if (path := re.fullmatch(r"""path\(\s*["']([^"']*)["']\s*\)""", css)) else ""
    if name == "color-interpolation-filters":
        return "linearRGB" if word == "linearrgb" else "sRGB"
    return css if name == "font-family" else word


def _parts(css: str) -> list[str]:
    return [token.serialize() for token in tokens(css) if token != ","]


def _effect(name: str, token: Token) -> str:
    if url := css_values.reference(token):
        return url
    if token.type != "function":
        raise Invalid
    if name != "filter":
        raise Unsupported(f'the {name} "{token.serialize()[:60]}"')
    return f"{token.lower_name}({' '.join(map(_filter_argument, tokens(token.arguments)))})"


def _filter_argument(token: Token) -> str:
    if token.type == "dimension" and token.lower_unit in ("deg", "rad", "grad", "turn"):
        return str(token.serialize())
    if token.type in ("number", "percentage", "dimension"):
        return css_values.lengths(token.serialize())
    return colours.colour(token)


def _font(parts: list[Token]) -> dict[str, str]:
    """Style and weight, the size, perhaps "/" and a line's height, then the families."""
    at = next((index for index, part in enumerate(parts) if part.type in ("dimension", "percentage")), None)
    if at is None:
        return {}
    words = [part.serialize().lower() for part in parts[:at]]
    families = parts[at + 3 :] if parts[at + 1 : at + 2] == ["/"] else parts[at + 1 :]
    return {
        "font-style": next((word for word in words if word in ("italic", "oblique")), "normal"),
        "font-weight": next((word for word in words if word == "bold" or word.isdigit()), "normal"),
        "font-size": css_values.lengths(parts[at].serialize()),
        "font-family": " ".join(tinycss2.serialize([part]) for part in families),
    }
