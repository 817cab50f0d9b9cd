"""Lays a Document's sections out as pages."""

from collections.abc import Iterator
from itertools import cycle, groupby, islice

from msgspec import Struct, structs

from gbts_print.document.cascade import Type
from gbts_print.document.look import Look
from gbts_print.document.nodes import THIS_PAGE, Block, Box, Document, PageBreak, Section
from gbts_print.document.style import MM, Style
from gbts_print.layout.blocks import SHARE_ABOVE, SLACK, Laid, Output, Stack, stack
from gbts_print.layout.boxes import in_flow, lay, lay_box
from gbts_print.layout.fitting import longest_text, overflow, shrink_to_fit
from gbts_print.layout.frames import decoration_of, padding, resolved
from gbts_print.layout.pages import Anchor, Area, Page, Tag
from gbts_print.layout.paper import PRINTER_MARGIN, Frame
from gbts_print.layout.pictures import artwork
from gbts_print.layout.typesetter import Fault, Typesetter
from gbts_print.problems import Problem, Problems, Refusal, refusal
from gbts_print.text.cache import TextCache

MOST_PAGES = 2000
_ROOM_FOR_A_TAILPIECE = 14 * MM
_FALSE_START = 0.7
_EAGERNESS = (1.15, 1, 0.8, 0.6)
"""How readily chapters start a new page, best first. A folded book takes whichever needs fewest sheets."""


class Galley(Struct, frozen=True):
    """A section's content, measured but not yet cut into pages."""

    section: Section
    type: Type
    style: Style
    frame: Frame
    text_area: Area
    columns: list[Laid]
    """One for each stretch between page breaks."""
    footers: tuple[Laid | None, Laid | None]
    """For left pages and for right ones."""


class Leaf(Struct, frozen=True):
    galley: Galley
    content: Laid
    ends_chapter: bool


def paginate(
    document: Document, look: Look, frame: Frame, problems: Problems, text: TextCache | None = None
) -> list[Page]:
    setter, root = Typesetter(look, document.language, problems, text or TextCache()), Tag("Document", None)
    leaves = _leaves(setter, document, frame, root)
    drawn = [_draw(setter, leaf, number, root) for number, leaf in enumerate(leaves, 1)]
    numbers = {item.name: number for number, out in enumerate(drawn, 1) for item in out if isinstance(item, Anchor)}
    problems.extend(_reported(setter.faults, document.piece))
    pages = []
    for number, (leaf, out) in enumerate(zip(leaves, drawn, strict=True), 1):
        numbers[THIS_PAGE], galley = number, leaf.galley
        pages.append(Page(galley.frame.width, galley.frame.height, resolved(out, numbers), galley.section.name))
    return pages


def _reported(faults: list[Fault], piece: str) -> Iterator[Problem]:
    """A text that overflows in several places is reported for the first."""
    blamed = set()
    for fault in faults:
        if fault.problem and fault.kind == "note":
            yield fault.problem
        elif fault.problem and fault.problem.source not in blamed:
            blamed.add(fault.problem.source)
            yield structs.replace(fault.problem, message=f"{fault.problem.message} in its place in the {piece}")


def _leaves(setter: Typesetter, document: Document, frame: Frame, root: Tag) -> list[Leaf]:
    sections = dict(enumerate(document.sections))
    if len(sections) > MOST_PAGES:
        raise _too_long(sections[MOST_PAGES])
    galleys = {at: _galley(setter, section, frame, root) for at, section in sections.items() if section.kind != "spare"}

    def length(cut: dict[int, list[Leaf]]) -> int:
        return sum(map(len, cut.values()))

    def sheets(cut: dict[int, list[Leaf]]) -> int:
        return -(-length(cut) // 4)

    trials = _EAGERNESS if document.folded else (1,)
    cut = min(({at: _cut(setter, galley, eager) for at, galley in galleys.items()} for eager in trials), key=sheets)
    for at in islice(cycle(sorted(sections.keys() - galleys)), -length(cut) % 4 if document.folded else 0):
        cut[at] = cut.get(at, []) + _cut(setter, _galley(setter, sections[at], frame, root), 1)
    return [leaf for at in sorted(cut) for leaf in cut[at]]


def _galley(setter: Typesetter, section: Section, frame: Frame, root: Tag) -> Galley:
    box = section.box
    type, style = setter.resolve(Type(), box.style, "body")
    if isinstance(style.width, float | int) and style.height:
        frame = Frame(style.width * MM, style.height * MM)
    top, right, bottom, left = padding(style)
    area = Area(left, top, frame.width - left - right, frame.height - top - bottom)
    setter.page_height = area.height
    if section.kind == "pages":
        runs = groupby(in_flow(setter, box, type)[0], lambda block: isinstance(block, PageBreak))
        columns = [_column(setter, list(run), type, style, area, root) for is_break, run in runs if not is_break]
    else:
        # The page's own fill and backdrop are drawn apart, because they run off its edges.
        whole = structs.replace(style, name="", width=None, height=frame.height / MM, fill=None)
        columns = [lay_box(setter, structs.replace(box, style=whole, backdrop=None), type, frame.width, root)]

    def footer(box: Box | None) -> Laid | None:
        if box is None:
            return None
        laid = lay_box(setter, box, type, area.width, None)
        if laid.flow.before + laid.height > bottom - PRINTER_MARGIN + SLACK:
            setter.faults.append(overflow([box], 0.5, box.source))
        return laid

    right_footer = footer(section.footer)
    footers = footer(section.left_footer) or right_footer, right_footer
    return Galley(section, type, style, frame, area, columns or [stack([])], footers)


def _column(setter: Typesetter, blocks: list[Block], type: Type, style: Style, area: Area, root: Tag) -> Laid:
    def column(type: Type) -> Laid:
        children = [lay(setter, block, type, area.width, root) for block in blocks]
        return stack(children, (style.gap or 0) * MM, SHARE_ABOVE[style.valign])

    return shrink_to_fit(setter, column, type, style.shrink, area.height, may_flow=True)


def _cut(setter: Typesetter, galley: Galley, eagerness: float) -> list[Leaf]:
    leaves, height = [], galley.text_area.height
    for rest in galley.columns:
        if eagerness != 1 and isinstance(rest, Stack):
            rest = structs.replace(rest, children=[_needing(child, eagerness) for child in rest.children])
        while galley.section.kind == "pages" and rest.height > height + SLACK:
            halves = rest.split(height, height, force=True)
            if not halves:
                setter.faults.append(overflow([galley.section.box], 0, galley.section.box.source))
                break
            if (early := _before_a_false_start(halves[0])) is not None:
                halves = rest.split(early, height, force=True) or halves
            first, rest = halves
            leaves.append(Leaf(galley, first, isinstance(rest, Stack) and bool(rest.children[0].flow.need)))
        leaves.append(Leaf(galley, rest, ends_chapter=True))
    if len(leaves) > MOST_PAGES:
        raise _too_long(galley.section)
    return leaves


def _before_a_false_start(page: Laid) -> float | None:
    """Where to end the page instead, if a chapter begins on it but gets no further than its first few lines."""
    children = page.children if isinstance(page, Stack) else ()
    at = max((at for at, child in enumerate(children) if child.flow.need), default=0)
    if at and stack(children[at:]).height < _FALSE_START * children[at].flow.need:
        return stack(children[:at]).height
    return None


def _too_long(section: Section) -> Refusal:
    return refusal(f"a piece may have at most {MOST_PAGES:,} pages", longest_text([section.box]) or section.box.source)


def _needing(laid: Laid, eagerness: float) -> Laid:
    flow = laid.flow
    return structs.replace(laid, flow=structs.replace(flow, need=flow.need * eagerness)) if flow.need else laid


def _draw(setter: Typesetter, leaf: Leaf, number: int, root: Tag) -> Output:
    galley, content = leaf.galley, leaf.content
    section, frame, area = galley.section, galley.frame, galley.text_area
    out: Output = []
    whole = Area(0, 0, frame.width, frame.height).grown(frame.spill_x, frame.spill_y)
    if ground := decoration_of(setter, Style(fill=galley.style.fill)):
        ground.draw(out, whole)
    if section.box.backdrop:
        artwork(setter, section.box.backdrop, galley.type, root).place(out, whole)
    if section.kind == "pages":
        content.draw(out, area.x, area.y, area.height)
    else:
        content.draw(out, 0, 0, frame.height)
    if section.tailpiece and leaf.ends_chapter and isinstance(content, Stack):
        tailpiece = lay_box(setter, section.tailpiece, galley.type, area.width, None)
        spare = area.height - content.height - tailpiece.height
        if spare > _ROOM_FOR_A_TAILPIECE and not any(child.flow.grow for child in content.children):
            tailpiece.draw(out, area.x, area.y + content.height + min(spare * 0.55, 25 * MM), tailpiece.height)
    if footer := galley.footers[number % 2]:
        footer.draw(out, area.x, area.y + area.height + footer.flow.before, footer.height)
    return out
