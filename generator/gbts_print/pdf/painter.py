"""Turns a piece's pages into PDF operators once, for all the files that show them."""

import math
from collections.abc import Iterable

from msgspec import Struct

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.document.look import Rgb
from gbts_print.layout.pages import (
    Anchor,
    Area,
    Blank,
    Inking,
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
    Widget,
)
from gbts_print.pdf import paths
from gbts_print.pdf.fonts import Subset
from gbts_print.pdf.objects import Encoded, image, show_form, stream
from gbts_print.text.fonts import EM, EMBOLDEN, SLANT, Face, Font

PIXELS_PER_INCH = 300


class Form(Struct, eq=False):
    """Art that a file holds once however often it is shown."""

    name: str
    art: Drawing | Bitmap
    scale: float = 0
    """For a bitmap: the share of its pixels across that its largest showing needs."""
    pale: bool = False
    encoded: Encoded = b""


class Painted:
    """One page's operators, in passages: a passage is all that is painted in one go for one tag."""

    def __init__(self) -> None:
        self.tags: list[tuple[Tag, bool]] = []
        """In reading order, each with whether it has a passage here."""
        self.forms: dict[str, Form] = {}
        self.anchors: list[Anchor] = []
        self.annotations: list[Link | Widget] = []
        self._steps: list[str] = []
        self._openings: list[tuple[int, str]] = []
        self._tag: Tag | None = None
        self._bodies: dict[int, bytes] = {}

    def add(self, step: str, tag: Tag | None) -> None:
        steps = self._steps
        if tag is not self._tag or not steps:
            self._tag = tag
            if steps:
                steps.append("EMC")
            if tag is not None:
                self._openings.append((len(steps), tag.role))
                self.tags.append((tag, True))
            steps.append("/Artifact BMC")  # for a tag, its own mark takes this place
        steps.append(step)

    def body(self, first_mark: int) -> bytes:
        """Its content stream, with the tagged passages numbered from `first_mark`. Files for other papers share it."""
        if first_mark not in self._bodies:
            steps = [*self._steps, "EMC"] if self._steps else []
            for mark, (at, role) in enumerate(self._openings, first_mark):
                steps[at] = f"/{role}<</MCID {mark}>>BDC"
            self._bodies[first_mark] = stream("\n".join(steps).encode("latin-1"))
        return self._bodies[first_mark]


class Painter:
    def __init__(self, pages: Iterable[Page]) -> None:
        self.subsets: dict[Font, Subset] = {}
        self._forms: dict[tuple[Drawing | Bitmap, Inking | None], Form] = {}
        self._voices: dict[tuple[Face, float, Rgb], tuple[Subset, str, str]] = {}
        self._pages: dict[Page, Painted] = {}
        for page in pages:
            self.painted(page)

    def painted(self, page: Page) -> Painted:
        if page not in self._pages:
            self._pages[page] = Painted()
            self._paint(page.items, self._pages[page])
        return self._pages[page]

    def _paint(self, items: list[Placed], into: Painted, before: str = "", after: str = "") -> None:
        for item in items:
            if isinstance(item, Run):
                into.add(before + self._run(item) + after, item.tag)
                continue
            match item:
                case PlacedDrawing() | PlacedBitmap():
                    step, form = self._art(item)
                    into.add(before + step + after, item.tag)
                    into.forms[form.name] = form
                case Panel():
                    into.add(before + paths.panel(item) + after, None)
                case Rule():
                    into.add(before + paths.rule(item) + after, None)
                case UpsideDown(area):
                    turn = f"q -1 0 0 -1 {2 * area.x + area.width:.2f} {-2 * area.y - area.height:.2f} cm "
                    self._paint(item.items, into, before + turn, after + " Q")
                case Anchor():
                    into.anchors.append(item)
                case Link():
                    into.annotations.append(item)
                case Widget():
                    into.annotations.append(item)
                    into.tags.append((item.tag, False))
                case Blank():
                    into.tags.append((item.tag, False))

    def _run(self, run: Run) -> str:
        voice = run.face, run.size, run.colour
        subset, opening, closing = self._voices.get(voice) or self._voices.setdefault(voice, self._voice(*voice))
        return f"{opening}{run.x:.2f} {-run.y:.2f} Tm{subset.show(run)}{closing}"

    def _voice(self, face: Face, size: float, rgb: Rgb) -> tuple[Subset, str, str]:
        """A run's font, and the operators that go before its place and after its glyphs."""
        if face.font not in self.subsets:
            self.subsets[face.font] = Subset(face.font, f"F{len(self.subsets) + 1}")
        subset, colour = self.subsets[face.font], paths.rgb(rgb)
        opening, closing = f"BT/{subset.name} {size:.2f} Tf {colour} rg 1 0 {SLANT if face.slant else 0} 1 ", " ET"
        if face.tracking:
            # Given as kerning instead, it would be read as a space between every two letters.
            opening, closing = f"{face.tracking * size / EM:.3f} Tc {opening}", f"{closing} 0 Tc"
        if face.embolden:
            opening, closing = f"q 2 Tr {colour} RG {size * EMBOLDEN:.2f} w {opening}", f"{closing} Q"
        return subset, opening, closing

    def _art(self, item: PlacedDrawing | PlacedBitmap) -> tuple[str, Form]:
        area = item.area
        key = (item.drawing, item.inking) if isinstance(item, PlacedDrawing) else (item.bitmap, None)
        form = self._forms.get(key)
        if form is None:
            form = self._forms[key] = Form(f"Art{len(self._forms)}", key[0])
        if isinstance(item, PlacedDrawing):
            form.encoded = form.encoded or _vector_form(item.drawing, item.inking)
            across, down = area.width / form.art.width, area.height / form.art.height
            matrix = f"{across:.6f} 0 0 {-down:.6f} {area.x:.2f} {-area.y:.2f}"
        else:
            form.scale, form.pale = max(form.scale, area.width / 72 * PIXELS_PER_INCH / form.art.width), item.pale
            matrix = f"{area.width:.2f} 0 0 {area.height:.2f} {area.x:.2f} {-area.y - area.height:.2f}"
        return f"q {clip(item.clip)}{matrix} cm {show_form(form.name)} Q", form


def clip(area: Area | None) -> str:
    return f"{paths.rectangle(area)} W n " if area else ""


def _vector_form(art: Drawing, inking: Inking) -> bytes:
    spill = 0.02 * max(art.width, art.height) if inking.outline else 0  # an outline along the edge is half outside it
    box = f"{-spill:.3f} {-spill:.3f} {art.width + spill:.3f} {art.height + spill:.3f}"
    return stream(paths.drawing(art, inking).encode(), f"/Type/XObject/Subtype/Form/Resources<<>>/BBox[{box}]")


def encoded(form: Form) -> Encoded:
    """A bitmap is left until now, when its largest showing is known."""
    art = form.art
    if not form.encoded and isinstance(art, Bitmap):
        from gbts_print.assets.bitmaps import render

        scale = form.scale if art.scalable else min(form.scale, 1)
        size = (max(math.floor(side * scale), 1) for side in (art.width, art.height))
        form.encoded = image(render(art, *size, pale=form.pale))
    return form.encoded
