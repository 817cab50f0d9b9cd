"""Any CSS colour as #rrggbb or #rrggbbaa."""

import tinycss2
from tinycss2.color4 import parse_color

from gbts_print.assets.svg.css_values import Invalid, Token, Unsupported, arguments, reference, tokens

_WORDS = {"none": "none", "currentcolor": "currentColor", "canvas": "#ffffff", "canvastext": "#000000"}
_FOR_PRESSES = frozenset({"icc-color", "icc-named-color", "device-cmyk", "cmyk"})
"""Browsers know none of these, so the programs that write them give a plain colour as well."""


def paint(css: str) -> str:
    """A colour; or a url(), with any colour that stands in for it."""
    if css.lower() in ("context-fill", "context-stroke"):
        return css.lower()
    parts = [token for token in tokens(css) if token.type != "function" or token.lower_name not in _FOR_PRESSES]
    if parts and (url := reference(parts[0])):
        return " ".join([url, *map(colour, parts[1:2])])
    if len(parts) != 1:
        raise Invalid
    return colour(parts[0])


def colour(token: Token) -> str:
    if token.type == "ident" and token.lower_value in _WORDS:
        return _WORDS[token.lower_value]
    if token.type == "function" and "var(" in (css := str(token.serialize())):
        return css  # the look's own, which a Drawing keeps
    *channels, alpha = (round(min(max(part, 0), 1) * 255) for part in _srgb(token))
    return "#" + bytes(channels if alpha == 255 else [*channels, alpha]).hex()


def _srgb(token: Token) -> list[float]:
    parsed = parse_color(token)
    if parsed and parsed != "currentcolor" and parsed.space in ("srgb", "hsl", "hwb"):
        return list(parsed.to("srgb"))
    if token.type != "function":
        raise Invalid
    if token.lower_name == "light-dark" and (light := arguments(token)[0]):
        return _srgb(light[0])
    from coloraide import Color

    wide = _mixed(token) if token.lower_name == "color-mix" else Color(token.serialize())
    return [*wide.convert("srgb").coords(nans=False), wide.alpha(nans=False)]


def _mixed(token: Token) -> Token:
    from coloraide import Color

    method, *parts = arguments(token)
    _in, space = (tinycss2.serialize([word]).lower() for word in method)
    colours, shares = [], []
    for part in parts:
        [named] = (word for word in part if word.type != "percentage")
        if named.type == "ident" and named.lower_value == "currentcolor":
            raise Unsupported("a color-mix() of currentColor")
        *channels, alpha = _srgb(named)
        colours.append(Color("srgb", channels, alpha))
        shares.append(next((word.value / 100 for word in part if word.type == "percentage"), None))
    (first, second), (one, other) = colours, shares
    one = one if one is not None else 0.5 if other is None else 1 - other
    other = 1 - one if other is None else other
    mixed = first.mix(second, other / (one + other), space=space)
    return mixed.set("alpha", mixed.alpha() * min(one + other, 1))
