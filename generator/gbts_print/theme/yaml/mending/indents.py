"""White space that looks like an indent but is not one to YAML."""

import re
from collections.abc import Callable

from gbts_print.problems import Source

_ODD_INDENT = re.compile(r"^ *[\t\u3000]", re.MULTILINE)
_OPENS_BLOCK = re.compile(r"[:-] +[|>][-+\d]* *(#.*)?$")
_ENTRY = re.compile(r"( *)- +")
_PASTED = "\xa0\u2002\u2003\u2007\u2009\u202f"
_PASTED_SPACES = re.compile(f"^[ {_PASTED}]+", re.MULTILINE)


def plain_indents(text: str, file: str, report: Callable[[str, Source, str], None]) -> str:
    """Web pages and word processors indent with no-break spaces, which can only mean spaces. A tab has no set width."""
    if any(space in text for space in _PASTED):
        text = _PASTED_SPACES.sub(lambda lead: " " * len(lead[0]), text)
    if ("\t" not in text and "\u3000" not in text) or not _ODD_INDENT.search(text):
        return text
    width = min(map(len, re.findall(r"^ {2,8}(?=[^\s#])", text, re.MULTILINE)), default=2)
    lines = text.split("\n")
    faults: list[tuple[Source, str]] = []
    header = block = None  # The indents of the line that opened a block of text, and of that text.
    entry: re.Match[str] | None = None
    for index, line in enumerate(lines):
        lead = line[: len(line) - len(line.lstrip(" \t\u3000"))]
        spaces = len(line) - len(line.lstrip(" "))
        if lead == line:
            lines[index] = ""
            continue
        if header is not None and block is None and spaces > header:
            block = spaces
        if block is not None and spaces >= block:
            continue
        header, block = (len(lead) if _OPENS_BLOCK.search(line[-200:]) else None), None
        if spaces < len(lead):
            indent, words = lead.replace("\u3000", "  ").expandtabs(width), line[len(lead) :]
            if entry and entry[1] == indent and not words.startswith("-"):
                indent = " " * entry.end()  # Under a dash, it can only be one of that entry's keys.
            lines[index] = indent + words
            if not words.startswith("#"):
                faults.append((Source(file, index + 1, spaces + 1, 1, (line,)), lines[index]))
        entry = _ENTRY.match(lines[index]) or (entry if entry and lines[index].startswith(" " * entry.end()) else None)
    if faults and not text.startswith("{"):  # Between brackets, as in JSON, indents mean nothing.
        source, corrected = faults[0]
        what = "a tab" if source.lines[0][source.column - 1] == "\t" else "a full-width space"
        others = ", ".join(str(fault.line) for fault, _ in faults[1:11]) + (" and more" if len(faults) > 11 else "")
        message = f"this line is indented with {what}" + (f" (so is line {others})" if others else "")
        report(message, source, f"indent with plain spaces:\n      | {corrected}")
    return "\n".join(lines)
