"""Writes one PDF file."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from gbts_print.layout.pages import Anchor, Link, Placement, Sheet, Widget
from gbts_print.pdf import annotations
from gbts_print.pdf.objects import PdfFile, Ref, stream, string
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
        self._places: dict[str, str] = {}
        self._annotations: list[tuple[Ref, str, Link | Widget]] = []
        self._depth = 0
        self._streams: dict[str, Ref] = {}

    def write(self, sheets: Sequence[Sheet]) -> bytes:
        file, settings = self._file, self._settings
        for sheet in sheets:
            self._write_sheet(sheet)
        self._write_annotations()
        for subset in self._painter.subsets.values():
            file.add_font(subset.name, subset.embed(file))
        if self._structure:
            self._structure.finish(settings.title)
        preferences = f"<</DisplayDocTitle true/PrintScaling/None/Duplex/{_DUPLEX[settings.flip]}>>"
        file.add_to_catalog(ViewerPreferences=preferences)
        # There are no dates, which an unchanging file could only make up.
        info = {"Title": settings.title, "Author": settings.author, "Producer": "gbts-print"}
        return file.finish(f"<<{''.join(f'/{key}{string(value)}' for key, value in info.items() if value)}>>")

    def _write_sheet(self, sheet: Sheet) -> None:
        file, structure, first_annotation = self._file, self._structure, len(self._annotations)
        entries = f"/MediaBox{_box(sheet, 0)}"
        if sheet.bleed:
            entries += f"/BleedBox{_box(sheet, 0)}/TrimBox{_box(sheet, sheet.bleed)}"
        page = file.add_page()
        if structure:
            entries += f"/StructParents {structure.begin_sheet(page)}/Tabs/S"
        contents, forms, first_mark = list[Ref](), dict[str, Form](), 0
        for placement in sheet.placements:
            painted, top = self._painter.painted(placement.page), sheet.height - placement.y
            opening = "\nQ " * bool(contents) + _placing(placement, sheet.height)
            # An untagged file has no structure for the marks to clash in, so it can share each page's first body.
            contents += [self._operators(opening), file.add(painted.body(first_mark))]
            forms |= painted.forms
            if structure:
                first_mark = structure.mark(painted.tags)
                for anchor in painted.anchors:
                    self._note_anchor(anchor, page, top)
                for item in painted.annotations:
                    self._note_annotation(structure, item, page, placement.x, top)
        for form in forms.values():
            if not file.has_form(form.name):
                file.add_form(form.name, encoded(form))
        if added := self._annotations[first_annotation:]:
            entries += f"/Annots[{' '.join(ref for ref, *_ in added)}]"
        file.fill_page(page, contents + [self._operators("\nQ")] * bool(contents), forms, entries)

    def _operators(self, text: str) -> Ref:
        """Most sheets place their pages alike."""
        if text not in self._streams:
            self._streams[text] = self._file.add(stream(text.encode(), compress=False))
        return self._streams[text]

    def _note_anchor(self, anchor: Anchor, page: Ref, top: float) -> None:
        if anchor.name in self._places:  # a footer, a table's head and each tile repeat theirs
            return
        place = self._places[anchor.name] = f"[{page}/XYZ null {top - anchor.y + 12:.2f} null]"
        if 0 < anchor.level <= _DEEPEST_BOOKMARK and anchor.title:
            self._depth = min(anchor.level, self._depth + 1)
            self._file.add_bookmark(anchor.title, self._depth - 1, place)

    def _note_annotation(self, structure: Structure, item: Link | Widget, page: Ref, x: float, top: float) -> None:
        ref, area, left = self._file.add(), item.area, x + item.area.x
        box = f"{left:.2f} {top - area.y - area.height:.2f} {left + area.width:.2f} {top - area.y:.2f}"
        common = f"/P {page}/Rect[{box}]/StructParent {structure.annotate(item.tag, ref)}"
        self._annotations.append((ref, common, item))

    def _write_annotations(self) -> None:
        fields = None
        for ref, common, item in self._annotations:
            if isinstance(item, Link):
                own = annotations.link(item, self._places)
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
