"""Keeps fonts, shaped words and set paragraphs, which pieces, editions and rebuilds mostly have in common."""

from functools import lru_cache, partial

from gbts_print.text.breaks import breaks_in
from gbts_print.text.fonts import Font
from gbts_print.text.hyphens import Hyphenator
from gbts_print.text.lines import set_lines
from gbts_print.text.shaping import Typeface
from gbts_print.text.words import Pen, measure_words, text_widths

_PARAGRAPHS = 12_000


class TextCache:
    def __init__(self) -> None:
        self.font = lru_cache(64)(Font)
        self.typeface = lru_cache(128)(partial(Typeface, open_font=self.font))
        self.pen = lru_cache(2000)(Pen)
        measured = partial(measure_words, lru_cache(_PARAGRAPHS)(breaks_in))
        self.lines = lru_cache(_PARAGRAPHS)(partial(set_lines, measured, Hyphenator()))
        self.widths = lru_cache(_PARAGRAPHS)(partial(text_widths, measured))
