"""One built-in sentence or passage, in ICU MessageFormat."""

import re
from collections.abc import Mapping

from icu4py.messageformat import MessageFormat
from msgspec import Struct

from gbts_print.document.nodes import Prose, Text
from gbts_print.problems import refusal

Value = str | int | float | Prose
_BRACE = re.compile(r"\{\s*([^\s,{}]*)\s*(,?)(?=\s*(plural|selectordinal|select|number\s*\})?)|\}")
_DEEPEST = 12
_HINT = "each { needs its }, and each plural or select needs a case named other"


class Placeholders(Struct, frozen=True):
    printed: frozenset[str]
    """Those written as {name}."""
    chosen_by: frozenset[str]
    """Those that pick a case or are formatted, as in {name, plural, …}."""
    depth: int
    plain: bool
    """Whether it keeps to plural, select and number. ICU's other formats can make text of any length."""

    @property
    def names(self) -> frozenset[str]:
        return self.printed | self.chosen_by


def placeholders(pattern: str) -> Placeholders:
    printed, chosen_by, depth, deepest = set[str](), set[str](), 0, 0
    plain = True
    for match in _BRACE.finditer(pattern):
        depth += -1 if match[0] == "}" else 1
        deepest = max(deepest, depth)
        # Braces alternate: an argument holds cases, and a case holds arguments.
        if match[0] != "}" and depth % 2:
            (chosen_by if match[2] else printed).add(match[1])
            plain = plain and bool(match[3] or not match[2])
    return Placeholders(frozenset(printed), frozenset(chosen_by), deepest, plain)


def as_argument(value: Value) -> str | int | float:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, int | float) else str(value)


def fill(pattern: Text, language: str, values: Mapping[str, str | int | float]) -> str:
    if "{" not in pattern:
        return str(pattern)
    found = placeholders(pattern)
    if found.depth > _DEEPEST:
        raise refusal("this sentence has too many braces inside braces", pattern.source, _HINT)
    if not found.plain:
        raise refusal("a placeholder here has an unknown kind", pattern.source, "use plural, select or a bare number")
    try:
        # To ICU an apostrophe starts a quotation, which would swallow the placeholder in l'{name}.
        return MessageFormat(pattern.replace("'", "''"), language).format(dict(values))
    except ValueError:
        raise refusal("the braces in this sentence cannot be read", pattern.source, _HINT) from None
    except RuntimeError:
        hint = "plural goes with a number, and select with a word"
        raise refusal("a placeholder in this sentence is of the wrong kind", pattern.source, hint) from None
