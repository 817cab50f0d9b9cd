"""Turns mistune's tokens into a Document's blocks."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from gbts_print.document.art import Art
from gbts_print.document.nodes import Block, Box, Item, Listing, Paragraph, Picture, Span, Table, Text
from gbts_print.document.style import Align, Style
from gbts_print.problems import Source
from gbts_print.theme.manuscript.markdown.blocks import Blocks, Token
from gbts_print.theme.manuscript.markdown.inline import Inline
from gbts_print.theme.manuscript.markdown.spacing import line_joint, single_spaced

_SOFT_BREAK = "\r"
"""Stands for a line's end until the characters on both sides are known. The text itself has none by then."""

_BODY, _CELL, _HEADING = Style("p"), Style("cell"), Style("")
_ALIGNS: dict[tuple[bool, bool], Align] = {(True, False): "left", (True, True): "centre", (False, True): "right"}
_PLAIN_WRAP = re.compile(r"\n(?<=[a-z,.]\n)(?=[A-Za-z])")
"""Most line ends are surely spaces, and need no token of their own."""
_SCHEME = re.compile(r"^(?:https?://|mailto:)", re.IGNORECASE)


@cache
def _parsers(anchors: bool, pictures: bool) -> tuple[Blocks, Inline]:
    return Blocks(), Inline(anchors, pictures)


class Builder:
    """Builds the blocks of one text."""

    def __init__(self, source: Source, picture: Callable[[Text], Art | None] | None, anchors: bool) -> None:
        self._source = source
        self._picture = picture
        self._block_parser, self._inline_parser = _parsers(anchors, picture is not None)
        self._env: Any = None
        self._levels: list[int] = []

    def read(self, typed: str) -> tuple[Block, ...]:
        state = self._block_parser.read(typed)
        self._env = state.env
        tokens = list(_flatten(state.tokens))
        self._levels = sorted({token["level"] for token in tokens if token["type"] == "heading"})
        # All inline text comes first, because a definition is printed only if no link uses it.
        for token in tokens:
            if token["type"] == "table":
                token["rows"] = [[self._inline(cell) for cell in row] for row in token["rows"]]
            elif token["type"] in ("paragraph", "heading"):
                token["inline"] = self._inline("".join(token["lines"]))
        return self._blocks(state.tokens)

    def _inline(self, typed: str) -> list[Token]:
        return self._inline_parser(_PLAIN_WRAP.sub(" ", typed.strip(" \t\n")), self._env)

    def _blocks(self, tokens: list[Token]) -> tuple[Block, ...]:
        return tuple(block for token in tokens for block in self._block(token))

    def _block(self, token: Token) -> Iterator[Block]:
        source = self._source
        match token["type"]:
            case "paragraph":
                yield from self._paragraph(token["inline"], _BODY)
            case "heading":
                yield from self._paragraph(token["inline"], _HEADING, self._levels.index(token["level"]) + 1)
            case "definition" if not token["used"]:
                yield Paragraph((Span(token["lines"][0].strip(), source),))
            case "block_code" if token["raw"].strip():
                yield Paragraph((Span(token["raw"].expandtabs(4).strip("\n"), source, code=True),), Style("code"))
            case "thematic_break":
                yield Box((), source, Style("rule"))
            case "block_quote":
                yield Box(self._blocks(token["children"]), source, Style("quote"), role="quote")
            case "list":
                yield self._listing(token["items"])
            case "table":
                yield self._table(token["rows"], token["ruling"])

    def _listing(self, items: list[Token]) -> Listing:
        markers: list[str] = [item["marker"] for item in items]
        ordered = markers[0][0].isdigit()
        if not ordered:
            markers = ["•"] * len(items)
        elif set(markers) in ({"1."}, {"1)"}):
            markers = [f"{number}{marker[-1]}" for number, marker in enumerate(markers, 1)]
        blank = (Paragraph((Span("\N{NO-BREAK SPACE}", self._source),)),)
        contents = (self._blocks(item["children"]) or blank for item in items)
        return Listing(tuple(map(Item, markers, contents)), ordered, self._source)

    def _table(self, rows: list[list[list[Token]]], ruling: list[str]) -> Table:
        styles = [Style("", align=_ALIGNS.get((rule.startswith(":"), rule.endswith(":")))) for rule in ruling]
        head, *body = (
            tuple(
                Box(tuple(self._paragraph(cell, _CELL)), self._source, style)
                for cell, style in zip(row, styles, strict=True)
            )
            for row in rows
        )
        return Table(head, tuple(body), self._source)

    def _paragraph(self, tokens: list[Token], style: Style, level: int = 0) -> Iterator[Block]:
        """A picture is a block, so it parts the words around it; but a heading stays whole."""
        pieces: Iterable[Span | Block] = self._pieces(tokens, Span("", self._source))
        if level:
            pieces = sorted(pieces, key=lambda piece: not isinstance(piece, Span))
        spans: list[Span] = []
        for piece in (*pieces, None):
            if isinstance(piece, Span):
                spans.append(piece)
                continue
            if joined := _joined(spans):
                yield Paragraph(joined, style, level)
            spans = []
            if piece is not None:
                yield piece

    def _pieces(self, tokens: list[Token], voice: Span) -> Iterator[Span | Block]:
        italics, bolds = int(voice.italic), int(voice.bold)
        for token in tokens:
            match token["type"]:
                case "mark":
                    italics, bolds = italics - token["ends"][0], bolds - token["ends"][1]
                    if token["raw"]:
                        yield replace(voice, text=token["raw"], italic=italics > 0, bold=bolds > 0)
                    italics, bolds = italics + token["starts"][0], bolds + token["starts"][1]
                    voice = replace(voice, italic=italics > 0, bold=bolds > 0)
                case "codespan":
                    yield replace(voice, text=token["raw"], code=True)
                case "linebreak":
                    yield replace(voice, text="\n")
                case "link":
                    yield from self._link(token, voice)
                case "image":
                    yield from self._figure(token, voice)
                case _:
                    yield replace(voice, text=token.get("raw", _SOFT_BREAK))

    def _link(self, token: Token, voice: Span) -> Iterator[Span | Block]:
        linked = replace(voice, link=token["url"])
        label = list(self._pieces(token["children"], linked))
        words = "".join(piece.text for piece in label if isinstance(piece, Span)).strip()
        address = _short(token["address"])
        yield from label
        if not words:
            yield replace(linked, text=address or token["url"])
        elif address and _short(words).lower().removeprefix("www.") != address.lower().removeprefix("www."):
            yield Span(f" ({address})", self._source, paper_only=True)
        if token["title"]:
            yield replace(voice, text=f" ({' '.join(token['title'].split())})")

    def _figure(self, token: Token, voice: Span) -> Iterator[Span | Block]:
        source = self._source.find(token["path"])
        art = self._picture(Text(token["path"], source)) if self._picture else None
        if art is None:
            yield replace(voice, text=token["raw"].replace("\n", " "))
            return
        alt = _joined([piece for piece in self._pieces(token["children"], voice) if isinstance(piece, Span)])
        yield Picture(art, "".join(span.text for span in alt), source, Style("figure"))
        if caption := " ".join(token["title"].split()):
            yield Paragraph((Span(caption, self._source, italic=True),))


def _flatten(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        for holder in token.get("items", [token]):
            yield from _flatten(holder.get("children", []))


def _short(address: str) -> str:
    return _SCHEME.sub("", address).removesuffix("/")


def _joined(spans: list[Span]) -> tuple[Span, ...]:
    """The spans with line ends resolved, no space at either end of a line, and neighbours in one voice merged."""
    kept: list[Span] = []
    for ends_line, run in groupby(spans, lambda span: span.text in (_SOFT_BREAK, "\n")):
        line = list(run)
        if ends_line:
            kept += line[:1] if kept and kept[-1].text not in (_SOFT_BREAK, "\n") else ()
        else:
            kept += _trimmed(line)
    if kept and kept[-1].text in (_SOFT_BREAK, "\n"):
        kept.pop()
    for index, span in enumerate(kept):
        if span.text == _SOFT_BREAK:
            kept[index] = replace(span, text=line_joint(kept[index - 1].text[-1], kept[index + 1].text[0]))
    merged = []
    for _, run in groupby(kept, lambda span: (span.bold, span.italic, span.code, span.link, span.paper_only)):
        alike = list(run)
        if text := "".join([span.text for span in alike]):
            merged.append(replace(alike[0], text=text if alike[0].code else single_spaced(text)))
    return tuple(merged)


def _trimmed(line: list[Span]) -> list[Span]:
    inked = [index for index, span in enumerate(line) if span.text.strip(" \t")]
    if not inked:
        return []
    line = line[inked[0] : inked[-1] + 1]
    line[0] = replace(line[0], text=line[0].text.lstrip(" \t"))
    line[-1] = replace(line[-1], text=line[-1].text.rstrip(" \t"))
    return line
