"""Runs of words: the voice that a tag gives them, and their joining into a paragraph's spans."""

import re
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from gbts_print.document.nodes import Span
from gbts_print.problems import Source
from gbts_print.theme.manuscript.pending import CARD
from gbts_print.theme.manuscript.spacing import line_joint, single_spaced
from gbts_print.theme.manuscript.tags import FormatTag

SOFT_BREAK = "\r"
"""Stands for a line's end until the characters on both sides are known. The text itself has none by then."""
_BREAKS = (SOFT_BREAK, "\n")
_VOICE = attrgetter("bold", "italic", "code", "link", "paper_only", "struck", "underlined", "script")
_BOLD = re.compile(r"bold|[6-9]00")


def in_voice_of(tag: FormatTag, voice: Span) -> Span:
    match tag.name:
        case "b" | "strong" | "mark":
            return replace(voice, bold=True)
        case "i" | "em" | "cite" | "dfn" | "var":
            return replace(voice, italic=True)
        case "u" | "ins":
            return replace(voice, underlined=not voice.link)
        case "s" | "del" | "strike":
            return replace(voice, struck=True)
        case "sup" | "rt":
            return replace(voice, script="super")
        case "sub":
            return replace(voice, script="sub")
        case "code" | "kbd" | "samp" | "tt":
            return replace(voice, code=True)
        case "span":
            lines = tag.css("text-decoration")
            return replace(
                voice,
                bold=voice.bold or bool(_BOLD.match(tag.css("font-weight"))) or "mark" in tag.classes,
                italic=voice.italic or tag.css("font-style") == "italic",
                underlined=voice.underlined or "underline" in lines or "underline" in tag.classes,
                struck=voice.struck or "line-through" in lines,
            )
    return voice


def is_words(span: Span) -> bool:
    """Whether it is only text, and not an icon, a footnote's mark or a card."""
    return not (span.icon or span.note or span.link.startswith(CARD))


def is_blank(span: Span) -> bool:
    return is_words(span) and not span.text.strip()


def is_break(span: Span) -> bool:
    return span.text in _BREAKS


def joined(spans: list[Span]) -> tuple[Span, ...]:
    """The spans with line ends resolved, no space at either end of a line, and neighbours in one voice merged."""
    if all(map(is_blank, spans)):
        return ()
    kept: list[Span] = []
    breaks: list[Span] = []
    for ends_line, run in groupby(spans, is_break):
        if ends_line:
            breaks += run
        elif line := _trimmed(list(run)):
            if kept:
                forced = [span for span in breaks if span.text == "\n"]
                kept += forced[:2] or [replace(breaks[0], text=line_joint(kept[-1].text[-1:], line[0].text[:1]))]
            kept += line
            breaks = []
    merged: list[Span] = []
    for _, run in groupby(kept, lambda span: _VOICE(span) if is_words(span) else id(span)):
        first, *rest = run
        text = "".join([first.text, *(span.text for span in rest)])
        if not is_words(first):
            merged.append(first)
        elif not first.code and merged and merged[-1].text.endswith(" ") and is_words(merged[-1]):
            text = text.lstrip(" ")
        if text and is_words(first):
            source = _covering(first.source, rest) if rest else first.source
            merged.append(replace(first, text=text if first.code else single_spaced(text), source=source))
    return tuple(merged)


def _trimmed(line: list[Span]) -> list[Span]:
    inked = [index for index, span in enumerate(line) if span.text.strip(" \t") or not is_words(span)]
    if not inked:
        return []
    line = line[inked[0] : inked[-1] + 1]
    line[0] = replace(line[0], text=line[0].text.lstrip(" \t"))
    line[-1] = replace(line[-1], text=line[-1].text.rstrip(" \t"))
    return line


def _covering(first: Source, rest: list[Span]) -> Source:
    """A span that runs over several lines has them all, so that a word in it can be found."""
    if rest[-1].source is first or not first.line:
        return first
    lines = list(first.lines)
    for span in rest:
        if (skipped := span.source.line - first.line - len(lines)) >= 0:
            lines += [""] * skipped + list(span.source.lines)
    return replace(first, lines=tuple(lines))
