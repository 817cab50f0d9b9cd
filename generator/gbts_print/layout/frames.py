"""The padding, fill and border around a block."""

from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct, structs

from gbts_print.document.look import Rgb
from gbts_print.document.style import MM, Edges, Style
from gbts_print.layout import costs
from gbts_print.layout.blocks import SLACK, Around, Break, Footnote, Laid, Output, Pending
from gbts_print.layout.pages import Area, Panel, Placed, Rule, Stroke, UpsideDown
from gbts_print.layout.typesetter import Typesetter

NO_PAD: Edges = (0, 0, 0, 0)


def padding(style: Style) -> Edges:
    if not style.pad:
        return NO_PAD
    top, right, bottom, left = style.pad
    return top * MM, right * MM, bottom * MM, left * MM


class Decoration(Struct, frozen=True):
    fill: Rgb | None
    stroke: Stroke | None
    sides: str | None
    radius: float

    def draw(self, out: Output, area: Area) -> None:
        if self.fill or (self.stroke and not self.sides):
            radius = min(self.radius, area.width / 2, area.height / 2)
            out.append(Panel(area, self.fill, None if self.sides else self.stroke, radius))
        if self.stroke and self.sides:
            left, top, right, bottom = area.x, area.y, area.x + area.width, area.y + area.height
            ends = {
                "top": (left, top, right, top),
                "right": (right, top, right, bottom),
                "bottom": (left, bottom, right, bottom),
                "left": (left, top, left, bottom),
            }
            out += [Rule(*ends[side], self.stroke) for side in self.sides.split()]


def decoration_of(setter: Typesetter, style: Style) -> Decoration | None:
    if style.fill is None and style.stroke is None:
        return None
    fill, stroke = setter.fill(style.fill), setter.stroke(style)
    sides = None if style.sides and len(set(style.sides.split())) == 4 else style.sides  # all four follow the corners
    return Decoration(fill, stroke, sides, (style.radius or 0) * MM) if fill or stroke else None


class Float(Struct, frozen=True):
    """A block outside the flow. A negative offset counts from the right or the bottom."""

    x: float
    y: float
    width: float
    laid: Laid


class Framed(Laid, frozen=True):
    content: Laid
    offset: float
    width: float
    pad: Edges
    decoration: Decoration | None
    keep: bool = False
    fixed: bool = False
    """Its height was given, so it neither stretches nor breaks."""
    behind: Callable[[Output, Area], None] | None = None
    floats: tuple[Float, ...] = ()
    upside_down: bool = False

    def breaks(self, y: float, around: Around) -> Iterator[Break]:
        kept = self.keep and self.height <= around.page + SLACK
        if self.fixed or (kept and self.height <= costs.ALWAYS_KEPT * around.page):
            return iter(())
        cost = costs.INSIDE_A_KEPT_BLOCK if kept else costs.IN_A_PANEL * bool(self.decoration)
        return self.content.breaks(y + self.pad[0], around.plus(cost, self.pad[0], self.pad[2]))

    def split(self, room: float) -> tuple[Laid, Laid] | None:
        edges = self.pad[0] + self.pad[2]
        halves = None if self.fixed else self.content.split(room - edges)
        if not halves or halves[0].height + edges > room + SLACK:
            return None
        head, tail = halves
        return (
            structs.replace(self, content=head, height=head.height + edges),
            structs.replace(self, content=tail, height=tail.height + edges, keep=False, behind=None, floats=()),
        )

    def give(self) -> float:
        return (
            0
            if self.fixed or self.floats or self.height > self.content.height + self.pad[0] + self.pad[2] + SLACK
            else self.content.give()
        )

    def shrunk(self, by: float) -> Laid:
        return structs.replace(self, content=self.content.shrunk(by), height=self.height - by)

    def most_growth(self) -> float:
        return self.content.most_growth()

    def text_height(self) -> float:
        return self.content.text_height()

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        area = Area(x + self.offset, y, self.width, self.height if self.fixed and not self.flow.grow else height)
        inner: Output = [] if self.upside_down else out
        if self.decoration:
            self.decoration.draw(inner, area)
        if self.behind:
            self.behind(inner, area)
        top, _, bottom, left = self.pad
        self.content.draw(inner, area.x + left, y + top, area.height - top - bottom)
        for float_ in self.floats:
            across = float_.x if float_.x >= 0 else area.width + float_.x - float_.width
            down = float_.y if float_.y >= 0 else area.height + float_.y - float_.laid.height
            float_.laid.draw(inner, area.x + across, y + down, float_.laid.height)
        if self.upside_down:
            out += [item for item in inner if isinstance(item, Footnote)]
            out.append(Pending(lambda pages: [UpsideDown(area, resolved(inner, pages))]))


def resolved(out: Output, pages: Mapping[str, int]) -> list[Placed]:
    items: list[Placed] = []
    for item in out:
        if isinstance(item, Pending):
            items += item.resolve(pages)
        elif not isinstance(item, Footnote):
            items.append(item)
    return items
