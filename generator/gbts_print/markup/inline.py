"""The words inside a layout's paragraph, as spans."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from msgspec import structs

from gbts_print.document.nodes import THIS_PAGE, Block, Paragraph, Prose, Span, Text
from gbts_print.document.style import Style
from gbts_print.markup.attributes import Attributes
from gbts_print.markup.elements import Child, Tree, contents_of
from gbts_print.problems import Source, did_you_mean, refusal

INLINE = {"b": (), "i": (), "span": (), "a": ("href",), "br": (), "page-number": (), "page-of": ("id",)}
"""Each element that may stand in text, with its own attributes."""
_LINK = re.compile(r"(https?://|mailto:|#)\S+", re.IGNORECASE)
_WITH_THEIR_OWN_SPACE = tuple(" \n。，！？：；）")
_SPACES = re.compile(r"[ \t\r\n]+")
_UNSTYLED = Style()


class Inliner:
    def __init__(self, tree: Tree, attributes: Attributes) -> None:
        self._tree, self._attributes = tree, attributes

    def blocks(self, children: Iterable[Child], source: Source, style: Style) -> list[Block]:
        """One paragraph; or more, where a designer's prose with several blocks stands in it."""
        blocks: list[Block] = []
        spans: list[Span] = []
        language = ""

        def end_paragraph() -> None:
            while spans and spans[-1].source is source and spans[-1].text == " ":
                spans.pop()
            if spans:
                blocks.append(Paragraph(tuple(spans), style, language=language))
                spans.clear()

        for part in self._parts(children, Span("", source)):
            if isinstance(part, Span):
                after_space = not spans or spans[-1].text.endswith(_WITH_THEIR_OWN_SPACE)
                if not (after_space and part.text == " "):
                    spans.append(part)
            elif isinstance(part, str):
                language = part
            else:
                end_paragraph()
                blocks += part
        end_paragraph()
        return blocks

    def _parts(self, children: Iterable[Child], voice: Span) -> Iterator[Span | str | tuple[Block, ...]]:
        """Spans, the language of those that follow, and blocks that interrupt the paragraph."""
        for child in children:
            if isinstance(child, Text):
                yield structs.replace(voice, text=str(child), source=child.source)
            elif isinstance(child, str):
                for piece in _spaced(child):
                    yield structs.replace(voice, text=piece)
            elif isinstance(child, Prose):
                for at, block in enumerate(child.blocks):
                    if isinstance(block, Paragraph) and not block.level and block.style.name == "p":
                        yield from ([()] if at else [block.language])
                        yield from (_in_voice(span, voice) for span in block.spans)
                    else:
                        yield (block,)
            elif isinstance(child, Element):
                yield from self._element(child, voice)
            else:
                raise refusal("a picture cannot be printed as text", voice.source, 'write <picture src="{{ … }}"/>')

    def _element(self, element: Element, voice: Span) -> Iterator[Span | str | tuple[Block, ...]]:
        name, source = element.tag, self._tree.source(element)
        if name not in INLINE:
            raise refusal(f"<{name}> cannot stand in text", source.find(name), did_you_mean(name, INLINE))
        style = self._attributes.style(element, "", INLINE[name])
        if style != _UNSTYLED:
            voice = structs.replace(voice, style=style)
        match name:
            case "b":
                voice = structs.replace(voice, bold=True)
            case "i":
                voice = structs.replace(voice, italic=not voice.italic)
            case "a":
                target = self._attributes.words(element, "href")
                if not _LINK.fullmatch(target):
                    raise refusal("this is not a link that we print", source, "start it with https://, mailto: or #")
                voice = structs.replace(voice, link=target)
            case "br":
                yield structs.replace(voice, text="\n")
            case "page-number" | "page-of":
                anchor = self._attributes.words(element, "id") if name == "page-of" else THIS_PAGE
                yield structs.replace(voice, source=source, page_of=anchor or "?", paper_only=True)
        yield from self._parts(self._tree.children(contents_of(element)), voice)


@lru_cache(maxsize=1024)
def _spaced(text: str) -> tuple[str, ...]:
    """A layout's own words, with any space at either end apart, since that may be dropped."""
    words = _SPACES.sub(" ", text)
    return tuple(filter(None, (words[: words.startswith(" ")], words.strip(" "), words[len(words.rstrip(" ")) :])))


def _in_voice(span: Span, voice: Span) -> Span:
    if not (voice.bold or voice.italic or voice.link or voice.style):
        return span
    bold, italic = span.bold or voice.bold, span.italic != voice.italic
    return structs.replace(
        span, bold=bold, italic=italic, link=span.link or voice.link, style=span.style or voice.style
    )
