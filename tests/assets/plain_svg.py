"""A Drawing written out as the plainest SVG, for resvg to render."""

from io import BytesIO
from itertools import count

from PIL import Image
from resvg_py import svg_to_bytes

from gbts_print.document.art import Shape


def path_data(contours):
    def numbers(values):
        return " ".join(map(str, values))

    return "".join(
        f"M{numbers(contour.start)}"
        + "".join(("L" if len(segment) == 2 else "C") + numbers(segment) for segment in contour.segments)
        + "z" * contour.closed
        for contour in contours
    )


def written(node, ids):
    if isinstance(node, Shape):
        return (
            f'<path d="{path_data(node.contours)}" fill="{node.fill}" stroke="{node.stroke}"'
            f' stroke-width="{node.stroke_width}" fill-rule="{"evenodd" if node.even_odd else "nonzero"}"'
            f' stroke-linecap="{node.cap}" stroke-linejoin="{node.join}"'
            f' stroke-dasharray="{" ".join(map(str, node.dash)) or "none"}"/>'
        )
    inner = "".join(written(child, ids) for child in node.children)
    if node.clip:
        clip = f"c{next(ids)}"
        definition = f'<clipPath id="{clip}"><path d="{path_data(node.clip)}"/></clipPath>'
        inner = f'{definition}<g clip-path="url(#{clip})">{inner}</g>'
    return f'<g transform="matrix{node.transform}">{inner}</g>'


def pixels(text):
    png = svg_to_bytes(text, width=200, dpi=96, background="white", skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGB")


def drawn(drawing):
    box = f"0 0 {drawing.width} {drawing.height}"
    return pixels(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{written(drawing.root, count())}</svg>')
