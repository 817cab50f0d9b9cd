"""What Pillow leaves to its caller in a PSD file. It reads the flattened copy that follows the layers."""

import struct

from PIL import Image, ImageChops
from PIL.PsdImagePlugin import PsdImageFile

from gbts_print.assets.picture_file import PictureFile

_RESOLUTION, _VERSION_INFO = 1005, 1057
_MULTICHANNEL = 7


def check_photoshop(data: bytes, file: PictureFile) -> None:
    version, bits, mode = struct.unpack_from(">4xH16xHH", data)
    if version != 1 or bits > 8 or mode == _MULTICHANNEL:
        fault = "is a Photoshop file of a kind that cannot be read: PSB, multichannel, or over 8 bits a channel"
        raise file.refusal(fault, "export it as a PNG or TIFF")


def is_flattened(image: PsdImageFile) -> bool:
    """Without "Maximize Compatibility", the copy is a blank page."""
    return _resource(image, _VERSION_INFO)[4:5] != b"\0"


def pixels_per_inch(image: PsdImageFile) -> float:
    return int.from_bytes(_resource(image, _RESOLUTION)[:4]) / 65536


def has_transparency(data: bytes) -> bool:
    """A negative count of layers says that a fourth channel is transparency. Otherwise it is a saved selection."""
    position = 26
    for _section in ("colours", "resources"):
        position += 4 + int.from_bytes(data[position : position + 4])
    layers_and_masks, layers, count = struct.unpack_from(">LLh", data.ljust(position + 10), position)
    return bool(layers_and_masks and layers and count < 0)


def without_white(image: Image.Image) -> Image.Image:
    """Photoshop mixes see-through pixels with white, which in the negative is premultiplied alpha."""
    alpha = image.getchannel("A")
    negative = Image.merge("RGBa", (*ImageChops.invert(image).split()[:3], alpha))
    image = ImageChops.invert(negative.convert("RGBA"))
    image.putalpha(alpha)
    return image


def _resource(image: PsdImageFile, wanted: int) -> bytes:
    return next((data for number, _, data in image.resources if number == wanted), b"")
