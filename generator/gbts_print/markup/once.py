"""Composes a part of a layout once, however many cards show it and however many rebuilds leave it as it was.

A layout writes `{% call once("name", values…) %}blocks{% endcall %}`. The values must include all that differs from one
call to the next. Whatever else the blocks use belongs to the setting, or comes from `t`.
"""

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from msgspec import Struct, structs

from gbts_print.document.nodes import Block, Prose, Text
from gbts_print.markup.sandbox import View

ONCE = "once"
"""The function, and the element that it writes."""

_Said = tuple[str, Mapping[str, Any], Prose]


class _Part(Struct, frozen=True):
    blocks: tuple[Block, ...]
    said: list[_Said]
    """The built-in passages in it, which are said again to learn whether they have been reworded."""


class ComposedParts:
    """Those of the latest run of each layout in each edition."""

    def __init__(self) -> None:
        self._latest: dict[Hashable, tuple[object, dict[Hashable, _Part]]] = {}

    def next_run(self, layout: Hashable, setting: object, say: Callable[..., Prose]) -> "Once":
        """The parts are kept for as long as the setting stays equal."""
        before, earlier = self._latest.get(layout, (None, {}))
        once = Once(earlier if before == setting else {}, say)
        self._latest[layout] = setting, once.parts
        return once


class Once:
    """One run of a layout: first Jinja calls it, and then the reader of the XML asks it for blocks."""

    def __init__(self, earlier: Mapping[Hashable, _Part], say: Callable[..., Prose]) -> None:
        self.parts: dict[Hashable, _Part] = {}
        self._earlier, self._say = earlier, say
        self._numbers: dict[Hashable, str] = {}
        self._calls: dict[str, tuple[Hashable, list[_Said]]] = {}
        self._said: list[_Said] = []

    def say(self, key: str, /, **values: Any) -> Prose:
        prose = self._say(key, **values)
        self._said.append((key, values, prose))
        return prose

    def call(self, *values: object, caller: Callable[[], str]) -> str:
        key, xml = _comparable(values), ""
        if key not in self._numbers:
            number, start = self._numbers.setdefault(key, str(len(self._numbers))), len(self._said)
            part = self._earlier.get(key)
            if part and all(self.say(name, **given) == prose for name, given, prose in part.said):
                self.parts[key] = part
            else:
                del self._said[start:]
                xml = caller()
            self._calls[number] = key, self._said[start:]
        return f'<{ONCE} number="{self._numbers[key]}">{xml}</{ONCE}>'

    def recall(self, number: str) -> tuple[Block, ...] | None:
        part = self.parts.get(self._calls[number][0])
        return part.blocks if part else None

    def keep(self, number: str, blocks: tuple[Block, ...]) -> None:
        key, said = self._calls[number]
        self.parts[key] = _Part(blocks, said)


def every_time(*_: object, caller: Callable[[], str]) -> str:
    """Stands in where a theme has layouts of its own, which may use anything."""
    return caller()


def _comparable(value: object) -> Hashable:
    """Equal words that were typed in two places differ, since problems must point at the right one."""
    if isinstance(value, Text):
        return value, value.source
    if isinstance(value, View):
        value = structs.astuple(value)
    return tuple([_comparable(each) for each in value]) if isinstance(value, tuple) else value
