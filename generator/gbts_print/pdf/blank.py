"""Starts a canvas that holds nothing but what is drawn on it."""

from io import BytesIO

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from gbts_print.folders import FONTS

rl_config.useA85 = 0  # ASCII85 makes every stream a quarter larger

# A canvas lists its first font in the file, unembedded, unless that is a TrueType one. This one is never used.
_FIRST_FONT = "gbts-print"
pdfmetrics.registerFont(TTFont(_FIRST_FONT, FONTS / "oxanium" / "regular.ttf"))


def blank_canvas(language: str | None = None) -> Canvas:
    """It gives the same bytes on every run. Its streams are compressed by the filter that `Extensions` gives it."""
    return Canvas(
        BytesIO(), invariant=True, pageCompression=0, pdfVersion=(1, 7), initialFontName=_FIRST_FONT, lang=language
    )
