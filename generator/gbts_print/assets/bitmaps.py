"""A Bitmap at the size that a page wants, as bytes to embed."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeGuard

from PIL import Image

from gbts_print.assets.decoding import decode
from gbts_print.assets.encoding import encode
from gbts_print.assets.picture_file import FileBitmap
from gbts_print.assets.strips import Size
from gbts_print.document.art import Bitmap

_WORKING_SIDE = 750
"""Small sizes all come from one decoded copy, at most this long. One across a card or in the gallery needs 660."""
_MOST_AHEAD = 32
_MOST_PIXELS_AHEAD = 25_000_000
"""Several larger pictures at once could take a gigabyte."""


def render(bitmap: Bitmap, width: int, height: int, *, pale: bool = False) -> bytes:
    """The whole picture in 8-bit sRGB or grey, without metadata: a PNG if it is see-through or flat, else a JPEG."""
    assert isinstance(bitmap, FileBitmap)
    size = max(width, 1), max(height, 1)
    return bitmap.file.cache.results.get(
        ("encoded", bitmap.file.digest, size, pale),
        lambda: encode(_pixels(bitmap, size), was_jpeg=bitmap.format == "JPEG", pale=pale),
        len,
    )


def _pixels(bitmap: FileBitmap, size: Size) -> Image.Image:
    if bitmap.scalable:
        from gbts_print.assets.rasterising import rasterise

        return decode(rasterise(bitmap, *size), bitmap.file, size)
    if all(side <= working for side, working in zip(size, _working_size(bitmap), strict=True)):
        return Image.frombytes(*_working_copy(bitmap)).resize(size, Image.Resampling.HAMMING)
    return decode(bitmap.file.content(), bitmap.file, size)


def _working_size(bitmap: Bitmap) -> Size:
    scale = min(_WORKING_SIDE / max(bitmap.width, bitmap.height), 1)
    return max(round(bitmap.width * scale), 1), max(round(bitmap.height * scale), 1)


def _working_copy(bitmap: FileBitmap) -> tuple[str, Size, bytes]:
    def decoded() -> tuple[str, Size, bytes]:
        image = decode(bitmap.file.content(), bitmap.file, _working_size(bitmap))
        return image.mode, image.size, image.tobytes()  # Pillow would keep four bytes for a pixel's three

    return bitmap.file.cache.working_copies.get(bitmap.file.digest, decoded, lambda copy: len(copy[2]))


@contextmanager
def decoding_ahead(bitmaps: Iterable[Bitmap]) -> Iterator[None]:
    """Makes photographs' working copies on other cores while text is set. A damaged one is reported when it is used."""
    photographs = [bitmap for bitmap in dict.fromkeys(bitmaps) if _is_light(bitmap)]
    pool = ThreadPoolExecutor(max_workers=2)
    try:
        # Pages ask for the first ones first, so the two meet only once.
        for bitmap in reversed(photographs[:_MOST_AHEAD]):
            if bitmap.file.digest not in bitmap.file.cache.working_copies:
                pool.submit(_working_copy, bitmap)
        yield
    finally:
        pool.shutdown(cancel_futures=True)


def render_ahead(sizes: Mapping[tuple[Bitmap, bool], Size]) -> None:
    """Renders photographs, pale or not, two at a time, for `render` to find. It reports a damaged one."""
    with ThreadPoolExecutor(max_workers=2) as pool:
        for (bitmap, pale), size in sizes.items():
            if _is_light(bitmap):
                pool.submit(render, bitmap, *size, pale=pale)


def _is_light(bitmap: Bitmap) -> TypeGuard[FileBitmap]:
    is_small = bitmap.width * bitmap.height <= _MOST_PIXELS_AHEAD
    return isinstance(bitmap, FileBitmap) and bitmap.format == "JPEG" and is_small
