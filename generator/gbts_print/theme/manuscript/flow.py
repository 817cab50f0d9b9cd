"""Gathers words into paragraphs, among the blocks that interrupt them."""

from msgspec.structs import replace

from gbts_print.document.nodes import Block, Listing, Paragraph, Picture, Span
from gbts_print.document.style import Style
from gbts_print.theme.manuscript.pending import CARD, place_key
from gbts_print.theme.manuscript.pictures import TypedFigure, settled
from gbts_print.theme.manuscript.spans import is_blank, joined

CARDS = Style("drawn-cards")
"""Of a paragraph that holds nothing but cards, which are drawn in its place."""


class BlockCollector:
    def __init__(self, style: Style, labels: list[str], level: int = 0) -> None:
        """`labels` are the ids that wait for the next paragraph, wherever that is."""
        self.style, self.labels, self._level = style, labels, level
        self.pieces: list[Span | TypedFigure] = []
        self._blocks: list[Block] = []

    def label(self, name: str) -> None:
        self.labels += filter(None, [place_key(name)])

    def add(self, *blocks: Block) -> None:
        self.end_paragraph()
        for block in blocks:
            last = self._blocks[-1] if self._blocks else None
            # CommonMark starts a new list wherever the bullet changes.
            if isinstance(block, Listing) and isinstance(last, Listing) and _are_one_list(last, block):
                self._blocks[-1] = replace(last, items=last.items + block.items)
            else:
                self._blocks.append(block)

    def finish(self) -> tuple[Block, ...]:
        self.end_paragraph()
        return tuple(self._blocks)

    def end_paragraph(self) -> None:
        """A picture is a block, so it parts the words around it; but a heading stays whole."""
        if not self.pieces:
            return
        parts = list(settled(self.pieces, bool(self._level) or self.style.name != "p"))
        self.pieces = []
        if self._level:
            parts.sort(key=lambda part: isinstance(part, Picture))
        # Text runs round a picture from the top of its paragraph.
        parts.sort(key=lambda part: not (isinstance(part, Picture) and part.place in ("left", "right")))
        spans: list[Span] = []
        for part in parts:
            if isinstance(part, Span):
                spans.append(part)
            else:
                self._add_paragraph(spans)
                self._blocks.append(part)
                spans = []
        self._add_paragraph(spans)

    def _add_paragraph(self, pieces: list[Span]) -> None:
        if not (spans := joined(pieces)):
            return
        style = self.style
        if not self._level and all(span.link.startswith(CARD) or is_blank(span) for span in spans):
            style = CARDS
        self._blocks.append(Paragraph(spans, style, self._level, " ".join(self.labels)))
        self.labels.clear()


def _are_one_list(first: Listing, second: Listing) -> bool:
    return not (first.ordered or second.ordered) and len(first.items) < 500


def with_caption(blocks: tuple[Block, ...], caption: tuple[Span, ...]) -> tuple[Block, ...]:
    """The caption goes to the last of the blocks if that is a picture, and otherwise under them."""
    if not caption:
        return blocks
    words = Paragraph(caption, Style("caption"))
    if blocks and isinstance(blocks[-1], Picture):
        return *blocks[:-1], replace(blocks[-1], caption=words)
    return *blocks, words


def spans_in(blocks: tuple[Block, ...]) -> tuple[tuple[Span, ...], tuple[Block, ...]]:
    """The words of a title or caption, which is one paragraph, and any other blocks that stood in it."""
    if blocks and isinstance(first := blocks[0], Paragraph):
        return first.spans, blocks[1:]
    return (), blocks
