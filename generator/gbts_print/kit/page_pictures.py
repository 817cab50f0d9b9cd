"""Pages → pictures, by way of a real PDF, so that a picture shows just what would print."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL import Image

from gbts_print.impose.sheets import Sheet, singles
from gbts_print.layout.pages import Page
from gbts_print.layout.paper import Size
from gbts_print.pdf.painter import PIXELS_PER_INCH, Painter
from gbts_print.pdf.writer import PdfWriter, Settings

Pixels = tuple[int, int]


def draw_sheets(sheets: Sequence[Sheet], pixels: Pixels, painter: Painter | None = None) -> Iterator[Image.Image]:
    """Each at exactly this size, which must be of the sheets' shape. Their own piece's painter saves painting again."""
    return (picture.convert("RGB") for picture in _rendered(sheets, pixels, painter))


def draw_pages(
    pages: Sequence[Page], width: int, paper: Size | None = None, painter: Painter | None = None
) -> list[Image.Image]:
    return list(draw_sheets(*sheets_at(pages, width, paper), painter))


def sheets_at(pages: Sequence[Page], width: int, paper: Size | None = None) -> tuple[list[Sheet], Pixels]:
    """In the middle of that paper, or else cut at their own edges, in the shape of a whole number of pixels."""
    size = paper or Size("", pages[0].width, pages[0].height)
    height = round(width * size.height / size.width)
    return singles(pages, Size("", size.width, size.width * height / width)), (width, height)


def jpeg(sheet: Sheet, pixels: Pixels, painter: Painter) -> bytes:
    """For a very large picture: it is compressed where PDFium drew it, and a PNG would need a copy."""
    file = BytesIO()
    for picture in _rendered([sheet], pixels, painter):
        picture.save(file, "JPEG", quality=90, subsampling="4:4:4")
    return file.getvalue()


def _rendered(sheets: Sequence[Sheet], pixels: Pixels, painter: Painter | None) -> Iterator[Image.Image]:
    """Each is a view of PDFium's own pixels."""
    painter = painter or Painter(placement.page for sheet in sheets for placement in sheet.placements)
    with closing(
        pypdfium2.PdfDocument(PdfWriter().write(painter, sheets, Settings("", "", "en", tagged=False)))
    ) as pdf:
        for at in range(len(pdf)):
            with closing(pdf[at]) as page:
                # PDFium rounds each side up to a whole pixel, and fits the page to that.
                scale = min((wanted - 0.01) / side for wanted, side in zip(pixels, page.get_size(), strict=True))
                with closing(page.render(scale, rev_byteorder=True, prefer_bgrx=True)) as bitmap:
                    yield bitmap.to_pil()


def png(picture: Image.Image) -> bytes:
    file = BytesIO()
    # Harder compression takes twice as long to save a tenth.
    picture.save(file, "PNG", compress_level=2, dpi=(PIXELS_PER_INCH, PIXELS_PER_INCH))
    return file.getvalue()
