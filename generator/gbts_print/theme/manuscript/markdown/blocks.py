"""mistune's block parser, with rules of our own wherever its rules drop or renumber what was typed."""

import re
from re import Match
from typing import Any, ClassVar

from mistune import BlockParser, BlockState

from gbts_print.problems import refusal

MAX_DEPTH = 8
MAX_COLUMNS = 20

Token = dict[str, Any]

# "+ 2 Faith" is a sum.
_MARKER = r"(?:[-*•]|\+(?![ \t]*[0-9])|[0-9]{1,9}[.)])(?=[ \t]|$)"
_ITEM = re.compile(rf"[ \t]*+({_MARKER})[ \t]*+")
_CELL = re.compile(r"(?:\\\||`[^`\s]++`|[^|])*+")


class State(BlockState):
    """Keeps a paragraph's lines in a list, since adding each to a string takes quadratic time."""

    def add_paragraph(self, text: str) -> None:
        if self.in_paragraph():
            self.tokens[-1]["lines"].append(text)
        else:
            self.append_token({"type": "paragraph", "lines": [text]})

    def in_paragraph(self) -> bool:
        return bool(self.tokens) and self.tokens[-1]["type"] == "paragraph"

    def child_state(self, src: str, lazy_line_starts: set[int] | None = None) -> BlockState:
        if self.depth() >= MAX_DEPTH:
            raise refusal(f"lists and quotes are nested more than {MAX_DEPTH} deep", hint="indent the text less")
        return super().child_state(src, lazy_line_starts)


class Blocks(BlockParser):
    """Knows no HTML and no indented code. A method that returns None leaves its line to a paragraph."""

    SPECIFICATION: ClassVar[dict[str, str]] = {
        "blank_line": r"(?:^[ \t]*+\n)++",
        # "~~~" is an ornament far more often than a fence.
        "fenced_code": r"^(?P<fenced_1> *+)(?P<fenced_2>`{3,}+)(?P<fenced_3>[^`\n]*+)$",
        "atx_heading": r"^[ \t]*+(?P<hashes>#{1,6})[ \t]++(?!of )(?P<title>.+)$",
        "setex_heading": r"^ {0,3}(?:={3,}+|-{3,}+)[ \t]*+$",
        # A line of underscores is a blank to write on.
        "thematic_break": r"^[ \t]*+(?:(?:-[ \t]*+){3,}+|(?:\*[ \t]*+){3,}+)$",
        # ">= 3" and "> 5 wins" are comparisons.
        "block_quote": r"^ {0,3}>(?=[> \t]*+[^\s>])(?![ \t]*+(?:=|[0-9]++(?![.)]))|[:;<.])",
        "table": r"^(?!\s*+[-*] )(?=.*\|).++\n(?=.*\|)(?=.*-)[-|: \t]++$",
        "list": rf"^[ \t]*+{_MARKER}",
        "definition": r"^ {0,3}\[(?P<label>[^\[\]\n]++)\]:[ \t]*+(?P<target>(?:<?https?://|<?mailto:).++)$",
        # mistune's rule for quotes asks for these two by name.
        "indent_code": r"(?!)",
        "block_html": r"(?!)",
    }
    DEFAULT_RULES = tuple(SPECIFICATION)[:-2]  # type: ignore[assignment]

    def read(self, typed: str) -> BlockState:
        state = State()
        state.process(typed + "\n")
        self.parse(state)
        return state

    def parse_fenced_code(self, m: Match[str], state: BlockState) -> int | None:
        end = super().parse_fenced_code(m, state)
        if words := m["fenced_3"].strip():
            state.tokens[-1]["raw"] = f"{words}\n{state.tokens[-1]['raw']}"
        return end

    def parse_atx_heading(self, m: Match[str], state: BlockState) -> int:
        title = m["title"].rstrip(" \t").removesuffix(" " + m["hashes"])
        state.append_token({"type": "heading", "lines": [title], "level": len(m["hashes"])})
        return m.end() + 1

    def parse_setex_heading(self, m: Match[str], state: BlockState) -> int | None:
        lines = _open_paragraph(state)
        if len(lines) == 1 and lines[0].count("\n") == 1:
            state.tokens[-1].update(type="heading", level=1 if "=" in m[0] else 2)
            return m.end() + 1
        return self.parse_thematic_break(m, state) if "-" in m[0] else None

    def parse_definition(self, m: Match[str], state: BlockState) -> int:
        token = {"type": "definition", "lines": [m[0]], "target": m["target"].rstrip(), "used": False}
        state.env["ref_links"].setdefault(m["label"].casefold(), token)
        state.append_token(token)
        return m.end() + 1

    def parse_table(self, m: Match[str], state: BlockState) -> int:
        head, ruling = map(_cells, m[0].split("\n"))
        rows, end = [head], m.end() + 1
        while "|" in (line := state.get_line(end)):
            rows.append(_cells(line))
            end += len(line)
        width = max(map(len, rows))
        if width > MAX_COLUMNS:
            raise refusal(f"a table has {width} columns, and the most is {MAX_COLUMNS}", hint="split the table")
        rows = [row + [""] * (width - len(row)) for row in rows]
        state.append_token({"type": "table", "rows": rows, "ruling": (ruling + [""] * width)[:width]})
        return end

    def parse_list(self, m: Match[str], state: BlockState) -> int | None:  # type: ignore[override]
        items, end = self._gather_items(state)
        if len(items) == 1 and not _is_list_of_one(*items[0], state):
            return None
        children = []
        for marker, lines in items:
            child = state.child_state("".join(lines))
            self.parse(child)
            children.append({"marker": marker, "children": child.tokens})
        state.append_token({"type": "list", "items": children})
        return end

    def _gather_items(self, state: BlockState) -> tuple[list[tuple[str, list[str]]], int]:
        """Each item's marker and lines. Two spaces nest a line under any marker, however wide."""
        items: list[tuple[str, list[str]]] = []
        other_block = self.compile_sc(["fenced_code", "atx_heading", "thematic_break", "block_quote", "table"])
        position = end = state.cursor
        margin = hang = 0
        while line := state.get_line(position):
            words = line.lstrip(" \t")
            indent = len(line[: len(line) - len(words)].expandtabs(4))
            if items and (words == "\n" or indent >= margin + 2):
                items[-1][1].append(" " * (indent - hang) + words)
            elif items and other_block.match(state.src, position):
                break
            elif item := _ITEM.match(line):
                if items and item[1][0].isdigit() != items[0][0][0].isdigit():
                    break
                margin, hang = indent, len(item[0].expandtabs(4))
                items.append((item[1], [line[item.end() :]]))
            elif position == end and items[-1][1] != ["\n"]:
                items[-1][1].append(words)
            else:
                break
            position += len(line)
            if words != "\n":
                end = position
        return items, end


def _open_paragraph(state: BlockState) -> list[str]:
    """The lines of the paragraph that the cursor's line would carry on."""
    return state.tokens[-1]["lines"] if isinstance(state, State) and state.in_paragraph() else []


def _is_list_of_one(marker: str, lines: list[str], state: BlockState) -> bool:
    """A lone marker is text when nothing follows it, when it is a year, or when a sentence merely wraps before it."""
    if not "".join(lines).strip() or len(marker) > len("99."):
        return False
    before = _open_paragraph(state)
    nested = state.parent is not None and (len(marker) == 1 or marker[:-1] == "1")
    return not before or nested or before[-1].rstrip(" *\n").endswith((":", "：", ".", "。", "?", "!"))


def _cells(line: str) -> list[str]:
    line = line.strip().removeprefix("|")
    cells, position = [], 0
    while position < len(line) and (cell := _CELL.match(line, position)):
        cells.append(cell[0].strip(" \t").replace("\\|", "|"))
        position = cell.end() + 1
    return cells or [""]
