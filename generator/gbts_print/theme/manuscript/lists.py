"""A list's items, each with the marker that it prints."""

import re
from collections.abc import Callable

from gbts_print.document.nodes import Block, Item, Listing, Paragraph, Span, Text
from gbts_print.theme.manuscript.tags import PARAGRAPH_END, FormatTag

BULLET, UNTICKED, TICKED = "•", "☐", "☑"
_TASK = re.compile(r"\s*(?:\[([ xX])\](?:\s+|$)|([☐☑☒])\s*)")
_ROMAN = tuple(
    zip((1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1), "m cm d cd c xc l xl x ix v iv i".split(), strict=True)  # noqa: SIM905
)


def read_list(tag: FormatTag, read: Callable[[FormatTag], tuple[Block, ...]]) -> Listing | None:
    entries: list[FormatTag] = []
    for child in tag.children:
        if isinstance(child, FormatTag) and child.name == "li":
            entries.append(child)
        elif child.strip() if isinstance(child, Text) else child.name != PARAGRAPH_END:
            entries += [] if entries else [FormatTag("li", child.source)]
            entries[-1].children.append(child)
    if not entries:
        return None
    ordered = tag.name == "ol"
    markers = _numbers(tag, entries) if ordered else [entry.get("marker") or BULLET for entry in entries]
    items = []
    for marker, entry in zip(markers, entries, strict=True):
        if box := _take_box(entry):
            if ordered:
                entry.children.insert(_first_ink(entry), Text(f"{box} ", entry.source))
            else:
                marker = box
        items.append(Item(marker, read(entry) or (Paragraph((Span("\N{NO-BREAK SPACE}", entry.source),)),)))
    return Listing(tuple(items), ordered, tag.source)


def numeral(number: int, kind: str) -> str:
    """`kind` is how it would write one: 1, a, A, i or I."""
    if kind.lower() not in ("a", "i") or not 0 < number < 4000:
        return str(number)
    if kind.lower() == "a":
        letters = chr(ord("a") + (number - 1) % 26) * ((number - 1) // 26 + 1)
    else:
        letters = ""
        for value, sign in _ROMAN:
            count, number = divmod(number, value)
            letters += sign * count
    return letters.upper() if kind.isupper() else letters


def _numbers(tag: FormatTag, entries: list[FormatTag]) -> list[str]:
    """A list keeps its own numbers, unless they are all 1."""
    typed = [entry.get("marker") for entry in entries]
    if set(typed) in ({"1."}, {"1)"}):
        return [f"{number}{marker[-1]}" for number, marker in enumerate(typed, 1)]
    markers, number = [], _whole(tag.get("start"), 1) - 1
    for entry, marker in zip(entries, typed, strict=True):
        number = _whole(entry.get("value"), number + 1)
        markers.append(marker or f"{numeral(number, tag.get('type'))}.")
    return markers


def _whole(typed: str, otherwise: int) -> int:
    return int(typed) if typed.isdecimal() and len(typed) < 10 else otherwise


def _first_ink(entry: FormatTag) -> int:
    inked = (at for at, child in enumerate(entry.children) if isinstance(child, Text) or child.name != PARAGRAPH_END)
    return next(inked, 0)


def _take_box(entry: FormatTag) -> str:
    """Takes a box to tick off the start of an item."""
    at = _first_ink(entry)
    first = entry.children[at] if entry.children else None
    if isinstance(first, FormatTag) and first.name == "input":
        del entry.children[at]
        return TICKED if "checked" in first.attributes else UNTICKED
    if isinstance(first, Text) and (task := _TASK.match(first)):
        entry.children[at] = Text(first[task.end() :], first.source)
        return UNTICKED if (task[1] or task[2]) in f" {UNTICKED}" else TICKED
    return ""
