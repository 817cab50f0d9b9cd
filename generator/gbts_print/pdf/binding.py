"""All of a PDF that is the same on any paper: its pages' content, fonts, art, tags, links and bookmarks."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from gbts_print.layout.pages import Anchor, Area, Link, Page, Widget
from gbts_print.pdf import annotations
from gbts_print.pdf.objects import PdfFile, string
from gbts_print.pdf.painter import Form, Painter, encoded
from gbts_print.pdf.table import Ref, Table
from gbts_print.pdf.tags import Structure

_DEEPEST_BOOKMARK = 2
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}

Imposition = tuple[tuple[Page, ...], ...]
"""The pages on each sheet."""


class Settings(Struct, frozen=True):
    title: str
    author: str
    language: str
    tagged: bool = True
    """An untagged file is for the printer alone, so it has no links, fields or bookmarks either."""
    flip: Literal["long", "short"] | None = None


class Annotation(Struct, frozen=True):
    ref: Ref
    area: Area
    entries: str
    """All but its rectangle."""


class BoundPage(Struct, frozen=True):
    body: Ref
    destinations: list[tuple[Ref, float]]
    """Each with its distance from the top of the page."""
    annotations: list[Annotation]


class BoundSheet(Struct, frozen=True):
    ref: Ref
    entries: str
    """All but its size and its contents."""
    pages: list[BoundPage]


class Binding(Struct, frozen=True):
    table: Table
    """Its sheets, destinations and annotations are empty, since they depend on where each page lies."""
    sheets: list[BoundSheet]


def bind(painter: Painter, imposition: Imposition, settings: Settings) -> Binding:
    binder = _Binder(painter, imposition, settings)
    sheets = [binder.sheet(pages) for pages in imposition]
    return Binding(binder.finish(), sheets)


class _Binder:
    def __init__(self, painter: Painter, imposition: Imposition, settings: Settings) -> None:
        self._painter, self._settings = painter, settings
        self._file = PdfFile(settings.language)
        self._structure = Structure(self._file) if settings.tagged else None
        names = (anchor.name for pages in imposition for page in pages for anchor in painter.painted(page).anchors)
        self._destinations = {name: self._file.add() for name in dict.fromkeys(names if settings.tagged else ())}
        self._unplaced = self._destinations.copy()
        self._fields: annotations.Fields | None = None
        self._depth = 0

    def sheet(self, pages: tuple[Page, ...]) -> BoundSheet:
        file, structure = self._file, self._structure
        sheet = file.add_page()
        entries = f"/StructParents {structure.begin_sheet(sheet)}/Tabs/S" if structure else ""
        bound, forms, first_mark = list[BoundPage](), dict[str, Form](), 0
        for painted in map(self._painter.painted, pages):
            # An untagged file has no structure for the marks to clash in, so it can share each page's first body.
            bound.append(page := BoundPage(file.add(painted.body(first_mark)), [], []))
            forms |= painted.forms
            if structure:
                first_mark = structure.mark(painted.tags)
                page.destinations.extend(self._placed(painted.anchors))
                page.annotations.extend(self._annotation(item, structure, sheet) for item in painted.annotations)
        for form in forms.values():
            if not file.has_form(form.name):
                file.add_form(form.name, encoded(form))
        if refs := [annotation.ref for page in bound for annotation in page.annotations]:
            entries += f"/Annots[{' '.join(refs)}]"
        return BoundSheet(sheet, file.page_entries(forms) + entries, bound)

    def finish(self) -> Table:
        file, settings = self._file, self._settings
        if self._fields:
            self._fields.finish()
        for subset in self._painter.subsets.values():
            file.add_font(subset.name, subset.embed(file))
        if self._structure:
            self._structure.finish(settings.title)
        preferences = f"<</DisplayDocTitle true/PrintScaling/None/Duplex/{_DUPLEX[settings.flip]}>>"
        file.add_to_catalog(ViewerPreferences=preferences)
        # There are no dates, which an unchanging file could only make up.
        info = {"Title": settings.title, "Author": settings.author, "Producer": "gbts-print"}
        return file.finish(f"<<{''.join(f'/{key}{string(value)}' for key, value in info.items() if value)}>>")

    def _placed(self, anchors: list[Anchor]) -> Iterator[tuple[Ref, float]]:
        for anchor in anchors:
            # A footer, a table's head and each tile repeat theirs, and the first counts.
            if destination := self._unplaced.pop(anchor.name, None):
                if 0 < anchor.level <= _DEEPEST_BOOKMARK and anchor.title:
                    self._depth = min(anchor.level, self._depth + 1)
                    self._file.add_bookmark(anchor.title, self._depth - 1, destination)
                yield destination, anchor.y

    def _annotation(self, item: Link | Widget, structure: Structure, sheet: Ref) -> Annotation:
        ref = self._file.add()
        if isinstance(item, Link):
            own = annotations.link(item, self._destinations)
        else:
            self._fields = self._fields or annotations.Fields(self._file)
            own = self._fields.widget(item, ref)
        key = structure.annotate(item.tag, ref)
        return Annotation(ref, item.area, f"/Type/Annot/F 4/P {sheet}/StructParent {key}{own}")
