"""markdown-it's tokens as a tree of tags."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from markdown_it.token import Token

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Source
from gbts_print.theme.manuscript.markdown.dialect import parser
from gbts_print.theme.manuscript.markdown.places import LinePlaces, TypedLine
from gbts_print.theme.manuscript.tags import BLOCKS, EMPTY, INLINE, PARAGRAPH_END, PLAIN_BLOCKS, FormatTag, TagTree

_NAME = re.compile(r"<(/?)(\w+)")
_INSIDE = {"li": ("ul", "ol"), "dt": ("dl",), "dd": ("dl",)} | dict.fromkeys(
    ("tr", "td", "th", "thead", "tbody", "tfoot"), ("table",)
)
"""Tags that need not be closed, with those that they must then stand in."""
_ATTRIBUTE = re.compile(r"""([#.^])([^\s{},]+)|([\w-]+)[=:]["']?([^\s"'{},]*)""")
_PICTURE_FILE = re.compile(r"\.(?:png|jpe?g|gif|svgz?|webp|bmp|tiff?|avif|heic|psd|pdf)$", re.IGNORECASE)
_PIXELS = re.compile(r"(?:^|\|)([0-9]{1,4})(?:x[0-9]+)?$")


class TokenReader:
    def __init__(self, lines: list[TypedLine], places: LinePlaces, problems: Problems) -> None:
        self._lines, self._places, self._problems = lines, places, problems
        self._env: dict[str, Any] = {}
        self._tree = TagTree(places.whole)
        self._notes: dict[str, FormatTag] = {}
        self._formatting: set[int] = set()
        self._line = 0
        self._words: list[str] = []

    def read(self) -> tuple[FormatTag, dict[str, FormatTag]]:
        """The body, and each footnote by its label."""
        tokens = parser().parse("\n".join([line.text for line in self._lines]) + "\n", self._env)
        self._formatting = _well_formed([inner for t in tokens for inner in t.children or () if inner.type == "tag"])
        outer: list[TagTree] = []
        for token in tokens:
            if token.map:
                self._line = token.map[0]
            if token.type == "footnote_reference_open":
                outer.append(self._tree)
                self._start_note(token.meta["label"].casefold())
            elif token.type == "footnote_reference_close":
                self._tree = outer.pop()
            else:
                self._block(token)
        return self._tree.root, self._notes

    @property
    def _source(self) -> Source:
        return self._places.at(self._lines[min(self._line, len(self._lines) - 1)].number)

    def _start_note(self, label: str) -> None:
        self._tree = TagTree(self._source)
        if self._notes.setdefault(label, self._tree.root) is not self._tree.root:
            hint = "give each footnote a label of its own"
            self._problems.error(f"the footnote [^{label}] is written twice", self._source, hint)

    def _block(self, token: Token) -> None:
        tree, source = self._tree, self._source
        if token.type == "inline":
            self._inline(token.children or ())
        elif token.tag == "p":
            tree.add(FormatTag(PARAGRAPH_END, source))
        elif token.type == "fence":
            # One word after the fence names a language. More are the writer's own.
            info = token.info.strip()
            first = f"{info}\n" if " " in info and not {"=", "{"} & set(info) else ""
            tree.add(FormatTag("pre", source, {}, [Text(first + token.content, source)]))
        elif token.type == "list_item_open":
            tree.start(FormatTag("li", source, {"marker": token.info + token.markup} if token.info else {}))
        elif token.nesting < 0:
            tree.end(token.tag)
        else:
            tree.start(FormatTag(token.tag, source, {name: str(value) for name, value in token.attrs.items()}))

    def _inline(self, tokens: Iterable[Token]) -> None:
        for token in tokens:
            if token.type in ("text", "text_special"):
                self._words.append(token.content)
            elif token.type == "tag" and id(token) not in self._formatting:
                self._as_typed(token)
            else:
                self._end_words()
                self._markup(token)
        self._end_words()

    def _end_words(self) -> None:
        if words := "".join(self._words):
            self._tree.add(Text(words, self._source))
        self._words.clear()

    def _as_typed(self, token: Token) -> None:
        self._words.append(token.content.replace("\n", " "))
        closes, name = _name_of(token)
        if name in INLINE | BLOCKS and token.content[1 + closes].islower():
            fault = f"</{name}> closes nothing" if closes else f"<{name}> is never closed"
            hint = f"put <{name}> before the words and </{name}> after them, or write \\< to print it"
            self._problems.warn(f"{fault}, so it prints as typed", self._source.find(token.content), hint)

    def _markup(self, token: Token) -> None:
        tree, source = self._tree, self._source
        match token.type:
            case "softbreak" | "hardbreak":
                tree.add(Text("\n", source) if token.type == "softbreak" else FormatTag("br", source))
                self._line += 1
            case "code_inline":
                tree.add(FormatTag("code", source, {}, [Text(token.content, source)]))
            case "tag":
                tree.feed("<br>" if _name_of(token)[1] == "br" else token.content, source)
                self._line += token.content.count("\n")
            case "image":
                self._picture(
                    str(token.attrs["src"]), _words_of(token.children or ()), str(token.attrs.get("title", ""))
                )
            case "loose_image":
                alt, path, width, title = token.meta["groups"]
                alt = _words_of(parser().parseInline(alt)[0].children or ())
                self._picture(path, f"{alt}|{width}" if width else alt, title)
            case "wiki_link":
                self._wiki_link(*token.meta["groups"])
            case "attributes":
                self._attributes(token.content)
            case "footnote_ref":
                self._note(token)
            case _ if token.nesting < 0:
                tree.end(token.tag)
            case _:
                tree.start(FormatTag(token.tag, source, {name: str(value) for name, value in token.attrs.items()}))

    def _picture(self, path: str, alt: str, title: str = "") -> None:
        attributes = {"src": path, "alt": alt, "title": title}
        if (pixels := _PIXELS.search(alt)) and "|" in alt:  # Obsidian's
            attributes |= {"alt": alt[: pixels.start()], "width": pixels[1]}
        self._tree.add(FormatTag("img", self._source, attributes))

    def _wiki_link(self, embeds: str, page: str, words: str) -> None:
        source, page = self._source, page.strip().removesuffix("\\")
        if embeds and _PICTURE_FILE.search(page):
            self._picture(page, f"|{words}" if _PIXELS.match(words) else words)
            return
        if embeds:
            hint = "paste its words here, or make it a chapter under sections"
            self._problems.warn("one page cannot be set inside another, so this is a link", source.find(page), hint)
        shown = words.strip() or " › ".join(filter(None, page.rpartition("/")[2].partition("#^")[0].split("#")))
        self._tree.add(FormatTag("a", source, {"href": page, "wiki": "yes"}, [Text(shown or page, source)]))

    def _attributes(self, typed: str) -> None:
        """They belong to the picture before them. Elsewhere only an id counts, as a place to link to."""
        given: dict[str, str] = {"class": ""}
        for sign, word, name, value in _ATTRIBUTE.findall(typed):
            if sign == ".":
                given["class"] += f" {word}"
            else:
                given["id" if sign else name] = word or value
        earlier = (
            node for node in reversed(self._tree.current.children) if isinstance(node, FormatTag) or node.strip()
        )
        last = next(earlier, None)
        if isinstance(last, FormatTag) and last.name in ("img", "span"):
            last.attributes |= given
        elif "id" in given:
            self._tree.add(FormatTag("a", self._source, {"id": given["id"]}))

    def _note(self, token: Token) -> None:
        label = token.meta.get("label", "").casefold()
        if not label:  # written in place, as ^[this]
            outer, label = self._tree, f" {token.meta['id']}"
            self._start_note(label)
            self._inline(self._env["footnotes"]["list"][token.meta["id"]]["tokens"])
            self._tree = outer
        self._tree.add(FormatTag("note", self._source, {"label": label}))


def _words_of(tokens: Iterable[Token]) -> str:
    return "".join(" " if token.type.endswith("break") else token.content for token in tokens)


def _name_of(token: Token) -> tuple[bool, str]:
    """Whether the tag is a closing one, and its name."""
    found = _NAME.match(token.content)
    return (bool(found[1]), found[2].lower()) if found else (False, "")


def _well_formed(tags: list[Token]) -> set[int]:
    """The ids of those that are formatting, and not words in angle brackets."""
    formatting: set[int] = set()
    waiting: dict[str, list[Token]] = defaultdict(list)
    for token in tags:
        closes, name = _name_of(token)
        typed = token.content
        if name in EMPTY:
            is_formatting = name in ("br", "hr", "wbr") or "=" in typed
        elif name not in INLINE and name not in BLOCKS:
            continue
        elif closes:
            is_formatting = bool(waiting[name]) or name in ("div", "p")
            formatting.update([id(waiting[name].pop())] if waiting[name] else ())
        else:
            is_formatting = (
                typed.endswith("/>")
                or name == "p"
                or (name in PLAIN_BLOCKS and "=" in typed)
                or (name == "a" and "href" not in typed and "=" in typed)
                or any(waiting[outer] for outer in _INSIDE.get(name, ()))
            )
            waiting[name] += [] if typed.endswith("/>") else [token]
        if is_formatting:
            formatting.add(id(token))
    return formatting
