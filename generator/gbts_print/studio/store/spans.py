"""Where each value of a standard YAML text begins and ends."""

import re
from typing import Any

import yaml
from msgspec import Struct

from gbts_print.theme.yaml.standard import Mended

_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\]}]*[ \t]*)*")


class Extent(Struct, frozen=True):
    """Offsets into the text. An anchor or a tag comes before `start`, and a comment after `end`."""

    start: int
    end: int
    kind: type
    """str, list or dict; object for an alias."""
    style: str = ""
    """A scalar's quote, | or >; a collection's opening bracket."""
    children: tuple["Extent", ...] = ()
    """A mapping's are its keys and values by turns."""
    text: str = ""


def spans_of(mended: Mended) -> Extent:
    text, events = mended.text, iter(mended.events)
    starts = [*mended.starts, len(text)]

    def offset(mark: Any) -> int:
        return int(starts[mark.line] + mark.column)

    def span(event: Any) -> Extent:
        start, end = offset(event.start_mark), offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Extent(start, end, object)
        if (event.anchor or event.tag) and (found := _ANCHOR_AND_TAG.match(text, start, end)):
            start = found.end()
        if isinstance(event, yaml.ScalarEvent):
            # A block of text is reported with the empty lines that follow it.
            return Extent(start, start + len(text[start:end].rstrip()), str, event.style or "", text=event.value)
        children = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            children.append(span(inner))
        kind = list if isinstance(event, yaml.SequenceStartEvent) else dict
        if event.flow_style:
            return Extent(start, offset(inner.end_mark), kind, "[" if kind is list else "{", tuple(children))
        return Extent(start, children[-1].end, kind, "", tuple(children))

    first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
    return span(first) if first else Extent(len(text), len(text), str)
