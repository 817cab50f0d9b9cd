"""Finishes a piece's prose with what only the whole piece knows: links, footnotes, cards and the look's ornament."""

import re
from collections.abc import Callable, Iterable, Mapping
from operator import is_
from typing import TypeVar
from urllib.parse import unquote

from msgspec import Struct, structs

from gbts_print.document import nodes
from gbts_print.document.art import Art
from gbts_print.document.nodes import Block, Box, Document, Paragraph, Span, Text
from gbts_print.document.style import Style
from gbts_print.problems import Problems
from gbts_print.theme.deck import card_named
from gbts_print.theme.manuscript.blocks import SCENE_BREAK
from gbts_print.theme.manuscript.flow import CARDS
from gbts_print.theme.manuscript.pending import CALLOUT, CARD, PAGE, PLACE
from gbts_print.theme.model import Theme
from gbts_print.views.cards import CardView, CardViews
from gbts_print.views.footnotes import numbered
from gbts_print.views.references import References
from gbts_print.wording.passages import Wording

T = TypeVar("T")
Node = TypeVar("Node", bound=Struct)
Part = Callable[[str, Mapping[str, object]], tuple[Block, ...]]
"""The blocks that a small layout makes of some values."""
_PENDING = (PLACE, PAGE, CARD, CALLOUT)


class PlainBlocks:
    """Blocks that held nothing to finish. A character's two cards share theirs, and a rebuild keeps most."""

    def __init__(self) -> None:
        self._last: dict[int, Block] = {}
        self._now: dict[int, Block] = {}

    def begin(self) -> None:
        self._last, self._now = self._now, {}

    def finished(self, block: Block, finish: Callable[[Block], Block]) -> Block:
        key = id(block)
        if key in self._now or key in self._last or (made := finish(block)) is block:
            return self._now.setdefault(key, block)
        return made


class ProseFinisher:
    """Whatever holds nothing to finish stays the same object."""

    def __init__(
        self,
        theme: Theme,
        wording: Wording,
        cards: CardViews,
        references: References,
        problems: Problems,
        part: Part,
        art: Callable[[str], Art | None],
        plain: PlainBlocks,
    ) -> None:
        self._theme, self._wording, self._cards = theme, wording, cards
        self._references, self._problems, self._part = references, problems, part
        self._art, self._plain, self._flows = art, plain, True
        self._numbers: dict[int, int] = {}

    def finished(self, document: Document, is_book: bool) -> Document:
        """Cards get shuffled and sheets handed round, so outside the book each counts its own footnotes."""
        sections = []
        self._plain.begin()
        for section in document.sections:
            self._flows = section.kind == "pages"
            self._numbers = self._numbers if is_book else {}
            boxes = {name: getattr(section, name) for name in ("box", "footer", "left_footer")}
            sections.append(structs.replace(section, **{name: self._box(box) for name, box in boxes.items() if box}))
        return structs.replace(document, sections=tuple(sections))

    def _blocks(self, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        return _same_if_unchanged(blocks, [self._plain.finished(block, self._block) for block in blocks])

    def _box(self, box: Box) -> Box:
        return _changed(box, blocks=self._blocks(box.blocks))

    def _row(self, cells: tuple[Box, ...]) -> tuple[Box, ...]:
        return _same_if_unchanged(cells, map(self._box, cells))

    def _block(self, block: Block) -> Block:
        match block:
            case Paragraph():
                return self._drawn(block) if block.style is CARDS else self._paragraph(block)
            case Box():
                return self._ornament(block) if block.style is SCENE_BREAK else self._box(block)
            case nodes.Listing():
                items = (_changed(item, blocks=self._blocks(item.blocks)) for item in block.items)
                return _changed(block, items=_same_if_unchanged(block.items, items))
            case nodes.Table():
                head = self._row(block.head)
                return _changed(block, head=head, rows=_same_if_unchanged(block.rows, map(self._row, block.rows)))
            case nodes.FirstFit():
                return _changed(block, options=_same_if_unchanged(block.options, self._options(block.options)))
            case nodes.Picture() if block.caption:
                return _changed(block, caption=self._paragraph(block.caption))
        return block

    def _options(self, options: tuple[nodes.Option, ...]) -> list[nodes.Option]:
        """Only one is printed, so each starts from the same footnote."""
        before, finished = self._numbers, []
        for option in reversed(options):
            self._numbers = dict(before)
            finished.append(_changed(option, box=self._box(option.box)))
        return finished[::-1]

    def _paragraph(self, paragraph: Paragraph) -> Paragraph:
        if not any(span.note or span.link.startswith(_PENDING) for span in paragraph.spans):
            return paragraph
        spans = tuple(part for span in self._references.resolved(paragraph.spans) for part in self._span(span))
        return structs.replace(paragraph, spans=tuple(numbered(spans, self._numbers, self._blocks)))

    def _span(self, span: Span) -> list[Span]:
        if span.link.startswith(CALLOUT):
            return [structs.replace(span, text=str(self._wording.say(f"callout.{span.link[len(CALLOUT) :]}")), link="")]
        if not span.link.startswith(CARD):
            return [span]
        if (card := self._card(span)) is None:
            return [structs.replace(span, text=span.link.removeprefix(CARD), link="")]
        label = (part for block in card.label.blocks if isinstance(block, Paragraph) for part in block.spans)
        return [structs.replace(span, text=part.text, style=part.style, link="") for part in label]

    def _card(self, span: Span) -> CardView | None:
        name = span.link.removeprefix(CARD)
        deck = self._theme.rules.deck
        # A Markdown address cannot hold a space.
        if card := card_named(unquote(name), deck) or card_named(re.sub("[-_]", " ", name), deck):
            return self._cards.cards.get(card)
        hint = "give its rank and its suit, as in card:QH or card:2-of-Hearts"
        self._problems.error(f'the deck has no card called "{name}"', span.source, hint)
        return None

    def _drawn(self, paragraph: Paragraph) -> Box:
        spans = [span for span in paragraph.spans if span.link.startswith(CARD)]
        cards = [(card, Text(span.text, span.source)) for span in spans if (card := self._card(span))]
        return Box(self._part("book/drawn-cards", {"cards": cards}), spans[0].source, CARDS, anchor=paragraph.anchor)

    def _ornament(self, empty: Box) -> Box:
        if not self._flows or (art := self._art("ornament")) is None:
            return structs.replace(empty, style=Style("rule"))
        return structs.replace(empty, blocks=(nodes.Picture(art, "", empty.source, Style("scene-break.ornament")),))


def _same_if_unchanged(old: tuple[T, ...], new: Iterable[T]) -> tuple[T, ...]:
    made = tuple(new)
    return old if all(map(is_, made, old)) else made


def _changed(node: Node, **fields: object) -> Node:
    return node if all(getattr(node, name) is new for name, new in fields.items()) else structs.replace(node, **fields)
