"""Measures a section's content, ready to be cut into pages."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from msgspec import Struct, structs

from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Block, Box, PageBreak, Picture, Section
from gbts_print.document.style import MM, Style
from gbts_print.layout.blocks import SHARE_ABOVE, SLACK, Laid, stack
from gbts_print.layout.boxes import in_flow, lay_box, lay_each, runs_round
from gbts_print.layout.fitting import overflow, shrink_to_fit
from gbts_print.layout.frames import padding
from gbts_print.layout.pages import Area
from gbts_print.layout.paper import PRINTER_MARGIN, Frame
from gbts_print.layout.pictures import lay_plate
from gbts_print.layout.reuse import LayoutMemory

_MOST_BESIDE = 40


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


def lay_galley(memory: LayoutMemory, section: Section, frame: Frame) -> Galley:
    """Pages that flow are remembered by their blocks, and the others whole."""
    lay = partial(_galley, memory, section, frame)
    return lay() if section.kind == "pages" else memory.recall((section, frame), lay)


def _galley(memory: LayoutMemory, section: Section, frame: Frame) -> Galley:
    setter, root, box = memory.setter, memory.root, section.box
    type, style = setter.resolve(Type(), box.style, "body")
    if isinstance(style.width, float | int) and style.height:
        frame = Frame(style.width * MM, style.height * MM)
    top, right, bottom, left = padding(style)
    area = Area(left, top, frame.width - left - right, frame.height - top - bottom)
    setter.page_height, setter.has_notes, setter.foot = area.height, False, None
    if section.kind == "pages":
        setter.foot = type, area.width
        blocks = _hoisted(in_flow(setter, box, type)[0])
        runs = groupby(blocks, lambda block: isinstance(block, PageBreak))
        stretches = [_stretch(memory, list(run), type, style, area) for is_break, run in runs if not is_break]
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


def _stretch(memory: LayoutMemory, blocks: list[Block], type: Type, style: Style, area: Area) -> Laid:
    setter, root = memory.setter, memory.root

    def lay(group: tuple[Block, ...], type: Type) -> list[Laid]:
        if isinstance(group[0], Picture) and _is_plate(group[0]):
            return [lay_plate(setter, group[0], type, area.width, root)]
        return lay_each(setter, group, type, area.width, root)

    def column(type: Type) -> Laid:
        groups = (
            memory.recall((group, type, setter.foot, area), partial(lay, group, type)) for group in _groups(blocks)
        )
        return stack([laid for group in groups for laid in group], (style.gap or 0) * MM, SHARE_ABOVE[style.valign])

    return shrink_to_fit(setter, column, type, style.shrink, area.height, may_flow=True)


def _groups(blocks: list[Block]) -> Iterator[tuple[Block, ...]]:
    """Blocks that can be laid out alone: each by itself, but a picture at the side with all that may run round it."""
    start = 0
    while start < len(blocks):
        end = start + 1
        while (
            runs_round(blocks[start])
            and end < min(start + _MOST_BESIDE, len(blocks))
            and not isinstance(blocks[end], Picture)
        ):
            end += 1
        yield tuple(blocks[start:end])
        start = end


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
