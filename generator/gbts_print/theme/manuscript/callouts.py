"""Blocks that are set apart from the text: quotes, epigraphs and callouts."""

import re

from msgspec.structs import replace

from gbts_print.document.nodes import Block, Box, Paragraph, Span
from gbts_print.document.style import Style
from gbts_print.problems import Source
from gbts_print.theme.manuscript.pending import CALLOUT
from gbts_print.theme.manuscript.spans import joined

KINDS = {
    **{kind: kind for kind in ("note", "tip", "important", "warning", "caution", "example", "summary", "question")},
    "info": "note",
    "hint": "tip",
    "attention": "warning",
    "danger": "caution",
    "abstract": "summary",
    "tldr": "summary",
    "help": "question",
    "faq": "question",
}
"""GitHub's and Obsidian's kinds of callout, each with the one whose built-in title it takes."""
EPIGRAPHS = ("quote", "cite", "epigraph")
TITLE = Style("callout.title")
_MARK = re.compile(r"\[!([\w-]{0,40})(?:\|[^\]]*)?\][-+]?\s*")
_DASHES = ("—", "–", "―", "-- ")


def quotation(blocks: tuple[Block, ...], source: Source) -> Box:
    """A quote, unless it starts with a callout's mark such as [!TIP]."""
    first = blocks[0] if blocks else None
    if not (isinstance(first, Paragraph) and (mark := _MARK.match(first.spans[0].text))) or first.spans[0].code:
        return Box(blocks, source, Style("quote"), role="quote")
    title = joined([replace(first.spans[0], text=first.spans[0].text[mark.end() :]), *first.spans[1:]])
    kind = mark[1].lower()
    if kind in EPIGRAPHS:
        return epigraph(blocks[1:], title, source)
    return callout(blocks[1:], title or title_of(kind, source), source)


def title_of(kind: str, source: Source) -> tuple[Span, ...]:
    words = kind.replace("-", " ").capitalize()
    return (Span(words, source, link=CALLOUT + KINDS[kind] if kind in KINDS else ""),) if kind else ()


def callout(blocks: tuple[Block, ...], title: tuple[Span, ...], source: Source) -> Box:
    if not blocks and title and not title[0].link:  # all its words were typed on the first line
        blocks, title = (Paragraph(title),), ()
    return Box((Paragraph(title, TITLE), *blocks) if title else blocks, source, Style("callout"), role="note")


def epigraph(blocks: tuple[Block, ...], author: tuple[Span, ...], source: Source) -> Box:
    """Its author is its title, or else a last paragraph that starts with a dash."""
    last = blocks[-1] if blocks else None
    dashed = last.spans if isinstance(last, Paragraph) and last.spans[0].text.startswith(_DASHES) else ()
    if author and (dashed or not blocks):  # the quotation itself starts on the first line
        blocks, author = (Paragraph(author), *blocks), ()
    if dashed and len(blocks) > 1:
        blocks, author = blocks[:-1], dashed
    signed = (Paragraph(author, Style("epigraph.source")),) if author else ()
    return Box((*blocks, *signed), source, Style("epigraph"), role="quote")
