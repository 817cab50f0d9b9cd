"""A Bitmap at the size that a page wants, as bytes to embed."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO

from PIL import Image

from gbts_print.assets.decoding import decode, is_jpeg
from gbts_print.document.art import Bitmap

_WORKING_SIDE = 350
"""Small sizes all come from one decoded copy, at least this long and under twice that. A card's picture needs 331."""
_WORKING_COPIES = 56
"""A picture for each card of a deck, and a few more."""
_MOST_PIXELS_AHEAD = 25_000_000
"""Several larger pictures at once could take a gigabyte."""
_PALEST_BLACK = 140


def render(bitmap: Bitmap, width: int, height: int, *, pale: bool = False) -> bytes:
    """The whole picture in 8-bit sRGB or grey, without metadata: a PNG if it is see-through or flat, else a JPEG."""
    size = max(width, 1), max(height, 1)
    image = _at_least(bitmap, *size)
    lossless = image.has_transparency_data or (not is_jpeg(bitmap.data) and _is_flat(image))
    image = image.resize(size, Image.Resampling.HAMMING)
    if pale:
        lighter = [_PALEST_BLACK + level * (255 - _PALEST_BLACK) // 255 for level in range(256)]
        alpha = list(range(256)) if image.has_transparency_data else []
        image = image.convert("LA" if alpha else "L").point(lighter + alpha)
    image.info = {}
    out = BytesIO()
    if lossless:
        image.save(out, "PNG")
    else:
        image.save(out, "JPEG", quality=88)
    return out.getvalue()


def _at_least(bitmap: Bitmap, width: int, height: int) -> Image.Image:
    if bitmap.scalable:
        from gbts_print.assets.svg.scalable import rasterise

        return decode(rasterise(bitmap, width, height), 1)
    most = max(min(bitmap.width // width, bitmap.height // height), 1)
    divisor = 1 << (most.bit_length() - 1)
    return _working_copy(bitmap) if _working_divisor(bitmap) <= divisor else decode(bitmap, divisor)


def _working_divisor(bitmap: Bitmap) -> int:
    return 1 << (max(max(bitmap.width, bitmap.height) // _WORKING_SIDE, 1).bit_length() - 1)


@lru_cache(_WORKING_COPIES)
def _working_copy(bitmap: Bitmap) -> Image.Image:
    return decode(bitmap, _working_divisor(bitmap))


@contextmanager
def decoding_ahead(bitmaps: Iterable[Bitmap]) -> Iterator[None]:
    """Makes photographs' working copies on other cores while text is set. A damaged one is reported when it is used."""
    modest = (bitmap for bitmap in dict.fromkeys(bitmaps) if bitmap.width * bitmap.height <= _MOST_PIXELS_AHEAD)
    photographs = [bitmap for bitmap in modest if is_jpeg(bitmap.data)][:_WORKING_COPIES]
    pool = ThreadPoolExecutor(max_workers=2)
    try:
        for bitmap in reversed(photographs):  # pages ask for the first ones first, so the two meet only once
            pool.submit(_working_copy, bitmap)
        yield
    finally:
        pool.shutdown(cancel_futures=True)


def _is_flat(image: Image.Image) -> bool:
    """Whether a few colours make up most of it, as in line art, whose edges a JPEG would smear."""
    sample = image.resize((64, 64), Image.Resampling.NEAREST)
    counts = sorted((count for count, _ in sample.getcolors(64 * 64) or ()), reverse=True)
    return sum(counts[:12]) > 0.7 * 64 * 64
