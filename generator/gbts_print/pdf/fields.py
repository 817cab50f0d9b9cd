"""Form fields that take any length of text, in any Latin, Greek or Cyrillic letters."""

from itertools import chain

from reportlab.pdfgen.canvas import Canvas

from gbts_print.folders import FONTS
from gbts_print.layout.pages import Widget
from gbts_print.pdf.canvas_extensions import Entries, Extensions, Ref, string
from gbts_print.pdf.fonts import Subset
from gbts_print.text.fonts import Font

_LETTERS = (range(0x20, 0x7F), range(0xA0, 0x180), range(0x218, 0x21C), range(0x384, 0x3CF), range(0x400, 0x460))
_SIGNS = "Ґґẞ–—‘’‚“”„†•…‹›€−"
_MULTILINE = 1 << 12
_APPEARANCE = "(/Field 0 Tf 0 g)"
"""Size 0 has the viewer shrink the type as an answer grows, so that none of it is hidden when printed."""
_GROUND = "<</BG[1 1 1]>>"
"""A blank field is clear. Once it is filled in, this hides the ruled lines, which would cross the answer."""


def field_font() -> Subset:
    font = Font(FONTS / "noto-sans" / "regular.ttf")
    subset = Subset(font, "Field", is_typed_in=True)
    for character in chain(map(chr, chain(*_LETTERS)), _SIGNS):
        if glyph := font.shaper.get_nominal_glyph(ord(character)):
            subset.code(glyph, character)
    return subset


class Fields:
    def __init__(self, canvas: Canvas, file: Extensions) -> None:
        self._canvas, self._file = canvas, file
        self.refs: list[Ref] = []

    def add(self, item: Widget, left: float, top: float, structure_key: int) -> Ref:
        """`left` and `top` are the corner of the item's page."""
        area, name = item.area, f"field{len(self.refs) + 1}"
        x, y = left + area.x, top - area.y - area.height
        entries = (
            f"/Type/Annot/Subtype/Widget/F 4/T({name})/TU{string(item.label)}/StructParent {structure_key}"
            f"/Rect[{x:.2f} {y:.2f} {x + area.width:.2f} {y + area.height:.2f}]"
        )
        blank = self._appearance(name, item)
        if item.kind == "tick":
            ticked = self._appearance(f"{name}-ticked", item, ticked=True)
            entries += f"/FT/Btn/V/Off/AS/Off/AP<</N<</Yes {ticked}/Off {blank}>>>>"
        else:
            entries += f"/FT/Tx/Ff {_MULTILINE}/DA{_APPEARANCE}/MK{_GROUND}/AP<</N {blank}>>"
        self.refs.append(self._file.add_annotation(Entries(entries)))
        return self.refs[-1]

    def _appearance(self, name: str, item: Widget, ticked: bool = False) -> Ref:
        """Each field has its own, since some programs write the answer into it."""
        canvas, area = self._canvas, item.area
        canvas.beginForm(name, 0, 0, area.width, area.height)
        if ticked:
            canvas.scale(area.width, area.height)
            canvas.setLineWidth(0.13)
            canvas.setLineCap(1)
            canvas.lines([(0.2, 0.5, 0.42, 0.25), (0.42, 0.25, 0.82, 0.8)])
        canvas.endForm(Resources="<<>>")  # with the page's fonts here, pdf.js would not find the form's
        return self._file.form(name)

    def finish(self, font: Subset) -> None:
        form = f"/Fields[{' '.join(self.refs)}]/DA{_APPEARANCE}/DR<</Font<</{font.name} {font.embed(self._file)}>>>>"
        self._file.add_to_catalog(AcroForm=self._file.add(Entries(form)))
