"""Writes faint words across a page, from corner to corner."""

import math

from msgspec import structs

from gbts_print.document.look import Look
from gbts_print.document.nodes import Span, Text
from gbts_print.layout.pages import Page, Run, Watermark
from gbts_print.problems import Problems
from gbts_print.text.cache import TextCache
from gbts_print.text.fonts import EM
from gbts_print.text.missing import MissingLetters
from gbts_print.text.shaping import Voice

_GREY, _OPACITY = (128, 128, 128), 0.22
"""It shows on a dark cover as on white paper, and the words beneath keep their contrast."""
_SHARE_OF_DIAGONAL = 0.7
_LARGEST = 0.16
"""The type size, as a share of the page's shorter side."""
_STRIP = 60
"""A page lower than this is only a line in a sheet's margin."""


def watermarked(
    pages: list[Page], words: Text, look: Look, language: str, text: TextCache, problems: Problems
) -> list[Page]:
    typeface = text.typeface(Voice(look.fonts["label"], language, bold=True))
    shapes = typeface.shape(str(words), str(words))
    MissingLetters(problems).report(Span(words, words.source), typeface)
    ems = sum(shaped.width for shaped in shapes) / EM or 1

    def mark(page: Page) -> Watermark:
        fitting = _SHARE_OF_DIAGONAL * math.hypot(page.width, page.height) / ems
        size = round(min(fitting, _LARGEST * min(page.width, page.height)), 2)
        runs, x = [], -ems * size / 2
        for shaped in shapes:
            runs.append(Run(x, size / 3, shaped.face, size, _GREY, [shaped], 0, None))
            x += runs[-1].width
        return Watermark(
            page.width / 2, page.height / 2, math.degrees(math.atan2(page.height, page.width)), _OPACITY, runs
        )

    def marked(page: Page) -> Page:
        refit = page.refit and (lambda *paper: [*page.on_paper(*paper).items, mark(page)])
        return structs.replace(page, items=[*page.items, mark(page)], refit=refit)

    return [marked(page) if page.height > _STRIP else page for page in pages]
