"""SVG files. A look's art is read here, and a designer's in `picture.py`."""

from gbts_print.assets.svg.drawing import draw
from gbts_print.assets.svg.values import BeyondDrawing
from gbts_print.assets.svg.xml import read_tree
from gbts_print.document.art import Drawing
from gbts_print.problems import Source, refusal


def read_svg(data: bytes, source: Source) -> Drawing:
    """Art that has to stay vector, such as a look's. It is written in attributes, with no CSS."""
    try:
        return draw(read_tree(data, source, source.file))
    except BeyondDrawing as feature:
        raise refusal(f"this art cannot use {feature}", source, "draw it with solid fills and strokes") from None
