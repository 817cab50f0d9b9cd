"""Builds the piece in view and draws its pages, keeping the last good ones through a mistake."""

import time
from contextlib import closing
from io import BytesIO
from pathlib import Path
from threading import Lock

import pypdfium2
from msgspec import Struct

from gbts_print.kit.build import KitFile, build_kit
from gbts_print.kit.choices import PIECES, Choices
from gbts_print.problems import Problems
from gbts_print.studio.watch import Watch
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.locate import slug_of

SHOWN_PIECES = tuple(piece for piece in PIECES if piece != "epub")
"""A browser cannot open an e-book."""
_LONGEST_SIDE = 3000
"""Of a drawn page, in pixels."""


class Selection(Struct, frozen=True):
    piece: str
    paper: str
    edition: str
    language: str
    """Empty for the theme's own."""


class Proof(Struct, frozen=True):
    """A build that worked."""

    file: KitFile
    revision: int
    sizes: tuple[tuple[float, float], ...]
    """Of each page, in points."""


class Message(Struct, frozen=True):
    severity: str
    text: str


class Menu(Struct, frozen=True):
    title: str
    pieces: tuple[str, ...]
    languages: tuple[str, ...]


class State(Struct, frozen=True):
    """All that the browser shows of one selection."""

    revision: int
    menu: Menu
    messages: tuple[Message, ...]
    built: int | None
    """The revision that the pages are from, which is an earlier one while there is an error."""
    sizes: tuple[tuple[float, float], ...]
    advice: str


class Proofs:
    def __init__(self, theme_file: Path, draft: bool) -> None:
        self.watch = Watch(theme_file)
        self._path, self._draft = theme_file, draft
        # Neither PDFium nor a build's font caches can be used by two threads at once.
        self._lock = Lock()
        self._menu = Menu(slug_of(theme_file), SHOWN_PIECES, ())
        self._good: dict[Selection, Proof] = {}
        self._revision = 0
        self._messages: dict[Selection, tuple[Message, ...]] = {}

    def state(self, selection: Selection) -> State:
        with self._lock:
            if (revision := self.watch.revision()) != self._revision:
                self._revision, self._messages = revision, {}
            if selection not in self._messages:
                self._messages[selection] = self._build(selection)
            proof = self._good.get(selection)
            shown = (proof.revision, proof.sizes, proof.file.advice) if proof else (None, (), "")
            return State(revision, self._menu, self._messages[selection], *shown)

    def file(self, selection: Selection) -> KitFile | None:
        proof = self._good.get(selection)
        return proof.file if proof else None

    def page(self, selection: Selection, number: int, width: int) -> bytes | None:
        """A page, counted from 1, as a BMP: on loopback, compressing it would take far longer than sending it."""
        proof = self._good.get(selection)
        if proof is None or not 1 <= number <= len(proof.sizes):
            return None
        size, picture = proof.sizes[number - 1], BytesIO()
        scale = min(max(width, 1) / size[0], _LONGEST_SIDE / max(size))
        with (
            self._lock,
            closing(pypdfium2.PdfDocument(proof.file.data)) as pdf,
            closing(pdf[number - 1].render(scale)) as bitmap,
        ):
            bitmap.to_pil().save(picture, "BMP")
        return picture.getvalue()

    def stop(self) -> None:
        """Waits for any work in hand and allows no more, since PDFium must not be drawing when Python exits."""
        self._lock.acquire()

    def _build(self, selection: Selection) -> tuple[Message, ...]:
        problems, files, began = Problems(), ThemeFiles(self._path.parent), time.time_ns()
        languages = (selection.language or None,)
        choices = Choices((selection.piece,), (selection.paper,), (selection.edition,), languages, self._draft)
        try:
            with problems.gathering():
                if kit := build_kit(self._path, choices, problems, files):
                    theme, file = kit.theme, kit.files[0]
                    pieces = tuple(piece for piece in SHOWN_PIECES if piece != "backgrounds" or theme.backgrounds)
                    self._menu = Menu(str(theme.title), pieces, theme.languages)
                    self._good[selection] = Proof(file, self._revision, _page_sizes(file))
        except Exception as error:  # the designer's next save may well get round it
            hint = "please report it, with what `gbts-print check` prints for this theme"
            problems.error(f"gbts-print itself has failed: {error!r}", hint=hint)
        self.watch.add(files.used, began)
        ordered = sorted(problems, key=lambda problem: ("error", "warning", "note").index(problem.severity))
        return tuple(Message(problem.severity, str(problem)) for problem in ordered)


def _page_sizes(file: KitFile) -> tuple[tuple[float, float], ...]:
    if not file.pages:
        return ()
    with closing(pypdfium2.PdfDocument(file.data)) as pdf:
        return tuple(pdf.get_page_size(at) for at in range(file.pages))
