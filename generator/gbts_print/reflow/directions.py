"""Turns directions meant for paper, such as "the card reference" and a ruling's dagger, into links."""

import re
from collections.abc import Callable, Iterator, Mapping

from msgspec import structs

from gbts_print.document.nodes import Paragraph, Span, with_paragraphs
from gbts_print.problems import Source
from gbts_print.reflow.book import Book, Division

DAGGER = "†"
_LETTER = r"[^\W\u2e80-\uffff]"
"""Of a script that puts spaces between its words."""


def with_directions(book: Book, names: Mapping[str, str], is_passage: Callable[[Source], bool]) -> Book:
    """`names` gives each name's anchor. Only the rules' passages are read: a designer's "mat" may lie at a door."""
    found = [name for name in sorted(names, key=len, reverse=True) if name]
    pattern = re.compile("|".join(f"({_whole_word(name)})" for name in found), re.IGNORECASE)

    def pieces(span: Span, here: str) -> Iterator[Span]:
        start = 0
        for match in pattern.finditer(span.text) if is_passage(span.source) and not (span.link or span.note) else ():
            anchor = names[found[(match.lastindex or 1) - 1]]
            if book.sheets.get(anchor, anchor) != here:
                yield structs.replace(span, text=span.text[start : match.start()])
                yield structs.replace(span, text=match[0], link=f"#{anchor}")
                start = match.end()
        yield structs.replace(span, text=span.text[start:])

    def linked(division: Division) -> Division:
        here = division.heading.anchor if division.heading else ""

        def change(paragraph: Paragraph) -> Paragraph:
            spans = (piece for span in paragraph.spans for piece in pieces(span, here) if piece.text or piece.icon)
            return paragraph if paragraph.level else structs.replace(paragraph, spans=tuple(spans))

        box = structs.replace(division.box, blocks=with_paragraphs(division.box.blocks, change))
        return structs.replace(division, box=box)

    return structs.replace(book, divisions=tuple(map(linked, book.divisions)))


def _whole_word(name: str) -> str:
    return f"(?<!{_LETTER}){re.escape(name)}(?!{_LETTER})" if re.match(_LETTER, name) else re.escape(name)
