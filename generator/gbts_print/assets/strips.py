"""Resizes a picture strip by strip. Converting and resizing the whole at once would take three more copies of it."""

import math
from collections.abc import Callable
from io import BytesIO

from msgspec import Struct
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile, get_sampling

_STRIP_PIXELS = 500_000
_LARGE_PIXELS = 6_000_000
_HALF_SIZE_COLOUR = 2
"""Pillow's number for 4:2:0, in which phones save."""

Size = tuple[int, int]


class Strips(Struct, frozen=True):
    size: Size
    between: Callable[[int, int], Image.Image]
    """Gives the rows from a top to a bottom."""

    def resized(self, size: Size, convert: Callable[[Image.Image], Image.Image]) -> Image.Image:
        (width, height), step = size, self.size[1] / size[1]
        count, margin = max(int(_STRIP_PIXELS / self.size[0] / step), 1), math.ceil(step) + 1
        result = Image.new(convert(self.between(0, 1)).mode, size)
        for first in range(0, height, count):
            last = min(first + count, height)
            top = max(int(first * step) - margin, 0)
            strip = convert(self.between(top, min(int(last * step) + margin, self.size[1])))
            box = 0, first * step - top, strip.width, min(last * step - top, strip.height)
            result.paste(strip.resize((width, last - first), Image.Resampling.HAMMING, box), (0, first))
        return result


def strips_of(image: Image.Image, data: bytes, least: Size) -> Strips:
    """Decodes the opened `image`, at the `least` size or larger."""
    if image.format == "HEIF":
        return _heif_strips(data)
    if isinstance(image, JpegImageFile):
        image.decodermaxblock = len(data)  # in one call, so that a thread need not queue for Python at each block
        is_whole = image.width < 2 * least[0] or image.height < 2 * least[1]
        if is_whole and image.width * image.height > _LARGE_PIXELS and get_sampling(image) == _HALF_SIZE_COLOUR:
            return _large_jpeg_strips(image, data)
        image.draft(None, least)  # it can be decoded straight to a half, a quarter or an eighth
    image.load()
    return Strips(image.size, lambda top, bottom: image.crop((0, top, image.width, bottom)))


def _large_jpeg_strips(light: JpegImageFile, data: bytes) -> Strips:
    """Its light and its colour apart, each at the size that the file holds, take half the memory."""
    colour = JpegImageFile(BytesIO(data))
    colour.draft("YCbCr", (light.width // 2, light.height // 2))
    light.draft("L", None)

    def between(top: int, bottom: int) -> Image.Image:
        level = light.crop((0, top, light.width, bottom))
        box = 0, top / 2, light.width / 2, bottom / 2
        _, blue, red = colour.resize(level.size, Image.Resampling.BILINEAR, box).split()
        return Image.merge("YCbCr", (level, blue, red))

    return Strips(light.size, between)


def _heif_strips(data: bytes) -> Strips:
    """From the decoder's own pixels, of which Pillow would make a larger copy."""
    from pi_heif import open_heif

    heif = open_heif(BytesIO(data), remove_stride=False)
    pixels, mode, stride = heif.data, heif.mode, heif.stride

    def between(top: int, bottom: int) -> Image.Image:
        size = heif.size[0], bottom - top
        return Image.frombytes(mode, size, pixels[top * stride : bottom * stride], "raw", mode, stride)

    return Strips(heif.size, between)
