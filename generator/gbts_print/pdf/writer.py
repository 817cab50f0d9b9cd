"""Writes PDF files, by putting a binding's pages in their places on the paper."""

from collections.abc import Sequence
from functools import cache

from gbts_print.impose.sheets import Placement, Sheet
from gbts_print.pdf.binding import BoundPage, Settings, bind
from gbts_print.pdf.objects import stream
from gbts_print.pdf.painter import Painter, clip
from gbts_print.pdf.table import Ref, Table

_HEADROOM = 12
"""How many points a viewer shows above the place that a link leads to."""


class Writer:
    """Files that differ only in their paper share a binding."""

    def __init__(self) -> None:
        self._bind = cache(bind)

    def write(self, painter: Painter, sheets: Sequence[Sheet], settings: Settings) -> bytes:
        imposition = tuple(tuple(placement.page for placement in sheet.placements) for sheet in sheets)
        binding = self._bind(painter, imposition, settings)
        table = binding.table.copy()

        @cache  # most sheets place their pages alike
        def operators(text: str) -> Ref:
            return table.add(stream(text.encode(), compress=False))

        for sheet, bound in zip(sheets, binding.sheets, strict=True):
            contents: list[Ref] = []
            for placement, page in zip(sheet.placements, bound.pages, strict=True):
                contents += [operators("\nQ " * bool(contents) + _placing(placement, sheet.height)), page.body]
                _place_links(table, page, bound.ref, placement.x, sheet.height - placement.y)
            if contents:
                contents.append(operators("\nQ"))
            table.define(bound.ref, f"<<{bound.entries}{_boxes(sheet)}/Contents[{' '.join(contents)}]>>")
        return table.file()


def _place_links(table: Table, page: BoundPage, sheet: Ref, x: float, top: float) -> None:
    for ref, y in page.destinations:
        table.define(ref, f"[{sheet}/XYZ null {top - y + _HEADROOM:.2f} null]")
    for annotation in page.annotations:
        area, left = annotation.area, x + annotation.area.x
        box = f"{left:.2f} {top - area.y - area.height:.2f} {left + area.width:.2f} {top - area.y:.2f}"
        table.define(annotation.ref, f"<<{annotation.entries}/Rect[{box}]>>")


def _boxes(sheet: Sheet) -> str:
    insets = {"Media": 0, "Bleed": 0, "Trim": sheet.bleed} if sheet.bleed else {"Media": 0.0}
    return "".join(
        f"/{name}Box[{inset:.7g} {inset:.7g} {sheet.width - inset:.7g} {sheet.height - inset:.7g}]"
        for name, inset in insets.items()
    )


def _placing(placement: Placement, height: float) -> str:
    page = placement.page
    if placement.upside_down:
        matrix = f"-1 0 0 -1 {placement.x + page.width:.3f} {-placement.y - page.height:.3f}"
    else:
        matrix = f"1 0 0 1 {placement.x:.3f} {-placement.y:.3f}"
    return f"q 1 0 0 1 0 {height:.3f} cm {clip(placement.clip)}{matrix} cm\n"
