"""A layout's XML as a tree in which each element knows its template line and holds the designer's values."""

import re
from collections.abc import Callable, Hashable, Iterable
from functools import cache, partial
from itertools import islice
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from gbts_print.document.tokens import Tokens
from gbts_print.markup.sandbox import PLACE, Carried
from gbts_print.problems import Refusal, Source, did_you_mean, refusal

DEEPEST = 40
MOST_ELEMENTS = 100_000
_HINT = "close every element, put attribute values in quotes, and write & as &amp; and < as &lt;"

Place = Callable[[str, int], Source]
Content = Element | str | None
"""An element, or the text between two, with tokens for the designer's values."""
Child = Element | Carried | str


class Tree:
    def __init__(self, xml: str, tokens: Tokens[Carried], place: Place, whole: Source) -> None:
        self.tokens, self._whole = tokens, whole
        self._stamped = cache(partial(_stamped, place, whole))
        if xml.count("<") - xml.count("</") > MOST_ELEMENTS:
            excess = next(islice(re.finditer("<(?!/)", xml), MOST_ELEMENTS, None))
            raise _too_much(self._last_in(xml[: excess.start()]))
        self.root = self._parse(xml.lstrip())
        level = [self.root]
        for _ in range(DEEPEST):
            level = [child for element in level for child in element]
        if level:
            raise _too_much(self.source(level[0]))

    def source(self, element: Element) -> Source:
        return self._stamped(element.get(PLACE, ""))

    def children(self, contents: Iterable[Content]) -> list[Child]:
        """With the designer's values in place of their tokens."""
        children: list[Child] = []
        for content in contents:
            if isinstance(content, str):
                children += self.tokens.split(content)
            elif content is not None:
                children.append(content)
        return children

    def only(self, element: Element, names: tuple[str, ...]) -> list[Element]:
        """The children of an element that holds nothing but these. Anything else would go unprinted."""
        for content in contents_of(element):
            if isinstance(content, str) and not content.isspace() and not self._is_blank(content):
                hint = f"put it inside <{names[-1]}>" if names else f"write <{element.tag} …/>"
                raise refusal(f"text cannot stand directly in <{element.tag}>", self.source(element), hint)
            if isinstance(content, Element) and content.tag not in names:
                message = f"<{content.tag}> cannot stand in <{element.tag}>"
                raise refusal(message, self.source(content).find(content.tag), did_you_mean(content.tag, names))
        return list(element)

    def _is_blank(self, text: str) -> bool:
        return all(isinstance(part, str) and not part.strip() for part in self.tokens.split(text))

    def _parse(self, xml: str) -> Element:
        def refuse_doctype(*_: object) -> None:
            raise refusal("a layout cannot have a DOCTYPE", self._whole, "start with <document>")

        parser, builder = expat.ParserCreate("utf-8"), TreeBuilder()
        parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
        parser.CharacterDataHandler, parser.buffer_text = builder.data, True
        parser.StartDoctypeDeclHandler = refuse_doctype
        try:
            parser.Parse(xml.encode("utf-8", "replace"), True)
        except expat.ExpatError as error:
            # Even now, the builder's `close` gives the root if one began, and its `end` the innermost open element.
            if "mismatched" in str(error) or ("no element" in str(error) and builder.close() is not None):
                unclosed = builder.end("")
                hint = f"end it with </{unclosed.tag}>, or look for a closing tag inside it that has no opening one"
                raise refusal(f"this <{unclosed.tag}> is not closed", self.source(unclosed), hint) from None
            source = self._last_in("\n".join(xml.split("\n", error.lineno)[: error.lineno]))
            raise refusal(f"this is not well-formed XML: {expat.ErrorString(error.code)}", source, _HINT) from None
        return builder.close()

    def _last_in(self, xml: str) -> Source:
        return self._stamped(xml.rpartition(f' {PLACE}="')[2].partition('"')[0])


def contents_of(element: Element) -> list[Content]:
    contents: list[Content] = [element.text]
    for child in element:
        contents += child, child.tail
    return contents


def likeness(element: Element) -> Hashable:
    """The same for two elements that one line of a layout wrote alike."""
    inner = [(likeness(child), child.tail) for child in element] if len(element) else ()
    return element.tag, element.text, *element.items(), *inner


def _stamped(place: Place, whole: Source, stamp: str) -> Source:
    line, _, template = stamp.partition(":")
    return place(template, int(line)) if line.isdecimal() and len(line) < 9 else whole


def _too_much(source: Source) -> Refusal:
    message = f"a piece may have at most {MOST_ELEMENTS:,} elements, nested {DEEPEST} deep"
    return refusal(message, source, "give it less to print")
