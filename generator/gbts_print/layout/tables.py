"""A table as rows under a head that repeats on every page."""

from collections.abc import Callable, Iterator
from itertools import accumulate

from msgspec import structs

from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Box, Table
from gbts_print.document.style import MM, Style
from gbts_print.layout import costs
from gbts_print.layout.blocks import (
    NOTHING,
    Around,
    Break,
    Flow,
    Laid,
    Output,
    Stack,
    flow_of,
    row,
    stack,
    without_strays,
)
from gbts_print.layout.frames import NO_PAD, Framed, decoration_of
from gbts_print.layout.pages import Heads, Tag, tag_under
from gbts_print.layout.typesetter import Typesetter
from gbts_print.layout.widths import column_widths

_MOST_GROWTH_OF_A_ROW = 6 * MM
_SHORT_PAIR = 30 * MM

LayCell = Callable[[Typesetter, Box, Type, float, Tag | None, str], Laid]


class Rows(Laid, frozen=True):
    head: Laid
    repeated_head: Laid
    body: Laid

    def breaks(self, y: float, around: Around) -> Iterator[Break]:
        return self.body.breaks(y + self.head.height, around.plus(0, above=self.head.height))

    def split(self, room: float) -> tuple[Laid, Laid] | None:
        halves = self.body.split(room - self.head.height)
        if not halves:
            return None
        first, rest = halves
        flush = structs.replace(self.flow, grow=1)  # rows that run on to another page spread towards the foot of this
        return (
            structs.replace(self, body=first, height=self.head.height + first.height, flow=flush),
            structs.replace(self, body=rest, height=self.head.height + rest.height, head=self.repeated_head),
        )

    def most_growth(self) -> float:
        return _MOST_GROWTH_OF_A_ROW * len(self.body.children) if isinstance(self.body, Stack) else 0

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        self.head.draw(out, x, y, self.head.height)
        self.body.draw(
            out, x, y + self.head.height, min(height - self.head.height, self.body.height + self.most_growth())
        )


def lay_table(
    setter: Typesetter, table: Table, outer: Type, width: float, parent: Tag | None, lay_cell: LayCell
) -> Laid:
    type, style = setter.resolve(outer, table.style, "table")
    table_tag = tag_under(parent, "Table")

    head_styles, row_styles, cell_styles = map(table.styles_of, ("head", "row", "cell"))
    type, widths = column_widths(setter, table, type, width)
    offsets = [0, *accumulate(widths)]

    def lay_row(cells: tuple[Box, ...], names: str, tag: Tag | None, own: Style, flow: Flow) -> Laid:
        row_type, row_style = setter.resolve(type, own, names)
        row_tag, laid = tag_under(tag, "TR"), []
        for cell, offset, cell_width in zip(cells, offsets, widths, strict=False):
            heads: Heads = "Column" if cells is table.head else "Row" if cell.role == "header" else ""
            cell_tag = tag_under(row_tag, "TH" if heads else "TD", heads=heads)
            laid.append((offset, lay_cell(setter, cell, row_type, cell_width, cell_tag, cell_styles)))
        content = row(laid, flow)
        return Framed(content.height, flow, content, 0, width, NO_PAD, decoration_of(setter, row_style))

    head = repeated = NOTHING
    if table.head:
        head, repeated = (lay_row(table.head, head_styles, tag, Style(), Flow()) for tag in (table_tag, None))
    fills = Style(fill=style.stripe), Style()
    lines = [lay_row(cells, row_styles, table_tag, fills[at % 2], Flow(grow=1)) for at, cells in enumerate(table.rows)]
    body = stack(without_strays(lines, _SHORT_PAIR), cohesion=costs.IN_A_SHORT_TABLE)
    rows = Rows(head.height + body.height, flow_of(style, type.scale), head, repeated, body)
    return Framed(rows.height, rows.flow, rows, 0, width, NO_PAD, None, keep=True) if style.keep else rows
