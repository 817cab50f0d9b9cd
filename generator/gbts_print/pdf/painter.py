"""Paints each of a piece's pages once, for all the files that show it."""

from collections.abc import Iterable

from msgspec import Struct
from reportlab.pdfgen.canvas import Canvas

from gbts_print.document.look import Rgb
from gbts_print.layout.pages import (
    Anchor,
    Blank,
    Link,
    Page,
    Panel,
    Placed,
    PlacedBitmap,
    PlacedDrawing,
    Rule,
    Run,
    Tag,
    UpsideDown,
    Watermark,
    Widget,
)
from gbts_print.pdf import shapes
from gbts_print.pdf.blank import blank_canvas
from gbts_print.pdf.fonts import Subset
from gbts_print.text.fonts import EMBOLDEN, Face, Font

PIXELS_PER_INCH = 300
_CUT = "%cut"
"""A comment between two passages, at which a page's content is taken apart."""


class Passage(Struct, gc=False):
    """All that is painted in one go for one tag. Art belongs to a file, so each file has to draw that for itself."""

    tag: Tag | None
    art: PlacedDrawing | PlacedBitmap | Watermark | None = None
    content: str = ""


class Painted(Struct):
    passages: list[Passage]
    """In reading order. One that is empty only holds its tag's place."""
    anchors: list[Anchor]
    annotations: list[Link | Widget]


class Painter:
    """Codes are given to glyphs as they are met, so all the pages are painted in order before any file is written."""

    def __init__(self, pages: Iterable[Page]) -> None:
        self.subsets: dict[tuple[Font, int], Subset] = {}
        self._waiting = list(pages)
        self._pages: dict[Page, Painted] = {}
        self._inks: dict[tuple[Face, float, Rgb], tuple[Subset, str, str]] = {}

    def painted(self, pages: Iterable[Page]) -> dict[Page, Painted]:
        for page in (*self._waiting, *pages):
            if page not in self._pages:
                canvas, painted = blank_canvas(), Painted([], [], [])
                self._paint(page.items, canvas, painted)
                contents = canvas.getCurrentPageContent().split(_CUT)[1:]
                for passage, content in zip(painted.passages, contents, strict=True):
                    passage.content = content.strip()
                self._pages[page] = painted
        self._waiting.clear()
        return self._pages

    def _paint(self, items: list[Placed], canvas: Canvas, into: Painted) -> None:
        passages = into.passages

        def begin(tag: Tag | None, art: PlacedDrawing | PlacedBitmap | Watermark | None = None) -> None:
            if art or not passages or passages[-1].tag is not tag or passages[-1].art:
                passages.append(Passage(tag, art))
                canvas.addLiteral(_CUT)

        for item in items:
            match item:
                case Run():
                    begin(item.tag)
                    canvas.addLiteral(self._run(item))
                case Panel():
                    begin(None)
                    shapes.draw_panel(canvas, item)
                case Rule():
                    begin(None)
                    shapes.draw_rule(canvas, item)
                case PlacedDrawing() | PlacedBitmap():
                    begin(item.tag, item)
                case Watermark():
                    begin(None, item)
                    for run in item.runs:
                        canvas.addLiteral(self._run(run))
                case UpsideDown(area):
                    # Half a turn undoes itself. A saved state could not span passages, which must nest properly.
                    for inner in (item.items, []):
                        begin(None)
                        canvas.transform(-1, 0, 0, -1, 2 * area.x + area.width, -2 * area.y - area.height)
                        self._paint(inner, canvas, into)
                case Anchor():
                    into.anchors.append(item)
                case Link():
                    into.annotations.append(item)
                case Widget():
                    into.annotations.append(item)
                    begin(item.tag)
                case Blank():
                    begin(item.tag)

    def _run(self, run: Run) -> str:
        ink = run.face, run.size, run.colour
        subset, opening, closing = self._inks.get(ink) or self._inks.setdefault(ink, self._ink(*ink))
        return f"{opening}{subset.show(run)}{closing}"

    def _ink(self, face: Face, size: float, rgb: Rgb) -> tuple[Subset, str, str]:
        """A run's font, and the operators that go before and after its glyphs."""
        key = face.font, face.tracking
        if key not in self.subsets:
            self.subsets[key] = Subset(face.font, f"S{len(self.subsets) + 1}", face.tracking)
        subset, colour = self.subsets[key], " ".join(map(str, shapes.shares(rgb)))
        opening, closing = f"BT/{subset.name} {size:.2f} Tf {colour} rg ", " ET"
        if face.embolden:
            opening, closing = f"q 2 Tr []0 d {colour} RG {size * EMBOLDEN:.2f} w {opening}", f"{closing} Q"
        return subset, opening, closing
