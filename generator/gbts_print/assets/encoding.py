"""Pixels as a PNG or JPEG to embed."""

from io import BytesIO

from PIL import Image

from gbts_print.document.art import paled


def encode(image: Image.Image, *, was_jpeg: bool, pale: bool = False) -> bytes:
    """Without metadata: a PNG if it is see-through or flat, else a JPEG."""
    lossless = image.has_transparency_data or (not was_jpeg and _is_flat(image))
    if pale:
        lighter = list(map(paled, range(256)))
        alpha = list(range(256)) if image.has_transparency_data else []
        image = image.convert("LA" if alpha else "L").point(lighter + alpha)
    image.info = {}
    out = BytesIO()
    if lossless:
        image.save(out, "PNG")
    else:
        image.save(out, "JPEG", quality=88)
    return out.getvalue()


def _is_flat(image: Image.Image) -> bool:
    """Whether a few colours make up most of it, as in line art, whose edges a JPEG would smear."""
    sample = image.resize((64, 64), Image.Resampling.NEAREST)
    counts = sorted((count for count, _ in sample.getcolors(64 * 64) or ()), reverse=True)
    return sum(counts[:12]) > 0.7 * 64 * 64
