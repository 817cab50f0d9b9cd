"""Shares out the width of a row or a table."""

from collections.abc import Sequence

from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Block, Box, Field, Paragraph, Picture
from gbts_print.document.picture_sizes import picture_width
from gbts_print.document.style import MM, Style
from gbts_print.layout.blocks import SLACK
from gbts_print.layout.frames import padding
from gbts_print.layout.paragraphs import paragraph_widths
from gbts_print.layout.typesetter import Typesetter

_ANY = 20 * MM, 60 * MM
"""For blocks that are content with any width."""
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


def column_widths(
    setter: Typesetter, rows: Sequence[Sequence[Box]], outer: Type, room: float, under: str
) -> list[float]:
    """As the first row asks or, where it asks nothing, by what the columns hold."""
    styles = [setter.resolve(outer, cell.style, under)[1] for cell in rows[0]]
    if any(style.width is not None or style.share for style in styles):
        return row_widths(setter, rows[0], outer, room, under)
    least, most = [], []
    for column in zip(*rows, strict=True):
        widths = [content_widths(setter, cell, outer, under) for cell in column]
        # The margin is for the head, whose bold or capitals are wider than was measured.
        narrowest = min(max(widths[0][0] * 1.15, *(low for low, _ in widths)), room / 2)
        most.append(max(narrowest, *(min(high + SLACK, 3 * room) for _, high in widths)))
        least.append(most[-1] if most[-1] < room / (len(rows[0]) + 1) else narrowest)  # short labels stay whole
    if sum(most) <= room or sum(least) >= room:
        basis = most if sum(most) <= room else least
        return [width * room / sum(basis) if sum(basis) else room / len(basis) for width in basis]
    part = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * part for low, high in zip(least, most, strict=True)]
