"""Messages for YAML that is valid but was not meant the way that YAML reads it. Each shows the corrected line."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from gbts_print.document.nodes import Text
from gbts_print.problems import Problem, Source, did_you_mean
from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.keys import Entry, fields_for, inner_entries
from gbts_print.theme.yaml.mending.quotes import quoted
from gbts_print.theme.yaml.mending.source_edits import OR
from gbts_print.theme.yaml.tree import Items, Keys, Node


def nearest(name: str, known: Collection[str], closeness: float = 0.6) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(name, known, 1, closeness)), None)


def unknown_key(typed: Text, node: Keys, kind: type[Entry], known: Collection[str]) -> Problem:
    hint = did_you_mean(typed, known)
    below = [name for name, field in fields_for(kind, False).items() if _holds(field.kind, typed)]
    if below:
        hint = f'it belongs under "{below[0]}:", indented further than that'
    elif kind is not ThemeEntry and typed in fields_for(ThemeEntry, False):
        hint = f'"{typed}" belongs to the whole theme: put it at the very start of a line'
    elif (run_on := _run_on(typed, node)) and not nearest(typed, known):
        hint = _quote_hint(run_on, "if the comma before it is part of the text")
    elif kind.SHORT and len(node) == 1 and not nearest(typed, known):
        hint = _quote_hint(node.source, "if the colon is part of the text") or hint
    return Problem("error", f'unknown key "{typed}"', typed.source, hint)


def wrong_shape(node: Node, name: str, expected: str, takes_text: bool) -> Problem:
    found = {Keys: "keys", Items: "a list"}.get(type(node), "plain text")
    if takes_text and isinstance(node, Keys | Items) and _opener(node.source) in "[{":
        hint = _quote_hint(node.source, "if the brackets are part of the text")
    elif takes_text and isinstance(node, Keys) and re.match(r"\s*- ", node.source.lines[0]):
        hint = _quote_hint(node.source, "if the colon is part of the text")
    elif takes_text and "keys" not in expected:
        hint = f"for text of several lines, with colons or dashes in it, start with: {name}: |"
    elif expected.startswith("a list"):
        hint = 'put each entry on a line of its own below it, starting with "- "'
    else:
        hint = "put each key on a line of its own below it, indented and with no dash"
    if isinstance(node, Text):
        hint = comment_hint(node) or hint
    return Problem("error", f'"{name}" takes {expected}, but this is {found}', node.source, hint)


def keys_on_one_line(text: Text, known: Collection[str]) -> Iterator[Problem]:
    """`counter: name: Oil` is more likely a key than a counter called "name: Oil"."""
    key = re.match(r"(\w+): ", text)
    if key and key[1].lower() in known and text.source.lines and _opener(text.source) not in "\"'|>":
        as_key = _with(text.source, f"{{{key[1].lower()}: {text[key.end() :]}}}")
        hint = f"{_quote_hint(text.source, 'if it is text')}{OR}if it is a key, write: {as_key}"
        yield Problem("error", f'"{key[0].strip()}" could be a key or the start of the text', text.source, hint)


def swallowed_key(text: Text, node: Keys, known: Collection[str]) -> Iterator[Problem]:
    """A comma, colon or line break that was forgotten leaves a key inside the value before it."""
    if not text.source.lines or _opener(text.source) in "\"'|>":
        return
    pattern = r" (\w+): |, (\w+)(?: \S+)?$" if _opener(node.source) == "{" else r" (\w+): "
    for found in re.finditer(pattern, text):
        if (key := found[1] or found[2]) in known and key not in node:
            apart = (
                f'write ", {key}: " before its value' if _opener(node.source) == "{" else "put it on a line of its own"
            )
            hint = f"if it is a key, {apart}{OR}{_quote_hint(text.source, 'if it is text')}"
            yield Problem(
                "error", f'"{key}" could be a key or part of the text', text.source.find(found[0].strip()), hint
            )
            return


def split_at_commas(items: Items) -> Iterator[Problem]:
    """In `[Yes, of course, No]`, an entry in lower case after one with a capital is likely the rest of it."""
    if _opener(items.source) != "[":
        return
    for first, second in pairwise(items):
        if not (isinstance(first, Text) and isinstance(second, Text) and first.source.line == second.source.line):
            continue
        if {_opener(first.source), _opener(second.source)} & set("\"'") or second in ("mission", "weakness"):
            continue
        place = _from_to(first.source, second.source)
        if (first[:1].isupper() and second[:1].islower()) or re.search(r"\d,\d{3}\b", _typed(place)):
            hint = f"{_quote_hint(place, 'if it is one entry')}{OR}if it is two, put quotes round each"
            yield Problem("error", "a comma between [ and ] splits this text in two", place, hint)


def comment_hint(text: Text) -> str:
    if not (remark := re.search(r"(?:^|\s)(#+)(?=\S)", text)) or text.source.cell or not text.source.lines:
        return ""
    line = text.source.lines[0].replace(text[remark.start(1) :], f"# {text[remark.end(1) :]}")
    return f"a comment needs a space after its #: {line.strip()}"


def _run_on(typed: Text, node: Keys) -> Source | None:
    """Between braces, the place from the value before this key to the end of its own."""
    keys = list(node)
    if _opener(node.source) != "{" or keys[0] is typed:
        return None
    start, end = node[keys[keys.index(typed) - 1]].source, node[typed].source
    return _from_to(start, end) if start.line == end.line and _opener(start) not in "\"'[{" else None


def _from_to(start: Source, end: Source) -> Source:
    return Source(start.file, start.line, start.column, end.column + end.length - start.column, start.lines[:1])


def _holds(kind: object, key: str) -> bool:
    return any(key in fields_for(entry, False) for entry in inner_entries(kind))


def _opener(source: Source) -> str:
    return (source.lines[0][source.column - 1 : source.column] if source.lines else "") or " "


def _typed(source: Source) -> str:
    return source.lines[0][source.column - 1 : source.column - 1 + source.length]


def _with(source: Source, replacement: str) -> str:
    line, start = source.lines[0], source.column - 1
    return f"{line[:start]}{replacement}{line[start + source.length :]}".strip()


def _quote_hint(source: Source, condition: str) -> str:
    if len(source.lines) != 1:
        return f"{condition}, put quotes round all of it"
    return f"{condition}, put it in quotes: {_with(source, quoted(_typed(source)))}"
