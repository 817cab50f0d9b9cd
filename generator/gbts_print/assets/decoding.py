"""A file of pixels as an upright 8-bit picture in sRGB or grey."""

import struct
from io import BytesIO

from PIL import Image, ImageFile
from PIL.PsdImagePlugin import PsdImageFile

from gbts_print.assets import photoshop
from gbts_print.assets.bitmap_formats import opened
from gbts_print.assets.picture_file import MM_PER_INCH, FileBitmap, PictureFile
from gbts_print.assets.strips import Size, strips_of

_ORIENTATION, _X_RESOLUTION = 0x0112, 0x011A
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_LEAST_RESOLUTION = 10
"""Programs write 0 or 1 to mean that there is none."""


def read_bitmap(data: bytes, file: PictureFile) -> FileBitmap:
    """Reads the header alone."""
    with opened(data, file) as image:
        if isinstance(image, PsdImageFile) and not photoshop.is_flattened(image):
            hint = 'save it with "Maximize Compatibility" on, or export it as a PNG'
            raise file.refusal("holds layers, but no finished picture", hint)
        width, height = image.size[:: -1 if _orientation(image) >= 5 else 1]
        resolution = _pixels_per_inch(image)
    natural = width / resolution * MM_PER_INCH if resolution >= _LEAST_RESOLUTION else 0
    return FileBitmap(width, height, b"", file.source, natural_width=natural, file=file, format=image.format or "")


def decode(data: bytes, file: PictureFile, size: Size) -> Image.Image:
    """In mode L, LA, RGB or RGBA."""
    image, orientation, profile = _resized(data, file, size)
    if image.mode in ("LA", "RGBA") and image.getextrema()[-1] == (255, 255):
        image = image.convert(image.mode[:-1])
    if profile:
        image = _in_srgb(image, profile)
    if image.mode == "CMYK":
        image = image.convert("RGB")
    return image.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else image


def _resized(data: bytes, file: PictureFile, size: Size) -> tuple[Image.Image, int, bytes | None]:
    """With its orientation and colour profile. The full-size pixels are freed on return."""
    with opened(data, file) as image:
        orientation, profile = _orientation(image), image.info.get("icc_profile")
        size = size[::-1] if orientation >= 5 else size
        convert = _eight_bit
        if image.format == "PSD" and image.mode == "RGBA":
            convert = photoshop.without_white if photoshop.has_transparency(data) else _opaque
        return strips_of(image, data, size).resized(size, convert), orientation, profile


def _exif(image: ImageFile.ImageFile, tag: int) -> object:
    try:
        # A PNG's own method decodes all the pixels, to look for EXIF after them, where viewers ignore it.
        return Image.Image.getexif(image).get(tag)
    except (SyntaxError, ValueError, struct.error):
        return None


def _orientation(image: ImageFile.ImageFile) -> int:
    """The readers of TIFF and HEIF turn the picture themselves."""
    value = None if image.format in ("TIFF", "HEIF") else _exif(image, _ORIENTATION)
    return value if isinstance(value, int) and value in _UPRIGHT else 1


def _pixels_per_inch(image: ImageFile.ImageFile) -> float:
    if isinstance(image, PsdImageFile):
        return photoshop.pixels_per_inch(image)
    if image.format == "JPEG" and not image.info.get("jfif_unit") and not _exif(image, _X_RESOLUTION):
        return 0  # Pillow would make up 72
    return float(image.info.get("dpi", [0])[0])


def _opaque(image: Image.Image) -> Image.Image:
    return image.convert("RGB")


def _eight_bit(image: Image.Image) -> Image.Image:
    # Pillow's own conversions of deep greys clip at 255 instead of scaling.
    if image.mode.startswith("I"):
        deep = image.convert("I")
        grey = deep.point(lambda value: value / 257 + 0.5).convert("L")
        if (clear := image.info.get("transparency")) is not None:
            grey.putalpha(deep.point([255 * (value != clear) for value in range(65536)], "L"))
        return grey
    if image.mode == "F":
        return image.point(lambda value: value * 255 + 0.5).convert("L")
    if image.mode == "CMYK":
        return image
    mode = ("L" if image.mode in ("1", "L", "LA") else "RGB") + ("A" if image.has_transparency_data else "")
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    colours = image.convert(image.mode[:-1]) if image.mode.endswith("A") else image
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
