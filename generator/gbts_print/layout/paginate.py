"""Lays a Document's sections out as pages."""

from functools import partial
from itertools import cycle, groupby, islice

from msgspec import Struct, structs

from gbts_print.document.look import Look
from gbts_print.document.nodes import THIS_PAGE, Block, Box, Document, PageBreak, Section
from gbts_print.document.style import Style
from gbts_print.layout.blocks import SHARE_ABOVE, SLACK, Laid, Output, Stack, stack
from gbts_print.layout.boxes import in_flow, lay, lay_box
from gbts_print.layout.fitting import overflow, shrink_to_fit
from gbts_print.layout.frames import decoration_of, padding, resolved
from gbts_print.layout.pages import Anchor, Area, Page, Tag
from gbts_print.layout.paper import MM, PRINTER_MARGIN, Frame
from gbts_print.layout.pictures import artwork
from gbts_print.layout.setter import Setter, Type
from gbts_print.problems import Problems

_ROOM_FOR_A_TAILPIECE = 16 * MM


class Leaf(Struct, frozen=True):
    """A page's content, before it has a number."""

    section: Section
    type: Type
    style: Style
    frame: Frame
    text_area: Area
    content: Laid


def paginate(document: Document, look: Look, frame: Frame, problems: Problems) -> list[Page]:
    setter, root = Setter(look, document.language, problems), Tag("Document", None)
    laid = [None if section.kind == "spare" else _leaves(setter, section, frame, root) for section in document.sections]
    spares = [at for at, leaves in enumerate(laid) if leaves is None]
    short = -sum(len(leaves or ()) for leaves in laid) % 4 if document.folded else 0
    for at in islice(cycle(spares), short):
        laid[at] = (laid[at] or []) + _leaves(setter, document.sections[at], frame, root)
    leaves = [leaf for leaves in laid for leaf in leaves or ()]
    drawn = [_draw(setter, leaf, number, root) for number, leaf in enumerate(leaves, 1)]
    numbers = {item.name: number for number, out in enumerate(drawn, 1) for item in out if isinstance(item, Anchor)}
    problems.extend(fault.problem for fault in setter.faults if fault.problem)
    pages = []
    for number, (leaf, out) in enumerate(zip(leaves, drawn, strict=True), 1):
        numbers[THIS_PAGE] = number
        pages.append(Page(leaf.frame.width, leaf.frame.height, resolved(out, numbers), leaf.section.name))
    return pages


def _leaves(setter: Setter, section: Section, frame: Frame, root: Tag) -> list[Leaf]:
    box = section.box
    type, style = setter.dress(Type(), box.style, "body")
    if isinstance(style.width, float | int) and style.height:
        frame = Frame(style.width * MM, style.height * MM)
    top, right, bottom, left = padding(style)
    area = Area(left, top, frame.width - left - right, frame.height - top - bottom)
    setter.page_height = area.height
    if section.kind != "pages":
        # The page's own fill and backdrop are drawn apart, because they run off its edges.
        whole = structs.replace(style, name="", width=None, height=frame.height / MM, fill=None)
        laid = lay_box(setter, structs.replace(box, style=whole, backdrop=None), type, frame.width, root)
        return [Leaf(section, type, style, frame, area, laid)]
    contents: list[Laid] = []
    for is_break, run in groupby(in_flow(setter, box, type)[0], lambda block: isinstance(block, PageBreak)):
        if not is_break:
            contents += _flow(setter, list(run), box, type, style, area, root)
    return [Leaf(section, type, style, frame, area, content) for content in contents]


def _flow(setter: Setter, blocks: list[Block], box: Box, type: Type, style: Style, area: Area, root: Tag) -> list[Laid]:
    def column(type: Type) -> Laid:
        children = [lay(setter, block, type, area.width, root) for block in blocks]
        return stack(children, (style.gap or 0) * MM, SHARE_ABOVE[style.valign])

    rest, faults = setter.attempt(partial(shrink_to_fit, setter, column, type, style.shrink, area.height))
    if style.shrink and rest.height > area.height + SLACK:
        rest, faults = setter.attempt(partial(column, type))  # small type is only worth it to save the page turn
    setter.faults += faults
    pages = []
    while rest.height > area.height + SLACK:
        halves = rest.split(area.height, area.height, force=True)
        if not halves:
            setter.faults.append(overflow(blocks, 0, box.source))
            break
        first, rest = halves
        pages.append(first)
    return [*pages, rest]


def _draw(setter: Setter, leaf: Leaf, number: int, root: Tag) -> Output:
    section, frame, area = leaf.section, leaf.frame, leaf.text_area
    out: Output = []
    whole = Area(0, 0, frame.width, frame.height).grown(frame.spill_x, frame.spill_y)
    if ground := decoration_of(setter, Style(fill=leaf.style.fill)):
        ground.draw(out, whole)
    if section.box.backdrop:
        artwork(setter, section.box.backdrop, leaf.type, root).place(out, whole)
    if section.kind == "pages":
        leaf.content.draw(out, area.x, area.y, area.height)
    else:
        leaf.content.draw(out, 0, 0, frame.height)
    if section.tailpiece and isinstance(leaf.content, Stack):
        tailpiece = lay_box(setter, section.tailpiece, leaf.type, area.width, None)
        spare = area.height - leaf.content.height - tailpiece.height
        if spare > _ROOM_FOR_A_TAILPIECE and not any(child.flow.grow for child in leaf.content.children):
            tailpiece.draw(out, area.x, area.y + leaf.content.height + min(spare * 0.55, 25 * MM), tailpiece.height)
    if box := (section.left_footer if number % 2 == 0 else None) or section.footer:
        footer = lay_box(setter, box, leaf.type, area.width, None)
        if area.y + area.height + footer.flow.before + footer.height > frame.height - PRINTER_MARGIN + SLACK:
            setter.faults.append(overflow([box], 0.5, box.source))
        footer.draw(out, area.x, area.y + area.height + footer.flow.before, footer.height)
    return out
