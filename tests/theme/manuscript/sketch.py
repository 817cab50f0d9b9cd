"""Blocks written out in one line, to compare with what a manuscript meant."""

from gbts_print.document.art import Glyph
from gbts_print.document.nodes import Box, Listing, PageBreak, Paragraph, Picture, Table

VOICES = {
    "c": "code",
    "i": "italic",
    "b": "bold",
    "s": "struck",
    "u": "underlined",
    "paper": "paper_only",
    "icon": "icon",
}


def sketch_span(span):
    if span.note:
        return f"note‹{sketch(span.note)}›"
    text = span.text
    for mark in [*(mark for mark, field in VOICES.items() if getattr(span, field)), span.script, span.link]:
        text = f"{mark}‹{text}›" if mark else text
    return text


def sketch(blocks):
    """Blocks are parted by ¶, and each voice or container is name‹content›."""
    parts = []
    for block in blocks:
        match block:
            case Paragraph():
                words = "".join(map(sketch_span, block.spans))
                plain = block.style.name in ("p", "cell", "code", "footnote")
                name = f"h{block.level}" if block.level else block.style.align or ("" if plain else block.style.name)
                parts.append(f"{name}‹{words}›" if name else words)
            case Listing():
                parts.append("".join(f"{item.marker}‹{sketch(item.blocks)}›" for item in block.items))
            case Table():
                rows = [("head", block.head)] * bool(block.head) + [("row", row) for row in block.rows]
                parts.append("".join(f"{name}‹{'¦'.join(sketch(cell.blocks) for cell in row)}›" for name, row in rows))
            case Box():
                parts.append(f"{block.style.name}‹{sketch(block.blocks)}›")
            case PageBreak():
                parts.append("page")
            case Picture():
                size = (
                    f" {block.style.width:.0f}mm"
                    if block.style.width
                    else f" {block.portion:.0%}" * bool(block.portion)
                )
                name = f"{block.art.text}: " if isinstance(block.art, Glyph) else ""
                caption = f"¶{sketch([block.caption])}" if block.caption else ""
                parts.append(f"{block.place}{size}‹{name}{block.alt}{caption}›")
    return "¶".join(parts)
