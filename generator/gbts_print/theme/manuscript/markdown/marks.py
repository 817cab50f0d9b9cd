"""Lines that hold no words and only mark something, as the tags that they stand for."""

import re
from html import escape

from gbts_print.theme.manuscript.tags import BLOCKS

_PAGE = re.compile(r"\\(?:page|newpage|pagebreak|clearpage)(?: ?\{[^{}]*+\})?")
_NOTHING = re.compile(
    r"\\col(?:umn(?:break)?)?|::?|\[\[?_?(?:TOC|toc)_?\]\]?|\^[A-Za-z0-9-]++|\{\{pageNumber[^{}]*+\}\}"
)
_COLONS = re.compile(r":{3,}+[ \t]*+(?:\{([^{}]*+)\}|([A-Za-z][\w-]*+))?(.*)")
_BRACES = re.compile(r"""\{\{(?>(?:[\w#.,:%-]|"[^"]*+"|'[^']*+')*)""")
_BLOCK_TAG = re.compile(r"</?([A-Za-z][A-Za-z0-9]*+)(?:\s[^<>]*+)?/?>")
_ID = re.compile(r"#([\w-]+)")


def tags_for(line: str, open_blocks: list[str]) -> str | None:
    """None for a line of text. `open_blocks` holds the mark that will close each block so far."""
    if line[0] not in "\\:[^{}<":
        return None
    line = line.rstrip()
    if _PAGE.fullmatch(line):
        return '<hr class="page">'
    if _NOTHING.fullmatch(line):
        return ""
    if colons := _COLONS.fullmatch(line):
        if names := colons[1] or colons[2]:
            open_blocks.append(":::")
            title = colons[3].strip(" \t:").removeprefix("[").removesuffix("]")
            anchor = found[1] if (found := _ID.search(names)) else ""
            return _opening(names.replace(".", " "), anchor) + (f"<summary>{title}</summary>" if title else "")
        return None if colons[3] else _closing(":::", open_blocks) or ""
    if _BRACES.fullmatch(line):
        open_blocks.append("}}")
        return _opening(line[2:].replace(",", " "))
    if line == "}}":
        return _closing(line, open_blocks)
    names = _BLOCK_TAG.findall(line)
    return line if any(name.lower() in BLOCKS for name in names) and not _BLOCK_TAG.sub("", line).strip() else None


def _opening(classes: str, anchor: str = "") -> str:
    return f'<div class="{escape(classes)}" id="{anchor}">'


def _closing(mark: str, open_blocks: list[str]) -> str | None:
    if open_blocks[-1:] != [mark]:
        return None
    open_blocks.pop()
    return "</div>"
