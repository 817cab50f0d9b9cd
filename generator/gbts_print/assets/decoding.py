"""JPEG, PNG and WebP files as upright 8-bit pixels in sRGB or grey."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageFile

from gbts_print.document.art import Bitmap
from gbts_print.problems import Source, refusal

MAX_PIXELS = 65_000_000

_SMALLER = "make it smaller: 3,600 pixels fill the length of a page"
_ORIENTATION = 0x0112
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class NamedBitmap(Bitmap, frozen=True, eq=False):
    """Damage may show only when the pixels are wanted, and the message must name the file then."""

    name: str = ""


def name_of(bitmap: Bitmap) -> str:
    return f'"{bitmap.name}"' if isinstance(bitmap, NamedBitmap) else "this picture"


def is_jpeg(data: bytes) -> bool:
    return data.startswith(b"\xff\xd8\xff")


def read_bitmap(data: bytes, source: Source, name: str) -> Bitmap:
    """Reads the header alone."""
    # About damaged metadata, which we drop anyway. It stays set for `decode`, whose threads cannot each set their own.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    with _opened(data, source, f'"{name}"') as image:
        width, height = image.size[:: -1 if _orientation(image) >= 5 else 1]
    return NamedBitmap(width, height, data, source, name=name)


def decode(bitmap: Bitmap, divisor: int) -> Image.Image:
    """The picture at 1/divisor of its width and height, in mode L, LA, RGB or RGBA."""
    with _opened(bitmap.data, bitmap.source, name_of(bitmap)) as file:
        orientation, profile = _orientation(file), file.info.get("icc_profile")
        size = -(-file.width // divisor), -(-file.height // divisor)
        # A JPEG can be decoded straight to a half, a quarter or an eighth.
        file.draft(None, (max(file.width // divisor, 1), max(file.height // divisor, 1)))
        file.decodermaxblock = len(bitmap.data)  # in one call, so that a thread need not queue for Python at each block
        file.load()
        image = _eight_bit(file)
        image = image.resize(size, Image.Resampling.BOX)
    if image.mode in ("LA", "RGBA") and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert(image.mode[:-1])
    if profile:
        image = _in_srgb(image, profile)
    if image.mode == "CMYK":
        image = image.convert("RGB")
    return image.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else image


@contextmanager
def _opened(data: bytes, source: Source, name: str) -> Iterator[ImageFile.ImageFile]:
    reader: type[ImageFile.ImageFile]
    if is_jpeg(data):
        from PIL.JpegImagePlugin import JpegImageFile as reader
    elif data.startswith(b"\x89PNG"):
        from PIL.PngImagePlugin import PngImageFile as reader
    elif data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        from PIL.WebPImagePlugin import WebPImageFile as reader
    else:
        fault = "is not a JPEG, PNG, WebP or SVG picture" if data else "is empty"
        raise refusal(f"{name} {fault}", source, "export it as a PNG or JPEG; changing its name is not enough")
    try:
        image = reader(BytesIO(data))
        most = MAX_PIXELS // (2 if image.format == "WEBP" else 1)  # its decoder holds twice the copies
        if image.width * image.height > most:
            fault = f"is {image.width} × {image.height} pixels, and the most is {most // 10**6} million"
            raise refusal(f"{name} {fault}", source, _SMALLER)
        yield image
    except Image.DecompressionBombError:  # the WebP reader meets Pillow's own, higher limit first
        raise refusal(f"{name} has over {MAX_PIXELS // 10**6} million pixels", source, _SMALLER) from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error):
        raise refusal(f"{name} is damaged or cut short", source, "copy or export the picture again") from None


def _orientation(image: Image.Image) -> int:
    try:
        # A PNG's own method decodes all the pixels, to look for EXIF after them, where viewers ignore it.
        value = Image.Image.getexif(image).get(_ORIENTATION)
    except (SyntaxError, ValueError, struct.error):
        return 1
    return value if isinstance(value, int) and value in _UPRIGHT else 1


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":
        # Pillow's own conversion clips at 255 instead of scaling.
        grey = image.point(lambda value: value / 257 + 0.5).convert("L")
        if (clear := image.info.get("transparency")) is not None:
            grey.putalpha(image.convert("I").point([255 * (value != clear) for value in range(65536)], "L"))
        return grey
    if image.mode == "CMYK":
        return image
    mode = ("L" if image.mode in ("1", "L", "LA") else "RGB") + ("A" if image.has_transparency_data else "")
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    colours = image.convert(image.mode.removesuffix("A"))
    try:
        converted = ImageCms.profileToProfile(
            colours, ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB"), outputMode="RGB"
        )
    except (OSError, ImageCms.PyCMSError):
        return image  # as viewers do with a profile that is damaged or made for other channels
    assert converted is not None
    if colours.mode == "L":
        converted = converted.convert("L")
    if image.mode.endswith("A"):
        converted.putalpha(image.getchannel("A"))
    return converted
