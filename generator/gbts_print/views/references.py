"""Links within the book: the place that each leads to, and its page number on paper."""

import posixpath
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import groupby

from msgspec import structs

from gbts_print.document.nodes import Block, Box, Document, FirstFit, Paragraph, Prose, Span, anchors_in, walk, words_of
from gbts_print.document.style import Style
from gbts_print.problems import Problems, Source, did_you_mean
from gbts_print.theme.chapters import slug
from gbts_print.theme.manuscript.pending import PAGE, PLACE, place_key
from gbts_print.theme.model import CHAPTERS, Theme
from gbts_print.wording.passages import Wording

_FILE_ENDS = (".md", ".markdown", ".txt", ".html", ".htm", ".docx")
_INSTEAD_OF_A_PAGE = "→"
_MOST_HINTS = 20
"""Each one compares the link with every place."""


class References:
    def __init__(
        self, document: Document, labels: Mapping[str, str], theme: Theme, wording: Wording, problems: Problems | None
    ) -> None:
        """With no `problems`, this is a piece that holds only some of the places, and links are words alone."""
        self._document, self._labels, self._theme, self._wording = document, labels, theme, wording
        self._problems = problems
        self._misses = 0

    def resolved(self, spans: tuple[Span, ...]) -> Iterator[Span]:
        for link, run in groupby(spans, lambda span: span.link):
            words = list(run)
            if not link.startswith((PLACE, PAGE)):
                yield from words
            elif not (anchor := self._anchor(link.partition(":")[2], words[0].source)):
                yield from (structs.replace(span, link="") for span in words)
            elif link.startswith(PAGE):
                yield structs.replace(
                    words[0], text=_INSTEAD_OF_A_PAGE, link=f"#{anchor}", page_of=anchor, style=Style()
                )
            else:
                yield from (structs.replace(span, link=f"#{anchor}") for span in words)
                yield from self._page_reference(anchor, words[-1].source)

    def _anchor(self, target: str, source: Source) -> str | None:
        if self._problems is None:
            return None
        path, _, heading = target.partition("#")
        anchor = self._places.find(path, heading.rpartition("#")[2], source.file)
        if anchor is None and not source.bundled:
            self._misses += 1
            if heading in CHAPTERS and not path:
                message, hint = f'the chapter "{heading}" is not in this book', "delete the link, or print that chapter"
            else:
                message = f'the book has no place called "{target}"'
                near = did_you_mean(slug(heading or path), self._places.names if self._misses <= _MOST_HINTS else ())
                hint = near if near.startswith("did") else 'link to a heading, a chapter\'s id or a file in "sections"'
            self._problems.warn(f"{message}, so the link prints as its words", source.find(target), hint)
        return anchor

    @cached_property
    def _places(self) -> "_Places":
        return _Places(self._document, self._labels, self._theme)

    def _page_reference(self, anchor: str, source: Source) -> list[Span]:
        number = Prose((Paragraph((Span("", source, page_of=anchor),)),), source)
        said = self._wording.say("book.page", page=number).blocks
        spans = [span for block in said if isinstance(block, Paragraph) for span in block.spans]
        if spans and not spans[0].text.startswith("（"):  # a Chinese bracket has its own space
            spans.insert(0, Span(" ", source))
        return [structs.replace(span, paper_only=True) for span in spans]


class _Places:
    """The anchors of a Document, by each name that a link may use."""

    def __init__(self, document: Document, labels: Mapping[str, str], theme: Theme) -> None:
        self.names: list[str] = []
        self._anywhere: dict[str, str] = {}
        self._in_file: dict[tuple[str, str], str] = {}
        self._files: dict[str, str] = {}
        """The designer's manuscripts, by each ending of their paths."""
        self._seen: Counter[tuple[str, str]] = Counter()
        own = {chapter.id: chapter.text.source.file for chapter in theme.chapters}
        boxes = (section.box for section in document.sections if section.kind != "spare")
        marked = _in_every_edition([*walk(boxes)])
        # The layout's ids come first, then the designer's, and last the words of headings.
        for block in marked:
            if block.anchor not in labels:
                self._add(block.anchor, block.anchor, "")
        for block in marked:
            if isinstance(block, Paragraph):
                for label in labels.get(block.anchor, "").split():
                    self._add(label, block.anchor, block.spans[0].source.file)
        headings = [block for block in marked if isinstance(block, Paragraph) and block.level and block.spans]
        for heading in sorted(headings, key=lambda heading: heading.spans[0].source.bundled):
            file = own.get(heading.anchor, heading.spans[0].source.file)
            self._add(words_of(heading), heading.anchor, file if file in own.values() else "")
            if heading.anchor in own:
                self._in_file.setdefault((file, ""), heading.anchor)
                parts = _path_keys(file)
                self._files |= {
                    key: file for at in range(len(parts)) if (key := "/".join(parts[at:])) not in self._files
                }

    def find(self, path: str, heading: str, from_file: str) -> str | None:
        key = place_key(heading)
        if not path:
            return (self._in_file.get((from_file, key)) or self._anywhere.get(key)) if key else None
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(from_file.replace("\\", "/")), path))
        for parts in (
            _path_keys(beside),
            _path_keys(path),
            [*_path_keys(path), "index"],
            [*_path_keys(path), "readme"],
        ):
            if file := self._files.get("/".join(parts)):
                return self._in_file.get((file, key))
        # A wiki's page may be a file in any folder, a chapter or a heading.
        page = (_path_keys(path) or [""])[-1]
        if file := self._files.get(page):
            return self._in_file.get((file, key))
        return self._anywhere.get(page) and self._anywhere.get(key or page)

    def _add(self, name: str, anchor: str, file: str) -> None:
        if not (key := place_key(name)):
            return
        self.names.append(slug(name))
        self._anywhere.setdefault(key, anchor)
        if file and self._in_file.setdefault((file, key), anchor) != anchor:
            self._seen[file, key] += 1  # GitHub calls the second "Wells" wells-1
            self._in_file.setdefault((file, f"{key}{self._seen[file, key]}"), anchor)
        # Pandoc leaves a heading's number out of its id.
        if file and key[0].isdigit():
            self._in_file.setdefault((file, key.lstrip("0123456789") or key), anchor)


def _in_every_edition(blocks: list[Block]) -> list[Paragraph | Box]:
    """Those with an anchor that is sure to be printed."""
    doubtful = anchors_in(
        block for block in blocks if isinstance(block, FirstFit) or (isinstance(block, Box) and block.only)
    )
    marked = (block for block in blocks if isinstance(block, Paragraph | Box) and block.anchor)
    return [block for block in marked if block.anchor not in doubtful]


def _path_keys(path: str) -> list[str]:
    stem, ending = posixpath.splitext(path.replace("\\", "/"))
    return [*filter(None, map(place_key, (stem if ending.lower() in _FILE_ENDS else stem + ending).split("/")))]
