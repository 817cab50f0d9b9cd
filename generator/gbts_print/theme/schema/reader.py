"""A tree of typed text → the entries that the definition describes, with an error for each thing that does not fit."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Source, did_you_mean
from gbts_print.theme import limits
from gbts_print.theme.schema import yaml_hints
from gbts_print.theme.schema.keys import (
    Entry,
    Key,
    KeyField,
    Later,
    Markdown,
    Token,
    Words,
    fields_for,
    fields_of,
    is_entry,
)
from gbts_print.theme.yaml.tree import Items, Keys, Node, Null

E = TypeVar("E", bound=Entry)

GAP = "[…]"
"""Stands on the page for words that are yet to be written."""
SPELLINGS = {"color": "colour", "colors": "colours"}
_ON_THE_COVER = ("tagline", "notice")
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def key_name(typed: str) -> str:
    """The one spelling of a key, whatever its letter case and whatever joins its words."""
    name = typed.lower().replace("-", "_").replace(" ", "_")
    return SPELLINGS.get(name, name)


def one_line(text: str) -> str:
    return re.sub(r"\s*\n\s*", " ", text.strip()) if "\n" in text else text.strip()


class EntryReader:
    """Each method gives None for a value that is empty or wrong, which leaves its key at the default."""

    def __init__(self, problems: Problems, *, draft: bool = False, translation: bool = False) -> None:
        self.problems, self.draft, self.translation = problems, draft, translation

    def entry(self, kind: type[E], node: Keys | Text) -> E:
        if isinstance(node, Text):
            self.problems.extend(yaml_hints.keys_on_one_line(node, fields_of(kind)))
            given: Mapping[str, Node] = {kind.short_key(node): node}
        else:
            given = self._known_keys(kind, node)
        values, places, fields = {}, {}, fields_of(kind)
        for name, inner in given.items():
            field = fields[name]
            if field.required:
                inner = self._as_typed(inner, field.kind)
            if not _is_empty(inner):
                places[name] = inner.source
            if isinstance(inner, Text) and isinstance(node, Keys) and (": " in inner or ", " in inner):
                self.problems.extend(yaml_hints.swallowed_key(inner, node, fields))
            if (value := self._value(field.kind, inner, name, field.key)) is not None:
                values[field.name] = value
        for name, field in fields.items():
            if field.required and field.name not in values:
                source = given[name].source if name in given else node.source
                # Text with a colon in it, taken for a key, has had its error.
                mistaken = name == kind.SHORT and not given and node
                if name not in places and not mistaken and not self.translation:
                    self._missing(name, field, source)
                values[field.name] = _stand_in(field, source, self.translation)
        return kind(source=node.source, places=places, **values)

    def _as_typed(self, node: Node, kind: Any) -> Node:
        """Where words cannot be left out, "null" is one."""
        return (
            node.typed if isinstance(node, Null) and kind in (Words, Markdown, Token) and not self.translation else node
        )

    def _known_keys(self, kind: type[Entry], node: Keys) -> dict[str, Node]:
        fields = fields_for(kind, self.translation)
        given: dict[str, Node] = {}
        for typed, inner in node.items():
            name = typed if typed in fields else key_name(typed)
            if name in fields:
                if name in given:
                    self.problems.error(f'"{name}" is given twice', typed.source, "delete one of them")
                given[str(name)] = inner
            elif self.translation and name in fields_of(kind):
                hint = "delete it: a translation holds only words, and takes the rest from the theme"
                self.problems.error(f'a translation cannot change "{name}"', typed.source, hint)
            else:
                self.problems.extend([yaml_hints.unknown_key(typed, node, kind, fields)])
                # Reading on as the nearest key saves a second error for the one that now seems missing.
                if (near := yaml_hints.nearest(name, fields)) and near not in node:
                    given.setdefault(near, inner)
        return given

    def _missing(self, name: str, field: KeyField, source: Source) -> None:
        unfinished = field.kind in (Words, Markdown) or name == "characters"
        report = self.problems.warn if self.draft and unfinished else self.problems.error
        description = field.key.description
        report(f'"{name}" is missing', source, f"add {name}: {description[0].lower()}{description[1:-1]}")

    def _value(self, kinds: Any, node: Node, name: str, key: Key) -> Any:
        if _is_empty(node):
            return None
        kind = kind_for(kinds, type(node))
        if kind is None:
            self.problems.extend(
                [yaml_hints.wrong_shape(node, name, _expected(kinds), kind_for(kinds, Text) is not None)]
            )
            return None
        if kind is Later:
            return Later(node)
        origin = get_origin(kind)
        if origin is list:
            return self._list(get_args(kind)[0], node, name, key)
        if isinstance(node, Keys) and origin is dict:
            return self._mapping(get_args(kind)[1], node, name, key)
        if isinstance(node, Keys | Text) and is_entry(kind):
            return self.entry(kind, node)
        assert isinstance(node, Text)
        if len(node) > limits.LINE_LETTERS and (kind is not Markdown or name in _ON_THE_COVER):
            message = f'"{name}" has {len(node):,} characters; the limit is {limits.LINE_LETTERS:,}'
            self.problems.error(message, node.source, "shorten it; a long text belongs in the premise or a section")
            return None
        if kind is Markdown:
            return Text(node, node.source)
        if kind is Words:
            return Text(one_line(node), node.source)
        return self._token(kind, _token_of(node), name, key)

    def _token(self, kind: Any, token: Text, name: str, key: Key) -> Text | str | int | None:
        if kind is Token:
            return token or None
        if kind is int:
            number = int(token.replace("−", "-").replace("–", "-")) if re.fullmatch(r"[-+−–]?\d{1,9}", token) else None
            if number is not None and key.least is not None and key.least <= number <= (key.most or 0):
                return number
            wanted, hint = f"a whole number from {key.least} to {key.most}", "write it in digits, with nothing else"
            if number is not None:
                hint = f"use {max(key.least or 0, min(number, key.most or 0))}, or another number in that range"
        elif kind is bool:
            if token.lower() in TRUTHS:
                return TRUTHS[token.lower()]
            wanted, hint = "true or false", f"write {name}: true, or {name}: false"
        else:
            if token.lower() in get_args(kind):
                return token.lower()
            wanted, hint = _expected(kind), did_you_mean(token, get_args(kind))
        self.problems.error(
            f'"{name}" must be {wanted}, not "{token}"', token.source, yaml_hints.comment_hint(token) or hint
        )
        return None

    def _list(self, kind: Any, node: Node, name: str, key: Key) -> list[Any] | None:
        items = node if isinstance(node, Items) else [node]
        if isinstance(node, Text) and kind is Token:
            items = [Text(part, node.source) for part in node.split(",", limits.DECK_CARDS)]
        elif isinstance(node, Items) and name in ("questionnaire", "choices", "rows", "conditions"):
            self.problems.extend(yaml_hints.split_at_commas(node))
        if key.most is not None and len(items) > key.most:
            self.problems.error(f'"{name}" has {len(items):,} entries; the limit is {key.most:,}', node.source)
            return None
        values = [self._value(kind, self._as_typed(item, kind), name, key) for item in items]
        if self.translation:
            # A translation's lists match by position, so an empty entry must keep its place.
            return values
        if key.least and len(items) < key.least:
            self.problems.error(f'"{name}" needs at least {key.least} in its list', node.source, "write [one, two]")
        return [value for value in values if value is not None]

    def _mapping(self, kind: Any, node: Keys, name: str, key: Key) -> dict[Text, Any]:
        values, spelt = {}, {key_name(known): known for known in key.names}
        for typed, inner in node.items():
            label = Text(spelt.get(key_name(typed), typed), typed.source) if key.names else _token_of(typed)
            if key.names and label not in key.names:
                self.problems.error(f'unknown key "{typed}" in "{name}"', typed.source, did_you_mean(typed, key.names))
            elif label in values:
                self.problems.error(f'"{label}" is given twice', typed.source, "delete one of them")
            elif (value := self._value(kind, inner, label, key)) is not None:
                values[label] = value
        return values


def _is_empty(node: Node) -> bool:
    return isinstance(node, Text) and (not node or node.isspace())


def _token_of(text: Text) -> Text:
    """Word processors curl quotes, and YAML then takes them for part of the value."""
    return Text(re.sub(r"^[“”„‘’«] ?(.*?) ?[“”‘’»]$", r"\1", one_line(text)), text.source)


def _stand_in(field: KeyField, source: Source, translation: bool) -> Any:
    if translation:
        return None
    if field.kind in (Words, Markdown, Token):
        return Text("" if field.kind is Token else GAP, source)
    return []


def choices_of(kinds: Any) -> tuple[Any, ...]:
    choices = get_args(kinds) if get_origin(kinds) in (Union, UnionType) else (kinds,)
    return tuple(choice for choice in choices if choice is not NoneType)


@cache
def kind_for(kinds: Any, shape: type[Node]) -> Any:
    """Which of the kinds that a key takes is meant by a value of this shape."""
    return next((kind for kind in choices_of(kinds) if shape in _shapes(kind)), None)


def _shapes(kind: Any) -> Iterable[type[Node]]:
    if kind is Later:
        return Text, Keys
    if get_origin(kind) is list:
        return (Items, Text) if get_args(kind) == (Token,) else (Items,)
    if get_origin(kind) is dict:
        return (Keys,)
    if is_entry(kind):
        return (Keys, Text) if kind.SHORT else (Keys,)
    return (Text,)


def _expected(kinds: Any) -> str:
    def describe(kind: Any) -> str:
        if get_origin(kind) is Literal:
            return " or ".join(get_args(kind))
        if is_entry(kind):
            keys = f"keys ({', '.join(fields_for(kind, False))})"
            return f"{'a file name' if kind.SHORT == 'file' else 'text'} or {keys}" if kind.SHORT else keys
        simple = {list: "a list", dict: "keys", int: "a number", bool: "true or false", Later: "a file name or keys"}
        return simple.get(get_origin(kind) or kind, "text")

    return " or ".join(map(describe, choices_of(kinds)))
