"""A paragraph as lines, broken across pages without widows or orphans."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from msgspec import structs

from gbts_print.document.art import Paint
from gbts_print.document.cascade import Type
from gbts_print.document.look import Rgb
from gbts_print.document.nodes import Paragraph, words_of
from gbts_print.layout.blocks import SLACK, Laid, Output, Pending, flow_of
from gbts_print.layout.pages import Anchor, Area, Link, Placed, Run, Tag, tag_under
from gbts_print.layout.typesetter import Fault, Typesetter
from gbts_print.problems import Problem
from gbts_print.text.fonts import EM
from gbts_print.text.lines import Line, Measure
from gbts_print.text.words import Phrase, Texts

_FEWEST_LINES = 2
_BASELINE = 0.31
"""How far below the middle of its line the baseline sits, in ems. It centres capitals and digits."""
_WIDEST_GAP = 0.8
"""A line whose spaces would each grow by more ems than this is left unjustified."""
SHARE_LEFT = {"left": 0, "justify": 0, "centre": 0.5, "right": 1}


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

    def split(self, room: float, page: float, force: bool) -> tuple[Laid, Laid] | None:
        fitting = int((room + SLACK) / self.leading)
        count = min(fitting, len(self.lines) - _FEWEST_LINES)
        if count > _FEWEST_LINES and self.lines[count - 1].hyphenated:
            count -= 1
        if count < _FEWEST_LINES or (self.flow.keep_next and len(self.lines) <= 2 * _FEWEST_LINES):
            count = fitting if force else 0
        if count < 1:
            return None
        head = structs.replace(self, lines=self.lines[:count], height=count * self.leading)
        return head, structs.replace(self, lines=self.lines[count:], height=self.height - head.height, anchor=None)

    def text_height(self) -> float:
        return self.height

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        if self.anchor:
            out.append(structs.replace(self.anchor, y=y))
        baseline = y + self.leading / 2 + _BASELINE * self.measure.size
        for line in self.lines:
            if self.waits:
                out.append(Pending(partial(self._with_page_numbers, line, x, baseline)))
            else:
                self._place(line, x, baseline, out.append)
            baseline += self.leading

    def _with_page_numbers(self, line: Line, x: float, baseline: float, pages: Mapping[str, int]) -> list[Placed]:
        phrases, width = list[Phrase](), line.width
        for pen, shapes in line.phrases:
            if pen.page_of:
                number = str(pages[pen.page_of])
                digits = pen.typeface.shape(number, number) * len(shapes)
                phrases += [(pen, [shaped]) for shaped in digits]
                width += (sum(shaped.width for shaped in digits) - sum(blank.width for blank in shapes)) * pen.size / EM
            else:
                phrases.append((pen, shapes))
        items: list[Placed] = []
        self._place(structs.replace(line, phrases=phrases, width=width), x, baseline, items.append)
        return items

    def _place(self, line: Line, x: float, baseline: float, put: Callable[[Placed], None]) -> None:
        measure, phrases = self.measure, line.phrases
        spare, stretch = measure.width - line.width, 0.0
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
            run = Run(x, baseline, shapes[0].face, pen.size, self.ink(pen.colour), shapes, stretch, tag)
            put(run)
            if pen.link and tag:
                area = Area(x, baseline - 0.9 * pen.size, run.width, 1.2 * pen.size)
                put(Link(area, pen.link, "".join(shaped.typed for shaped in shapes), tag))


def _texts(setter: Typesetter, paragraph: Paragraph, type: Type) -> Texts:
    return tuple([("00" if span.page_of else span.text, setter.pen(type, span), span.code) for span in paragraph.spans])


def lay_paragraph(setter: Typesetter, paragraph: Paragraph, outer: Type, width: float, parent: Tag | None) -> Laid:
    type, style = setter.resolve(outer, paragraph.style)
    spans, texts, bookish = paragraph.spans, _texts(setter, paragraph, type), setter.look.justified
    size, letters, waits = 0.0 if spans else setter.size(type), 0, False
    for text, pen, _ in texts:
        size, letters, waits = max(size, pen.size), letters + len(text), waits or pen.page_of != ""
    width, flow = max(width, 1), flow_of(style, type.scale)
    if spans:
        setter.spend(1 + letters * size / 2 / width, spans[0].source)  # its lines, at a guess
        if spans[-1].text.endswith((":", "：")):
            flow = structs.replace(flow, keep_next=True)
    justify, language = bookish and type.align == "justify", paragraph.language or setter.language
    measure = Measure(width, size, justify, bookish and type.hyphenate, language)
    lines, strained = setter.text.lines(texts, measure, paragraph.level > 0 or type.align == "centre")
    for at, (_, pen, _) in enumerate(texts):
        if (pen.typeface.unprintable or pen.typeface.borrowed) and not pen.icon:
            setter.missing.report(spans[at], pen.typeface)
    if strained:
        setter.faults += _strains(paragraph, lines, width)
    is_marker = parent is not None and parent.role == "Lbl"
    tag = parent if is_marker else tag_under(parent, f"H{paragraph.level}" if paragraph.level else "P")
    anchor = Anchor(paragraph.anchor, 0, words_of(paragraph), paragraph.level) if paragraph.anchor else None
    leading = size * type.leading
    return Lines(
        len(lines) * leading, flow, lines, measure, leading, setter.ink, SHARE_LEFT[type.align], tag, anchor, waits
    )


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
