"""Shares out the width of a row or a table."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import structs

from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Block, Box, Field, Listing, Paragraph, Picture, Table
from gbts_print.document.picture_sizes import picture_width
from gbts_print.document.style import MM, Style
from gbts_print.layout.blocks import SLACK
from gbts_print.layout.frames import padding
from gbts_print.layout.paragraphs import paragraph_widths
from gbts_print.layout.typesetter import Typesetter

_ANY = 20 * MM, 60 * MM
"""For blocks that are content with any width."""
_TABLE_SCALES = (1, 0.9, 0.8, 0.73)
_MOST_FOR_AUTO = 0.6
"""In a row that others share, the most that a block as wide as its content may take."""


def content_widths(setter: Typesetter, block: Block, outer: Type, under: str = "") -> tuple[float, float]:
    """The least width that the block can do with, and the most that it can use."""
    type, style = setter.resolve(outer, block.style, under)
    if isinstance(style.width, float | int):
        return style.width * MM, style.width * MM
    match block:
        case Paragraph():
            return paragraph_widths(setter, block, outer)
        case Picture() if width := picture_width(block, style):
            return width, width
        case Field(kind="tick"):
            return setter.size(type), setter.size(type)
        case Listing() if items := [content_widths(setter, Box(i.blocks, block.source), type) for i in block.items]:
            indent = (1 + max(len(item.marker) for item in block.items) / 2) * setter.size(type)
            return max(low for low, _ in items) + indent, max(high for _, high in items) + indent
        case Box():
            inner = [content_widths(setter, child, type) for child in block.blocks] or [(0, 0)]
            _, right, _, left = padding(style)
            extra = left + right + ((style.gap or 0) * MM * (len(inner) - 1) if block.row else 0)
            least, most = (sum(widths) if block.row else max(widths) for widths in zip(*inner, strict=True))
            return least + extra, most + extra
    return _ANY


def own_width(setter: Typesetter, block: Block, outer: Type, style: Style, under: str = "") -> float | None:
    """The width that a block asks for, if it asks for one."""
    if style.width is not None or (isinstance(block, Field) and block.kind == "tick"):
        return content_widths(setter, block, outer, under)[1]
    return picture_width(block, style) if isinstance(block, Picture) else None


def row_widths(setter: Typesetter, blocks: Sequence[Block], outer: Type, room: float, under: str = "") -> list[float]:
    """Blocks with a width get it, and the rest divide what is left by their shares."""
    styles = [setter.resolve(outer, block.style, under)[1] for block in blocks]
    own = [own_width(setter, block, outer, style, under) for block, style in zip(blocks, styles, strict=True)]
    shares = [0 if width is not None else style.share or 1 for width, style in zip(own, styles, strict=True)]
    most = room * _MOST_FOR_AUTO if any(shares) else room
    widths = [
        min(width or 0, most if style.width == "auto" else room) for width, style in zip(own, styles, strict=True)
    ]
    taken = sum(widths)
    if taken > room:
        return [width * room / taken for width in widths]
    return [
        width + (share and (room - taken) * share / sum(shares)) for width, share in zip(widths, shares, strict=True)
    ]


def column_widths(setter: Typesetter, table: Table, outer: Type, room: float) -> tuple[Type, list[float]]:
    """As the first row asks or, where it asks nothing, by what the columns hold. Type shrinks before a word is cut."""
    first, under = table.head or table.rows[0], table.styles_of("cell")
    styles = [setter.resolve(outer, cell.style, under)[1] for cell in first]
    if any(style.width is not None or style.share for style in styles):
        return outer, row_widths(setter, first, outer, room, under)
    for scale in _TABLE_SCALES:
        type = structs.replace(outer, scale=outer.scale * scale)
        words, lines = _column_needs(setter, table, type, room)
        if sum(words) <= room:
            break
    else:
        words, lines = _column_needs(setter, table, type := outer, room)
    labels = [line if line < room / (len(first) + 1) else word for word, line in zip(words, lines, strict=True)]
    # Each of these is had in full before any room goes to the next.
    wants = [_capped(words, room), words, labels, lines, [line * room / (sum(lines) or 1) for line in lines]]
    for less, more in pairwise(wants):
        if sum(more) >= room - SLACK:
            part = (room - sum(less)) / (sum(more) - sum(less)) if sum(more) > sum(less) + SLACK else 0
            return type, [low + (high - low) * part for low, high in zip(less, more, strict=True)]
    return type, [room / len(first)] * len(first)


def _column_needs(setter: Typesetter, table: Table, type: Type, room: float) -> tuple[list[float], list[float]]:
    """Each column's widest word, and its longest line."""
    head_type, row_type = (setter.resolve(type, Style(), table.styles_of(part))[0] for part in ("head", "row"))
    rows = [(table.head, head_type)] * bool(table.head) + [(cells, row_type) for cells in table.rows]
    under = table.styles_of("cell")
    measured = ([content_widths(setter, cell, own, under) for cell in cells] for cells, own in rows)
    words, lines = [], []
    for column in zip(*measured, strict=True):
        words.append(max(low for low, _ in column) + SLACK)
        lines.append(max(words[-1], *(min(high + SLACK, 3 * room) for _, high in column)))
    return words, lines


def _capped(widths: list[float], room: float) -> list[float]:
    """With the widest cut down until they fit, so that only those break a word."""
    for taken, width in enumerate(sorted(widths)):
        if width > (most := room / (len(widths) - taken)):
            return [min(each, most) for each in widths]
        room -= width
    return widths
