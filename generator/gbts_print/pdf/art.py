"""Shows drawings and bitmaps in a file, which holds each once however often it is shown."""

import math
from collections.abc import Callable, Iterable

from reportlab.pdfgen.canvas import Canvas

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.layout.pages import Inking, PlacedBitmap, PlacedDrawing
from gbts_print.pdf.blank import blank_canvas
from gbts_print.pdf.canvas_extensions import image_reader
from gbts_print.pdf.painter import PIXELS_PER_INCH
from gbts_print.pdf.shapes import clip_to, draw_art


class FileArt:
    def __init__(self, canvas: Canvas, drawn: Callable[[Drawing, Inking], bytes], shown: Iterable[object]) -> None:
        self._canvas, self._drawn = canvas, drawn
        self._sizes: dict[tuple[Bitmap, bool], tuple[int, int]] = {}
        """The pixels that each one's largest showing needs."""
        for item in shown:
            if isinstance(item, PlacedBitmap):
                key = item.bitmap, item.pale
                self._sizes[key] = max(self._sizes.get(key, (1, 1)), _pixels_for(item))
        if len(self._sizes) > 1:
            from gbts_print.assets.bitmaps import render_ahead

            render_ahead(self._sizes)
        self._names: dict[tuple[Drawing | Bitmap, Inking | bool], str] = {}

    def show(self, item: PlacedDrawing | PlacedBitmap) -> None:
        canvas, area = self._canvas, item.area
        canvas.saveState()
        clip_to(canvas, item.clip)
        if any(item.mirrored):
            across, down = item.mirrored
            x, y = 2 * area.x + area.width, -2 * area.y - area.height
            canvas.transform(-1 if across else 1, 0, 0, -1 if down else 1, x * across, y * down)
        if isinstance(item, PlacedDrawing):
            drawing = item.drawing
            canvas.transform(area.width / drawing.width, 0, 0, -area.height / drawing.height, area.x, -area.y)
            canvas.doForm(self._names.get((drawing, item.inking)) or self._add_form(drawing, item.inking))
        else:
            canvas.transform(area.width, 0, 0, area.height, area.x, -area.y - area.height)
            self._show_bitmap(item.bitmap, item.pale)
        canvas.restoreState()

    def _add_form(self, art: Drawing, inking: Inking) -> str:
        name = self._names[art, inking] = f"Art{len(self._names)}"
        spill = 0.02 * max(art.width, art.height) if inking.outline else 0  # an outline on the edge is half outside it
        self._canvas.beginForm(name, -spill, -spill, art.width + spill, art.height + spill)
        self._canvas.endForm(stream=self._drawn(art, inking))
        return name

    def _show_bitmap(self, bitmap: Bitmap, pale: bool) -> None:
        if name := self._names.get((bitmap, pale)):
            self._canvas.doForm(name)  # `drawImage` would go through all its pixels again, to find this name
            return
        from gbts_print.assets.bitmaps import render

        image, told = image_reader(render(bitmap, *self._sizes[bitmap, pale], pale=pale)), {"name": ""}
        self._canvas.drawImage(image, 0, 0, 1, 1, mask="auto", extraReturn=told)
        self._names[bitmap, pale] = told["name"]


def form_content(art: Drawing, inking: Inking) -> bytes:
    canvas = blank_canvas()
    draw_art(canvas, art, inking)
    return str(canvas.getCurrentPageContent()).encode()


def _pixels_for(item: PlacedBitmap) -> tuple[int, int]:
    bitmap = item.bitmap
    scale = item.area.width / 72 * PIXELS_PER_INCH / bitmap.width
    scale = scale if bitmap.scalable else min(scale, 1)
    return max(math.floor(bitmap.width * scale), 1), max(math.floor(bitmap.height * scale), 1)
