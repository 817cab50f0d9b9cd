"""Turns a piece's pages into PDF operators once, for all the files that show them."""

import math
from collections.abc import Iterable
from io import BytesIO
from itertools import count

from msgspec import Struct
from reportlab.lib.utils import ImageReader

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.layout.fonts import EM, EMBOLDEN, SLANT, Font, Shaped
from gbts_print.layout.pages import (
    Anchor,
    Area,
    Blank,
    Inking,
    Item,
    Link,
    Page,
    Panel,
    PlacedBitmap,
    PlacedDrawing,
    Rule,
    Run,
    Tag,
    UpsideDown,
    Widget,
)
from gbts_print.pdf import paths
from gbts_print.pdf.fonts import RISE, STRETCH, Subset
from gbts_print.pdf.objects import PdfFile, show_form, stream

PIXELS_PER_INCH = 300


class Form(Struct, eq=False):
    """Art that a file holds once however often it is shown."""

    name: str
    art: Drawing | Bitmap
    scale: float = 0
    """For a bitmap: the share of its pixels across that its largest showing needs."""
    pale: bool = False
    encoded: bytes = b""
    """A drawing's stream, or a bitmap's file."""


class Passage(Struct):
    """What is painted in one go for one tag."""

    tag: Tag | None
    steps: list[str]
    forms: list[Form]


class Body(Struct, frozen=True):
    """A page's content stream."""

    data: bytes
    forms: list[Form]


class Painted(Struct):
    passages: list[Passage]
    actions: list[Anchor | Link | Widget]
    _bodies: dict[int, Body] = {}

    def body(self, first_mark: int) -> Body:
        """With its tagged passages numbered from `first_mark`. Files for other papers share it."""
        if first_mark not in self._bodies:
            lines, forms, marks = [], [], count(first_mark)
            for passage in self.passages:
                if passage.steps:
                    lines.append(f"/{passage.tag.role}<</MCID {next(marks)}>>BDC" if passage.tag else "/Artifact BMC")
                    lines += passage.steps
                    lines.append("EMC")
                    forms += passage.forms
            self._bodies[first_mark] = Body(stream("\n".join(lines).encode()), list(dict.fromkeys(forms)))
        return self._bodies[first_mark]


class Painter:
    def __init__(self, pages: Iterable[Page]) -> None:
        self.subsets: dict[Font, Subset] = {}
        self._forms: dict[tuple[Drawing | Bitmap, Inking | None], Form] = {}
        self._words: dict[Shaped, str] = {}
        self._pages: dict[Page, Painted] = {}
        for page in pages:
            self.painted(page)

    def painted(self, page: Page) -> Painted:
        if page not in self._pages:
            self._pages[page] = Painted([], [])
            self._paint(page.items, self._pages[page])
        return self._pages[page]

    def _paint(self, items: list[Item], into: Painted, before: str = "", after: str = "") -> None:
        passages = into.passages
        for item in items:
            tag = form = None
            match item:
                case Run():
                    tag, step = item.tag, self._run(item)
                case Panel():
                    step = paths.panel(item)
                case Rule():
                    step = paths.rule(item)
                case PlacedDrawing() | PlacedBitmap():
                    tag, (step, form) = item.tag, self._art(item)
                case UpsideDown(area):
                    turn = f"q -1 0 0 -1 {2 * area.x + area.width:.2f} {-2 * area.y - area.height:.2f} cm "
                    self._paint(item.items, into, before + turn, after + " Q")
                    continue
                case _:
                    if not isinstance(item, Blank):
                        into.actions.append(item)
                    if isinstance(item, Blank | Widget):
                        passages.append(Passage(item.tag, [], []))
                    continue
            if not passages or passages[-1].tag is not tag:
                passages.append(Passage(tag, [], []))
            passages[-1].steps.append(f"{before}{step}{after}" if before else step)
            if form:
                passages[-1].forms.append(form)

    def _run(self, run: Run) -> str:
        face, size, words = run.face, run.size, self._words
        subset = self.subsets.get(face.font)
        if subset is None:
            subset = self.subsets[face.font] = Subset(face.font, f"F{len(self.subsets) + 1}")
        text = "".join([words.get(shaped) or words.setdefault(shaped, subset.encode(shaped)) for shaped in run.shapes])
        if "{" in text:
            text = RISE.sub(lambda rise: f"{int(rise[1]) * size / EM:.2f}", text)
        text = text.replace(STRETCH, f">{-run.stretch * EM / size:.1f}<" if run.stretch else "")
        array = f"[<{text}>]".replace("<>", " ")
        colour = paths.rgb(run.colour)
        matrix = f"1 0 {SLANT if face.slant else 0} 1 {run.x:.2f} {-run.y:.2f} Tm"
        shown = f"BT/{subset.name} {size:.2f} Tf {colour} rg {matrix}{array}TJ ET"
        if tracking := face.tracking:
            # Given as kerning instead, it would be read as a space between every two letters.
            shown = f"{tracking * size / EM:.3f} Tc {shown} 0 Tc"
        return f"q 2 Tr {colour} RG {size * EMBOLDEN:.2f} w {shown} Q" if face.embolden else shown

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


def define(file: PdfFile, form: Form) -> None:
    art = form.art
    if isinstance(art, Drawing):
        file.add_form(form.name, form.encoded)
        return
    from gbts_print.assets.bitmaps import render

    scale = form.scale if art.scalable else min(form.scale, 1)
    size = (max(math.floor(side * scale), 1) for side in (art.width, art.height))
    form.encoded = form.encoded or render(art, *size, pale=form.pale)
    file.beginForm(form.name, 0, 0, 1, 1)
    file.drawImage(ImageReader(BytesIO(form.encoded)), 0, 0, 1, 1, mask="auto")
    file.endForm()
