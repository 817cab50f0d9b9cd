"""An element's attributes, as a style, as words or as a choice."""

from collections.abc import Collection
from typing import TypeVar
from xml.etree.ElementTree import Element

from gbts_print.document.nodes import Paragraph, Prose, Text
from gbts_print.document.properties import read_style
from gbts_print.document.style import Style
from gbts_print.markup.elements import Tree
from gbts_print.markup.sandbox import PLACE
from gbts_print.problems import did_you_mean, refusal

S = TypeVar("S", bound=str)


class Attributes:
    def __init__(self, tree: Tree, style_names: Collection[str]) -> None:
        self._tree, self._style_names = tree, style_names
        self._styles: dict[object, Style] = {}

    def style(self, element: Element, default: str, own: tuple[str, ...] = ()) -> Style:
        """From every attribute but the element's `own`."""
        properties = element.attrib.copy()
        for name in (PLACE, *own):
            properties.pop(name, None)
        key = default, *properties.items()
        if key not in self._styles:
            names, source = properties.get("style", "").split(), self._tree.source(element)
            for name in (name for name in names if name not in self._style_names):
                hint = did_you_mean(name, sorted(self._style_names))
                raise refusal(f'the look has no style "{name}"', source.find(name), hint)
            name = " ".join(names) if "style" in properties else default
            self._styles[key] = read_style(name, properties, source, ("style", *own))
        return self._styles[key]

    def text(self, element: Element, name: str) -> Text | None:
        """Plain words, placed where the designer typed any of them."""
        if name not in element.attrib:
            return None
        words, sources, prose_sources = "", [], []
        for part in self._tree.tokens.split(element.attrib[name]):
            if isinstance(part, Text):
                sources.append(part.source)
            elif isinstance(part, Prose):
                sources.append(part.source)
                prose_sources += [span.source for p in part.blocks if isinstance(p, Paragraph) for span in p.spans]
            elif not isinstance(part, str):
                continue
            words += str(part)
        typed = [source for source in sources + prose_sources if not source.bundled]
        return Text(words.strip(), typed[0] if typed else self._tree.source(element)) if words.strip() else None

    def words(self, element: Element, name: str) -> str:
        return str(self.text(element, name) or "")

    def choice(self, element: Element, name: str, choices: tuple[S, ...]) -> S:
        value = element.get(name, "")
        for choice in choices:
            if choice == value:
                return choice
        source = self._tree.source(element).find(name)
        raise refusal(f'{name} cannot be "{value}"', source, did_you_mean(value, choices[1:]))
