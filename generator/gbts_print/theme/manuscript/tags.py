"""A manuscript as a tree of formatting tags, whichever program wrote it."""

from collections.abc import Iterator, Mapping
from html.parser import HTMLParser

from msgspec import Struct

from gbts_print.document.nodes import Text
from gbts_print.problems import Source, refusal

MAX_DEPTH = 8
"""Of lists and quotes."""
_MOST_OPEN = 60

PARAGRAPH_END = "¶"
"""Markdown's paragraphs are marks and not elements, since a typed tag may open in one and close in another."""
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
EMPTY = frozenset({"br", "hr", "img", "wbr", "col", "source", "input"})
PLAIN_BLOCKS = frozenset({"p", "div", "center", "section", "article", "header", "footer", "main", "nav", "dl"})
TABLE_PARTS = frozenset({"thead", "tbody", "tfoot", "tr", "td", "th", "caption", "colgroup"})
BLOCKS = frozenset(
    {*HEADINGS, *PLAIN_BLOCKS, *TABLE_PARTS, "table", "ul", "ol", "li", "dt", "dd", "blockquote", "pre", "hr"}
    | {"details", "summary", "aside", "figure", "figcaption"}
)
INLINE = frozenset(
    {"b", "strong", "i", "em", "cite", "dfn", "var", "u", "ins", "s", "del", "strike", "sub", "sup", "mark", "q"}
    | {"code", "kbd", "samp", "tt", "a", "span", "font", "small", "big", "abbr", "nobr", "picture", "ruby", "rt", "rp"}
)
_ENDS = {
    "li": ("li", "p"),
    "dt": ("dt", "dd"),
    "dd": ("dt", "dd"),
    "td": ("td", "th", "p"),
    "th": ("td", "th", "p"),
    "tr": ("tr", "td", "th", "p"),
    "tbody": ("thead", "tbody", "tr", "td", "th", "p"),
    "p": ("p",),
    "a": ("a",),
}
"""The open elements that each tag ends, as their closing tags may be left out."""


class FormatTag(Struct, eq=False):
    """An element. A newline in its text is where a typed line ended."""

    name: str
    source: Source
    attributes: dict[str, str] = {}
    children: "list[FormatTag | Text]" = []

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    @property
    def classes(self) -> list[str]:
        return self.get("class").lower().split()

    def css(self, name: str) -> str:
        """One property from its `style`."""
        pairs = (declaration.partition(":") for declaration in self.get("style").lower().split(";"))
        return next((value.strip() for key, _, value in pairs if key.strip() == name), "")

    def descendants(self) -> "Iterator[FormatTag | Text]":
        waiting = self.children[::-1]
        while waiting:
            yield (node := waiting.pop())
            if isinstance(node, FormatTag):
                waiting += node.children[::-1]

    def tags(self, *names: str) -> "Iterator[FormatTag]":
        return (node for node in self.descendants() if isinstance(node, FormatTag) and node.name in names)

    @property
    def words(self) -> str:
        return "".join([node for node in self.descendants() if isinstance(node, Text)])


class Manuscript(Struct, frozen=True):
    body: FormatTag
    notes: Mapping[str, FormatTag] = {}
    """By the `label` of the `note` tags that mention them."""
    embedded: Mapping[str, bytes] = {}
    """The pictures that the file itself holds, by their `src`."""
    title: Text | None = None
    """From its front matter, or in Word's Title style."""


class TagTree:
    """Builds a tree from tags in any order, as forgivingly as a browser."""

    def __init__(self, source: Source) -> None:
        self.root = FormatTag("body", source)
        self._open = [self.root]

    @property
    def current(self) -> FormatTag:
        return self._open[-1]

    def add(self, node: FormatTag | Text) -> None:
        self._open[-1].children.append(node)

    def start(self, tag: FormatTag) -> None:
        while self.current.name in _ENDS.get(tag.name, ()):
            self._open.pop()
        self.add(tag)
        if tag.name in EMPTY:
            return
        self._open.append(tag)
        if len(self._open) > MAX_DEPTH:
            if sum(outer.name in ("li", "blockquote") for outer in self._open) > MAX_DEPTH:
                message = f"lists and quotes are nested more than {MAX_DEPTH} deep"
                raise refusal(message, tag.source, "indent the text less")
            if len(self._open) > _MOST_OPEN:
                message = f"formatting is nested more than {_MOST_OPEN} deep"
                raise refusal(message, tag.source, "close each tag before this one where its words end")

    def end(self, name: str) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].name == name:
                del self._open[depth:]
                return

    def feed(self, html: str, source: Source) -> None:
        reader = _HtmlReader(self, source)
        reader.feed(html)
        reader.close()


class _HtmlReader(HTMLParser):
    def __init__(self, tree: TagTree, source: Source) -> None:
        super().__init__()
        self._tree, self._source = tree, source

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._tree.start(FormatTag(tag, self._source, {name: value or "" for name, value in attrs}))

    def handle_endtag(self, tag: str) -> None:
        self._tree.end(tag)

    def handle_data(self, data: str) -> None:
        self._tree.add(Text(data, self._source))
