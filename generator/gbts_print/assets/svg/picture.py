"""A designer's SVG: as a Drawing where one shows it truly, and otherwise as a Bitmap of any size."""

from gbts_print.assets.picture_file import FileBitmap, PictureFile
from gbts_print.assets.svg.drawing import draw
from gbts_print.assets.svg.values import BeyondDrawing
from gbts_print.assets.svg.xml import read_tree
from gbts_print.document.art import Drawing
from gbts_print.problems import Problems


def read_svg_picture(data: bytes, file: PictureFile, problems: Problems) -> Drawing | FileBitmap:
    svg = read_tree(data, file.source, file.name)
    try:
        return draw(svg)
    except BeyondDrawing:
        from gbts_print.assets.svg.scalable import as_bitmap

        return as_bitmap(svg, file, problems)
