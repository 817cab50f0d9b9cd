"""The bundled looks, with each of their files read once."""

from functools import cache
from pathlib import Path

from gbts_print.assets.svg import read_svg
from gbts_print.document.art import Drawing
from gbts_print.document.look import Look
from gbts_print.folders import TEMPLATES, read_yaml
from gbts_print.looks.assemble import assemble_look
from gbts_print.problems import Source
from gbts_print.theme.model import LookChoice


class Looks:
    def __init__(self) -> None:
        self._yaml, self._drawing, self._art_files = cache(read_yaml), cache(_drawing), cache(_art_files)

    def look(self, choice: LookChoice, edition: str, language: str = "en") -> Look:
        return assemble_look(choice, edition, language, self._yaml)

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
