"""Numbers a piece's footnotes, and gives them a place where there is no foot of a page to put them at."""

from collections.abc import Callable

from msgspec import structs

from gbts_print.document.nodes import Block, Box, Paragraph, Span
from gbts_print.document.style import Style


class Footnotes:
    """One run of numbers: a book's, or a single card's."""

    def __init__(self, finish: Callable[[tuple[Block, ...]], tuple[Block, ...]]) -> None:
        """`finish` settles the links and cards in a note's own text."""
        self._finish = finish
        self.numbers: dict[int, int] = {}
        """By the identity of each note's blocks, which all its mentions share."""

    def numbered(self, paragraph: Paragraph, at_foot: bool) -> tuple[Block, ...]:
        """The paragraph with its marks. Unless `at_foot`, its notes follow it. A second mention is a mark alone."""
        spans: list[Span] = []
        following: list[Block] = []
        for at, span in enumerate(paragraph.spans):
            if span.note:
                is_new = id(span.note) not in self.numbers
                mark = str(self.numbers.setdefault(id(span.note), len(self.numbers) + 1))
                note = self._finish(span.note) if is_new else ()
                if at and paragraph.spans[at - 1].note:
                    spans.append(Span(",", span.source, script="super"))
                span = structs.replace(span, text=mark, note=note if at_foot else ())
                following += () if at_foot or not note else _with_mark(note, span)
            spans.append(span)
        marked = structs.replace(paragraph, spans=tuple(spans))
        return (marked, Box(tuple(following), spans[0].source, Style("notes"), role="note")) if following else (marked,)


def _with_mark(note: tuple[Block, ...], mark: Span) -> tuple[Block, ...]:
    first, style = note[0], Style("notes.text")
    if not isinstance(first, Paragraph):
        return Paragraph((mark,), style), *note
    blocks = structs.replace(first, spans=(mark, Span("\N{NO-BREAK SPACE}", mark.source), *first.spans)), *note[1:]
    return tuple(structs.replace(block, style=style) if isinstance(block, Paragraph) else block for block in blocks)
