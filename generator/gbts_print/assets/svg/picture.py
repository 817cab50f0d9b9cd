"""A designer's SVG: as a Drawing where one shows it truly, and otherwise as a Bitmap of any size."""

from msgspec.structs import replace

from gbts_print.assets.picture_file import FileBitmap, PictureFile
from gbts_print.assets.svg.browser import follow_browsers
from gbts_print.assets.svg.drawing import draw
from gbts_print.assets.svg.shapes import SHAPES
from gbts_print.assets.svg.styles import apply_styles
from gbts_print.assets.svg.values import BeyondDrawing
from gbts_print.assets.svg.xml import read_tree, shown
from gbts_print.document.art import Drawing, paints_in
from gbts_print.problems import Problems

_PAINTED = SHAPES | {"text", "image", "use", "foreignObject", "flowRoot"}
_COLOURS_OF_LINE_ART = 2


def read_svg_picture(data: bytes, file: PictureFile, problems: Problems) -> Drawing | FileBitmap:
    svg = read_tree(data, file.source, file.name)
    apply_styles(svg, problems)
    follow_browsers(svg, problems)
    if not any(element.tag in _PAINTED for element in shown(svg)):
        problems.extend([file.warning("has nothing in it to draw", "if a browser shows something, export it as a PNG")])
    try:
        drawing = draw(svg)
    except BeyondDrawing:
        from gbts_print.assets.svg.scalable import as_bitmap

        return as_bitmap(svg, file, problems)
    own_colours = sum(paint.startswith("#") for paint in paints_in(drawing.root))
    return replace(drawing, is_painting=own_colours > _COLOURS_OF_LINE_ART)
