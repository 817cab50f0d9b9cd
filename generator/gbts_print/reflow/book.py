"""Joins Documents into one run of chapters."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from msgspec import Struct, structs

from gbts_print.document.nodes import (
    Block,
    Box,
    Document,
    PageBreak,
    Paragraph,
    Section,
    Span,
    walk,
    words_in,
    words_of,
)
from gbts_print.document.style import Style
from gbts_print.reflow.screen_copy import ScreenCopy, described_once
from gbts_print.text.quotes import curled

TICKS = {"☐": False, "☑": True}
"""The markers of a list whose items are ticked off, and whether each is ticked already."""


class Division(Struct, frozen=True):
    """A chapter, or pages with no heading, such as a dedication."""

    heading: Paragraph | None
    """Its first heading of level 1, which is also among its blocks."""
    box: Box
    """In the style of the pages that it came from."""
    tailpiece: Box | None = None


class Book(Struct, frozen=True):
    title: str
    author: str
    language: str
    say: Callable[..., str]
    """Gives a built-in passage in the book's language, from its key and its values."""
    cover: Document
    """Of one page, to make a picture of."""
    front: Box
    """What the cover says."""
    finished_cover: bool
    """Its lettering is part of its picture."""
    divisions: tuple[Division, ...]
    sheets: Mapping[str, str]
    """By the anchor that stands for one of the kit's loose sheets, where its content is found here."""

    @property
    def headings(self) -> list[Paragraph]:
        return [division.heading for division in self.divisions if division.heading]


def assemble_book(
    title: str, subtitle: str, tagline: str, main: Document, appendices: Mapping[str, Document], say: Callable[..., str]
) -> Book:
    """The appendices, each under a name that keeps its anchors apart, go before the back cover."""
    title, source = curled(title, main.language), main.sections[0].box.source

    def line(words: str, style: str, level: int = 0) -> Box:
        return Box((Paragraph((Span(words, source),), Style(), level),), source, Style(style))

    under = line(subtitle, "cover.subtitle"), line(tagline, "cover.tagline"), line(main.author, "cover.author")
    lines = line(title, "cover.title", 1), *under
    plain = Section(Box(lines, source, Style("cover")), "page")
    cover = next((section for section in main.sections if section.name == "cover"), plain)
    inside, copy = [section for section in main.sections if section is not cover], ScreenCopy(main)
    divisions = [*divided((section for section in inside if section.name != "back"), copy)]
    for name, document in appendices.items():
        divisions += _without_running_heads(divided(document.sections, ScreenCopy(document, name)), title)
    divisions += divided((section for section in inside if section.name == "back"), copy)
    front = copy.box(cover.box)
    if finished := not _heading(front):
        front = structs.replace(front, blocks=(*copy.box(plain.box).blocks, *front.blocks))
    printed = structs.replace(main, sections=(Section(copy.box(cover.box), "page"),), folded=False)
    front = described_once([front])[0]
    return Book(title, main.author, main.language, say, printed, front, finished, tuple(divisions), {})


def divided(sections: Iterable[Section], copy: ScreenCopy) -> Iterator[Division]:
    for section in (section for section in sections if section.kind != "spare"):
        box = copy.box(section.box)
        if box.backdrop and box.backdrop.alt and not words_in([box]):
            box = Box((structs.replace(box.backdrop, style=Style(), place="page"),), box.source)
        runs: list[tuple[Paragraph | None, list[Block]]] = []
        for block in box.blocks:
            heading = _heading(block)
            if heading or not runs:
                runs.append((heading, []))
            runs[-1][1].append(block)
        for number, (heading, blocks) in enumerate(runs, 1):
            while blocks and isinstance(blocks[-1], PageBreak):
                blocks.pop()
            tailpiece = section.tailpiece and number == len(runs) and copy.box(section.tailpiece)
            if blocks:
                yield Division(heading, structs.replace(box, blocks=tuple(blocks)), tailpiece or None)


def _without_running_heads(sheets: Iterable[Division], title: str) -> Iterator[Division]:
    """Each loose sheet names its game and repeats its piece's heading. Chapters need not."""
    last = ""
    for sheet in sheets:
        if not sheet.heading:
            yield sheet
            continue
        repeated, last = words_of(sheet.heading) == last, words_of(sheet.heading)
        unwanted = {(0, title), (1, last)} if repeated else {(0, title)}
        blocks = _without(sheet.box.blocks[:1], unwanted) + sheet.box.blocks[1:]
        yield Division(None if repeated else sheet.heading, structs.replace(sheet.box, blocks=blocks), sheet.tailpiece)


def _without(blocks: Iterable[Block], unwanted: set[tuple[int, str]]) -> tuple[Block, ...]:
    """Paragraphs are named by their level and their words."""
    return tuple(
        structs.replace(block, blocks=_without(block.blocks, unwanted)) if isinstance(block, Box) else block
        for block in blocks
        if not (isinstance(block, Paragraph) and (block.level, words_of(block)) in unwanted)
    )


def title_of(heading: Paragraph) -> str:
    """Its words on one line, with no footnote's mark."""
    return "".join(span.text for span in heading.spans if not span.note).replace("\n", " ").strip()


def is_scene_break(box: Box) -> bool:
    return not {"rule", "scene-break"}.isdisjoint(box.style.name.split())


def _heading(block: Block) -> Paragraph | None:
    return next((one for one in walk([block]) if isinstance(one, Paragraph) and one.level == 1), None)
