"""Indents that are not plain spaces, and lines that are out of line."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from gbts_print.problems import Source

_PASTED_SPACES = re.compile("\n *+[\xa0\u2002-\u2009\u202f][ \xa0\u2002-\u2009\u202f]*+")
# After spaces, a tab may be part of a text.
_TABS = re.compile(r"[\t\u3000]\s*+| ++[\t\u3000]\s*+(?=(- )?[a-z_]++:|#|$)")
_HEAD = re.compile(r"( *+)(?P<dash>- +)?(?P<key>[\w -]++:)?")


def plain_indents(text: str, file: str, report: Callable[[str, Source, str], None]) -> str:
    """Web pages indent with no-break spaces, which can only mean spaces. A tab has no set width."""
    text = _PASTED_SPACES.sub(lambda lead: "\n".ljust(len(lead[0])), text)
    if "\t" not in text and "\u3000" not in text:
        return text
    lines, entry, faults = text.split("\n"), "", []
    width = min(map(len, re.findall(r"\n( {2,8})[^\s#]", text)), default=2)
    for at, line in enumerate(lines):
        if tabs := _TABS.match(line):
            indent, words = tabs[0].replace("\u3000", "  ").expandtabs(width), line.strip()
            if words[:1] != "-" and entry.startswith(f"{indent}- "):
                indent += "  "  # Under a dash, it can only be one of that entry's keys.
            lines[at] = (indent + words).rstrip()
            if words[:1] not in "#" and text[0] != "{":  # In JSON, indents mean nothing.
                faults.append(Source(file, at + 1, 1, tabs.end(), (line,)))
        if re.match(r"\w|\s*+- ", line):
            entry = lines[at]
    if faults:
        others = ", ".join(str(fault.line) for fault in faults[1:11])
        message = "this line is indented with a tab or a full-width space" + f" (so is line {others})" * bool(others)
        report(message, faults[0], f"use plain spaces:\n      | {lines[faults[0].line - 1]}")
    return "\n".join(lines)


def realignments(lines: list[str], stop: int) -> Iterator[tuple[int, int]]:
    """Each a line and a new indent for it, which may get the parser past the line `stop`. The likeliest come first."""
    heads = {at: head for at in range(stop + 1) if (head := _HEAD.match(lines[at])) and head[0].strip()}
    indents, suspects = {at: head.end(1) for at, head in heads.items()}, [stop]
    if stop not in heads:
        return
    # A key that has lost its indent is valid in itself. The parser stops at the next line that has not.
    for above, at in [(above, at) for above, at in pairwise(heads) if indents[at] < indents[stop]][-1:]:
        expected = heads[above].start("key") + lines[above].endswith(":")
        suspects = [at, stop] if indents[at] < expected else [stop, at]
    for at in suspects:
        columns = {head.start("dash" if heads[at]["dash"] else "key") for head in heads.values()} - {-1, indents[at]}
        for column in sorted(columns, key=lambda column: abs(column - indents[stop]))[:3]:
            yield at, column
