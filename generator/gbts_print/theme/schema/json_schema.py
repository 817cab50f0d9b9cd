"""The definition of a theme as a JSON Schema, for editors.

An editor's own YAML parser makes a number of `version: 1.10` and a boolean of `name: No`, so text takes any scalar.
"""

from typing import Any, Literal, get_args, get_origin

from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.keys import Entry, Key, Later, Token, fields_for, is_entry
from gbts_print.theme.schema.reader import SPELLINGS, TRUTHS, choices_of

Schema = dict[str, Any]

_SCALAR = ["string", "number", "boolean"]


def json_schema() -> Schema:
    definitions: Schema = {}
    root = _object(ThemeEntry, False, definitions)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A gbts-print theme",
        **root,
        "definitions": definitions,
    }


def _object(entry: type[Entry], translation: bool, definitions: Schema) -> Schema:
    fields = fields_for(entry, translation)
    required = [name for name, f in fields.items() if (f.key.only_translated if translation else f.required)]
    properties = {
        name: {
            "description": f.key.description,
            **_either(f.kind, f.key, translation, definitions, name not in required),
        }
        for name, f in fields.items()
    }
    properties |= {other: properties[name] for other, name in SPELLINGS.items() if name in properties}
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _either(kinds: Any, key: Key, translation: bool, definitions: Schema, may_be_empty: bool = True) -> Schema:
    choices = [schema for kind in choices_of(kinds) for schema in _forms(kind, key, translation, definitions)]
    choices += [{"type": "null"}] if may_be_empty else []
    return {"anyOf": choices} if len(choices) > 1 else choices[0]


def _forms(kind: Any, key: Key, translation: bool, definitions: Schema) -> list[Schema]:
    """Each way in which a value of this kind may be written."""
    origin, inner = get_origin(kind), get_args(kind)
    if kind is Later:
        return [{"type": "string"}, *_forms(ThemeEntry, key, True, definitions)]
    if is_entry(kind):
        name = kind.__name__.removesuffix("Entry") + ("Translation" if translation else "")
        if name not in definitions:
            definitions[name] = _object(kind, translation, definitions)
        return [{"$ref": f"#/definitions/{name}"}, *([{"type": _SCALAR}] if kind.SHORT else [])]
    if origin is list:
        array = {"type": "array", "items": _either(inner[0], key, translation, definitions)}
        return [
            array | ({"maxItems": key.most} if key.most else {}),
            *([{"type": _SCALAR}] if inner == (Token,) else []),
        ]
    if origin is dict:
        value = _either(inner[1], key, translation, definitions)
        named = {name: {"description": description, **value} for name, description in key.names.items()}
        return [{"type": "object", "properties": named, "additionalProperties": False if named else value}]
    if origin is Literal:
        return [{"enum": list(inner)}, _in_any_case(inner)]
    if kind is bool:
        return [{"type": "boolean"}, _in_any_case(tuple(TRUTHS))]
    if kind is int:
        return [
            {"type": "integer", "minimum": key.least, "maximum": key.most},
            {"type": "string", "pattern": r"^[-+−–]?\d+$"},
        ]
    return [{"type": _SCALAR} | ({"examples": list(key.examples)} if key.examples else {})]


def _in_any_case(words: tuple[str, ...]) -> Schema:
    patterns = ("".join(f"[{letter}{letter.upper()}]" for letter in word) for word in words)
    return {"type": "string", "pattern": f"^({'|'.join(patterns)})$"}
