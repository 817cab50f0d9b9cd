"""Opens a file of pixels with the reader that its first bytes call for, and within the limit on pixels."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO

from PIL import Image, ImageFile

from gbts_print.assets.picture_file import PictureFile

MAX_PIXELS = 65_000_000

_SMALLER = "make it smaller: 3,600 pixels fill the length of a page"
_EXPORT = "export it as a PNG or JPEG"
_HUNGRY = frozenset({"WEBP", "AVIF"})
"""Their decoders hold twice the copies."""
_DAMAGE = OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, RuntimeError, OverflowError, struct.error


@contextmanager
def opened(data: bytes, file: PictureFile) -> Iterator[ImageFile.ImageFile]:
    """Damage that shows within the block is refused too."""
    # About damaged metadata, which we drop anyway. It stays set, since threads cannot each set their own.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    try:
        image = _reader(data, file)(BytesIO(data))
        most = MAX_PIXELS // (2 if image.format in _HUNGRY else 1)
        if image.width * image.height > most:
            fault = f"is {image.width} × {image.height} pixels, and the most is {most // 10**6} million"
            raise file.refusal(fault, _SMALLER)
        with closing(image):  # some readers refer to themselves, and a build runs without the cycle collector
            yield image
    except Image.DecompressionBombError:  # some readers meet Pillow's own, higher limit first
        raise file.refusal(f"has over {MAX_PIXELS // 10**6} million pixels", _SMALLER) from None
    except _DAMAGE:
        raise file.refusal("is damaged or cut short", f"copy it again, or {_EXPORT}") from None


def _reader(data: bytes, file: PictureFile) -> type[ImageFile.ImageFile]:
    """Not `Image.open`, which would offer a stranger's file to every reader that Pillow has."""
    reader: type[ImageFile.ImageFile]
    brands = data[8 : min(int.from_bytes(data[:4]), 256)] if data[4:8] == b"ftyp" else b""
    if data.startswith(b"\xff\xd8\xff"):
        from PIL.JpegImagePlugin import JpegImageFile as reader
    elif data.startswith(b"\x89PNG"):
        from PIL.PngImagePlugin import PngImageFile as reader
    elif data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        from PIL.WebPImagePlugin import WebPImageFile as reader
    elif data.startswith(b"GIF8"):
        from PIL.GifImagePlugin import GifImageFile as reader
    elif data.startswith(b"BM"):
        from PIL.BmpImagePlugin import BmpImageFile as reader
    elif data.startswith((b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")):
        from PIL.TiffImagePlugin import TiffImageFile as reader
    elif data.startswith(b"8BPS"):
        from gbts_print.assets.photoshop import check_photoshop

        check_photoshop(data, file)
        from PIL.PsdImagePlugin import PsdImageFile as reader
    elif b"avif" in brands or b"avis" in brands:
        from PIL.AvifImagePlugin import AvifImageFile as reader
    elif any(brand in brands for brand in (b"hei", b"hev", b"mif1", b"msf1")):
        from pi_heif import HeifImageFile

        reader = HeifImageFile
    else:
        fault = "is not a JPEG, PNG, SVG, PDF, WebP, HEIC, AVIF, GIF, TIFF, BMP or PSD picture" if data else "is empty"
        raise file.refusal(fault, f"{_EXPORT}; changing its name is not enough")
    return reader
