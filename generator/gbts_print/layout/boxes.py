"""Measures any block at a width. Boxes, rows and lists hold other blocks, so the recursion is here."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Block, Box, Field, FirstFit, Item, Listing, Paragraph, Picture, Span, Table
from gbts_print.document.style import MM, Style
from gbts_print.layout import costs
from gbts_print.layout.artwork import SHARE_LEFT, artwork
from gbts_print.layout.blocks import (
    NOTHING,
    SHARE_ABOVE,
    SLACK,
    Flow,
    Laid,
    Output,
    flow_of,
    row,
    stack,
    without_strays,
)
from gbts_print.layout.columns import columns
from gbts_print.layout.fields import lay_field
from gbts_print.layout.fitting import overflow, shrink_to_fit
from gbts_print.layout.frames import Float, Framed, decoration_of, padding
from gbts_print.layout.pages import Anchor, Area, Blank, Tag, tag_under
from gbts_print.layout.paragraphs import Beside, lay_paragraph, paragraph_widths
from gbts_print.layout.pictures import lay_picture, width_in
from gbts_print.layout.tables import lay_table
from gbts_print.layout.typesetter import Fault, Typesetter
from gbts_print.layout.widths import own_width, row_widths
from gbts_print.problems import Problem, Source

_GUTTER = 4 * MM
"""Between a picture and the text beside it."""
_BESIDE_A_HEADING = 18 * MM
"""With less of a picture left than this, a heading starts below it, so as to line up with its text."""
_TAGS = {"quote": "BlockQuote", "note": "Sect", "contents": "TOC", "entry": "TOCI"}


def lay(setter: Typesetter, block: Block, outer: Type, width: float, parent: Tag | None) -> Laid:
    match block:
        case Paragraph():
            if _is_framed(setter.resolve(outer, block.style)[1]):
                source = block.spans[0].source if block.spans else Source("")
                return lay_box(
                    setter, Box((structs.replace(block, style=Style()),), source, block.style), outer, width, parent
                )
            return lay_paragraph(setter, block, outer, width, parent)
        case Box():
            return lay_box(setter, block, outer, width, parent)
        case Picture():
            return lay_picture(setter, block, outer, width, parent)
        case Listing():
            return _lay_listing(setter, block, outer, width, parent)
        case Table():
            return lay_table(setter, block, outer, width, parent, _lay_cell)
        case Field():
            return lay_field(setter, block, outer, width, parent)
        case FirstFit():
            return _lay_first_fit(setter, block, outer, width, parent)
    return NOTHING


def _is_framed(style: Style) -> bool:
    return bool(style.pad or style.fill or style.stroke or style.height or style.min_height or style.upside_down)


def runs_round(block: Block) -> bool:
    return isinstance(block, Picture) and block.place in ("left", "right")


def lay_each(setter: Typesetter, blocks: Sequence[Block], type: Type, width: float, tag: Tag | None) -> list[Laid]:
    """Blocks that stand one above another. A picture at the side is one block with the text that runs round it."""
    waiting, laid = deque(blocks), []
    while waiting:
        block = waiting.popleft()
        if isinstance(block, Picture) and runs_round(block):
            laid.append(_wrapped(setter, block, waiting, type, width, tag))
        else:
            laid.append(lay(setter, block, type, width, tag))
    return laid


def _wrapped(
    setter: Typesetter, picture: Picture, waiting: deque[Block], type: Type, width: float, tag: Tag | None
) -> Laid:
    """Takes from `waiting` the blocks that start beside the picture."""
    own = width_in(width, picture, setter.resolve(type, picture.style)[1])
    sized = structs.replace(picture, place="column", portion=1)
    figure, on_left, taken = lay_picture(setter, sized, type, own, tag), picture.place == "left", own + _GUTTER
    text: list[Laid] = []
    while waiting and isinstance(block := waiting[0], Paragraph | Listing | Box):
        style = setter.resolve(type, block.style)[1]
        top = stack([*text, Laid(0, flow_of(style, type.scale))]).height
        needed = _BESIDE_A_HEADING if text and isinstance(block, Paragraph) and block.level else 0
        is_wide = isinstance(block, Box) and (block.row or style.columns)
        if top + needed >= figure.height + _GUTTER / 2 or style.need or is_wide:
            break
        waiting.popleft()
        if isinstance(block, Paragraph) and not _is_framed(style):
            beside = Beside(taken, figure.height + _GUTTER / 2 - top, on_left)
            text.append(lay_paragraph(setter, block, type, width, tag, beside))
        else:
            narrow = lay(setter, block, type, width - taken, tag)
            text.append(row([(taken * on_left, narrow)], narrow.flow, 0, keep=False))
    flow = structs.replace(text[-1].flow, before=text[0].flow.before, kin="") if text else figure.flow
    if figure.height > stack(text).height:
        flow = structs.replace(flow, after=figure.flow.after, keep_next=False)
    return row([(0 if on_left else width - own, figure), (0, stack(text))], flow, 0, keep=False)


def lay_note(setter: Typesetter, mark: Span, type: Type, width: float, parent: Tag) -> Laid:
    item = Item(mark.text, mark.note)
    return _lay_listing(
        setter, Listing((item,), True, mark.source, Style("footnote")), type, width, Tag("Note", parent)
    )


def in_flow(setter: Typesetter, box: Box, type: Type) -> tuple[list[Block], list[Block]]:
    """A box's printed blocks: those that flow, and those that have a place of their own."""
    flowing: list[Block] = []
    placed: list[Block] = []
    for block in box.blocks:
        if not (isinstance(block, Box) and block.only == "screen"):
            style = setter.resolve(type, block.style)[1]
            (flowing if style.x is None and style.y is None else placed).append(block)
    return flowing, placed


def lay_box(setter: Typesetter, box: Box, outer: Type, room: float, parent: Tag | None) -> Laid:
    style = setter.resolve(outer, box.style)[1]
    width = room if style.width is None else min(own_width(setter, box, outer, style) or room, room)
    if box.role:
        parent = None if box.role == "decoration" else tag_under(parent, _TAGS.get(box.role, "Div"))
    return _frame(setter, box, outer, width, parent, "", (room - width) * SHARE_LEFT[outer.align])


def _lay_cell(setter: Typesetter, cell: Box, outer: Type, width: float, tag: Tag | None, under: str) -> Laid:
    framed = _frame(setter, cell, outer, width, tag, under, 0)
    if tag and not (cell.blocks and isinstance(cell.blocks[0], Paragraph) and cell.blocks[0].spans):
        return structs.replace(framed, behind=lambda out, _: out.append(Blank(tag)))
    return framed


def _frame(
    setter: Typesetter, box: Box, outer: Type, width: float, tag: Tag | None, under: str, offset: float
) -> Framed:
    type, style = setter.resolve(outer, box.style, under)
    setter.spend(1 + len(box.blocks) / 2, box.source)
    pad = top, right, bottom, left = padding(style)
    tag = setter.tag_for(style, tag)
    flowing, placed = in_flow(setter, box, type)
    lay_content, inside = _lay_row if box.row else _lay_column, width - left - right
    if style.height is None:
        content = lay_content(setter, flowing, style, inside, tag, type)
        height = max(content.height + top + bottom, (style.min_height or 0) * MM)
    else:
        height, in_type = style.height * MM, partial(lay_content, setter, flowing, style, inside, tag)
        content = shrink_to_fit(setter, in_type, type, style.shrink, height - top - bottom)
        if (excess := content.height + top + bottom - height) > SLACK:
            setter.faults.append(overflow(flowing, excess / max(content.text_height(), excess), box.source))
    return Framed(
        height,
        flow_of(style, outer.scale),
        content,
        offset,
        width,
        pad,
        decoration_of(setter, style),
        keep=bool(style.keep),
        fixed=style.height is not None,
        behind=_behind(setter, box, type, tag) if box.backdrop or box.anchor else None,
        floats=tuple([_float(setter, block, type, width, tag) for block in placed]) if placed else (),
        upside_down=bool(style.upside_down),
    )


def _behind(setter: Typesetter, box: Box, type: Type, tag: Tag | None) -> Callable[[Output, Area], None]:
    backdrop = box.backdrop and artwork(setter, box.backdrop, type, tag)

    def draw(out: Output, area: Area) -> None:
        if box.anchor:
            out.append(Anchor(box.anchor, area.y))
        if backdrop:
            inset = padding(backdrop.style)[0]
            backdrop.place(out, area.grown(-inset, -inset))

    return draw


def _float(setter: Typesetter, block: Block, type: Type, room: float, tag: Tag | None) -> Float:
    style = setter.resolve(type, block.style)[1]
    x, y = (style.x or 0) * MM, (style.y or 0) * MM
    width = own_width(setter, block, type, style) or room - abs(x)
    return Float(x, y, width, lay(setter, block, type, width, tag))


def _lay_column(
    setter: Typesetter, blocks: Sequence[Block], style: Style, width: float, tag: Tag | None, type: Type
) -> Laid:
    gap = (style.gap or 0) * MM
    if (count := style.columns or 1) > 1:
        step = (width + gap) / count
        content = stack(lay_each(setter, blocks, type, step - gap, tag))
        return columns(content, tuple(step * at for at in range(count)), setter.page_height)
    return stack(lay_each(setter, blocks, type, width, tag), gap * type.scale, SHARE_ABOVE[style.valign])


def _lay_row(
    setter: Typesetter, blocks: Sequence[Block], style: Style, width: float, tag: Tag | None, type: Type
) -> Laid:
    gap = (style.gap or 0) * MM
    room = width - gap * (len(blocks) - 1)
    widths = row_widths(setter, blocks, type, room)
    x, cells = (room - sum(widths)) * SHARE_LEFT[type.align], []
    for block, own in zip(blocks, widths, strict=True):
        cells.append((x, lay(setter, block, type, own, tag)))
        x += own + gap
    return row(cells, Flow(), SHARE_ABOVE[style.valign] if style.valign else None)


def _lay_listing(setter: Typesetter, listing: Listing, outer: Type, width: float, parent: Tag | None) -> Laid:
    type, style = setter.resolve(outer, listing.style, "list")
    marker_style = Style("list.number" if listing.ordered else "list.bullet")
    markers = [Paragraph((Span(item.marker, listing.source),), marker_style) for item in listing.items]
    widest = max((paragraph_widths(setter, marker, type)[1] for marker in markers), default=0) + SLACK
    margin, gap = padding(style)[3], (style.gap or 0) * MM * type.scale
    indent = margin + widest + 0.5 * setter.size(type)
    tag, items = tag_under(parent, "L"), list[Laid]()
    for item, marker in zip(listing.items, markers, strict=True):
        item_tag = tag_under(tag, "LI")
        label = lay_paragraph(setter, marker, type, widest, tag_under(item_tag, "Lbl"))
        body = _lay_column(setter, item.blocks, Style(), width - indent, tag_under(item_tag, "LBody"), type)
        items.append(row([(margin, label), (indent, body)], Flow(), 0, keep=False))
    four_lines = 4 * setter.size(type) * type.leading + SLACK
    return structs.replace(
        stack(without_strays(items, four_lines), gap, cohesion=costs.IN_A_SHORT_LIST), flow=flow_of(style, type.scale)
    )


def _lay_first_fit(setter: Typesetter, choice: FirstFit, outer: Type, width: float, parent: Tag | None) -> Laid:
    for option in choice.options:
        laid, faults = setter.attempt(partial(lay_box, setter, option.box, outer, width, parent))
        if all(fault.kind != "overflow" for fault in faults):
            if option.note:
                faults.append(Fault("note", Problem("note", str(option.note), option.note.source)))
            break
    setter.faults += [_about(choice, fault) for fault in faults]
    return laid


def _about(choice: FirstFit, fault: Fault) -> Fault:
    if not (choice.subject and fault.problem and fault.kind == "overflow"):
        return fault
    hint = ", ".join(filter(None, (fault.problem.hint, choice.hint)))
    return Fault(
        "overflow", Problem("error", f'the text of "{choice.subject}" does not fit', choice.subject.source, hint)
    )
