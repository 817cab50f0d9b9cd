"""Binds Documents into one run of chapters, without what only makes sense on paper."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from msgspec import Struct, structs

from gbts_print.document.nodes import (
    Block,
    Box,
    Document,
    FirstFit,
    Item,
    Listing,
    PageBreak,
    Paragraph,
    Picture,
    Section,
    Span,
    Table,
    anchors_in,
    walk,
    words_in,
    words_of,
)
from gbts_print.document.style import Style

_OUTWARD = re.compile(r"(https?://|mailto:)\S", re.IGNORECASE)
_NOT_IN_AN_ID = re.compile("[^A-Za-z0-9-]")


class Labels(Struct, frozen=True):
    """What the writers themselves have to say, in the book's language."""

    contents: str
    cover: str
    look_up: str
    close: str
    accessibility: str
    blank: str
    picture: Callable[[str], str]
    record: Callable[[str, str], str]


class Chapter(Struct, frozen=True):
    heading: Paragraph | None
    """Its first heading of level 1, which is also among its blocks."""
    box: Box
    """In the style of the pages that it came from."""
    tailpiece: Box | None = None


class Book(Struct, frozen=True):
    title: str
    author: str
    language: str
    words: Labels
    cover: Document
    """Of one page, to make a picture of."""
    front: Box
    """What the cover says."""
    chapters: tuple[Chapter, ...]

    @property
    def headings(self) -> list[Paragraph]:
        return [chapter.heading for chapter in self.chapters if chapter.heading]


def bind(title: str, main: Document, appendices: Mapping[str, Document], words: Labels) -> Book:
    """The appendices, each under a name that keeps its anchors apart, go before the back cover."""
    covers = [section for section in main.sections if section.name == "cover"]
    cover = covers[0] if covers else _plain_cover(title, main)
    inside = [section for section in main.sections if section is not cover]
    screen = Screen(main, "", title)
    chapters = [*screen.chapters(section for section in inside if section.name != "back")]
    for name, document in appendices.items():
        chapters += Screen(document, name, title).chapters(document.sections)
    chapters += screen.chapters(section for section in inside if section.name == "back")
    front = screen.box(cover.box)
    printed = structs.replace(main, sections=(Section(front, "page"),), folded=False)
    return Book(title, main.author, main.language, words, printed, _described_once([front])[0], tuple(chapters))


def _plain_cover(title: str, main: Document) -> Section:
    source = main.sections[0].box.source
    heading = Box((Paragraph((Span(title, source),), Style(), 1),), source, Style("cover.title"))
    return Section(Box((heading,), source, Style("cover")), "page")


class Screen:
    """One Document as a screen shows it. Its anchors become safe ids, and only links that lead somewhere safe stay."""

    def __init__(self, document: Document, name: str, title: str) -> None:
        self._prefix, self._title = f"{name}." * bool(name), title
        # The first pass finds which anchors are left, for the links of the second.
        self._anchors: set[str] = set()
        boxes = [self.box(section.box) for section in document.sections if section.kind != "spare"]
        self._anchors = anchors_in(boxes)

    def chapters(self, sections: Iterable[Section]) -> Iterator[Chapter]:
        for section in (section for section in sections if section.kind != "spare"):
            box = self.box(section.box)
            runs: list[tuple[Paragraph | None, list[Block]]] = []
            for block in box.blocks:
                heading = next((p for p in walk([block]) if isinstance(p, Paragraph) and p.level == 1), None)
                if heading or not runs:
                    runs.append((heading, []))
                runs[-1][1].append(self._without_running_title(block) if heading and self._prefix else block)
            for number, (heading, blocks) in enumerate(runs, 1):
                tailpiece = section.tailpiece and number == len(runs) and self.box(section.tailpiece)
                yield Chapter(heading, structs.replace(box, blocks=tuple(blocks)), tailpiece or None)

    def box(self, box: Box) -> Box:
        box = structs.replace(box, blocks=self._blocks(box.blocks), anchor=self._id(box.anchor), only="")
        return _described_once([box])[0] if box.row else box

    def _blocks(self, blocks: Iterable[Block]) -> tuple[Block, ...]:
        return tuple(kept for block in blocks if (kept := self._block(block)))

    def _block(self, block: Block) -> Block | None:
        match block:
            case Paragraph():
                spans = tuple(self._span(span) for span in block.spans if not (span.paper_only or span.page_of))
                paragraph = structs.replace(block, spans=spans, anchor=self._id(block.anchor))
                return paragraph if words_of(paragraph).strip() else None
            case Box():
                return None if block.only == "paper" or block.role == "contents" else self.box(block)
            case Listing():
                items = tuple(Item(item.marker, self._blocks(item.blocks)) for item in block.items)
                return structs.replace(block, items=items)
            case Table():
                head, *rows = (_described_once([*map(self.box, row)]) for row in (block.head, *block.rows))
                return _unfolded(structs.replace(block, head=head, rows=tuple(rows)))
            case FirstFit():
                # A screen has no end, so the first option always fits, and needs no height to fit in.
                first = self.box(block.options[0].box)
                return structs.replace(first, style=structs.replace(first.style, height=0))
            case PageBreak():
                return None
        return block

    def _span(self, span: Span) -> Span:
        if not span.link or _OUTWARD.match(span.link):
            return span
        target = self._id(span.link[1:]) if span.link.startswith("#") else ""
        return structs.replace(span, link=f"#{target}" if target in self._anchors else "")

    def _id(self, anchor: str) -> str:
        return anchor and self._prefix + _NOT_IN_AN_ID.sub(lambda found: f"_{ord(found[0]):x}_", anchor)

    def _without_running_title(self, block: Block) -> Block:
        """A loose sheet names its game above each heading; a chapter need not."""
        if not isinstance(block, Box):
            return block
        kept = (
            b for b in block.blocks if not (isinstance(b, Paragraph) and not b.level and words_of(b) == self._title)
        )
        return structs.replace(block, blocks=tuple(map(self._without_running_title, kept)))


def _unfolded(table: Table) -> Table:
    """A list that paper sets in two halves, side by side under the same headings, becomes one list in its order."""
    labels = [words_in([cell]) for cell in table.head]
    half = len(labels) // 2
    # Only a row that is headed again shows that its second half is a row of its own.
    if not (half and labels[:half] == labels[half:] and table.rows and table.rows[0][half].role == "header"):
        return table
    halves = *(row[:half] for row in table.rows), *(row[half:] for row in table.rows)
    rows = tuple(row for row in halves if any(cell.blocks for cell in row))
    return structs.replace(table, head=table.head[:half], rows=rows)


def _described_once(boxes: list[Box]) -> tuple[Box, ...]:
    """A picture whose description only repeats the name beside it is decoration."""
    beside = words_in(boxes)

    def quietened(block: Block) -> Block:
        if isinstance(block, Picture) and any(f"{words} ".startswith(f"{block.alt} ") for words in beside):
            return structs.replace(block, alt="")
        return within(block) if isinstance(block, Box) else block

    def within(box: Box) -> Box:
        return structs.replace(box, blocks=tuple(map(quietened, box.blocks)))

    return tuple(map(within, boxes))
