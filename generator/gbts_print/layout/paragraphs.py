"""A paragraph as lines, broken across pages without widows or orphans."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from msgspec import Struct, structs

from gbts_print.document.art import Paint
from gbts_print.document.cascade import Type
from gbts_print.document.look import Rgb
from gbts_print.document.nodes import Paragraph, Picture, words_of
from gbts_print.layout import costs
from gbts_print.layout.artwork import SHARE_LEFT, artwork
from gbts_print.layout.blocks import SLACK, Around, Break, Footnote, Laid, Output, Pending, flow_of, stack
from gbts_print.layout.frames import resolved
from gbts_print.layout.pages import Anchor, Area, Link, Origin, Placed, Rule, Run, Stroke, Tag, tag_under
from gbts_print.layout.typesetter import Fault, Typesetter
from gbts_print.problems import Problem, Source
from gbts_print.text.fonts import EM
from gbts_print.text.line_ends import Measure
from gbts_print.text.lines import Line
from gbts_print.text.words import ICON_HEIGHT, Pen, Phrase, Texts

_FEWEST_LINES = 2
_BASELINE = 0.31
"""How far below the middle of its line the baseline sits, in ems. It centres capitals and digits."""
_RULE = 0.06
_TALLEST_NOTE = 0.4
_WIDEST_GAP = 0.8
"""A line whose spaces would each grow by more ems than this is left unjustified."""


class Beside(Struct, frozen=True):
    """The room that a picture takes from the top of a paragraph."""

    width: float = 0
    height: float = 0
    on_left: bool = False


class Extras(Struct, frozen=True):
    """What few paragraphs have."""

    notes: dict[int, Laid]
    icons: dict[Pen, Callable[[Output, Area], None]]


class Lines(Laid, frozen=True):
    lines: list[Line]
    measure: Measure
    leading: float
    ink: Callable[[Paint], Rgb]
    left: float
    """The share of a short line's spare width that goes to its left."""
    tag: Tag | None
    anchor: Anchor | None
    waits: bool
    """It shows a page number, which is not known until all pages are laid."""
    source: Source | None
    """Where the designer typed it, if they did."""
    indent: float
    """Of the lines that are short for a picture's sake."""
    extras: Extras | None

    def breaks(self, y: float, around: Around) -> Iterator[Break]:
        count = len(self.lines)
        is_heading = self.flow.keep_next and count <= 2 * _FEWEST_LINES
        for above in range(max(self.measure.short_lines, 1), count):
            cost = costs.AFTER_A_HEADING if is_heading else costs.IN_A_PARAGRAPH
            cost += costs.STRAY_LINE * (min(above, count - above) < _FEWEST_LINES)
            cost += costs.AFTER_A_HYPHEN * self.lines[above - 1].hyphenated
            yield around.at(at := y + above * self.leading, at, cost)

    def split(self, room: float) -> tuple[Laid, Laid] | None:
        count = int((room + SLACK) / self.leading)
        if count < 1:
            return None
        head = structs.replace(self, lines=self.lines[:count], height=count * self.leading)
        measure = structs.replace(self.measure, short_lines=max(self.measure.short_lines - count, 0))
        rest = structs.replace(
            self, lines=self.lines[count:], height=self.height - head.height, anchor=None, measure=measure
        )
        return head, rest

    def text_height(self) -> float:
        return self.height

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        measure = self.measure
        if self.anchor:
            out.append(structs.replace(self.anchor, y=y))
        if self.source:
            out.append(Origin(Area(x, y, measure.width, self.height), self.source))
        baseline = y + self.leading / 2 + _BASELINE * measure.size
        for number, line in enumerate(self.lines):
            left, room = (x + self.indent, measure.room(number)) if number < measure.short_lines else (x, measure.width)
            if self.waits:
                out.append(Pending(partial(self._with_page_numbers, line, left, baseline, room)))
            else:
                self._place(line, left, baseline, room, out)
            if self.extras:
                marks = dict.fromkeys(pen.note for pen, _ in line.phrases)
                out += [Footnote(baseline, self.extras.notes[mark]) for mark in marks if mark in self.extras.notes]
            baseline += self.leading

    def _with_page_numbers(
        self, line: Line, x: float, baseline: float, room: float, pages: Mapping[str, int]
    ) -> list[Placed]:
        phrases, width = list[Phrase](), line.width
        for pen, shapes in line.phrases:
            if pen.page_of:
                number = str(pages[pen.page_of])
                digits = pen.typeface.shape(number, number) * len(shapes)
                phrases += [(pen, [shaped]) for shaped in digits]
                width += (sum(shaped.width for shaped in digits) - sum(blank.width for blank in shapes)) * pen.size / EM
            else:
                phrases.append((pen, shapes))
        out: Output = []
        self._place(structs.replace(line, phrases=phrases, width=width), x, baseline, room, out)
        return resolved(out, pages)

    def _place(self, line: Line, x: float, baseline: float, room: float, out: Output) -> None:
        measure, phrases = self.measure, line.phrases
        spare, stretch = room - line.width, 0.0
        if measure.justify and (spare < 0 or not line.last):
            gaps = sum([shaped.stretches for _, shapes in phrases for shaped in shapes]) - phrases[-1][1][-1].stretches
            if gaps and spare / gaps < _WIDEST_GAP * measure.size:
                stretch = spare / gaps
        x += spare * self.left
        run = None
        for pen, shapes in phrases:
            if run is not None:
                x += run.width
            tag = tag_under(self.tag, "Link") if pen.link else self.tag
            run = Run(x, baseline - pen.rise, shapes[0].face, pen.size, self.ink(pen.colour), shapes, stretch, tag)
            if pen.icon and self.extras:
                size = ICON_HEIGHT * pen.size
                self.extras.icons[pen](out, Area(x, baseline - _BASELINE * pen.size - size / 2, run.width, size))
            else:
                out.append(run)
            for rise in pen.lines:
                hanging = shapes[-1].space * pen.size / EM + stretch if shapes is phrases[-1][1] else 0
                at, stroke = run.y - rise * pen.size, Stroke(run.colour, _RULE * pen.size)
                out.append(Rule(x, at, x + run.width - hanging, at, stroke))
            if pen.link and tag:
                area = Area(x, baseline - 0.9 * pen.size, run.width, 1.2 * pen.size)
                out.append(Link(area, pen.link, pen.alt or "".join(shaped.typed for shaped in shapes), tag))


def _texts(setter: Typesetter, paragraph: Paragraph, type: Type) -> Texts:
    return tuple([
        ("00" if span.page_of else span.text, setter.pen(type, span, at if span.note else 0), span.code)
        for at, span in enumerate(paragraph.spans, 1)
    ])  # fmt: skip


def lay_paragraph(
    setter: Typesetter,
    paragraph: Paragraph,
    outer: Type,
    width: float,
    parent: Tag | None,
    beside: Beside | None = None,
) -> Laid:
    type, style = setter.resolve(outer, paragraph.style)
    spans, texts, bookish = paragraph.spans, _texts(setter, paragraph, type), setter.look.justified
    size, letters, waits, plain, source = 0.0 if spans else setter.size(type), 0, False, True, None
    for span, (text, pen, _) in zip(spans, texts, strict=True):
        size, letters = max(size, setter.size(type) if pen.rise else pen.size), letters + len(text)
        waits, plain = waits or pen.page_of != "", plain and not (pen.note or pen.icon)
        if source is None and not span.source.bundled:
            source = span.source
    width, flow, leading = max(width, 1), flow_of(style, type.scale), size * type.leading
    if spans:
        setter.spend(1 + letters * size / 2 / width, spans[0].source)  # its lines, at a guess
        if spans[-1].text.endswith((":", "：")):
            flow = structs.replace(flow, keep_next=True)
    justify, language = bookish and type.align == "justify", paragraph.language or setter.language
    short = (math.ceil(beside.height / leading), beside.width) if beside else (0, 0.0)
    measure = Measure(width, size, justify, bookish and type.hyphenate, language, *short)
    lines, strained = setter.text.lines(texts, measure, paragraph.level > 0 or type.align == "centre")
    for span, (_, pen, _) in zip(spans, texts, strict=True):
        if (pen.typeface.unprintable or pen.typeface.borrowed) and not pen.icon:
            setter.check_letters(span, pen.typeface)
    if strained:
        setter.faults += _strains(paragraph, lines, width)
    tag = _tag(paragraph.level, setter.tag_for(style, parent))
    anchor = Anchor(paragraph.anchor, 0, words_of(paragraph), paragraph.level) if paragraph.anchor else None
    indent = beside.width if beside and beside.on_left else 0
    laid = Lines(
        len(lines) * leading, flow, lines, measure, leading, setter.ink, SHARE_LEFT[type.align], tag, anchor, waits,
        source, indent, None,
    )  # fmt: skip
    return laid if plain else _with_extras(setter, laid, paragraph, texts, type, parent)


def _tag(level: int, parent: Tag | None) -> Tag | None:
    if parent is not None and parent.role in ("Lbl", "Span", "Caption"):
        return parent
    return tag_under(parent, f"H{level}" if level else "P")


def _with_extras(
    setter: Typesetter, laid: Lines, paragraph: Paragraph, texts: Texts, type: Type, parent: Tag | None
) -> Laid:
    """A note that has no page foot to go to, or is too long for one, follows its paragraph."""
    extras, following = Extras({}, {}), []
    for span, (_, pen, _) in zip(paragraph.spans, texts, strict=True):
        if span.icon:
            picture, inked = (
                Picture(span.icon, span.text.strip(), span.source),
                structs.replace(type, colour=pen.colour),
            )
            extras.icons[pen] = artwork(setter, picture, inked, laid.tag).place
        if span.note and parent:
            at_foot = setter.foot and setter.lay_note(setter, span, *setter.foot, parent)
            if at_foot and at_foot.height < _TALLEST_NOTE * setter.page_height:
                extras.notes[pen.note], setter.has_notes = at_foot, True
            else:
                following.append(setter.lay_note(setter, span, type, laid.measure.width, parent))
    laid = structs.replace(laid, extras=extras)
    return structs.replace(stack([laid, *following]), flow=laid.flow) if following else laid


def _strains(paragraph: Paragraph, lines: list[Line], width: float) -> Iterator[Fault]:
    yield Fault("cut word")
    if any(line.strained and line.width > width + SLACK for line in lines):
        source = next((span for span in paragraph.spans if not span.source.bundled), paragraph.spans[0]).source
        hint = "use fewer columns, or fewer lists inside lists"
        yield Fault("overflow", Problem("error", "there is no room for this text", source, hint))


def paragraph_widths(setter: Typesetter, paragraph: Paragraph, outer: Type) -> tuple[float, float]:
    """Its widest word, and its width if no line were wrapped."""
    texts = _texts(setter, paragraph, setter.resolve(outer, paragraph.style)[0])
    return setter.text.widths(texts, paragraph.language or setter.language)
