"""Writes one PDF file."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from gbts_print.layout.pages import Anchor, Link, Placement, Sheet, Widget
from gbts_print.pdf import annotations
from gbts_print.pdf.objects import PdfFile, Ref, stream
from gbts_print.pdf.painter import Painter, clip, define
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
        self._annotations: list[tuple[Ref, int, str, Link | Widget]] = []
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
            self._structure.finish(self._sheets, settings.title)
        return file.finish()

    def _write_sheet(self, sheet: Sheet) -> None:
        file, entries, first_annotation = self._file, {}, len(self._annotations)
        file.setPageSize((sheet.width, sheet.height))
        if bleed := sheet.bleed:
            file.setBleedBox((0, 0, sheet.width, sheet.height))
            file.setTrimBox((bleed, bleed, sheet.width - bleed, sheet.height - bleed))
        if self._structure:
            entries = {"StructParents": str(self._structure.begin_sheet()), "Tabs": "/S"}
        contents, forms, first_mark = [], [], 0
        for at, placement in enumerate(sheet.placements):
            painted = self._painter.painted(placement.page)
            # An untagged file has no structure for the marks to clash in, so it can share each page's first body.
            body = painted.body(first_mark)
            opening = "\nQ " * bool(at) + _placing(placement, sheet.height)
            contents += [self._operators(opening), file.add(body.data)]
            forms += body.forms
            if self._structure:
                first_mark = self._structure.mark([(p.tag, bool(p.steps)) for p in painted.passages if p.tag])
                self._note_actions(self._structure, placement, sheet.height)
        for form in forms:
            if not file.hasForm(form.name):
                define(file, form)
        if added := self._annotations[first_annotation:]:
            entries["Annots"] = " ".join(ref for ref, *_ in added)
        contents += [self._operators("\nQ")] * bool(contents)
        self._sheets.append(file.end_page(contents, [form.name for form in forms], **entries))

    def _operators(self, text: str) -> Ref:
        """Most sheets place their pages alike."""
        if text not in self._streams:
            self._streams[text] = self._file.add(stream(text.encode(), compress=False))
        return self._streams[text]

    def _note_actions(self, structure: Structure, placement: Placement, height: float) -> None:
        file, number, top = self._file, len(self._sheets), height - placement.y
        for item in self._painter.painted(placement.page).actions:
            if isinstance(item, Anchor):
                self._anchors[item.name] = number, top - item.y
                if 0 < item.level <= _DEEPEST_BOOKMARK and item.title:
                    self._depth = min(item.level, self._depth + 1)
                    file.bookmarkPage(item.name, fit="XYZ", top=top - item.y + 12)
                    file.addOutlineEntry(item.title, item.name, self._depth - 1, closed=True)
            else:
                ref, area, left = file.add(), item.area, placement.x + item.area.x
                box = f"{left:.2f} {top - area.y - area.height:.2f} {left + area.width:.2f} {top - area.y:.2f}"
                common = f"/Rect[{box}]/StructParent {structure.annotate(item.tag, ref)}"
                self._annotations.append((ref, number, common, item))

    def _write_annotations(self) -> None:
        places = {name: f"[{self._sheets[at]}/XYZ null {y + 12:.2f} null]" for name, (at, y) in self._anchors.items()}
        fields = None
        for ref, number, common, item in self._annotations:
            if isinstance(item, Link):
                own = annotations.link(item, places)
            else:
                fields = fields or annotations.Fields(self._file)
                own = fields.widget(item, ref)
            self._file.define(ref, f"<</Type/Annot/F 4/P {self._sheets[number]}{common}{own}>>")
        if fields:
            fields.finish()


def _placing(placement: Placement, height: float) -> str:
    page = placement.page
    if placement.upside_down:
        matrix = f"-1 0 0 -1 {placement.x + page.width:.3f} {-placement.y - page.height:.3f}"
    else:
        matrix = f"1 0 0 1 {placement.x:.3f} {-placement.y:.3f}"
    return f"q 1 0 0 1 0 {height:.3f} cm {clip(placement.clip)}{matrix} cm\n"
