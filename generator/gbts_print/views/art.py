"""The drawings that a layout can ask for: the designer's where there are any, or else the look's."""

from functools import cache
from itertools import count, takewhile

from gbts_print.document.art import Art
from gbts_print.document.nodes import Text
from gbts_print.document.picture_sizes import aspect
from gbts_print.looks.bundled import Looks
from gbts_print.markup.sandbox import View
from gbts_print.problems import Problems, did_you_mean, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.model import Theme
from gbts_print.theme.schema.look import DRAWINGS, SERIES

_GROUNDS = ("mat", "page")
"""They lie behind text and cover the sheet, so low ink goes without a look's."""


class DrawingView(View, frozen=True, eq=False):
    art: Art
    alt: Text | None
    own: bool
    """It is the designer's."""
    finished: bool
    plates: bool
    """Words over it need a ground of their own."""
    shape: float
    """Its width over its height."""


class Drawings:
    def __init__(self, theme: Theme, looks: Looks, files: ThemeFiles, edition: str) -> None:
        self._choice, self._looks, self._theme_files, self._edition = theme.look, looks, files, edition
        self._bundled = looks.names(theme.look.style)
        self._view = cache(self._read)

    def all(self, name: str) -> tuple[DrawingView, ...]:
        return tuple(filter(None, map(self._view, self._files(name))))

    def one(self, name: str, turn: int = 1) -> DrawingView | None:
        """Of several, the one whose turn it is."""
        files = self._files(name)
        return self._view(files[(turn - 1) % len(files)]) if files else None

    def art(self, name: str, turn: int = 1) -> Art | None:
        view = self.one(name, turn)
        return view.art if view else None

    def any_bundled(self) -> bool:
        return any(file not in self._choice.art for name in DRAWINGS for file in self._files(name))

    def _files(self, name: str) -> list[str]:
        if name not in DRAWINGS:
            raise refusal(f'the look has no art "{name}"', None, did_you_mean(name, DRAWINGS))
        if name == "cover-plain" and "cover" in self._choice.art and name not in self._choice.art:
            return []  # it is the look's cover without its picture, and goes when that does
        for known in (self._choice.art, self._bundled):
            wanted = (f"{name}-{number}" for number in count(1)) if name in SERIES else (name,)
            if files := list(takewhile(known.__contains__, wanted)):
                return files
        return []

    def _read(self, file: str) -> DrawingView | None:
        if own := self._choice.art.get(file):
            art = own.art
            if self._edition in own.editions:
                other = own.editions[self._edition]
                art = self._theme_files.picture(other, other.source, Problems()) if other else None
            return DrawingView(art, own.alt, True, own.finished, own.plates, aspect(art)) if art else None
        if self._edition == "low-ink" and file in _GROUNDS:
            return None
        art = self._looks.art(self._choice.style, self._edition, file)
        return DrawingView(art, None, False, False, False, aspect(art)) if art else None
