"""markdown-it, with our inline rules. Each is tried at one character, before CommonMark's own."""

import re
from collections.abc import Callable
from functools import cache
from html import unescape
from html.entities import html5

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from mdit_py_plugins.footnote import footnote_plugin

from gbts_print.theme.letters import UNPRINTABLE
from gbts_print.theme.manuscript.markdown.emphasis import sides

_LINKABLE = re.compile(r"https?://|mailto:|icon:|card:|data:[0-9]+$|(?!//|[a-z][a-z0-9+.-]+:)", re.IGNORECASE)
_TAG = re.compile(
    r"""</?[A-Za-z][A-Za-z0-9]*+(?>(?:\s++[\w:-]++(?:\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>]++))?)*)\s*+/?>"""
)
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300}+)(?:\|([^\[\]\n]{0,300}+))?\]\](?!\()")
_LOOSE_PICTURE = re.compile(
    r"""!\[([^\[\]]{0,500}+)\]\(((?=[^()"]{0,260}?[ \\])(?:[^"<>\n]{1,260}?\.\w{3,4}|(?:card|icon):[^"()\n]{1,60}+))"""
    r"""(?:[ ]=([0-9]+)x[0-9]*)?(?:[ ]"([^"]*+)")?\)"""
)
_NOTE = re.compile(r"\[\^[^\s\[\]]{1,100}+\]")
_SPAN = re.compile(r"\[([^\[\]]{0,500}+)\](?=\{[.#][A-Za-z_])")
_BRACES = re.compile(r"\{\{[^{}\n]*+\}\}|\{%[^{}\n]*%\}")
_NAMED = r"[#.][^\W\d][\w:.-]*+"
_VALUED = r"""[\w-]++[=:](?:"[^"{}]*+"|'[^'{}]*+'|[^\s"'{}]++)"""
_ATTRIBUTES = re.compile(
    rf"\{{(?::[^{{}}\n]*+|#[^\s{{}}]++(?=\}}\Z)|-| ?{_NAMED}(?>(?:\s++(?:{_NAMED}|{_VALUED}))*) ?)\}}"
)
_PICTURE_ATTRIBUTES = re.compile(rf" ?\{{:?(?>(?:[\s,]*+(?:{_NAMED}|{_VALUED}))+)\s*+\}}")
_BLOCK_ID = re.compile(r"(?<=\s)\^[A-Za-z0-9-]{3,}+(?=\n|\Z)")
_WRAPPED = {
    "=": ("mark", re.compile(r"(?<![\w=])==([^\s=][^=\n]{0,500}+)(?<=\S)==(?!=)")),
    "^": ("sup", re.compile(r"(?<=\w)\^(\w{1,8}+)\^(?![0-9])")),
    "~": ("sub", re.compile(r"(?<=[A-Za-z])~(\w{1,4}+)~(?!~)")),
}
_ADDRESS_AFTER_SCHEME = re.compile(r"://(?:\\[!-~]|[\w!#-'+-/:;=?@~]|\(\w*+\)|\*(?=\w))*(?<![_~])")
_ENTITY = re.compile(r"&(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,31};)")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_WINDOWS_PATH = re.compile(r"\b[A-Za-z]:\\|\.\.\\|%\\|\\[^\W_]")
_LONGEST_PATH = 260
_LONGEST_PENDING = 1000


class _Parser(MarkdownIt):
    """Leaves an address as typed, and a link that could run something as text."""

    def validateLink(self, url: str) -> bool:
        return bool(_LINKABLE.match(url))

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


@cache
def parser() -> MarkdownIt:
    # Blocks deeper than maxNesting are dropped, so it lies beyond the depth that is refused.
    markdown = _Parser("commonmark", {"html": False, "maxNesting": 30}).enable(["table", "strikethrough"])
    markdown.disable(["code", "entity", "html_block", "html_inline", "text_join", "fragments_join"])
    markdown.use(footnote_plugin, move_to_end=False, always_match_refs=True)
    markdown.inline.ruler.after("text", "guards", _guards)
    return markdown


def _guards(state: StateInline, silent: bool) -> bool:
    character = state.src[state.pos]
    # The parser copies all its pending text to add to it, which would make a long paragraph quadratic.
    if len(state.pending) > _LONGEST_PENDING and not silent and character not in ":\n":
        state.pushPending()
    rule = _RULES.get(character)
    return bool(rule and rule(state, silent))


def _match(pattern: re.Pattern[str], state: StateInline) -> re.Match[str] | None:
    return pattern.match(state.src, state.pos, state.posMax)


def _take(state: StateInline, silent: bool, kind: str, found: re.Match[str] | None) -> bool:
    """Makes one token of what was found. Its `meta` has the pattern's groups."""
    if found is None:
        return False
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.meta = found[0], {"groups": found.groups("")}
    state.pos = found.end()
    return True


def _literal(state: StateInline, silent: bool, words: str, typed_length: int) -> bool:
    if not silent:
        state.pending += words
    state.pos += typed_length
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    start, earlier = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    opens, closes = sides(state.src, start, state.pos, bool(earlier) and state.delimiters[earlier - 1].open)
    for delimiter in state.delimiters[earlier:]:
        delimiter.open, delimiter.close = opens, closes
        if delimiter.length > 3:
            delimiter.length = 0  # or CommonMark's rule of three would keep it from pairing
    return True


def _backslash(state: StateInline, silent: bool) -> bool:
    """One that parts folders, as in C:\\art\\_old or \\\\server\\art, escapes nothing."""
    text, at = state.src, state.pos
    following = text[at + 1 : min(at + 3, state.posMax)]
    if text[at - 1 : at].strip():
        in_path = bool(_WINDOWS_PATH.search(text[max(at - _LONGEST_PATH, 0) : at + 1].rpartition("\n")[2]))
    else:
        in_path = following[:1] == "\\" and following[1:].isalnum()
    kept = "\\" + following[:1] if following.startswith(("\\", "_", "*.")) else "\\"
    return in_path and _literal(state, silent, kept, len(kept))


def _address(state: StateInline, silent: bool) -> bool:
    """Nothing in a bare address is markup."""
    found = state.src.endswith(("http", "https"), 0, state.pos) and _match(_ADDRESS_AFTER_SCHEME, state)
    return bool(found and _literal(state, silent, _ESCAPE.sub(r"\1", found[0]), len(found[0])))


def _entity(state: StateInline, silent: bool) -> bool:
    """The parser's own rule copies the rest of the paragraph at each one."""
    found = _match(_ENTITY, state)
    if not found or not (found[1][0] == "#" or found[1] in html5):
        return False
    return _literal(state, silent, UNPRINTABLE.sub(" ", unescape(found[0])), len(found[0]))


def _bracket(state: StateInline, silent: bool) -> bool:
    if state.src.startswith("[^", state.pos):
        return not _match(_NOTE, state) and _literal(state, silent, "[", 1)
    return _take(state, silent, "wiki_link", _match(_WIKI_LINK, state)) or _wrap(state, silent, "span", _SPAN)


def _bang(state: StateInline, silent: bool) -> bool:
    loose = _match(_LOOSE_PICTURE, state)
    return _take(state, silent, "wiki_link", _match(_WIKI_LINK, state)) or _take(state, silent, "loose_image", loose)


def _brace(state: StateInline, silent: bool) -> bool:
    if braces := _match(_BRACES, state):
        return _literal(state, silent, braces[0], len(braces[0]))
    after_picture = state.tokens and state.tokens[-1].type in ("image", "loose_image", "wiki_link", "link_close")
    found = _match(_PICTURE_ATTRIBUTES, state) if after_picture and state.pending in ("", " ") else None
    return _take(state, silent, "attributes", found or _match(_ATTRIBUTES, state))


def _wrap(state: StateInline, silent: bool, tag: str, pattern: re.Pattern[str]) -> bool:
    """Puts the Markdown in the pattern's group inside a tag."""
    if not (found := _match(pattern, state)):
        return False
    if not silent:
        end = state.posMax
        state.push("wrap_open", tag, 1)
        state.pos, state.posMax = found.span(1)
        state.md.inline.tokenize(state)
        state.push("wrap_close", tag, -1)
        state.posMax = end
    state.pos = found.end()
    return True


def _sign(state: StateInline, silent: bool) -> bool:
    sign = state.src[state.pos]
    if sign == "~" and state.src.startswith("~~~", state.pos):
        return _take(state, silent, "text", _match(re.compile("~+"), state))
    return _wrap(state, silent, *_WRAPPED[sign]) or _take(state, silent, "attributes", _match(_BLOCK_ID, state))


_RULES: dict[str, Callable[[StateInline, bool], bool]] = {
    "*": _emphasis,
    "_": _emphasis,
    "\\": _backslash,
    ":": _address,
    "&": _entity,
    "[": _bracket,
    "!": _bang,
    "{": _brace,
    "<": lambda state, silent: _take(state, silent, "tag", _match(_TAG, state)),
    **dict.fromkeys(_WRAPPED, _sign),
}
