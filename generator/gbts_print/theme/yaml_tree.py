"""YAML → a tree of dicts, lists and Text, with every value exactly as it was typed and the place where it was."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Refusal, Source, refusal
from gbts_print.theme import limits
from gbts_print.theme.letters import clean_file


class Keys(dict[Text, "Node"]):
    source: Source


class Items(list["Node"]):
    source: Source


Node = Text | Keys | Items


def parse(text: str, file: str, problems: Problems) -> Node | None:
    """The file's tree, or None when its mistakes leave none. An empty value or file is an empty Text."""
    text = clean_file(text, file, problems)
    lines = tuple(text.split("\n"))
    try:
        return _Builder(file, lines, problems).document(yaml.parse(text, yaml.CBaseLoader))
    except yaml.MarkedYAMLError as error:
        at = error.problem_mark
        problems.error(str(error.problem), Source(file, at.line + 1, at.column + 1, 1, lines[at.line : at.line + 1]))
    except Refusal as refused:
        problems.extend(refused.problems)
    return None


class _Builder:
    def __init__(self, file: str, lines: tuple[str, ...], problems: Problems) -> None:
        self.file, self.lines, self.problems = file, lines, problems

    def document(self, events: Iterator[Any]) -> Node:
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                return self.node(event, events)
        return Text("", Source(self.file))

    def node(self, event: Any, events: Iterator[Any]) -> Node:
        a, b = event.start_mark, event.end_mark
        source = Source(
            self.file, a.line + 1, a.column + 1, max(b.column - a.column, 1), self.lines[a.line : b.line + 1]
        )
        if isinstance(event, yaml.ScalarEvent):
            return Text(event.value, source)
        children = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            children.append(self.node(inner, events))
        node = (
            Items(children) if isinstance(event, yaml.SequenceStartEvent) else Keys(zip(children[::2], children[1::2]))
        )
        node.source = source
        return node
