"""A designer's picture file, told by its content and not by its name."""

from gbts_print.assets.svg.drawing import draw
from gbts_print.assets.svg.values import BeyondDrawing
from gbts_print.assets.svg.xml import read_tree
from gbts_print.document.art import Bitmap, Drawing
from gbts_print.problems import Problems, Source


def read_picture(data: bytes, source: Source, name: str, problems: Problems | None = None) -> Drawing | Bitmap:
    """`name` is what messages call the file. Errors are raised; warnings go to `problems`."""
    # XML, after any byte order mark, in UTF-8 or UTF-16.
    if not data[:1024].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        from gbts_print.assets.decoding import read_bitmap

        return read_bitmap(data, source, name)
    svg = read_tree(data, source, name)
    try:
        return draw(svg)
    except BeyondDrawing:
        from gbts_print.assets.svg.scalable import as_bitmap

        return as_bitmap(svg, problems or Problems())
