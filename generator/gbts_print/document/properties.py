"""Reads style properties, as a look's YAML and a layout's attributes both write them."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

from gbts_print.document.look import FONT_ROLES, ROLES
from gbts_print.document.style import Edges, Style
from gbts_print.problems import Source, did_you_mean, refusal

_COLOURS = (*ROLES, "paper")
_HEX = re.compile(r"#[0-9a-fA-F]{6}")
_MIX = re.compile(r"(\S+) (100|[0-9]{1,2})% (\S+)")
_LONGEST = 2000


def _number(text: str, low: float = 0, high: float = _LONGEST) -> float:
    try:
        if low <= (number := float(text)) <= high:
            return number
    except ValueError:
        pass
    raise ValueError(f"use a number from {low:g} to {high:g}, without a unit")


def _one_of(choices: Collection[str], text: str) -> str:
    if text not in choices:
        raise ValueError(did_you_mean(text, choices))
    return text


def flag(text: str) -> bool:
    return _one_of(("yes", "no", "true", "false"), text.lower()) in ("yes", "true")


def _paint(text: str) -> str:
    mix = _MIX.fullmatch(text)
    for colour in (mix[1], mix[3]) if mix else (text,):
        if not _HEX.fullmatch(colour):
            _one_of(_COLOURS if mix else (*_COLOURS, "none"), colour)
    return text


def _edges(text: str) -> Edges:
    lengths = [_number(part) for part in text.split()]
    if len(lengths) not in (1, 2, 4):
        raise ValueError("give one, two or four lengths")
    top, right, bottom, left = (lengths * 4)[:4]
    return top, right, bottom, left


def _sides(text: str) -> str:
    return " ".join(_one_of(("top", "right", "bottom", "left"), side) for side in text.split())


_LENGTHS = ("height", "min-height", "share", "grow", "before", "after", "gap", "stroke-width", "dash", "radius", "need")
_FLAGS = ("bold", "italic", "caps", "hyphenate", "upside-down", "keep", "keep-next")
READERS: Mapping[str, Callable[[str], Any]] = {
    **dict.fromkeys(_LENGTHS, _number),
    **dict.fromkeys(_FLAGS, flag),
    **dict.fromkeys(("colour", "fill", "stroke", "stripe"), _paint),
    **dict.fromkeys(("size", "shrink"), partial(_number, low=7, high=300)),
    **dict.fromkeys(("x", "y"), partial(_number, low=-_LONGEST)),
    "font": partial(_one_of, FONT_ROLES),
    "leading": partial(_number, low=0.9, high=5),
    "tracking": partial(_number, low=-0.05, high=1),
    "align": lambda text: _one_of(("left", "centre", "right", "justify"), text.replace("center", "centre")),
    "valign": partial(_one_of, ("top", "middle", "bottom")),
    "fit": partial(_one_of, ("contain", "cover", "stretch", "repeat", "page")),
    "reads-as": partial(_one_of, ("group", "index", "heading")),
    "columns": lambda text: int(_one_of(("1", "2", "3", "4"), text)),
    "width": lambda text: text if text == "auto" else _number(text),
    "pad": _edges,
    "sides": _sides,
}


def read_properties(properties: Mapping[str, str], source: Source, others: Collection[str] = ()) -> dict[str, Any]:
    """`others` are the attributes that belong to the element itself."""
    values = {}
    for name, text in properties.items():
        if name in others:
            continue
        if name not in READERS:
            raise refusal(f'unknown attribute "{name}"', source.find(name), did_you_mean(name, [*others, *READERS]))
        try:
            values[name.replace("-", "_")] = READERS[name](text.strip())
        except ValueError as error:
            raise refusal(f'{name} cannot be "{text[:40]}"', source.find(name), str(error)) from None
    return values


def read_style(name: str, properties: Mapping[str, str], source: Source, others: Collection[str] = ()) -> Style:
    return Style(name, **read_properties(properties, source, others))
