"""A Document's headings: their levels, their anchors and the list of contents."""

from collections.abc import Sequence
from typing import Final

from msgspec import structs

from gbts_print.document.nodes import THIS_PAGE, Block, Box, Paragraph, Section, Span, walk, with_paragraphs
from gbts_print.document.style import Style
from gbts_print.problems import Source, did_you_mean, refusal

CONTENTS: Final = "contents"
_DEEPEST_STYLE = 4
_DEEPEST_LEVEL = 6


class Headings:
    def __init__(self) -> None:
        self._anchors: set[str] = set()
        self._chapters: list[Paragraph] = []
        self._level = self._layout_level = 0
        self.labels: dict[str, str] = {}
        """By anchor, the ids that a designer gave in prose. Prose may be printed twice, so they are not anchors."""

    @property
    def anchor_count(self) -> int:
        return len(self._anchors)

    def claim(self, anchor: str, source: Source) -> None:
        if anchor in self._anchors:
            raise refusal(f'the id "{anchor}" is used twice', source, "give each element an id of its own")
        if anchor:
            self._anchors.add(anchor)

    def mark(self, paragraph: Paragraph, level: int, anchor: str, source: Source) -> Paragraph:
        """One of the layout's own headings, or a paragraph with an id."""
        if level:
            self._layout_level = level
        return self._marked(paragraph, level, anchor, source)

    def nest(self, blocks: Sequence[Block]) -> Sequence[Block]:
        """Moves the headings in prose down, to sit under the layout's latest."""
        return [with_paragraphs([block], self._nested)[0] if _is_marked(block) else block for block in blocks]

    def _nested(self, paragraph: Paragraph) -> Paragraph:
        level, labels = paragraph.level, paragraph.anchor
        if not (level or labels):
            return paragraph
        if level:
            level = min(self._layout_level + level, _DEEPEST_LEVEL)
            paragraph = structs.replace(paragraph, style=Style(f"h{min(max(level, 2), _DEEPEST_STYLE)}"))
        paragraph = self._marked(paragraph, level, "", Source(""))
        self.labels[paragraph.anchor] = labels
        return paragraph

    def _marked(self, paragraph: Paragraph, level: int, anchor: str, source: Source) -> Paragraph:
        if level:
            level = self._level = min(level, self._level + 1)  # a screen reader expects no level to be skipped
        chapter = level == 1 and anchor
        anchor = anchor or f"heading-{len(self._anchors) + 1}"
        self.claim(anchor, source)
        paragraph = structs.replace(paragraph, level=level, anchor=anchor)
        if chapter:
            self._chapters.append(paragraph)
        return paragraph

    def finish(self, sections: Sequence[Section]) -> tuple[Section, ...]:
        """Fills in the contents, and checks that every link and page number has somewhere to point."""
        printed: set[str] = {THIS_PAGE}
        pointers: list[tuple[str, Source]] = []
        lists_contents = False
        for section in sections:
            for block in walk(section.boxes):
                if isinstance(block, Paragraph):
                    for span in block.spans:
                        if span.page_of or span.link[:1] == "#":
                            pointers.append((span.page_of or span.link[1:], span.source))
                elif isinstance(block, Box):
                    lists_contents = lists_contents or block.role == CONTENTS
                else:
                    continue
                if block.anchor and section.kind != "spare":
                    printed.add(block.anchor)
        for anchor, source in pointers:
            if anchor not in printed:
                raise refusal(f'nothing has the id "{anchor}"', source, did_you_mean(anchor, sorted(printed)))
        if not lists_contents:
            return tuple(sections)
        self._chapters = [chapter for chapter in self._chapters if chapter.anchor in printed]
        return tuple(structs.replace(section, box=self._with_contents(section.box)) for section in sections)

    def _with_contents(self, box: Box) -> Box:
        if box.role == CONTENTS:
            return structs.replace(box, blocks=tuple(_entry(chapter, box.source) for chapter in self._chapters))
        if not any(isinstance(block, Box) for block in box.blocks):
            return box
        blocks = (self._with_contents(block) if isinstance(block, Box) else block for block in box.blocks)
        return structs.replace(box, blocks=tuple(blocks))


def _is_marked(block: Block) -> bool:
    """Whether it holds a heading or an id. Any other stays the same object, which later stages may know already."""
    if isinstance(block, Paragraph):
        return bool(block.level or block.anchor)
    return any(isinstance(inner, Paragraph) and _is_marked(inner) for inner in walk([block]))


def _entry(chapter: Paragraph, source: Source) -> Box:
    link, plain = f"#{chapter.anchor}", Style()
    title = tuple(structs.replace(span, link=link, style=plain) for span in chapter.spans)
    page = Span("", source, link=link, style=plain, page_of=chapter.anchor, paper_only=True)
    blocks = Paragraph(title, Style("contents.title")), Paragraph((page,), Style("contents.page"))
    return Box(blocks, source, Style("contents.entry"), row=True, role="entry")
