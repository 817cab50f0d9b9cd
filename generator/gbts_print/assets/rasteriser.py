"""Run as a program, on the SVG or PDF on standard input. It imports nothing of ours, to start quickly.

A few lines of either can ask for any amount of time or memory, and only a separate process can be stopped.
"""

import json
import sys
from io import BytesIO
from typing import Any

MAX_MEMORY = 900_000_000


def draw_svg(data: bytes, *font_files: str) -> bytes:
    from resvg_py import svg_to_bytes

    # Both are narrow, so that text set in their place stays inside the picture.
    serif, sans = "Alegreya", "Barlow"
    return svg_to_bytes(
        data.decode(),
        dpi=96,
        skip_system_fonts=True,
        font_files=list(font_files),
        font_family=serif,
        serif_family=serif,  # also what resvg takes for any font that it lacks
        sans_serif_family=sans,
        monospace_family=sans,
        cursive_family=serif,
        fantasy_family=serif,
    )


def describe_pdf(data: bytes) -> bytes:
    """As JSON: the first page's width and height in points, the number of pages, and the fonts that it lacks."""
    from pypdfium2 import PdfFont, PdfiumError, raw

    try:
        page = _first_page(data)
    except PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            return b"null"
        raise
    fonts = (text.get_font() for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    # Every reader has the fourteen standard fonts.
    lacking = {font.get_base_name() for font in fonts if not font.is_embedded} - set(PdfFont.STANDARD_FONTS)
    return json.dumps([*page.get_size(), len(page.pdf), sorted(lacking)]).encode()


def draw_pdf(data: bytes, width: str, height: str) -> bytes:
    from pypdfium2 import PdfBitmap, raw

    size, out = (int(width), int(height)), BytesIO()
    page, bitmap = _first_page(data), PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA, rev_byteorder=True)
    # PdfPage.render would round the size up, and leave a see-through edge.
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    bitmap.to_pil().save(out, "PNG", compress_level=1)
    return out.getvalue()


def _first_page(data: bytes) -> Any:
    """Without its bleed and crop marks."""
    from pypdfium2 import PdfDocument

    document = PdfDocument(data)
    if trim := document[0].get_trimbox(fallback_ok=False):
        document[0].set_cropbox(*trim)
    return document[0]


def main(task: str, *arguments: str) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, resource.getrlimit(resource.RLIMIT_DATA)[1]))
    tasks: dict[str, Any] = {"draw_svg": draw_svg, "describe_pdf": describe_pdf, "draw_pdf": draw_pdf}
    sys.stdout.buffer.write(tasks[task](sys.stdin.buffer.read(), *arguments))


if __name__ == "__main__":
    main(*sys.argv[1:])
