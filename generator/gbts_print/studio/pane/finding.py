"""Between a place on the pages and the place in a file that wrote it, or the same place on other pages."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from gbts_print.impose.sheets import Sheet
from gbts_print.layout.pages import Anchor, Origin, PlacedBitmap
from gbts_print.problems import Source
from gbts_print.studio.pane.page_text import Box
from gbts_print.studio.pane.proof import Proof

Spot = tuple[int, Box]
"""A page, counted from 0, and an area of it."""
_MOST_SPOTS = 500


def origins(sheet: Sheet) -> Iterator[tuple[Box, Source]]:
    for placed in sheet.placements:
        for item in () if placed.upside_down else placed.page.items:
            if type(item) is Origin:
                area, source = item.area, item.source
            elif type(item) is PlacedBitmap:
                area, source = item.clip or item.area, item.bitmap.source
            else:
                continue
            if not source.bundled:
                yield (placed.x + area.x, placed.y + area.y, area.width, area.height), source


def spots_of(sheets: Sequence[Sheet], value: Source, line: int) -> list[Spot]:
    """Where the paragraph on this line of a value, counted from 0, is printed."""
    first, last = (value.line, value.column), (value.line + line, value.column + value.length if not line else 1e9)
    found = [
        ((source.line, source.column), (page, box))
        for page, sheet in enumerate(sheets)
        for box, source in origins(sheet)
        if source.file == value.file and first <= (source.line, source.column or value.column) <= last
    ]
    nearest = max((start[0] for start, _ in found), default=None)
    return [spot for start, spot in found if start[0] == nearest]


def changed_spots(old: Proof, new: Proof, in_view: Sequence[int]) -> list[Spot]:
    """The paragraphs that are new; failing those, the first page that looks different, unless one in view does."""
    before = {source.lines for sheet in old.sheets for _, source in origins(sheet)}
    placed = ((page, box, source) for page, sheet in enumerate(new.sheets) for box, source in origins(sheet))
    if fresh := [(page, box) for page, box, source in placed if source.lines not in before]:
        return fresh[:_MOST_SPOTS]

    def differs(page: int) -> bool:
        return page >= len(old.sheets) or old.look_of(page) != new.look_of(page)

    if any(differs(page) for page in in_view if page < len(new.sheets)):
        return []
    first = islice(filter(differs, range(len(new.sheets))), 1)
    return [(page, (0, 0, new.sheets[page].width, new.sheets[page].height)) for page in first]


def headings(sheets: Sequence[Sheet]) -> dict[str, float]:
    """Where each anchor is. A position counts pages from 0, and its fraction is how far down the page."""
    found: dict[str, float] = {}
    for page, sheet in enumerate(sheets):
        for placed in sheet.placements:
            for item in placed.page.items:
                if type(item) is Anchor:
                    found.setdefault(item.name, page + (placed.y + item.y) / sheet.height)
    return found


def titles(sheets: Sequence[Sheet]) -> dict[str, str]:
    """Of the headings, by their anchors."""
    items = (item for sheet in sheets for placed in sheet.placements for item in placed.page.items)
    return {item.name: item.title for item in items if type(item) is Anchor and item.title}


def same_position(old: Sequence[Sheet], new: Sequence[Sheet], position: float) -> float:
    """As far between the same two headings, in another edition or language."""
    before, after = headings(old), headings(new)
    shared = sorted([(0, 0), *((before[name], after[name]) for name in before if name in after), (len(old), len(new))])
    for (start, new_start), (end, new_end) in pairwise(shared):
        if start <= position < end:
            return new_start + (position - start) / (end - start) * (new_end - new_start)
    return 0
