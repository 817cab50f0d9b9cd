"""A Document's blocks without what only makes sense on paper."""

import re
from collections.abc import Iterable
from itertools import accumulate

from msgspec import structs

from gbts_print.document.nodes import (
    Block,
    Box,
    Document,
    Field,
    FirstFit,
    Item,
    Listing,
    Paragraph,
    Picture,
    Span,
    Table,
    anchors_in,
    words_in,
)
from gbts_print.document.style import Style
from gbts_print.text.quotes import curled

_OUTWARD = re.compile(r"(https?://|mailto:)\S", re.IGNORECASE)
_NOT_IN_AN_ID = re.compile("[^A-Za-z0-9-]")
_PAIR = Style(width="auto", gap=1.6, pad=(0, 3, 0, 0), valign="middle")


class ScreenCopy:
    """Anchors become safe ids, under a name that keeps them apart from another Document's. Unsafe links go."""

    def __init__(self, document: Document, name: str = "") -> None:
        self._prefix, self._language = f"{name}." * bool(name), document.language
        self._own_anchors = anchors_in(section.box for section in document.sections)

    def box(self, box: Box) -> Box:
        box = structs.replace(box, blocks=self._blocks(box.blocks), anchor=self._id(box.anchor), only="")
        if box.row:
            return described_once([structs.replace(box, blocks=_paired(box))])[0]
        match box.blocks:
            case (Field(kind="text") as field, Paragraph() as label):
                # On paper a label may stand under its line. Under a box it would seem to be the next one's.
                return structs.replace(box, blocks=(label, field))
        return box

    def _blocks(self, blocks: Iterable[Block]) -> tuple[Block, ...]:
        return tuple(kept for block in blocks if (kept := self._block(block)))

    def _block(self, block: Block) -> Block | None:
        match block:
            case Paragraph():
                return self._paragraph(block)
            case Picture(caption=Paragraph() as caption):
                return structs.replace(block, caption=self._paragraph(caption))
            case Field():
                return structs.replace(block, label=curled(block.label, self._language))
            case Box(only="screen", blocks=(inner,), anchor="", role="", backdrop=None) if block.style == Style():
                return self._block(inner)  # a wrapper would swallow its margins
            case Box():
                return None if block.only == "paper" or block.role == "contents" else self.box(block)
            case Listing():
                items = tuple(Item(item.marker, self._blocks(item.blocks)) for item in block.items)
                return structs.replace(block, items=items)
            case Table():
                head, *rows = (described_once([*map(self.box, row)]) for row in (block.head, *block.rows))
                return _unfolded(structs.replace(block, head=head, rows=tuple(rows)))
            case FirstFit():
                # A screen has no end, so the first option always fits, and needs no height to fit in.
                first = self.box(block.options[0].box)
                return structs.replace(first, style=structs.replace(first.style, height=0))
        return block

    def _paragraph(self, paragraph: Paragraph) -> Paragraph | None:
        kept = [span for span in paragraph.spans if not span.paper_only]
        if not any(span.icon or span.text.strip() for span in kept):
            return None
        # A quotation may open in one span and close in another.
        shown = curled("".join(span.text for span in kept), paragraph.language or self._language)
        ends = accumulate(len(span.text) for span in kept)
        spans = (self._span(span, shown[end - len(span.text) : end]) for span, end in zip(kept, ends, strict=True))
        return structs.replace(paragraph, spans=tuple(spans), anchor=self._id(paragraph.anchor))

    def _span(self, span: Span, shown: str) -> Span:
        link = f"#{self._id(span.link[1:])}" if span.link[:1] == "#" else span.link * bool(_OUTWARD.match(span.link))
        return structs.replace(span, text=span.text if span.code else shown, link=link, note=self._blocks(span.note))

    def _id(self, anchor: str) -> str:
        prefix = self._prefix * (anchor in self._own_anchors)
        return prefix + _NOT_IN_AN_ID.sub(lambda found: f"_{ord(found[0]):x}_", anchor)


def _paired(row: Box) -> tuple[Block, ...]:
    """A long row wraps, so each field in it is tied to its words: those after a tick, or those before a blank."""
    blocks: list[Block] = []
    for block in row.blocks:
        match blocks[-1:], block:
            case ([Field(kind="tick")], Box() | Paragraph()) | ([Paragraph()], Box(blocks=(Field(),))):
                blocks[-1] = Box((blocks[-1], block), row.source, _PAIR, row=True)
            case _:
                blocks.append(block)
    return tuple(blocks) if len(row.blocks) > 2 else row.blocks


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


def described_once(boxes: list[Box]) -> tuple[Box, ...]:
    """A picture whose description only repeats the name beside it is decoration."""
    beside = [_letters(words) for words in words_in(boxes)]

    def quietened(block: Block) -> Block:
        if isinstance(block, Picture) and any(words.startswith(_letters(block.alt)) for words in beside):
            return structs.replace(block, alt="")
        return within(block) if isinstance(block, Box) else block

    def within(box: Box) -> Box:
        return structs.replace(box, blocks=tuple(map(quietened, box.blocks)))

    return tuple(map(within, boxes))


def _letters(words: str) -> str:
    """The same whether or not its quotes are curled."""
    return re.sub("[\"'“”„‘’‚«»]", "", words) + " "
