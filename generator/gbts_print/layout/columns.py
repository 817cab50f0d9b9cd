"""Text in columns of even length."""

from collections.abc import Iterator

from msgspec import structs

from gbts_print.layout import costs
from gbts_print.layout.blocks import NOTHING, SLACK, Around, Break, Flow, Laid, Output

_STEP = 6
"""The heights at which columns may end are tried this many points apart."""
_SHORTEST = 40
_NEVER_ON_ONE_PAGE = 3
"""Columns that are this many pages long are not evened out until fewer are left."""


class Columns(Laid, frozen=True):
    content: Laid
    offsets: tuple[float, ...]
    page: float
    parts: tuple[Laid, ...]

    def breaks(self, y: float, around: Around) -> Iterator[Break]:
        for height in range(_SHORTEST, int(self.height) - _SHORTEST // 2, _STEP):
            yield around.at(y + height, y + height, costs.IN_COLUMNS)

    def split(self, room: float) -> tuple[Laid, Laid] | None:
        parts, rest = _filled(self.content, len(self.offsets), room, self.page)
        if not parts:
            return None
        head = structs.replace(self, height=max(part.height for part in parts), parts=parts)
        return head, columns(rest, self.offsets, self.page)

    def text_height(self) -> float:
        return self.height

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        for offset, part in zip(self.offsets, self.parts, strict=False):
            part.draw(out, x + offset, y, part.height)


def columns(content: Laid, offsets: tuple[float, ...], page: float) -> Laid:
    room = content.height / len(offsets)
    if room > _NEVER_ON_ONE_PAGE * page:
        return Columns(room, Flow(), content, offsets, page, (content,))
    while (filled := _filled(content, len(offsets), room, page))[1] is not NOTHING:
        room += _STEP
    return Columns(max((part.height for part in filled[0]), default=0), Flow(), content, offsets, page, filled[0])


def _filled(content: Laid, count: int, room: float, page: float) -> tuple[tuple[Laid, ...], Laid]:
    """So many columns of this height, and what is left."""
    parts: list[Laid] = []
    while len(parts) < count and content is not NOTHING:
        halves = (content, NOTHING) if content.height <= room + SLACK else _parted(content, room, page)
        if not halves:
            break
        parts.append(halves[0])
        content = halves[1]
    return tuple(parts), content


def _parted(content: Laid, room: float, page: float) -> tuple[Laid, Laid] | None:
    """At the last good place. Only a column as tall as the page has to take a bad one."""
    good = last = 0.0
    for place in content.breaks(0, Around(page)):
        if place.bottom > room + SLACK:
            break
        last, good = place.bottom, place.bottom if place.cost < costs.STRAY_LINE else good
    bottom = good or (last if room > costs.ALWAYS_KEPT * page else 0)
    return content.split(bottom) if bottom else None
