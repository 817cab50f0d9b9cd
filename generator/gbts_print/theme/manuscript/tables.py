"""A table's tags as rows of equal length."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from gbts_print.document.nodes import Block, Box, Paragraph, Span, Table, Text, with_paragraphs
from gbts_print.document.style import Style
from gbts_print.problems import Source, refusal
from gbts_print.theme.manuscript.callouts import callout
from gbts_print.theme.manuscript.pictures import alignment
from gbts_print.theme.manuscript.tags import PARAGRAPH_END, FormatTag

MAX_COLUMNS = 20
_LONGEST_REPEAT = 200

ReadBlocks = Callable[[FormatTag, str], tuple[Block, ...]]
"""The blocks in a tag, with its paragraphs in the named style."""


def check_columns(count: int, source: Source) -> None:
    if count > MAX_COLUMNS:
        raise refusal(f"a table has {count} columns, and the most is {MAX_COLUMNS}", source, "split the table")


def read_table(table: FormatTag, read: ReadBlocks) -> Iterator[Block]:
    """A Table has no merged cells. One across the whole table stands above the rows that follow it, and one that
    runs down is said again in each row."""
    rows: list[list[FormatTag]] = []
    strays = FormatTag("div", table.source)
    _gather(table, rows, strays)
    yield from read(strays, "term")
    rows = [row for row in rows if row]
    grid = _grid(rows, read)
    width = max(map(len, grid), default=0)
    head: tuple[Box, ...] = ()
    body: list[tuple[Box, ...]] = []
    for tags, boxes in zip(rows, grid, strict=True):
        cells = (*boxes, *[Box((), tags[0].source)] * (width - len(boxes)))
        if len(tags) == 1 and width > 1 and _span(tags[0], "colspan") == width:
            if body:
                yield Table(head, tuple(body), table.source)
            yield from with_paragraphs(cells[0].blocks, _as_title)
            body = []
        elif not (head or body) and all(tag.name == "th" for tag in tags):
            head = cells if any(cell.blocks for cell in cells) else ()
        else:
            body.append(cells)
    if len(grid) == width == 1 and head:  # how Google Docs exports words that were set apart
        yield callout(head[0].blocks, (), table.source)
    elif body or head:
        yield Table(head, tuple(body), table.source)


def _as_title(paragraph: Paragraph) -> Paragraph:
    return replace(paragraph, style=Style("table.title")) if not paragraph.level else paragraph


def _gather(parent: FormatTag, rows: list[list[FormatTag]], strays: FormatTag) -> None:
    """`strays` takes the caption, and anything else that is in no cell."""
    for child in parent.children:
        if isinstance(child, Text) or child.name not in ("thead", "tbody", "tfoot", "tr", "td", "th"):
            if isinstance(child, Text) or child.name != PARAGRAPH_END:
                strays.children.append(child)
        elif child.name in ("td", "th"):
            rows += [] if rows else [[]]
            rows[-1].append(child)
        else:
            rows += [[]] if child.name == "tr" else []
            _gather(child, rows, strays)


def _grid(rows: list[list[FormatTag]], read: ReadBlocks) -> list[list[Box]]:
    grid: list[list[Box]] = []
    hanging: dict[int, tuple[int, Box]] = {}
    for number, row in enumerate(rows):
        boxes: list[Box] = []
        for cell in (*row, None):
            while len(boxes) in hanging and hanging[len(boxes)][0] > number:
                boxes.append(hanging[len(boxes)][1])
            if cell is None:
                break
            across, down = _span(cell, "colspan"), _span(cell, "rowspan")
            check_columns(len(boxes) + across, cell.source)
            box = Box(read(cell, "cell"), cell.source, Style("", align=alignment(cell)))
            for filling in (box, *[Box((), cell.source)] * (across - 1)):
                if down > 1:
                    hanging[len(boxes)] = number + down, _repeated(filling, cell)
                boxes.append(filling)
        grid.append(boxes)
    return grid


def _repeated(box: Box, cell: FormatTag) -> Box:
    if cell.name == "th" or not box.blocks:
        return Box((), box.source)
    is_short = len(cell.words) <= _LONGEST_REPEAT and not any(cell.tags("table", "img"))
    return box if is_short else replace(box, blocks=(Paragraph((Span("″", box.source),), Style("cell")),))


def _span(cell: FormatTag, name: str) -> int:
    typed = cell.get(name).strip()
    return max(int(typed), 1) if typed.isdecimal() and len(typed) < 7 else 1
