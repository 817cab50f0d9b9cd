"""Works out which of the bundled, model-written text and art a kit still holds."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from gbts_print.document.nodes import Block, Box, Document, Paragraph, Picture, Prose, Span, Text, walk
from gbts_print.folders import TEMPLATES, THEMES
from gbts_print.kit.edition import Edition
from gbts_print.problems import Source
from gbts_print.theme.locate import themes_in
from gbts_print.theme.starter import STARTER
from gbts_print.wording.catalogue import bundled_folder

_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W_\u3040-\u30ff\u3400-\u9fff]+")
"""Chinese and Japanese have no spaces, so there each character counts as a word."""
_RUN = 8
"""This many words in a row are not the same by chance."""
_SHORTEST = 5
"""Nor is a whole passage of this many."""
_FEWEST_NAMES = 4
_TEXT_FILES = (".yaml", ".csv", ".md")


class BuiltIn(Struct, frozen=True):
    language: str
    words: int


class Kept(Struct, frozen=True):
    """A designer's text that is also in the starter or a bundled game."""

    origin: str
    """The game's slug; empty for the starter."""
    words: int
    names: tuple[str, ...]
    places: tuple[Source, ...]


class Disclosure(Struct, frozen=True):
    built_in: tuple[BuiltIn, ...]
    kept: tuple[Kept, ...]
    art: tuple[str, ...]
    """The names of the look's drawings that are printed."""


class _Original:
    """Bundled text, to look for in a designer's."""

    def __init__(self, files: Iterable[Path]) -> None:
        text = "\n".join(file.read_text("utf-8") for file in files)
        words = _words(text)
        self._joined = f" {' '.join(words)} "
        self._runs = {words[at : at + _RUN] for at in range(len(words))}
        self.values = {_words(value) for ends in (r'[\n:"{}]', r"[\n:,;{}]") for value in re.split(ends, text)}
        """Among them is every name, whether it is in YAML or CSV and whether or not it holds a comma."""

    def shared(self, words: tuple[str, ...]) -> int:
        if len(words) < _RUN:
            return len(words) * (len(words) >= _SHORTEST and f" {' '.join(words)} " in self._joined)
        starts = (at for at in range(len(words) - _RUN + 1) if words[at : at + _RUN] in self._runs)
        return len({at for start in starts for at in range(start, start + _RUN)})


def disclose(editions: Sequence[Edition], documents: Sequence[Document], notes: Iterable[Prose]) -> Disclosure:
    blocks = [
        *walk(box for document in documents for section in document.sections for box in section.boxes),
        *walk(b for n in notes for b in n.blocks),
    ]
    spans = {(span.source, span.text): span for b in blocks if isinstance(b, Paragraph) for span in b.spans}.values()
    own = [(span.source, _words(span.text)) for span in spans if not span.source.bundled]
    names = dict.fromkeys(character.name for edition in editions for character in edition.theme.characters)
    return Disclosure(tuple(_built_in(list(spans), own)), tuple(_kept(own, list(names))), _art(editions, blocks))


def _kept(own: list[tuple[Source, tuple[str, ...]]], names: list[Text]) -> Iterator[Kept]:
    originals = {
        "" if path == STARTER else path.parent.name: _Original(
            sorted(file for file in path.parent.rglob("*") if file.suffix in _TEXT_FILES)
        )
        for path in (STARTER, *themes_in(THEMES))
    }
    shared: dict[str, list[tuple[Source, int]]] = {origin: [] for origin in originals}
    for source, words in own:
        # The bundled games have a few phrases in common, so a passage goes to the one that it has most of.
        count, origin = max((original.shared(words), origin) for origin, original in originals.items())
        shared[origin] += [(source, count)] * bool(count)
    for origin, original in originals.items():
        same = [name for name in names if _words(name) and _words(name) in original.values]
        # Any two casts may both have a Ghost.
        same = same if len(same) >= _FEWEST_NAMES else []
        if places := (*(source for source, _ in shared[origin]), *(name.source for name in same)):
            yield Kept(origin, sum(count for _, count in shared[origin]), tuple(map(str, same)), places)


def _built_in(spans: list[Span], own: list[tuple[Source, tuple[str, ...]]]) -> Iterator[BuiltIn]:
    """An exported sentence that the designer has left as it was is still ours."""
    counts = Counter[str]()
    for span in spans:
        if span.source.bundled and span.source.file.startswith("text/"):
            counts[Path(span.source.file).stem] += len(_words(span.text))
    exported: dict[str, list[tuple[str, ...]]] = {}
    for source, words in own:
        if Path(source.file).parent.name == "text":
            exported.setdefault(Path(source.file).stem, []).append(words)
    for language, passages in exported.items():
        folder = bundled_folder(language) or TEMPLATES / "text" / "en"
        counts[folder.name] += sum(map(_Original(sorted(folder.glob("*.yaml"))).shared, passages))
    return (BuiltIn(language, count) for language, count in sorted(counts.items()) if count)


def _art(editions: Sequence[Edition], blocks: list[Block]) -> tuple[str, ...]:
    pictures = (block.backdrop if isinstance(block, Box) else block for block in blocks)
    printed = {picture.art for picture in pictures if isinstance(picture, Picture)}
    style = editions[0].theme.look.style
    names = sorted({file.name.partition(".")[0] for file in (TEMPLATES / "looks" / style).glob("*.svg")})
    return tuple(
        name for name in names if any(each.composer.looks.art(style, each.name, name) in printed for each in editions)
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.casefold()))
