"""White space that looks like an indent but is not one to YAML."""

import re
from collections.abc import Callable

from gbts_print.problems import Source

_PASTED_SPACES = re.compile("^[ \xa0\u2002\u2003\u2007\u2009\u202f]+", re.MULTILINE)
_ODD_INDENT = re.compile(r"( *+)([\t\u3000][ \t\u3000]*+)(.*)")
_KEY = re.compile(r" *+(- +)?[\w-]++:(?:\s|$)")


def plain_indents(text: str, file: str, report: Callable[[str, Source, str], None]) -> str:
    """Web pages and word processors indent with no-break spaces, which can only mean spaces. A tab has no set width."""
    text = _PASTED_SPACES.sub(lambda lead: " " * len(lead[0]), text)
    width = min(map(len, re.findall(r"^ {2,8}(?=[^\s#])", text, re.MULTILINE)), default=2)
    lines, above, entry, faults = text.split("\n"), "", "", []
    for index, line in enumerate(lines):
        if odd := _ODD_INDENT.match(line):
            # Past the indent of a block of text, a tab is part of the text.
            opens_text = re.search(r"[|>][-+\d]*$", above[-4:])
            margin = len(above) - len(above.lstrip(" ")) + bool(opens_text)
            if odd[3] and len(odd[1]) >= max(margin, 1) and (opens_text or not _KEY.match(above)):
                continue
            indent = (odd[1] + odd[2]).replace("\u3000", "  ").expandtabs(width)
            if odd[3][:1] != "-" and entry.startswith(f"{indent}- "):
                indent += "  "  # Under a dash, it can only be one of that entry's keys.
            lines[index] = (indent + odd[3]).rstrip()
            faults += [(index, odd)] if odd[3][:1] not in "#" else []
        above = lines[index] if lines[index].strip() else above
        entry = above if above.lstrip().startswith("- ") or not above.startswith(" " * (entry.find("-") + 2)) else entry
    if faults and not text.startswith("{"):  # Between brackets, as in JSON, indents mean nothing.
        (index, odd), others = faults[0], ", ".join(str(index + 1) for index, _ in faults[1:11])
        message = f"this line is indented with {'a tab' if odd[2][0] == chr(9) else 'a full-width space'}"
        source = Source(file, index + 1, odd.start(2) + 1, 1, (odd[0],))
        report(message + f" (so is line {others})" * bool(others), source, f"use plain spaces:\n      | {lines[index]}")
    return "\n".join(lines)
