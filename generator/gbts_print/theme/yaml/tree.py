"""YAML → a tree of dicts, lists and Text, with every value exactly as it was typed and the place where it was."""

import re
from itertools import pairwise
from typing import Any, Self

import yaml

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Source, refusal
from gbts_print.theme import limits
from gbts_print.theme.letters import UNPRINTABLE, composed, refuse_character
from gbts_print.theme.mistakes import up_to_limit
from gbts_print.theme.yaml.standard import Mended, mend

_ROW = re.compile(r"[-*+>] |\d+[.)] |\|")


class Keys(dict[Text, "Node"]):
    source: Source


class Items(list["Node"]):
    source: Source


class Null(Text):
    """`null` or `~`: empty, unless words must stand there."""

    typed: Text

    def __new__(cls, typed: str, source: Source) -> Self:
        null = super().__new__(cls, "", source)
        null.typed = Text(typed, source)
        return null


Node = Text | Keys | Items


def parse(text: str, file: str, problems: Problems) -> Node | None:
    """The file's tree, or None when its mistakes leave none. An empty value or file is an empty Text."""
    with up_to_limit(problems, file) as problems:
        if mended := mend(text, file, problems):
            return _Builder(mended, problems).document()
    return None


def _paragraphs(words: str) -> str:
    """YAML folds an empty line into one newline, which Markdown would run into the same paragraph."""
    lines, fenced = words.split("\n"), False
    for index, (line, below) in enumerate(pairwise(lines.copy())):
        fenced ^= line.startswith("```")
        belong_together = fenced or line.endswith("\\") or (_ROW.match(line) and _ROW.match(below))
        if line[-1:].strip() and below[:1].strip() and not belong_together:
            lines[index] += "\n"
    return "\n".join(lines)


def _is_unwritten_end(event: Any) -> bool:
    return bool(event.start_mark.index == event.end_mark.index) and isinstance(event, yaml.CollectionEndEvent)


class _Builder:
    def __init__(self, mended: Mended, problems: Problems) -> None:
        self.mended, self.events, self.problems = mended, mended.events, problems
        self.file, self.lines = mended.edits.file, tuple(mended.edits.text.split("\n"))
        self.anchors: dict[str, int] = {}
        self.values = self.letters = 0

    def document(self) -> Node:
        starts = [index for index, event in enumerate(self.events) if isinstance(event, yaml.DocumentStartEvent)]
        if len(starts) > 1:
            second = self.events[starts[1]]
            self.problems.error("a second document starts here", self._source(second, second), "delete the ---")
        tree = self._node(starts[0] + 1, 1)[0] if starts else Text("", Source(self.file))
        if isinstance(tree, Keys):
            tree.source = Source(self.file)
        return tree

    def _node(self, index: int, depth: int) -> tuple[Node, int]:
        """The node whose events start at `index`, and the index after them."""
        event = self.events[index]
        self._count(event, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise refusal(f'"*{event.anchor}" comes before its "&{event.anchor}"', self._source(event, event))
            # Built anew, so that an alias counts towards the limits as often as it is used.
            return self._node(self.anchors[event.anchor], depth + 1)[0], index + 1
        if event.anchor:
            self.anchors[event.anchor] = index
        if isinstance(event, yaml.ScalarEvent):
            return self._text(event), index + 1
        children: list[Node] = []
        index += 1
        while not isinstance(self.events[index], yaml.CollectionEndEvent):
            child, index = self._node(index, depth + 1)
            children.append(child)
        node = Items(children) if isinstance(event, yaml.SequenceStartEvent) else self._keys(children, depth)
        # The end of an indented collection is only known at the next thing, which may be many lines on.
        last = index
        while _is_unwritten_end(self.events[last]):
            last -= 1
        node.source = self._source(event, self.events[last], most_lines=2)
        return node, index + 1

    def _count(self, event: Any, depth: int) -> None:
        self.values += 1
        self.letters += len(getattr(event, "value", ""))
        if self.values > limits.YAML_VALUES or self.letters > limits.THEME_LETTERS:
            message = f"this file passes the limit of {limits.YAML_VALUES:,} values"
            message += f" or {limits.THEME_LETTERS:,} characters"
            raise refusal(message, self._source(event, event), "an alias counts each time that it is used")
        if depth > limits.YAML_DEPTH:
            raise refusal(f"this is nested past the limit of {limits.YAML_DEPTH} levels", self._source(event, event))

    def _text(self, event: Any) -> Text:
        words, source = event.value, self._source(event, event)
        if not event.style and words in ("null", "~") and event.tag in (None, "tag:yaml.org,2002:null"):
            return Null(words, source)
        if event.style in ("", ">") and "\n" in words:
            words = _paragraphs(words)
        if event.style == '"':
            words = composed(words)
            if escaped := UNPRINTABLE.search(words):
                refuse_character(escaped[0], source, self.problems)
                words = UNPRINTABLE.sub(" ", words)
        if event.style in ("|", ">") and len(source.lines) > 1:
            first = source.lines[1]
            indent = len(first) - len(first.lstrip())
            source = Source(self.file, source.line + 1, indent + 1, len(first.strip()), source.lines[1:])
        return Text(words, source)

    def _keys(self, children: list[Node], depth: int) -> Keys:
        keys, merged = Keys(), Keys()
        first_at: dict[str, int] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            key = key.typed if isinstance(key, Null) else key
            if not isinstance(key, Text):
                self.problems.error(
                    "a key must be a word", key.source, "if the brackets are text, put it all in quotes"
                )
            elif key == "<<" and not isinstance(value, Text):
                for other in reversed(value) if isinstance(value, Items) else [value]:
                    merged.update(other if isinstance(other, Keys) else {key: other})
            elif key not in keys:
                keys[key], first_at[key] = value, key.source.line
            else:
                hint = "delete one of them" + (
                    ', or start this line with "- " if it is a new entry' if depth > 2 else ""
                )
                self.problems.error(f'"{key}" is given twice: it is on line {first_at[key]} too', key.source, hint)
        keys.update((key, value) for key, value in merged.items() if key not in first_at)
        return keys

    def _source(self, first: Any, last: Any, most_lines: int | None = None) -> Source:
        (top, left), (bottom, right) = self.mended.typed_at(first.start_mark), self.mended.typed_at(last.end_mark)
        after = min(bottom + (right > 0 or bottom == top), top + (most_lines or len(self.lines)))
        lines = self.lines[top:after] or ("",)
        stop = right if bottom == top else len(lines[0].rstrip())
        return Source(self.file, top + 1, left + 1, stop - left, lines)
