"""A book as plain text: a line to a paragraph, and no rules or columns for a screen reader to stumble on."""

from collections.abc import Iterable
from itertools import groupby

from gbts_print.document.art import Glyph
from gbts_print.document.nodes import (
    Block,
    Box,
    Field,
    Listing,
    Paragraph,
    Picture,
    Span,
    Table,
    walk,
    words_in,
    words_of,
)
from gbts_print.reflow.book import Book, is_scene_break, title_of
from gbts_print.reflow.directions import DAGGER

_LABELS = {"label"}
_ASIDES = {"label", "entry.aside", "form.hint"}
"""Styles whose type alone sets their words apart from the rest of a line."""
_LONGEST_MARK = 3
"""A row that starts with so few characters, such as a box to tick, is one line."""
_SHORT_LINE = 40
_DEEPEST_NUMBERED = 2
_FIGURES = "0123456789+-−=()"
_SCRIPTS = {"super": str.maketrans(_FIGURES, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾"), "sub": str.maketrans(_FIGURES, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")}
"""On the line, 10² would read as 102. Raised letters, as in 1st, mean the same there."""


def write_text(book: Book) -> bytes:
    writer = _TextWriter(book)
    contents = [f"{writer.numbers[h.anchor]} {title_of(h)}" for h in book.headings if h.anchor]
    # The title comes first, and a cover's picture is described after it.
    art = [picture for picture in [book.front.backdrop] if picture and picture.alt != book.title]
    front = Box((*book.front.blocks, *art), book.front.source)
    parts = [writer.with_notes(front), [book.say("book.contents"), "\n".join(contents)] * bool(contents)]
    parts += [writer.with_notes(division.box) for division in book.divisions]
    text = "\n\n\n".join("\n\n".join(passages) for passages in parts if passages) + "\n"
    # The byte order mark tells older Notepads, and browsers, that this is UTF-8.
    return text.replace("\n", "\r\n").encode("utf-8-sig")


class _TextWriter:
    def __init__(self, book: Book) -> None:
        self._say = book.say
        self._notes: dict[tuple[str, tuple[Block, ...]], bool] = {}
        """By its mark and its blocks, whether each footnote of the chapter has been written."""
        self._said: tuple[str, ...] = ()
        """The latest paragraphs, which a field's label often only repeats."""
        self.numbers: dict[str, str] = {}
        """By anchor, the number of the section that it is in. These stand in for pages and links."""
        chapter = section = 0
        waiting: list[str] = []
        for block in walk(each.box for each in book.divisions):
            if isinstance(block, Box | Paragraph) and block.anchor:
                waiting.append(block.anchor)
            if isinstance(block, Paragraph):
                if block.level:
                    chapter, section = (chapter + 1, 0) if block.level == 1 else (chapter, section + (block.level == 2))
                self.numbers |= dict.fromkeys(waiting, f"§{chapter}" + f".{section}" * bool(section))
                waiting.clear()
        self.numbers |= {sheet: self.numbers[anchor] for sheet, anchor in book.sheets.items() if anchor in self.numbers}

    def with_notes(self, box: Box) -> list[str]:
        passages = self.passages([box])
        while waiting := [note for note, written in self._notes.items() if not written]:
            self._notes |= dict.fromkeys(waiting, True)
            passages += [_indented(f"[{mark}] ", self._lines(blocks)) for mark, blocks in waiting]
        self._notes.clear()
        return passages

    def passages(self, blocks: Iterable[Block]) -> list[str]:
        """Each has a blank line after it."""
        return [passage for block in blocks for passage in self._block(block) if passage.strip()]

    def _block(self, block: Block) -> list[str]:
        match block:
            case Paragraph():
                self._said = (*self._said[-2:], words_of(block))
                number = self.numbers.get(block.anchor) if 0 < block.level <= _DEEPEST_NUMBERED else None
                return [f"{number} " * bool(number) + self._line(block.spans)]
            case Box() if is_scene_break(block):
                return ["* * *"]
            case Box(role="decoration") if not any(map(str.isalnum, "".join(words_in([block])))):
                return []
            case Box(row=True):
                return self._row(block)
            case Box(role="quote"):
                return [_indented("    ", passage) for passage in self.passages(block.blocks)]
            case Box():
                passages = self.passages([*filter(None, [block.backdrop]), *block.blocks])
                return ["\n".join(passages)] if block.role == "note" else passages
            case Listing():
                return ["\n".join(_indented(f"{item.marker} ", self._lines(item.blocks)) for item in block.items)]
            case Table():
                return self._records(block)
            case Picture():
                glyph = block.art.text if isinstance(block.art, Glyph) else ""
                described = block.alt and self._say("reflow.picture", description=block.alt)
                caption = self._lines(filter(None, [block.caption]))
                return [" ".join(filter(None, (glyph, described, caption)))]
            case Field():
                if block.kind == "tick":
                    return ["☐"]
                new = not any(block.label in words or block.label.endswith(words) for words in self._said if words)
                return [f"{block.label} " * new + self._say("reflow.blank")]
        return []

    def _lines(self, blocks: Iterable[Block]) -> str:
        return "\n".join(self.passages(blocks))

    def _row(self, row: Box) -> list[str]:
        if any(isinstance(one, Table) or (isinstance(one, Field) and one.kind == "text") for one in walk([row])):
            return self.passages(row.blocks)
        lines: list[str] = []
        for passages in filter(None, (self.passages([block]) for block in row.blocks)):
            short = all("\n" not in passage and len(passage) < _SHORT_LINE for passage in passages)
            text = (" · " if short else "\n").join(passages)
            if lines and len(lines[-1]) <= _LONGEST_MARK:
                lines[-1] = _indented(f"{lines[-1]} ", text)
            else:
                lines.append(text)
        # Entries that stand side by side, as in a gallery, are passages of their own.
        return lines if any("\n" in line for line in lines) else ["\n".join(lines)]

    def _records(self, table: Table) -> list[str]:
        labels = [" ".join(self.passages(cell.blocks)) for cell in table.head]
        records, used = [], set[str]()
        for row in table.rows:
            values = [self._lines(cell.blocks) for cell in row]
            if labels:
                pairs = [(label, value) for label, value in zip(labels, values, strict=True) if value]
                used.update(label for label, _ in pairs)
                records.append("\n".join(self._labelled(label, value) for label, value in pairs))
            elif row[0].role == "header":
                # The heading cell leads into the record's first line.
                records.append(" · ".join(filter(None, (values[0].replace("\n", " "), *values[1:]))))
            else:
                records.append("\n".join(filter(None, values)))
        # A column with nothing in it still has its heading.
        return ["\n".join(label for label in labels if label and label not in used), *records]

    def _labelled(self, label: str, value: str) -> str:
        first, *rest = value.split("\n")
        return "\n  ".join([self._say("reflow.record", label=label, value=first), *rest]) if label else value

    def _line(self, spans: tuple[Span, ...]) -> str:
        runs = [(names, self._run(run)) for names, run in groupby(spans, _style_names)]
        if len(runs) > 1 and runs[0][0] & _LABELS:
            return self._labelled(runs[0][1].strip(), "".join(text for _, text in runs[1:]).lstrip())
        return "".join(f"({text})" if at and names & _ASIDES else text for at, (names, text) in enumerate(runs))

    def _run(self, spans: Iterable[Span]) -> str:
        parts = []
        for link, run in groupby(spans, lambda span: span.link):
            words = "".join(self._words(list(part), struck) for struck, part in groupby(run, lambda span: span.struck))
            where = self.numbers.get(link[1:], "") if link.startswith("#") else link.removeprefix("mailto:")
            said = words.lower() in (DAGGER, where.lower(), where.lower().partition("://")[2].removesuffix("/"))
            parts.append(f"{words} ({where})" if where and not said else words)
        return "".join(parts)

    def _words(self, spans: list[Span], struck: bool) -> str:
        for span in spans:
            if span.note:
                self._notes.setdefault((span.text, span.note), False)
        words = "".join(map(_typed, spans))
        if struck and words.strip():
            return words.replace(words.strip(), self._say("reflow.struck", words=words.strip()))
        return words


def _typed(span: Span) -> str:
    if span.note or (span.icon and span.text):
        return f"[{span.text}]"
    return span.text.translate(_SCRIPTS[span.script]) if span.script else span.text


def _style_names(span: Span) -> set[str]:
    return _ASIDES.intersection(span.style.name.split()) if span.style else set()


def _indented(lead: str, text: str) -> str:
    return lead + text.replace("\n", "\n" + " " * len(lead))
