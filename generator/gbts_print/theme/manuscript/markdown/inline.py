"""mistune's inline parser, with rules of our own wherever its rules drop or change what was typed."""

import re
from functools import cache
from re import Match
from typing import ClassVar
from urllib.parse import quote, unquote

from mistune import InlineParser, InlineState

from gbts_print.theme.manuscript.markdown.blocks import Token
from gbts_print.theme.manuscript.markdown.emphasis import pair, sides

# Every repeat below stops at the character that starts its rule, so that scanning stays linear.
_LABEL = r"(?:\\.|[^\[\]\\]|\[(?:\\.|[^\[\]\\])*+\]){0,999}+"
_TARGET = r"(?:[^()]|\([^()]*+\))*+"
_TITLED = re.compile(r"""<?(.*?)>?(?:\s(?:"([^"]*+)"|'([^']*+)'|\(([^()]*+)\)))?""", re.DOTALL)
_WEB = re.compile(r"(?:https?://[^\s/]|mailto:[^\s]|www\.\w)\S*+", re.IGNORECASE)
_WINDOWS_PATH = re.compile(r"\b[A-Za-z]:\\|\.\.\\|%\\|\\[^\W_]")
_LONGEST_PATH = 260
_LONGEST_TARGET = 2000


class Inline(InlineParser):
    """Makes tokens of these types: text, mark, codespan, link, image, linebreak and softbreak."""

    SPECIFICATION: ClassVar[dict[str, str]] = {
        "escape": r"\\[!-/:-@\[-`{-~\n]",
        "codespan": r"`+",
        "emphasis": r"\*+|_+",
        "link": rf"!?\[(?P<label>{_LABEL})\](?:\((?P<target>{_TARGET})\)|\[(?P<reference>[^\[\]]*+)\])?",
        "auto_link": r"<(?:(?i:https?://|mailto:)|[\w.+-]++@[\w-]++\.)[^\s<>]++>",
        "address": (
            r"(?<![A-Za-z0-9./@])(?:(?i:https?://|www\.)[A-Za-z0-9À-ÿ][A-Za-z0-9À-ÿ.:-]*+"
            r"(?:[/?#][\w!#-/:;=?@~]*+)?|mailto:[A-Za-z0-9._+-]++@[A-Za-z0-9.-]++)"
        ),
        "literal": r"\{\{[^{}\n]*+\}\}|\{%[^{}\n]*%\}|<[A-Za-z]++ [\w-]++=[^<>\n]*+>",
        "softbreak": r"\n",
    }
    STARTS = r"[\\`*_!\[<{\nhHwWmM]"
    """Every character with which one of those rules can begin."""
    DEFAULT_RULES = tuple(SPECIFICATION)[:-1]  # type: ignore[assignment]  # mistune adds the last

    def __init__(self, anchors: bool, pictures: bool) -> None:
        super().__init__()
        self._anchors = anchors
        self._pictures = pictures

    def compile_sc(self, rules: list[str] | None = None) -> re.Pattern[str]:
        return super().compile_sc(rules) if rules else _scanner()

    def parse_literal(self, m: Match[str], state: InlineState) -> int:
        state.append_token({"type": "text", "raw": m[0]})
        return m.end()

    def parse_escape(self, m: Match[str], state: InlineState) -> int:
        escaped = m[0][1]
        if _is_in_path(state.src, m.start()):
            kept = m[0] if escaped in "\\_" or state.src.startswith("*.", m.start() + 1) else "\\"
            state.append_token({"type": "text", "raw": kept})
            return m.start() + len(kept)
        state.append_token({"type": "linebreak"} if escaped == "\n" else {"type": "text", "raw": escaped})
        return m.end()

    def parse_softbreak(self, m: Match[str], state: InlineState) -> int:
        state.append_token({"type": "linebreak" if state.src.endswith("  ", 0, m.start()) else "softbreak"})
        return m.end()

    def parse_emphasis(self, m: Match[str], state: InlineState) -> int:
        opens, closes = sides(state.src, m.start(), m.end())
        state.append_token({"type": "mark", "raw": m[0], "opens": opens, "closes": closes})
        return m.end()

    def finalize_tokens(self, tokens: list[Token], depth: int) -> list[Token]:
        pair([token for token in tokens if token["type"] == "mark"])
        return tokens

    def parse_address(self, m: Match[str], state: InlineState) -> int:
        typed = m[0].rstrip("!'*,.:;?_")
        if surplus := min(max(typed.count(")") - typed.count("("), 0), len(typed) - len(typed.rstrip(")"))):
            typed = typed[:-surplus].rstrip("!'*,.:;?_")
        _add_address(typed, typed, state)
        return m.start() + len(typed)

    def parse_auto_link(self, m: Match[str], state: InlineState) -> int:
        typed = m[0][1:-1]
        _add_address(typed, typed if _WEB.fullmatch(typed) else f"mailto:{typed}", state)
        return m.end()

    def parse_link(self, m: Match[str], state: InlineState) -> int | None:
        is_picture, label = m[0].startswith("!"), m["label"]
        definition = state.env["ref_links"].get((m["reference"] or label).casefold())
        target = m["target"] if m["target"] is not None else definition["target"] if definition else ""
        parts = _TITLED.fullmatch(target.strip()) if len(target) <= _LONGEST_TARGET else None
        if not parts or not parts[1] or state.depth > 1 or (state.in_link and not is_picture):
            return None
        address, title = parts[1].rstrip().removesuffix(">"), parts[2] or parts[3] or parts[4] or ""
        token: Token
        if is_picture and self._pictures:
            token = {"type": "image", "path": unquote(address)}
        elif is_picture:
            return self.parse_literal(m, state)
        elif _WEB.fullmatch(address):
            token = {"type": "link", "url": _url(address), "address": address}
        elif self._anchors and address.startswith("#"):
            token = {"type": "link", "url": address, "address": ""}
        else:
            return None
        if definition and m["target"] is None:
            definition["used"] = True
        inner = state.copy()
        inner.src, inner.in_link = label, True
        state.append_token(token | {"children": self.render(inner), "title": title, "raw": m[0]})
        return m.end()


@cache
def _scanner() -> re.Pattern[str]:
    """As mistune would make it, but without trying each rule at every letter."""
    rules = "|".join(f"(?P<{name}>{rule})" for name, rule in Inline.SPECIFICATION.items())
    return re.compile(f"(?={Inline.STARTS})(?:{rules})")


def _add_address(typed: str, address: str, state: InlineState) -> None:
    words: Token = {"type": "text", "raw": typed}
    link = {"type": "link", "url": _url(address), "address": "", "title": "", "children": [words]}
    state.append_token(words if state.in_link or not _WEB.fullmatch(address) else link)


def _url(address: str) -> str:
    scheme, _, rest = (f"https://{address}" if address[:4].lower() == "www." else address).partition(":")
    return f"{scheme.lower()}:{quote(rest, safe='!#$%&()*+,/:;=?@[]', errors='replace')}"


def _is_in_path(text: str, backslash: int) -> bool:
    """Whether this backslash parts folders, as in C:\\art\\_old or \\\\server\\art."""
    if not text[backslash - 1 : backslash].strip():
        return text[backslash + 1] == "\\" and text[backslash + 2 : backslash + 3].isalnum()
    line_so_far = text[max(backslash - _LONGEST_PATH, 0) : backslash + 1].rpartition("\n")[2]
    return bool(_WINDOWS_PATH.search(line_so_far))
