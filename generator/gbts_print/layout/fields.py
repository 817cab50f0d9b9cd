"""Places to write and boxes to tick."""

from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Field
from gbts_print.document.style import MM
from gbts_print.layout.blocks import SLACK, Laid, Output, flow_of
from gbts_print.layout.pages import Area, Panel, Rule, Stroke, Tag, Widget, tag_under
from gbts_print.layout.typesetter import Typesetter

_TIGHTEST = 0.9
"""Handwriting does not shrink with the type, so its lines hardly do."""
_WHITE = (255, 255, 255)


class Blanks(Laid, frozen=True):
    field: Field
    width: float
    pitch: float
    """The least distance between ruled lines, or the side of a tick box."""
    stroke: Stroke | None
    tag: Tag | None

    def draw(self, out: Output, x: float, y: float, height: float) -> None:
        if self.field.kind == "tick":
            area = Area(x, y + (self.height - self.pitch) / 2, self.pitch, self.pitch)
            out.append(Panel(area, _WHITE, self.stroke, self.pitch / 8))
        else:
            area = Area(x, y, self.width, height if self.flow.grow else self.height)
            count = int((area.height + SLACK) / self.pitch)
            ruled = [y + area.height * (line + 1) / count for line in range(count)]
            out += [Rule(x, at, x + self.width, at, self.stroke) for at in ruled if self.stroke]
        if self.tag:
            out.append(Widget(area, self.field.kind, self.field.label, self.tag))


def lay_field(setter: Typesetter, field: Field, outer: Type, width: float, parent: Tag | None) -> Laid:
    type, style = setter.resolve(outer, field.style)
    size = setter.size(type)
    if field.kind == "tick":
        pitch, height = 0.95 * size, size * type.leading
    else:
        pitch = max(style.gap or 8, 1) * MM * max(type.scale, _TIGHTEST)
        height = min(field.lines, max(int(0.8 * setter.page_height / pitch), 1)) * pitch
    tag = tag_under(parent, "Form", field.label)
    return Blanks(height, flow_of(style, type.scale), field, width, pitch, setter.stroke(style), tag)
