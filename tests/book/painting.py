"""Stand-in pictures, and ways to find them again on a page."""

import io

from pikepdf import Dictionary
from PIL import Image, ImageChops

MAGENTA, CYAN, LIME = (255, 0, 255), (0, 255, 255), (0, 255, 0)


def painted(width, height, colour=MAGENTA, border=None):
    """At 8 pixels to the millimetre. A border is 2 mm wide, and stands 8 mm in from the edge, as lettering may."""
    image = Image.new("RGB", (width * 8, height * 8), colour)
    if border:
        image.paste(border, (64, 64, image.width - 64, image.height - 64))
        image.paste(colour, (80, 80, image.width - 80, image.height - 80))
    image.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def patch(pdf, page, colour=MAGENTA):
    """The left, top, right and bottom in millimetres of all that has this colour, or None."""
    picture = pdf.picture(page, 50.8)
    distance = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    red, green, blue = distance.split()
    box = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 255 * (level < 50)).getbbox()
    return box and tuple(side / 2 for side in box)


def size(box):
    return box[2] - box[0], box[3] - box[1]


def alts(pdf):
    return [str(node.Alt) for node in pdf.objects.objects if isinstance(node, Dictionary) and "/Alt" in node]
