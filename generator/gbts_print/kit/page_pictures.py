"""Pages → pictures, by way of a real PDF, so that a picture shows just what would print."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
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
_ENCODERS = 2


def draw_sheets(sheets: Sequence[Sheet], pixels: Pixels) -> Iterator[Image.Image]:
    """Each at exactly this size, which must be of the sheets' shape."""
    painter = Painter(placement.page for sheet in sheets for placement in sheet.placements)
    with closing(
        pypdfium2.PdfDocument(PdfWriter().write(painter, sheets, Settings("", "", "en", tagged=False)))
    ) as pdf:
        for at in range(len(pdf)):
            with closing(pdf[at]) as page:
                # PDFium rounds each side up to a whole pixel, and fits the page to that.
                scale = min((wanted - 0.01) / side for wanted, side in zip(pixels, page.get_size(), strict=True))
                with closing(page.render(scale)) as bitmap:
                    yield bitmap.to_pil().convert("RGB")


def draw_pages(pages: Sequence[Page], width: int, paper: Size | None = None) -> list[Image.Image]:
    """In the middle of that paper, or else cut at their own edges."""
    size = paper or Size("", pages[0].width, pages[0].height)
    height = round(width * size.height / size.width)
    return list(draw_sheets(singles(pages, Size("", size.width, size.width * height / width)), (width, height)))


def pngs(pictures: Iterable[Image.Image]) -> Iterator[bytes]:
    """Compresses a few pictures at a time while the next is being drawn."""
    with ThreadPoolExecutor(_ENCODERS) as pool:
        pending: deque[Future[bytes]] = deque()
        for picture in pictures:
            pending.append(pool.submit(png, picture))
            if len(pending) > _ENCODERS:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def png(picture: Image.Image) -> bytes:
    file = BytesIO()
    # Harder compression takes twice as long to save a tenth.
    picture.save(file, "PNG", compress_level=3, dpi=(PIXELS_PER_INCH, PIXELS_PER_INCH))
    return file.getvalue()
