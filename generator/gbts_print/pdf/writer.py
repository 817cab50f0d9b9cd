"""Writes one PDF file."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from gbts_print.layout.pages import Anchor, Link, Placement, Sheet, Widget
from gbts_print.pdf import annotations
from gbts_print.pdf.objects import PdfFile, Ref, stream
from gbts_print.pdf.painter import Form, Painter, clip, encoded
from gbts_print.pdf.tags import Structure

_DEEPEST_BOOKMARK = 2
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}


class Settings(Struct, frozen=True):
    title: str
    author: str
    language: str
    tagged: bool = True
    """An untagged file is for the printer alone, so it has no links, fields or bookmarks either."""
    flip: Literal["long", "short"] | None = None


def write_pdf(painter: Painter, sheets: Sequence[Sheet], settings: Settings) -> bytes:
    return _Writer(painter, settings).write(sheets)


class _Writer:
    def __init__(self, painter: Painter, settings: Settings) -> None:
        self._painter, self._settings = painter, settings
        self._file = PdfFile(settings.language)
        self._structure = Structure(self._file) if settings.tagged else None
        self._sheets: list[Ref] = []
        self._anchors: dict[str, tuple[int, float]] = {}
        self._annotations: list[tuple[Ref, str, Link | Widget]] = []
        self._depth = 0
        self._streams: dict[str, Ref] = {}

    def write(self, sheets: Sequence[Sheet]) -> bytes:
        file, settings = self._file, self._settings
        file.setTitle(settings.title)
        file.setAuthor(settings.author)
        file.setProducer("gbts-print")
        file.setViewerPreference("DisplayDocTitle", "true")
        file.setViewerPreference("PrintScaling", "None")
        file.setViewerPreference("Duplex", _DUPLEX[settings.flip])
        for sheet in sheets:
            self._write_sheet(sheet)
        self._write_annotations()
        for subset in self._painter.subsets.values():
            file.add_font(subset.name, subset.embed(file))
        if self._structure:
            self._structure.finish(settings.title)
        return file.finish()

    def _write_sheet(self, sheet: Sheet) -> None:
        file, structure, first_annotation = self._file, self._structure, len(self._annotations)
        entries = f"/MediaBox{_box(sheet, 0)}"
        if sheet.bleed:
            entries += f"/BleedBox{_box(sheet, 0)}/TrimBox{_box(sheet, sheet.bleed)}"
        placed = [(placement, self._painter.painted(placement.page)) for placement in sheet.placements]
        for placement, painted in placed if structure else ():
            self._note_anchors(painted.anchors, sheet.height - placement.y)
        self._sheets.append(page := file.add_page())
        if structure:
            entries += f"/StructParents {structure.begin_sheet(page)}/Tabs/S"
        contents, forms, first_mark = list[Ref](), dict[str, Form](), 0
        for placement, painted in placed:
            # An untagged file has no structure for the marks to clash in, so it can share each page's first body.
            opening = "\nQ " * bool(contents) + _placing(placement, sheet.height)
            contents += [self._operators(opening), file.add(painted.body(first_mark))]
            forms |= painted.forms
            if structure:
                first_mark = structure.mark(painted.tags)
                for item in painted.annotations:
                    self._note_annotation(structure, item, placement.x, sheet.height - placement.y)
        for form in forms.values():
            if not file.hasForm(form.name):
                file.add_form(form.name, encoded(form))
        if added := self._annotations[first_annotation:]:
            entries += f"/Annots[{' '.join(ref for ref, *_ in added)}]"
        file.fill_page(page, contents + [self._operators("\nQ")] * bool(contents), forms, entries)

    def _operators(self, text: str) -> Ref:
        """Most sheets place their pages alike."""
        if text not in self._streams:
            self._streams[text] = self._file.add(stream(text.encode(), compress=False))
        return self._streams[text]

    def _note_anchors(self, anchors: list[Anchor], top: float) -> None:
        for anchor in anchors:
            self._anchors[anchor.name] = len(self._sheets), top - anchor.y
            if 0 < anchor.level <= _DEEPEST_BOOKMARK and anchor.title:
                self._depth = min(anchor.level, self._depth + 1)
                self._file.bookmarkPage(anchor.name, fit="XYZ", top=top - anchor.y + 12)
                self._file.addOutlineEntry(anchor.title, anchor.name, self._depth - 1, closed=True)

    def _note_annotation(self, structure: Structure, item: Link | Widget, x: float, top: float) -> None:
        ref, area, left = self._file.add(), item.area, x + item.area.x
        box = f"{left:.2f} {top - area.y - area.height:.2f} {left + area.width:.2f} {top - area.y:.2f}"
        common = f"/P {self._sheets[-1]}/Rect[{box}]/StructParent {structure.annotate(item.tag, ref)}"
        self._annotations.append((ref, common, item))

    def _write_annotations(self) -> None:
        places = {name: f"[{self._sheets[at]}/XYZ null {y + 12:.2f} null]" for name, (at, y) in self._anchors.items()}
        fields = None
        for ref, common, item in self._annotations:
            if isinstance(item, Link):
                own = annotations.link(item, places)
            else:
                fields = fields or annotations.Fields(self._file)
                own = fields.widget(item, ref)
            self._file.define(ref, f"<</Type/Annot/F 4{common}{own}>>")
        if fields:
            fields.finish()


def _box(sheet: Sheet, inset: float) -> str:
    return f"[{inset:.7g} {inset:.7g} {sheet.width - inset:.7g} {sheet.height - inset:.7g}]"


def _placing(placement: Placement, height: float) -> str:
    page = placement.page
    if placement.upside_down:
        matrix = f"-1 0 0 -1 {placement.x + page.width:.3f} {-placement.y - page.height:.3f}"
    else:
        matrix = f"1 0 0 1 {placement.x:.3f} {-placement.y:.3f}"
    return f"q 1 0 0 1 0 {height:.3f} cm {clip(placement.clip)}{matrix} cm\n"
