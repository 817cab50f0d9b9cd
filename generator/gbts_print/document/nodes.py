"""The nodes of a Document. They say what is there and name its style; a writer decides where it goes."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, Self

from msgspec import Struct, structs

from gbts_print.document.art import Art
from gbts_print.document.style import Style
from gbts_print.problems import Source

THIS_PAGE = "."
"""As a span's `page_of`, the page that the span is on."""


class Text(str):
    """Literal words that remember where they were typed."""

    __slots__ = ("source",)
    source: Source

    def __new__(cls, words: str, source: Source) -> Self:
        text = str.__new__(cls, words)
        text.source = source
        return text

    def __reduce__(self) -> tuple[type[Self], tuple[str, Source]]:
        return type(self), (str(self), self.source)


class Span(Struct, frozen=True):
    """A run of words in one voice. A newline in it is a forced line break."""

    text: str
    source: Source
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""
    """A web or mail address, or "#" and an anchor."""
    style: Style | None = None
    page_of: str = ""
    """An anchor whose page number replaces the text."""
    paper_only: bool = False
    """Words that only make sense in print, such as a link's address spelt out."""
    struck: bool = False
    underlined: bool = False
    script: Literal["", "super", "sub"] = ""
    icon: Art | None = None
    """A picture at the height of the text. The text is what it shows, for those who cannot see it."""
    note: "tuple[Block, ...]" = ()
    """A footnote, for which the text is the mark."""

    @property
    def usual_style(self) -> str:
        """The look's style that lies under its own."""
        return "code-span" if self.code else "link" if self.link and not self.style else ""


class Paragraph(Struct, frozen=True, cache_hash=True):
    spans: tuple[Span, ...]
    style: Style = Style("p")
    level: int = 0
    """1 to 6 for a heading."""
    anchor: str = ""
    language: str = ""
    """Where it is not the Document's."""


class Item(Struct, frozen=True):
    marker: str
    """As printed: "3." or "•"."""
    blocks: "tuple[Block, ...]"


class Listing(Struct, frozen=True, cache_hash=True):
    items: tuple[Item, ...]
    ordered: bool
    source: Source
    style: Style = Style("list")


class Picture(Struct, frozen=True, cache_hash=True):
    art: Art
    alt: str
    """Empty for decoration."""
    source: Source
    style: Style = Style("picture")
    place: Literal["", "column", "left", "right", "page", "spread"] = ""
    """For a picture in a designer's text: across the column, with text beside it, or on pages of its own."""
    portion: float = 0
    """Its width as a share of the column's, where that is how it was given."""
    caption: Paragraph | None = None


class Box(Struct, frozen=True, cache_hash=True):
    """Blocks one above another or, in a row, side by side. Also a table's cell."""

    blocks: "tuple[Block, ...]"
    source: Source
    style: Style = Style()
    row: bool = False
    role: Literal["", "quote", "note", "contents", "entry", "header", "decoration"] = ""
    """What it means to a screen reader. `header` is a cell that heads its row; `decoration` is not read out."""
    backdrop: Picture | None = None
    anchor: str = ""
    only: Literal["", "paper", "screen"] = ""


class Table(Struct, frozen=True, cache_hash=True):
    """Every row has as many cells as the first, whose styles give the columns' widths."""

    head: tuple[Box, ...]
    rows: tuple[tuple[Box, ...], ...]
    source: Source
    style: Style = Style("table")

    def styles_of(self, part: str) -> str:
        """The look's styles for its `head`, each `row` or each `cell`."""
        return " ".join(f"{base}.{part}" for base in ("table", *self.style.name.split()))


class Field(Struct, frozen=True):
    """A place to write or tick, by hand or on screen."""

    kind: Literal["text", "tick"]
    label: str
    lines: int
    source: Source
    style: Style = Style("field")


class Option(Struct, frozen=True):
    box: Box
    note: Text | None = None
    """What the build tells the designer when this option is the one taken."""


class FirstFit(Struct, frozen=True, cache_hash=True):
    """The first of several boxes whose content fits its height."""

    options: tuple[Option, ...]
    source: Source
    subject: Text | None = None
    """What an error calls the content when no option fits."""
    style: Style = Style()
    hint: str = ""
    """Added to that error's own."""


class PageBreak(Struct, frozen=True):
    style: Style = Style()


Block = Paragraph | Listing | Picture | Box | Table | Field | FirstFit | PageBreak


class Prose(Struct, frozen=True, cache_hash=True):
    """Parsed Markdown. Its headings start at level 1, and move down to sit under the heading before them."""

    blocks: tuple[Block, ...]
    source: Source

    def __bool__(self) -> bool:
        return bool(self.blocks)

    def __str__(self) -> str:
        return " ".join(words_in(self.blocks))


class Section(Struct, frozen=True, cache_hash=True):
    """A run of pages. The padding of its box is their margin, and its backdrop runs off their edges."""

    box: Box
    kind: Literal["pages", "page", "spare"] = "pages"
    """`pages` flow; a `page` must fit on one; a `spare` is printed only to fill up the last folded sheet."""
    footer: Box | None = None
    left_footer: Box | None = None
    tailpiece: Box | None = None
    """An ornament for a page that ends early."""
    name: str = ""
    """Tells apart pages that are imposed differently, such as card faces and backs."""
    spots: tuple[Box, ...] = ()
    """Drawings that grow to fill a larger gap, taken in turn."""

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(filter(None, (self.box, self.footer, self.left_footer, self.tailpiece, *self.spots)))


class Document(Struct, frozen=True):
    title: str
    author: str
    language: str
    sections: tuple[Section, ...]
    folded: bool = False
    """Whether spare pages bring the count to a multiple of four."""
    piece: str = "piece"
    """What messages call it."""


def words_of(paragraph: Paragraph) -> str:
    return "".join([span.text for span in paragraph.spans if not span.paper_only])


def words_in(blocks: Iterable[Block]) -> list[str]:
    """Those of each paragraph, however deep it stands."""
    return [words_of(block) for block in walk(blocks) if isinstance(block, Paragraph)]


def anchors_in(blocks: Iterable[Block]) -> set[str]:
    return {block.anchor for block in walk(blocks) if isinstance(block, Paragraph | Box) and block.anchor}


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block and all that it holds, in reading order. Of a FirstFit, the first option."""
    waiting = [*blocks][::-1]
    while waiting:
        yield (block := waiting.pop())
        if isinstance(block, Paragraph):
            continue
        if isinstance(block, Box):
            waiting += block.blocks[::-1]
        elif isinstance(block, FirstFit):
            waiting.append(block.options[0].box)
        elif isinstance(block, Listing):
            waiting += [inner for item in block.items for inner in item.blocks][::-1]
        elif isinstance(block, Table):
            waiting += [cell for row in (block.head, *block.rows) for cell in row][::-1]


def with_paragraphs(blocks: Iterable[Block], change: Callable[[Paragraph], Paragraph]) -> tuple[Block, ...]:
    """The blocks that Markdown makes, with each paragraph in them changed."""
    return tuple([change(block) if isinstance(block, Paragraph) else _changed(block, change) for block in blocks])


def _changed(block: Block, change: Callable[[Paragraph], Paragraph]) -> Block:
    def cells(row: tuple[Box, ...]) -> tuple[Box, ...]:
        return tuple(structs.replace(cell, blocks=with_paragraphs(cell.blocks, change)) for cell in row)

    match block:
        case Box():
            return cells((block,))[0]
        case Listing():
            items = tuple(Item(item.marker, with_paragraphs(item.blocks, change)) for item in block.items)
            return structs.replace(block, items=items)
        case Table():
            return structs.replace(block, head=cells(block.head), rows=tuple(map(cells, block.rows)))
    return block
