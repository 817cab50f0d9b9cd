"""One piece, laid out. Each of its pages is drawn only when it is asked for."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing
from functools import cached_property
from io import BytesIO

import pypdfium2
from msgspec import Struct

from gbts_print.impose.sheets import Sheet
from gbts_print.kit.build import KitFile, make_piece
from gbts_print.kit.choices import EDITIONS, PAPER_NAMES, PIECES, REFLOWING_PIECES, Choices
from gbts_print.kit.edition import Edition
from gbts_print.kit.printing import PRINTERS
from gbts_print.layout.pages import appearance
from gbts_print.layout.paper import PAPERS
from gbts_print.pdf.painter import Painter
from gbts_print.pdf.writer import Settings
from gbts_print.studio.pane.page_text import Box, PageLine, PageText, lines_of
from gbts_print.theme.files import ThemeFiles

_LONGEST_SIDE = 4500
"""Of a drawn page, in pixels."""


class Selection(Struct, frozen=True):
    piece: str = PIECES[0]
    paper: str = PAPER_NAMES[0]
    edition: str = EDITIONS[0]
    language: str = ""
    """Empty for the theme's own."""

    @classmethod
    def nearest(cls, piece: str, paper: str, edition: str, language: str) -> "Selection":
        """An address may hold anything."""
        given = (piece, PIECES), (paper, PAPER_NAMES), (edition, EDITIONS)
        piece, paper, edition = (name if name in names else names[0] for name, names in given)
        return cls(piece, paper, edition, language)

    @property
    def choices(self) -> Choices:
        return Choices((self.piece,), (self.paper,), (self.edition,))


class Proof:
    def __init__(self, edition: Edition, selection: Selection, files: ThemeFiles) -> None:
        self.edition, self.selection, self.files = edition, selection, files
        self.sheets: Sequence[Sheet] = ()
        if selection.piece in REFLOWING_PIECES:
            self.advice = self.file.advice
        else:
            job = next(PRINTERS[selection.piece](edition, PAPERS[selection.paper], selection.choices))
            self.sheets, self.advice = job.sheets, job.advice
        self._single: dict[int, bytes] = {}

    @cached_property
    def file(self) -> KitFile:
        """The very file that `build` writes."""
        return next(make_piece(self.edition, self.selection.piece, self.selection.choices, self.files))

    def look_of(self, page: int) -> Hashable:
        """The same for as long as the page, counted from 0, looks the same."""
        sheet = self.sheets[page]
        placed = tuple((appearance(on.page), on.x, on.y, on.upside_down) for on in sheet.placements)
        return sheet.width, sheet.height, placed

    def picture(self, page: int, width: int) -> bytes:
        """A BMP: on loopback, compressing it would take far longer than sending it."""
        sheet, picture = self.sheets[page], BytesIO()
        scale = min(max(width, 1) / sheet.width, _LONGEST_SIDE / max(sheet.width, sheet.height))
        with closing(self._alone(page)) as pdf, closing(pdf[0].render(scale)) as bitmap:
            bitmap.to_pil().save(picture, "BMP")
        return picture.getvalue()

    def lines(self, page: int) -> list[PageLine]:
        with closing(self._alone(page)) as pdf:
            return lines_of(pdf[0])

    def find(self, words: str) -> Iterator[tuple[int, list[Box]]]:
        return ((page, boxes) for page, text in enumerate(self._texts) for boxes in text.find(words))

    @cached_property
    def _texts(self) -> list[PageText]:
        with closing(pypdfium2.PdfDocument(self._written(self.sheets))) as pdf:
            return [PageText(page) for page in pdf]

    def _alone(self, page: int) -> pypdfium2.PdfDocument:
        if page not in self._single:
            self._single = dict(list(self._single.items())[-7:]) | {page: self._written([self.sheets[page]])}
        return pypdfium2.PdfDocument(self._single[page])

    def _written(self, sheets: Sequence[Sheet]) -> bytes:
        return self.edition.cache.pdf.write(Painter(()), sheets, Settings("", "", "en", tagged=False))
