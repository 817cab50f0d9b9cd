"""What a paragraph or a run takes from its named style."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from gbts_print.theme.manuscript.word.package import W, value, whole

_LONGEST_CHAIN = 20
_KINDS = {
    "title": re.compile("title"),
    "contents": re.compile(r"(?:toc|contents) (?:[0-9]|heading)|table of figures"),
    "quote": re.compile(r"(?:intense |block )?quot(?:e|ations?)|block text"),
    "epigraph": re.compile("epigraph"),
    "caption": re.compile(r"(?:image |table )?caption"),
    "code": re.compile(r"source code|preformatted text|html preformatted"),
    "rule": re.compile("horizontal line"),
    "subtitle": re.compile("subtitle"),
}
"""By a style's name, which Word saves in English in every language."""
_HEADING = re.compile(r"heading ([1-9])")


class WordStyles:
    def __init__(self, tree: Element) -> None:
        self._styles = {style.get(W + "styleId"): style for style in tree.findall(W + "style")}

    def chain(self, style_id: str | None) -> Iterator[Element]:
        """The style, then the one that it is based on, and so on."""
        for _ in range(_LONGEST_CHAIN):
            if not style_id or (style := self._styles.get(style_id)) is None:
                return
            yield style
            style_id = value(style, "basedOn")

    def inherited(self, style_id: str | None, path: str) -> str | None:
        return next((found for style in self.chain(style_id) if (found := value(style, path)) is not None), None)

    def of_paragraph(self, paragraph: Element, path: str) -> str | None:
        own = value(paragraph, f"pPr/{path}")
        return self.inherited(value(paragraph, "pPr/pStyle"), f"pPr/{path}") if own is None else own

    def names(self, paragraph: Element) -> list[str]:
        return [(value(style, "name") or "").lower() for style in self.chain(value(paragraph, "pPr/pStyle"))]

    def kind(self, paragraph: Element) -> str:
        """A heading's tag, one of the kinds above, or "p"."""
        for name in self.names(paragraph):
            if heading := _HEADING.fullmatch(name):
                return f"h{min(int(heading[1]), 6)}"
            if kind := next((kind for kind, names in _KINDS.items() if names.fullmatch(name)), None):
                return kind
        level = whole(self.of_paragraph(paragraph, "outlineLvl"), 9)
        return f"h{min(level + 1, 6)}" if level < 9 else "p"

    def marks_first_row(self, style_id: str | None) -> bool:
        parts = (part for style in self.chain(style_id) for part in style.findall(W + "tblStylePr"))
        return any(part.get(W + "type") == "firstRow" and len(part) for part in parts)
