"""The bundled looks, with each of their files read once."""

from functools import cache, lru_cache
from pathlib import Path

from gbts_print.assets.svg import read_svg
from gbts_print.document.art import Drawing
from gbts_print.document.look import Family, Look
from gbts_print.document.nodes import Text
from gbts_print.folders import TEMPLATES, read_yaml
from gbts_print.looks.assemble import assemble_look
from gbts_print.problems import Source
from gbts_print.theme.model import LookChoice

_LOOKS_KEPT = 32


class Looks:
    def __init__(self) -> None:
        self._yaml, self._drawing, self._art_files = cache(read_yaml), cache(_drawing), cache(_art_files)
        self._look = lru_cache(_LOOKS_KEPT)(self._assemble)

    def look(self, choice: LookChoice, edition: str, language: str = "en") -> Look:
        """The same object for an equal choice, since what has been laid out is remembered by it."""
        return self._look(choice.style, (*choice.colours.items(),), (*choice.fonts.items(),), edition, language)

    def _assemble(
        self,
        style: str,
        colours: tuple[tuple[str, Text], ...],
        fonts: tuple[tuple[str, Family], ...],
        edition: str,
        language: str,
    ) -> Look:
        return assemble_look(LookChoice(style, dict(colours), dict(fonts)), edition, language, self._yaml)

    def names(self, style: str) -> list[str]:
        """Of the look's drawings, such as cover and opening-2."""
        return sorted(name for name in self._art_files(style) if "." not in name)

    def art(self, style: str, edition: str, name: str) -> Drawing | None:
        """NAME.svg from the look's folder, or NAME.EDITION.svg where that edition needs art of its own."""
        files = self._art_files(style)
        file = files.get(f"{name}.{edition}") or files.get(name)
        return self._drawing(file) if file else None


def _art_files(style: str) -> dict[str, Path]:
    return {file.stem: file for file in (TEMPLATES / "looks" / style).glob("*.svg")}


def _drawing(file: Path) -> Drawing:
    return read_svg(file.read_bytes(), Source(file.relative_to(TEMPLATES).as_posix(), bundled=True))
