"""A new value as a careful person would type it in YAML.

PyYAML's writer cannot do this: it writes whole documents, and gives up a block of text for escaped quotes as soon as
a line ends in a space.
"""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

Value = str | Sequence["Value"] | Mapping[Any, "Value"]

_PLAIN = re.compile(r"(?!(?:null|Null|NULL)$)(?:[\w(¿¡]|[-+]\d)(?:(?!: )[^#\n\t])*(?<![:\s])")
_FLOW_SIGNS = re.compile(r"[,\[\]{}:?]")
_PARAGRAPHS = re.compile(r"(?:[^\s\d*+>|`-][^\n]*(?<![\s\\])(?:\n\n(?!\Z)|\Z))*")
_SHORT_LIST = 60


def on_one_line(value: Value, style: str = "", *, in_brackets: bool = True) -> str:
    """`style` is the quote that the value had, which it keeps if it can."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{on_one_line(key)}: {on_one_line(inner)}" for key, inner in value.items()) + "}"
    if not isinstance(value, str):
        return "[" + ", ".join(map(on_one_line, value)) + "]"
    if style == "'" and "\n" not in value:
        return "'" + value.replace("'", "''") + "'"
    if style != '"' and _PLAIN.fullmatch(value) and not (in_brackets and _FLOW_SIGNS.search(value)):
        return value
    return json.dumps(value, ensure_ascii=False) if value or style or in_brackets else ""


def under_key(value: Value, column: int, style: str = "", indent: int = 2) -> tuple[str, list[str]]:
    """What follows the colon of a key in this column, and the lines below it."""
    if isinstance(value, str):
        if style in ("|", ">") or ("\n" in value and style != '"'):
            return _block(value, column, style, indent)
        return on_one_line(value, style, in_brackets=False), []
    if not value or _is_short_list(value):
        return on_one_line(value), []
    if isinstance(value, Mapping):
        return "", [line for key, inner in value.items() for line in pair(key, inner, column + 2)]
    return "", [line for inner in value for line in item(inner, column + 2)]


def after_dash(value: Value, column: int, style: str = "", indent: int = 2) -> tuple[str, list[str]]:
    head, body = under_key(value, column, style, indent)
    return (body[0].lstrip(), body[1:]) if body and not head else (head, body)


def pair(key: str, value: Value, column: int) -> list[str]:
    head, body = under_key(value, column)
    return [f"{' ' * column}{on_one_line(key)}: {head}".rstrip(), *body]


def item(value: Value, column: int) -> list[str]:
    head, body = after_dash(value, column)
    return [f"{' ' * column}- {head}".rstrip(), *body]


def _block(text: str, column: int, style: str, indent: int) -> tuple[str, list[str]]:
    # Under >, single line breaks, indents and the gaps in a list would be folded away.
    sign = ">" if style == ">" and _PARAGRAPHS.fullmatch(text) else "|"
    if text.lstrip("\n").startswith((" ", "\t")):
        sign, indent = "|2", 2
    return sign, [line and " " * (column + indent) + line for line in text.split("\n")] if text else []


def _is_short_list(value: Value) -> bool:
    words = not isinstance(value, Mapping) and all(isinstance(v, str) and re.fullmatch(r"[\w-]+", v) for v in value)
    return words and len(on_one_line(value)) <= _SHORT_LIST
