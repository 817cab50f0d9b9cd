"""Art as SVG. It is written from shapes and pixels, so nothing of a designer's own file passes through."""

from base64 import b64encode
from collections import Counter

from gbts_print.document.art import IDENTITY, Bitmap, Contour, Drawing, Group, Paint, Shape, paints_in, shapes_in
from gbts_print.reflow.colours import DayColours

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_ASPECTS = {"cover": "xMidYMid slice", "repeat": "xMidYMid slice", "stretch": "none"}
_MOST = 0.6
_WIDEST_BAND = 60
"""A repeating picture is drawn this many times as wide as it is high, and cropped."""


def numbers(*values: float) -> str:
    return " ".join([f"{value:.5g}" for value in values])


def data_address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def encoded(bitmap: Bitmap, pixels: int) -> tuple[str, bytes]:
    """The picture with at most so many pixels on its longer side, and whether that is a "png" or a "jpeg"."""
    from gbts_print.assets.bitmaps import render

    scale = pixels / max(bitmap.width, bitmap.height)
    scale = scale if bitmap.scalable else min(scale, 1)
    data = render(bitmap, round(bitmap.width * scale), round(bitmap.height * scale))
    return "png" if data.startswith(b"\x89PNG") else "jpeg", data


class Sprites:
    """Defines each piece of art once, however often a file shows it."""

    def __init__(self, colours: DayColours) -> None:
        self._colours = colours
        self._definitions: list[str] = []
        self._ids: dict[object, str] = {}

    def definitions(self) -> str:
        return f"<defs>{''.join(self._definitions)}</defs>"

    def define(self, element: str, rest: str) -> str:
        """Gives the id of a new element; `rest` is all that follows its name."""
        name = f"art.{len(self._definitions)}"
        self._definitions.append(f'<{element} id="{name}"{rest}')
        return name

    def view(self, art: Drawing | Bitmap, pixels: int, fit: str | None) -> tuple[str, str]:
        """The attributes and the content of an `svg` element that shows the art."""
        key = art, isinstance(art, Bitmap) and pixels
        if key not in self._ids:
            self._ids[key] = self._drawing(art) if isinstance(art, Drawing) else self._bitmap(art, pixels)
        count = min(int(_WIDEST_BAND * art.height / art.width) + 1, 200) if fit == "repeat" else 1
        copies = (f'<use xlink:href="#{self._ids[key]}" x="{numbers(at * art.width)}"/>' for at in range(count))
        aspect = f' preserveAspectRatio="{_ASPECTS[fit]}"' if fit in _ASPECTS else ""
        return f'viewBox="0 0 {numbers(count * art.width, art.height)}"{aspect}', "".join(copies)

    def _bitmap(self, art: Bitmap, pixels: int) -> str:
        kind, data = encoded(art, pixels)
        size = f'width="{art.width}" height="{art.height}" preserveAspectRatio="none"'
        return self.define("image", f' {size} xlink:href="{data_address(f"image/{kind}", data)}"/>')

    def _drawing(self, art: Drawing) -> str:
        uses = Counter(id(shape.contours) for shape in shapes_in(art.root))
        shared: dict[int, str] = {}
        clips: dict[int, str] = {}

        def written(node: Shape | Group) -> str:
            if isinstance(node, Group):
                content = "".join(map(written, node.children))
                attributes = "" if node.transform == IDENTITY else f' transform="matrix({numbers(*node.transform)})"'
                if node.clip:
                    if id(node.clip) not in clips:
                        clips[id(node.clip)] = self.define(
                            "clipPath", f'><path d="{path_data(node.clip)}"/></clipPath>'
                        )
                    attributes += f' clip-path="url(#{clips[id(node.clip)]})"'
                return f"<g{attributes}>{content}</g>" if attributes else content
            key = id(node.contours)
            if uses[key] == 1:
                return f'<path d="{path_data(node.contours)}"{self._paints(node)}/>'
            if key not in shared:
                shared[key] = self.define("path", f' d="{path_data(node.contours)}"/>')
            return f'<use xlink:href="#{shared[key]}"{self._paints(node)}/>'

        # An inner svg crops the art to its own box, whatever the shape of the room that it is shown in.
        size = f'width="{numbers(art.width)}" height="{numbers(art.height)}"'
        return self.define("g", f"><svg {size}>{written(art.root)}</svg></g>")

    def _paints(self, shape: Shape) -> str:
        paints = f' fill="{self._paint(shape.fill)}"' + ' fill-rule="evenodd"' * shape.even_odd
        if shape.stroke != "none":
            paints += f' stroke="{self._paint(shape.stroke)}" stroke-width="{numbers(shape.stroke_width)}"'
            paints += f' stroke-linecap="{shape.cap}"' * (shape.cap in ("round", "square"))
            paints += f' stroke-linejoin="{shape.join}"' * (shape.join in ("round", "bevel"))
            paints += f' stroke-dasharray="{numbers(*shape.dash)}"' * bool(shape.dash)
        return paints

    def _paint(self, paint: Paint) -> str:
        if paint.startswith("#") and " " not in paint:
            return paint
        return {"none": "none", "current": "currentColor"}.get(paint) or self._colours.line(paint)


def has_own_colours(art: Drawing | Bitmap) -> bool:
    """Whether it is a picture, which a dark page must not turn into its negative, and no mere ornament."""
    if isinstance(art, Bitmap):
        return True
    return any("#" in paint for paint in paints_in(art.root))


def ground_of(art: Drawing | Bitmap) -> Paint:
    """The fill of a drawing's first shape, where that spans it like a sky. Otherwise "none"."""
    if isinstance(art, Bitmap) or not (first := next(shapes_in(art.root), None)) or first.fill == "current":
        return "none"
    ends = [point[-2:] for contour in first.contours for point in (contour.start, *contour.segments)]
    width, height = (max(along) - min(along) for along in zip(*ends or [(0, 0)], strict=True))
    return first.fill if width * height > _MOST * art.width * art.height else "none"


def path_data(contours: tuple[Contour, ...]) -> str:
    parts = []
    for contour in contours:
        parts.append("M" + numbers(*contour.start))
        parts += [("L" if len(segment) == 2 else "C") + numbers(*segment) for segment in contour.segments]
        parts.append("Z" * contour.closed)
    return "".join(parts)
