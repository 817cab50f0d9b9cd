"""Keeps each YAML file's tree, so that after an edit only the key or the list entry that holds it is read again."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from itertools import takewhile
from operator import eq
from typing import Any

from msgspec import Struct, structs

from gbts_print.assets.cache import AssetCache
from gbts_print.document.nodes import Text
from gbts_print.problems import Problem, Problems
from gbts_print.theme import limits
from gbts_print.theme.yaml.tree import Items, Keys, Node, Null, parse

_BYTES_A_LETTER = 20
_KEY = r"[\w-]{1,30}:(?!\S)"
_STARTS_WITH_KEY = re.compile(rf"(?>(?:(?:#.*+|---)? *+\n)*){_KEY}")
# Anchors, merges and dividers tie one part of a file to another.
_TIES = r"&(?<!\w&)[\w-]+\s", "<<", r"\n(?:---|\.\.\.|%)", "\r"


class _Parsed(Struct, frozen=True):
    lines: list[str]
    tree: Node | None
    problems: tuple[Problem, ...]
    has_parts: bool
    """Whether each of its keys and entries means the same when it is read alone."""


def remembered_tree(text: str, file: str, problems: Problems, cache: AssetCache) -> Node | None:
    """What `parse` gives, in nodes that are shared and must not be changed. Threads may share the cache."""
    kept = cache.results.get(("yaml", file), lambda: deque[_Parsed](maxlen=1), lambda _: _BYTES_A_LETTER * len(text))
    last, lines = kept[0] if kept else None, text.split("\n")
    if not last or last.lines != lines:
        found, has_parts, tree = Problems(), _has_parts(text), None
        if has_parts and last and last.has_parts and isinstance(last.tree, Keys):
            tree = _Edit(last.lines, lines).applied(last.tree)
        last = _Parsed(lines, tree or parse(text, file, found), tuple(found), has_parts and not any(found))
        kept.append(last)
    problems.extend(last.problems)
    return last.tree


def _has_parts(text: str) -> bool:
    # Only a reading of the whole can tell whether it passes a limit. Each of these signs starts two values at most.
    is_small = len(text) < limits.THEME_LETTERS and 2 * sum(map(text.count, "\n:-,[{?")) < limits.YAML_VALUES
    return is_small and bool(_STARTS_WITH_KEY.match(text)) and not any(re.search(tie, text) for tie in _TIES)


class _Edit:
    """Lines count from 0, and in the old file."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        self.old, self.new, self.shift = old, new, len(new) - len(old)
        above = _alike(old, new)
        self.changed = range(above, len(old) - _alike(old[above:][::-1], new[above:][::-1]))

    def applied(self, tree: Keys) -> Keys | None:
        """The new file's tree, if all that changed is within one key and has no mistake."""
        keys = list(tree)
        if not (part := self._part(keys, len(self.old), _KEY)):
            return None
        at, lines = part
        key, value, entry = keys[at], tree[keys[at]], None
        if isinstance(value, Items) and len(value) > 1 and value.source.line == value[0].source.line:
            entry = self._part(value, lines.stop, " " * (value.source.column - 1) + "- ")
        read = self._read_alone(key, entry[1] if entry else lines[1:])
        if not isinstance(read, Keys) or list(read) != [key]:
            return None
        if entry and isinstance(value, Items) and isinstance(entries := read[key], Items):
            read[key] = self._list(value, entry[0], entries)
        edited = Keys({each: tree[each] for each in keys[:at]} | read)
        edited.update((self._moved(each), self._moved(tree[each])) for each in keys[at + 1 :])
        edited.source = tree.source
        return edited

    def _part(self, nodes: Sequence[Node], end: int, opening: str) -> tuple[int, range] | None:
        """Which of them holds the whole change, and its lines. Each must start a line that has this `opening`."""
        starts = [node.source.line - 1 for node in nodes]
        # Lines that are only added go with the part above them.
        at = bisect_right(starts, self.changed.start - (not self.changed)) - 1
        lines = range(starts[at], [*starts, end][at + 1])
        if at < 0 or self.changed.stop > lines.stop or len(lines) + self.shift < 1:
            return None
        first_lines = self.new[lines.start], *(self.old[start] for start in starts)
        return (at, lines) if all(map(re.compile(opening).match, first_lines)) else None

    def _read_alone(self, key: Text, lines: range) -> Node | None:
        """Empty lines stand for the rest of the file, which keeps each value in its place."""
        top, found = key.source.line - 1, Problems()
        text = "\n" * top + self.new[top] + "\n" * (lines.start - top - 1)
        text += "".join(f"\n{line}" for line in self.new[lines.start : lines.stop + self.shift])
        tree = parse(text + "\n" * (lines.stop < len(self.old)), key.source.file, found)
        return None if any(found) else tree

    def _list(self, old: Items, at: int, entries: Items) -> Items:
        items = Items([*old[:at], *entries, *map(self._moved, old[at + 1 :])])
        first_lines = tuple(self.new[old.source.line - 1 : old.source.line + 1])
        length = len(first_lines[0].rstrip()) - old.source.column + 1
        items.source = structs.replace(old.source, length=length, lines=first_lines)
        return items

    def _moved(self, node: Any) -> Any:
        """A node from below the change, in its new place."""
        if not self.shift:
            return node
        source = structs.replace(node.source, line=node.source.line + self.shift)
        if isinstance(node, Text):
            return Null(node.typed, source) if isinstance(node, Null) else Text(node, source)
        moved: Keys | Items
        if isinstance(node, Keys):
            moved = Keys({self._moved(key): self._moved(value) for key, value in node.items()})
        else:
            moved = Items(map(self._moved, node))
        moved.source = source
        return moved


def _alike(old: list[str], new: list[str]) -> int:
    """How many lines both start with."""
    return sum(takewhile(bool, map(eq, old, new)))
