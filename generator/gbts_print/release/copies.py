"""Finds what a designer has kept of the starter or of a bundled game: its sentences, its names and its pictures."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from gbts_print.document.nodes import Text
from gbts_print.folders import THEMES
from gbts_print.problems import Source
from gbts_print.theme.locate import themes_in
from gbts_print.theme.starter import STARTER

_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W_\u3040-\u30ff\u3400-\u9fff]+")
"""Chinese and Japanese have no spaces, so there each character counts as a word."""
_RUN = 8
"""This many words in a row are not the same by chance."""
_SHORTEST = 5
"""Nor is a whole passage of this many."""
_FEWEST_NAMES = 4
_TEXT_FILES = (".yaml", ".csv", ".md", ".j2")
_PICTURE_FILES = (".svg", ".png", ".jpg")


class Kept(Struct, frozen=True):
    origin: str
    """The game's slug; empty for the starter."""
    words: int
    names: tuple[str, ...]
    places: tuple[Source, ...]
    pictures: tuple[str, ...]
    """Their files' names."""


class _Original:
    """A bundled game, to look for in a designer's."""

    def __init__(self, folder: Path) -> None:
        files = sorted(folder.rglob("*"))
        text = "\n".join(file.read_text("utf-8") for file in files if file.suffix in _TEXT_FILES)
        words = _words(text)
        self._joined = f" {' '.join(words)} "
        self._runs = {words[at : at + _RUN] for at in range(len(words))}
        self._values = {
            value.strip(" '").casefold() for ends in (r'[\n:"{}]', r"[\n:,;{}]") for value in re.split(ends, text)
        }
        """Among them is every name, whether it is in YAML or CSV and whether or not it holds a comma."""
        self._pictures = {_picture(file) for file in files if file.suffix in _PICTURE_FILES}

    def shared(self, words: tuple[str, ...]) -> int:
        if len(words) < _RUN:
            return len(words) * (len(words) >= _SHORTEST and f" {' '.join(words)} " in self._joined)
        starts = (at for at in range(len(words) - _RUN + 1) if words[at : at + _RUN] in self._runs)
        return len({at for start in starts for at in range(start, start + _RUN)})

    def has_name(self, name: str) -> bool:
        return name.casefold().replace("’", "'") in self._values or name.casefold() in self._values

    def has_picture(self, file: Path) -> bool:
        """A photograph is not read, unless it is about the size of one of ours."""
        size = file.stat().st_size
        return any(len(own) <= size <= 2 * len(own) for own in self._pictures) and _picture(file) in self._pictures


def kept_from_bundled_games(texts: Iterable[Text], names: Sequence[Text], files: Iterable[Path]) -> Iterator[Kept]:
    originals = {
        "" if path == STARTER else path.parent.name: _Original(path.parent) for path in (STARTER, *themes_in(THEMES))
    }
    shared = _shared_passages(texts, originals)
    pictures = sorted(file for file in files if file.suffix.lower() in _PICTURE_FILES and file.is_file())
    for origin, original in originals.items():
        same = [name for name in names if original.has_name(name)]
        # Any two casts may both have a Ghost.
        same = same if len(same) >= _FEWEST_NAMES else []
        places = (*(source for source, _ in shared[origin]), *(name.source for name in same))
        copied = tuple(file.name for file in pictures if original.has_picture(file))
        if places or copied:
            yield Kept(origin, sum(count for _, count in shared[origin]), tuple(map(str, same)), places, copied)


def _shared_passages(texts: Iterable[Text], originals: dict[str, _Original]) -> dict[str, list[tuple[Source, int]]]:
    """The games share a few phrases. A passage goes to the game that has most of it or, in a tie, most of the kit."""
    counts = [
        (text.source, {origin: original.shared(words) for origin, original in originals.items()})
        for text in texts
        if len(words := _words(text)) >= _SHORTEST
    ]
    likeliest = sorted(originals, key=lambda origin: -sum(each[origin] for _, each in counts))
    shared: dict[str, list[tuple[Source, int]]] = {origin: [] for origin in originals}
    for source, each in counts:
        origin = max(likeliest, key=each.__getitem__)
        shared[origin] += [(source, each[origin])] * bool(each[origin])
    return shared


def _picture(file: Path) -> bytes:
    """Git on Windows changes an SVG's line endings."""
    return file.read_bytes().replace(b"\r\n", b"\n")


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.casefold()))
