"""Finishes a piece's prose with what only the whole piece knows: links, footnotes, cards and the look's ornament."""

import re
from collections.abc import Callable, Iterable, Mapping
from operator import is_
from typing import TypeVar
from urllib.parse import unquote

from msgspec import structs

from gbts_print.document import nodes
from gbts_print.document.art import Art
from gbts_print.document.nodes import Block, Box, Document, Paragraph, Section, Span, Text
from gbts_print.document.style import Style
from gbts_print.problems import Problems
from gbts_print.theme.deck import card_named
from gbts_print.theme.manuscript.blocks import SCENE_BREAK
from gbts_print.theme.manuscript.flow import CARDS
from gbts_print.theme.manuscript.pending import CALLOUT, CARD, PAGE, PLACE
from gbts_print.theme.model import Theme
from gbts_print.views.cards import CardView, CardViews
from gbts_print.views.footnotes import Footnotes
from gbts_print.views.references import References
from gbts_print.wording.passages import Wording

T = TypeVar("T")
Part = Callable[[str, Mapping[str, object]], tuple[Block, ...]]
"""The blocks that a small layout makes of some values."""
_PENDING = (PLACE, PAGE, CARD, CALLOUT)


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
    ) -> None:
        self._theme, self._wording, self._cards = theme, wording, cards
        self._references, self._problems, self._part = references, problems, part
        self._footnotes = self._books_notes = Footnotes(self._blocks)
        self._art, self._flows = art, True

    def finished(self, document: Document) -> Document:
        return structs.replace(document, sections=tuple(map(self._section, document.sections)))

    def _section(self, section: Section) -> Section:
        # Cards get shuffled, so a page that stands alone counts its own notes.
        self._flows = section.kind == "pages"
        self._footnotes = self._books_notes if self._flows else Footnotes(self._blocks)
        box, self._flows = self._box(section.box), False
        margins = {name: getattr(section, name) for name in ("footer", "left_footer", "tailpiece")}
        return structs.replace(section, box=box, **{name: self._box(own) for name, own in margins.items() if own})

    def _blocks(self, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        return _same_if_unchanged(blocks, (finished for block in blocks for finished in self._block(block)))

    def _box(self, box: Box) -> Box:
        if box.row:  # each block is a column of the row, and must stay one
            columns = map(self._block, box.blocks)
            blocks = _same_if_unchanged(
                box.blocks, (own[0] if len(own) == 1 else Box(own, box.source) for own in columns)
            )
        else:
            blocks = self._blocks(box.blocks)
        return box if blocks is box.blocks else structs.replace(box, blocks=blocks)

    def _row(self, cells: tuple[Box, ...]) -> tuple[Box, ...]:
        return _same_if_unchanged(cells, map(self._box, cells))

    def _block(self, block: Block) -> tuple[Block, ...]:
        match block:
            case Paragraph():
                return self._paragraph(block) if any(span.link or span.note for span in block.spans) else (block,)
            case Box():
                return self._ornament(block) if block.style is SCENE_BREAK else (self._box(block),)
            case nodes.Listing():
                return (
                    _changed(block, items=[_changed(item, blocks=self._blocks(item.blocks)) for item in block.items]),
                )
            case nodes.Table():
                return (_changed(block, head=self._row(block.head), rows=map(self._row, block.rows)),)
            case nodes.FirstFit():
                return (_changed(block, options=self._options(block.options)),)
            case nodes.Picture() if block.caption:
                caption, *notes = self._paragraph(block.caption)
                if isinstance(caption, Paragraph):
                    return structs.replace(block, caption=caption), *notes
                return structs.replace(block, caption=None), caption, *notes
        return (block,)

    def _options(self, options: tuple[nodes.Option, ...]) -> list[nodes.Option]:
        """Only one is printed, so each starts from the same footnote."""
        before, flows, finished = self._footnotes.numbers, self._flows, []
        self._flows = False
        for option in reversed(options):
            self._footnotes.numbers = dict(before)
            box = self._box(option.box)
            finished.append(option if box is option.box else structs.replace(option, box=box))
        self._flows = flows
        return finished[::-1]

    def _paragraph(self, paragraph: Paragraph) -> tuple[Block, ...]:
        spans = paragraph.spans
        if paragraph.style is CARDS:
            return self._drawn(paragraph)
        if any(span.link.startswith(_PENDING) for span in spans):
            spans = tuple(part for span in self._references.resolved(spans) for part in self._span(span))
            paragraph = structs.replace(paragraph, spans=spans)
        return self._footnotes.numbered(paragraph, self._flows) if any(span.note for span in spans) else (paragraph,)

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

    def _drawn(self, paragraph: Paragraph) -> tuple[Block, ...]:
        spans = [span for span in paragraph.spans if span.link.startswith(CARD)]
        cards = [(card, Text(span.text, span.source)) for span in spans if (card := self._card(span))]
        blocks = self._part("book/drawn-cards", {"cards": cards})
        return (Box(blocks, spans[0].source, anchor=paragraph.anchor),)

    def _ornament(self, empty: Box) -> tuple[Block, ...]:
        if not self._flows or (art := self._art("ornament")) is None:
            return (structs.replace(empty, style=Style("rule")),)
        return (structs.replace(empty, blocks=(nodes.Picture(art, "", empty.source, Style("scene-break.ornament")),)),)


def _same_if_unchanged(old: tuple[T, ...], new: Iterable[T]) -> tuple[T, ...]:
    made = tuple(new)
    return old if len(made) == len(old) and all(map(is_, made, old)) else made


def _changed(node: T, **fields: Iterable[object]) -> T:
    new = {name: _same_if_unchanged(getattr(node, name), values) for name, values in fields.items()}
    return node if all(getattr(node, name) is values for name, values in new.items()) else structs.replace(node, **new)  # type: ignore[type-var]
