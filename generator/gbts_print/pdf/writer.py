"""Puts painted pages in their places on a canvas, with their links and bookmarks, and saves the file."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct

from gbts_print.document.addresses import quoted_address
from gbts_print.impose.sheets import Placement, Sheet
from gbts_print.layout.pages import Anchor, Link, Tag, Watermark, Widget
from gbts_print.pdf.art import FileArt, form_content
from gbts_print.pdf.blank import blank_canvas
from gbts_print.pdf.canvas_extensions import Extensions, Flate, Ref, string
from gbts_print.pdf.fields import Fields, field_font
from gbts_print.pdf.painter import Painted, Painter
from gbts_print.pdf.shapes import clip_to
from gbts_print.pdf.tags import Structure

_HEADROOM = 12
"""How many points a viewer shows above the place that a link leads to."""
_DEEPEST_BOOKMARK = 2
_DRAWINGS_KEPT = 256
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}


class Settings(Struct, frozen=True):
    title: str
    author: str
    language: str
    tagged: bool = True
    """An untagged file is for the printer alone, so it has no links, fields or bookmarks either."""
    flip: Literal["long", "short"] | None = None


class PdfWriter:
    """Keeps what one file has in common with the next."""

    def __init__(self) -> None:
        self.field_font, self.flate, self.drawn = cache(field_font), Flate(), lru_cache(_DRAWINGS_KEPT)(form_content)

    def write(self, painter: Painter, sheets: Sequence[Sheet], settings: Settings) -> bytes:
        file = _File(painter, sheets, settings, self)
        canvas = file.canvas
        canvas.setTitle(settings.title)
        canvas.setAuthor(settings.author)
        canvas.setProducer("gbts-print")
        preferences = {"DisplayDocTitle": "true", "PrintScaling": "None", "Duplex": _DUPLEX[settings.flip]}
        for name, value in preferences.items():
            canvas.setViewerPreference(name, value)
        for sheet in sheets:
            file.draw(sheet)
        for subset in painter.subsets.values():
            file.extensions.add_font(subset.name, subset.embed(file.extensions))
        if file.fields.refs:
            file.fields.finish(self.field_font())
        if file.structure:
            file.structure.finish(settings.title)
        return bytes(canvas.getpdfdata())


class _File:
    def __init__(self, painter: Painter, sheets: Sequence[Sheet], settings: Settings, writer: PdfWriter) -> None:
        self.canvas = blank_canvas(settings.language)
        self.extensions = Extensions(self.canvas, writer.flate)
        self.fields = Fields(self.canvas, self.extensions)
        self.structure = Structure(self.extensions) if settings.tagged else None
        pages = [placement.page for sheet in sheets for placement in sheet.placements]
        self._painted = painter.painted(pages)
        shown = (passage.art for page in pages for passage in self._painted[page].passages)
        self._art = FileArt(self.canvas, writer.drawn, shown)
        self._anchors = {anchor.name for page in pages for anchor in self._painted[page].anchors}
        self._unmarked = self._anchors.copy()
        self._depth = self._marks = 0

    def draw(self, sheet: Sheet) -> None:
        canvas, structure, bleed = self.canvas, self.structure, sheet.bleed
        canvas.setPageSize((sheet.width, sheet.height))
        canvas.setBleedBox((0, 0, sheet.width, sheet.height) if bleed else None)
        canvas.setTrimBox((bleed, bleed, sheet.width - bleed, sheet.height - bleed) if bleed else None)
        tags: list[tuple[Tag, bool]] = []
        annotations: list[tuple[Tag, Ref]] = []
        self._marks = 0
        for placement in sheet.placements:
            painted, top = self._painted[placement.page], sheet.height - placement.y
            self._place(placement, painted, sheet.height, tags)
            if structure:
                self._bookmark(painted.anchors, top)
                for item in painted.annotations:
                    if ref := self._annotate(item, placement.x, top, structure.next_key + len(annotations)):
                        annotations.append((item.tag, ref))
        canvas.showPage()
        if structure:
            structure.add_sheet(tags, annotations)

    def _place(self, placement: Placement, painted: Painted, height: float, tags: list[tuple[Tag, bool]]) -> None:
        canvas, page = self.canvas, placement.page
        canvas.saveState()
        canvas.translate(0, height)
        clip_to(canvas, placement.clip)
        if placement.upside_down:
            canvas.transform(-1, 0, 0, -1, placement.x + page.width, -placement.y - page.height)
        else:
            canvas.translate(placement.x, -placement.y)
        for passage in painted.passages:
            tag, art = passage.tag if self.structure else None, passage.art
            if tag:
                tags.append((tag, bool(art or passage.content)))
            if not (art or passage.content):
                continue
            opening = f"/{tag.role}<</MCID {self._marks}>>BDC" if tag else "/Artifact BMC"
            self._marks += tag is not None
            if art is None:
                canvas.addLiteral(f"{opening}\n{passage.content}\nEMC")
                continue
            canvas.addLiteral(opening)
            if isinstance(art, Watermark):
                self._watermark(art, passage.content)
            else:
                self._art.show(art)
            canvas.addLiteral("EMC")
        canvas.restoreState()

    def _watermark(self, mark: Watermark, glyphs: str) -> None:
        canvas = self.canvas
        canvas.saveState()
        canvas.translate(mark.x, -mark.y)
        canvas.rotate(mark.angle)
        canvas.setFillAlpha(mark.opacity)
        canvas.addLiteral(glyphs)
        canvas.restoreState()

    def _bookmark(self, anchors: list[Anchor], top: float) -> None:
        for anchor in anchors:
            # A footer, a table's head and each tile repeat theirs, and the first counts.
            if anchor.name in self._unmarked:
                self._unmarked.remove(anchor.name)
                self.canvas.bookmarkPage(anchor.name, "XYZ", top=top - anchor.y + _HEADROOM)
                if 0 < anchor.level <= _DEEPEST_BOOKMARK and anchor.title:
                    self._depth = min(anchor.level, self._depth + 1)
                    self.canvas.addOutlineEntry(anchor.title, anchor.name, self._depth - 1, closed=True)

    def _annotate(self, item: Link | Widget, left: float, top: float, key: int) -> Ref | None:
        if isinstance(item, Widget):
            return self.fields.add(item, left, top, key)
        area, label = item.area, item.label.strip()
        box = left + area.x, top - area.y - area.height, left + area.x + area.width, top - area.y
        if not item.target.startswith("#"):
            self.canvas.linkURL(quoted_address(item.target), box, Contents=string(label))
        elif item.target[1:] in self._anchors:
            self.canvas.linkRect(label, item.target[1:], box, relative=0)
        else:
            return None
        return self.extensions.extend_last_link(F=4, StructParent=key)
