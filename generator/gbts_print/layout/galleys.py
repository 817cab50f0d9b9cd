"""Measures a section's content, ready to be cut into pages."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec import Struct, structs

from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Block, Box, PageBreak, Picture, Section
from gbts_print.document.style import MM, Style
from gbts_print.layout.blocks import SHARE_ABOVE, SLACK, Laid, stack
from gbts_print.layout.boxes import in_flow, lay_box, lay_each
from gbts_print.layout.fitting import overflow, shrink_to_fit
from gbts_print.layout.frames import padding
from gbts_print.layout.pages import Area, Tag
from gbts_print.layout.paper import PRINTER_MARGIN, Frame
from gbts_print.layout.pictures import lay_plate
from gbts_print.layout.typesetter import Typesetter


class Galley(Struct, frozen=True):
    section: Section
    type: Type
    style: Style
    frame: Frame
    text_area: Area
    stretches: list[Laid]
    """What stands between one page break and the next."""
    footers: tuple[Laid | None, Laid | None]
    """For left pages and for right ones."""
    has_notes: bool


def lay_galley(setter: Typesetter, section: Section, frame: Frame, root: Tag) -> Galley:
    box = section.box
    type, style = setter.resolve(Type(), box.style, "body")
    if isinstance(style.width, float | int) and style.height:
        frame = Frame(style.width * MM, style.height * MM)
    top, right, bottom, left = padding(style)
    area = Area(left, top, frame.width - left - right, frame.height - top - bottom)
    setter.page_height, setter.has_notes = area.height, False
    if section.kind == "pages":
        setter.foot = type, area.width
        blocks = _hoisted(in_flow(setter, box, type)[0])
        runs = groupby(blocks, lambda block: isinstance(block, PageBreak))
        stretches = [_stretch(setter, list(run), type, style, area, root) for is_break, run in runs if not is_break]
        setter.foot = None
    else:
        # The page's own fill and backdrop are drawn apart, because they run off its edges.
        whole = structs.replace(style, name="", width=None, height=frame.height / MM, fill=None)
        stretches = [lay_box(setter, structs.replace(box, style=whole, backdrop=None), type, frame.width, root)]

    def footer(box: Box | None) -> Laid | None:
        if box is None:
            return None
        laid = lay_box(setter, box, type, area.width, None)
        if laid.flow.before + laid.height > bottom - PRINTER_MARGIN + SLACK:
            setter.faults.append(overflow([box], 0.5, box.source))
        return laid

    right_footer = footer(section.footer)
    footers = footer(section.left_footer) or right_footer, right_footer
    return Galley(section, type, style, frame, area, stretches or [stack([])], footers, setter.has_notes)


def _stretch(setter: Typesetter, blocks: list[Block], type: Type, style: Style, area: Area, root: Tag) -> Laid:
    def column(type: Type) -> Laid:
        children: list[Laid] = []
        for is_plate, run in groupby(blocks, _is_plate):
            if is_plate:
                children += [
                    lay_plate(setter, each, type, area.width, root) for each in run if isinstance(each, Picture)
                ]
            else:
                children += lay_each(setter, list(run), type, area.width, root)
        return stack(children, (style.gap or 0) * MM, SHARE_ABOVE[style.valign])

    return shrink_to_fit(setter, column, type, style.shrink, area.height, may_flow=True)


def _is_plate(block: Block) -> bool:
    return isinstance(block, Picture) and block.place in ("page", "spread")


def _takes_pages(block: Block) -> bool:
    return isinstance(block, PageBreak) or _is_plate(block)


def _hoisted(blocks: Iterable[Block]) -> Iterator[Block]:
    """With each box parted around any page break or plate in it, since those belong to the pages."""
    for block in blocks:
        is_open = isinstance(block, Box) and not (block.row or block.only == "screen")
        if not (is_open and isinstance(block, Box) and any(map(_takes_pages, inner := list(_hoisted(block.blocks))))):
            yield block
            continue
        for takes_pages, run in groupby(inner, _takes_pages):
            if takes_pages:
                yield from run
            else:
                yield structs.replace(block, blocks=tuple(run))
                block = structs.replace(block, anchor="")
