"""What the definition of a theme is made of: entries, their keys, and the kinds of value that a key takes."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, get_args, get_origin

from msgspec import Struct, structs

from gbts_print.document.nodes import Text
from gbts_print.problems import Source


class Words(Text):
    """Literal words on one line, such as a name. A translation may replace them."""


class Markdown(Text):
    """Longer text. A translation may replace it."""


class Token(Text):
    """Something that is looked up and not printed as it stands: a path, an icon, a colour."""


class Later(Struct, frozen=True):
    """A value that is left as a tree until it is asked for."""

    node: Any


class Key(Struct, frozen=True):
    """What a designer is told about a key, and what bounds its value."""

    description: str
    least: int | None = None
    most: int | None = None
    names: Mapping[str, str] = {}
    """For a mapping, the only names that it may hold, each with its description."""
    examples: tuple[str, ...] = ()
    """What an editor offers."""
    translated: bool = False
    """Whether a translation may give it although it is not words."""
    only_translated: bool = False
    label: str = ""
    """What the studio calls it, where the key's own name would not do."""
    picks: Literal["", "picture", "font", "manuscript", "spreadsheet", "icon", "colour"] = ""
    """What a Token names, so that the studio can offer the right way to choose it."""


class Entry(Struct, frozen=True, kw_only=True):
    """A mapping in a theme. Its fields are the keys; one without a default must be given."""

    SHORT: ClassVar[str] = ""
    """The key that is meant when plain text stands in place of the mapping."""

    source: Source
    places: Mapping[str, Source]
    """Where each key that was given has its value."""

    @classmethod
    def short_key(cls, text: str) -> str:
        return cls.SHORT

    def at(self, key: str) -> Source:
        return self.places.get(key, self.source)


class KeyField(Struct, frozen=True):
    name: str
    kind: Any
    key: Key
    required: bool

    @property
    def translatable(self) -> bool:
        return self.key.translated or self.key.only_translated or _has_words(self.kind)


@cache
def fields_of(entry: type[Entry]) -> Mapping[str, KeyField]:
    """By the name that a designer types."""
    fields = {}
    for field in structs.fields(entry):
        if get_origin(field.type) is Annotated:
            kind, key = get_args(field.type)
            fields[field.name.removesuffix("_")] = KeyField(field.name, kind, key, field.required)
    return fields


@cache
def fields_for(entry: type[Entry], translation: bool) -> Mapping[str, KeyField]:
    """The keys that a theme, or else its translation, may give."""
    fields = fields_of(entry).items()
    return {name: f for name, f in fields if (f.translatable if translation else not f.key.only_translated)}


def is_entry(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Entry)


def inner_entries(kind: Any) -> list[type[Entry]]:
    """The entries that a key of this kind can hold, alone or in a list or mapping."""
    return [kind] if is_entry(kind) else [entry for inner in get_args(kind) for entry in inner_entries(inner)]


def _has_words(kind: Any) -> bool:
    if is_entry(kind):
        return any(field.translatable for field in fields_of(kind).values())
    return kind in (Words, Markdown) or any(_has_words(inner) for inner in get_args(kind))
