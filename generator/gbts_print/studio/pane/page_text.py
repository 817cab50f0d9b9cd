"""The words of a page and where they stand, as a PDF viewer finds them, so that they can be selected and searched."""

import re
from array import array
from collections.abc import Iterator
from contextlib import closing
from unicodedata import normalize

import pypdfium2
import pypdfium2.raw
from msgspec import Struct

Box = tuple[float, float, float, float]
"""Left, top, width and height, in points from the page's top left."""

_BREAK_HYPHENS = "\x02\xad\ufffe"
"""What PDFium gives for a hyphen at the end of a line."""
_QUOTES = str.maketrans("‘’‚“”„", "'''\"\"\"")


class PageLine(Struct, frozen=True, array_like=True):
    box: Box
    text: str
    """With what joins it to the next: a space, a newline, or nothing after a broken word."""


class PageText:
    """Spaces, hyphens, capitals and the shape of quotes make no difference to a search."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        letters, self._corners = [], array("f")
        for character, box in _characters(page):
            for letter in _searchable(character):
                letters.append(letter)
                self._corners.extend(box)
        self._letters = "".join(letters)

    def find(self, words: str) -> Iterator[list[Box]]:
        """For each match, a box on each of its lines."""
        wanted = "".join(map(_searchable, normalize("NFC", words)))
        for found in re.finditer(re.escape(wanted), self._letters) if wanted else ():
            boxes: list[Box] = []
            for at in range(*found.span()):
                left, top, width, height = self._corners[4 * at : 4 * at + 4]
                box = left, top, width, height
                boxes += [_joined(boxes.pop(), box) if boxes and _follows(boxes[-1], box) else box]
            yield boxes


def lines_of(page: pypdfium2.PdfPage) -> list[PageLine]:
    lines: list[PageLine] = []
    gap = ""
    for character, box in _characters(page):
        if character.isspace():
            gap = "\n" if character in "\r\n" or gap == "\n" else " "
        elif character not in _BREAK_HYPHENS:
            last = lines.pop() if lines else None
            if last and gap != "\n" and _follows(last.box, box):
                lines.append(PageLine(_joined(last.box, box), last.text + gap + character))
            else:
                lines += [*([PageLine(last.box, last.text + gap)] if last else []), PageLine(box, character)]
            gap = ""
    return lines


def _characters(page: pypdfium2.PdfPage) -> Iterator[tuple[str, Box]]:
    height = page.get_height()
    with closing(page.get_textpage()) as text:
        for at in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(at, loose=True)
            code = pypdfium2.raw.FPDFText_GetUnicode(text, at)
            if code and not 0xD800 <= code <= 0xDFFF:
                yield chr(code), (left, height - top, right - left, top - bottom)


def _searchable(character: str) -> str:
    if character.isspace() or character in f"-‐‑{_BREAK_HYPHENS}":
        return ""
    return normalize("NFKC", character).casefold().translate(_QUOTES)


def _follows(line: Box, box: Box) -> bool:
    """Whether it goes on from this line, and not from the next column."""
    level = abs(line[1] + line[3] / 2 - box[1] - box[3] / 2) < line[3] / 2
    return level and -line[3] < box[0] - line[0] - line[2] < 1.5 * line[3]


def _joined(line: Box, box: Box) -> Box:
    top = min(line[1], box[1])
    return line[0], top, max(line[2], box[0] + box[2] - line[0]), max(line[1] + line[3], box[1] + box[3]) - top
