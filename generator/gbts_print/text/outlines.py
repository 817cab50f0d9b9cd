"""A glyph's outline, for text that has to be drawn as shapes."""

import uharfbuzz as hb

from gbts_print.document.art import Contour
from gbts_print.text.fonts import Font


def glyph_outline(font: Font, glyph: int) -> tuple[Contour, ...]:
    """In thousandths of the type size, with y upwards."""
    paths: list[list[tuple[float, ...]]] = []
    pen = hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, _: paths.append([(x, y)]))
    pen.set_line_to_func(lambda x, y, _: paths[-1].append((x, y)))
    pen.set_cubic_to_func(lambda *numbers: paths[-1].append(numbers[:6]))  # HarfBuzz raises quadratics to these
    font.shaper.draw_glyph(glyph, pen)
    return tuple(Contour((path[0][0], path[0][1]), tuple(path[1:]), closed=True) for path in paths)
