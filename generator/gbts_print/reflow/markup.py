"""Blocks as markup that is both HTML and XHTML."""

import re
from collections.abc import Iterable
from functools import partial
from html import escape
from itertools import groupby

from msgspec import structs

from gbts_print.document.cascade import Type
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
from gbts_print.document.style import Style
from gbts_print.reflow.book import Chapter
from gbts_print.reflow.fonts import Fonts
from gbts_print.reflow.medium import Medium, class_attribute, id_attribute, web_address
from gbts_print.reflow.pictures import Pictures
from gbts_print.reflow.styles import Place, Stylesheet
from gbts_print.text.fonts import is_wide

_ROLES = {"note": ' role="note"', "decoration": ' aria-hidden="true"'}
_NUMBER = re.compile("([0-9]{1,9})[.)]")
_SHORT_CELL, _LONG_PARAGRAPH = 9, 200
"""In characters."""
_MOST_ACROSS = 4
"""A table of one row is cut into pieces of so many columns, which a phone can show one above another."""


class Markup:
    def __init__(self, styles: Stylesheet, medium: Medium) -> None:
        self.styles, self.fonts, self._medium = styles, Fonts(styles.look), medium
        self._pictures = Pictures(styles, self.fonts, medium)

    def chapter(self, chapter: Chapter) -> str:
        """A page's margins are kept only where its fill or backdrop shows in them."""
        box, styles = chapter.box, self.styles
        style = styles.resolve(styles.body, box.style)[1]
        if box.backdrop or style.fill:
            own = structs.replace(style, name="", width=None, height=None, pad=(4, 4, 4, 4))
            if style.fill and box.backdrop and not box.backdrop.alt:
                box = structs.replace(box, backdrop=None)  # drawn for the page's shape, it would show only in scraps
        else:
            own = styles.type_only(box.style)
        blocks = box.blocks
        if chapter.tailpiece:
            blocks += (structs.replace(chapter.tailpiece, style=structs.replace(chapter.tailpiece.style, before=8)),)
        return self.blocks([structs.replace(box, blocks=blocks, style=own)], styles.body)

    def words(self, text: str, style: Style) -> str:
        """Plain words in one of the look's styles, for use outside any block."""
        type = self.styles.resolve(self.styles.body, style)[0]
        return f"<span{class_attribute(*self.styles.type(self.styles.body, type))}>{self._text(text, type)}</span>"

    def blocks(self, blocks: Iterable[Block], outer: Type) -> str:
        return "\n".join(self._block(block, outer, partial(self.styles.in_column, outer)) for block in blocks)

    def _block(self, block: Block, outer: Type, place: Place) -> str:
        styles = self.styles
        type, style = styles.resolve(outer, block.style, {Listing: "list", Table: "table"}.get(block.__class__, ""))
        if isinstance(block, Picture):
            return self._pictures.figure(block, outer, place)
        classes = [*styles.type(outer, type), styles.name(place(type, style) | styles.frame(type, style))]
        match block:
            case Paragraph():
                tag = f"h{min(block.level + self._medium.top_heading - 1, 6)}" if block.level else "p"
                language = f' lang="{escape(block.language)}"' * bool(block.language)
                content = self._spans(block.spans, type)
                return f"<{tag}{id_attribute(block.anchor)}{language}{class_attribute(*classes)}>{content}</{tag}>"
            case Box():
                tag = "blockquote" if block.role == "quote" else "div"
                return self._box(block, tag, _ROLES.get(block.role, ""), type, style, classes)
            case Listing():
                tag, items = "ol" if block.ordered else "ul", self._items(block, type)
                classes[-1] = styles.name(place(type, style))
                return f"<{tag}{class_attribute(*classes, styles.gap(type, style))}>{items}</{tag}>"
            case Table(head, (row,)) if len(head) > _MOST_ACROSS and row[0].role != "header":
                cuts = [slice(at, at + _MOST_ACROSS) for at in range(0, len(head), _MOST_ACROSS)]
                pieces = tuple(structs.replace(block, head=head[cut], rows=(row[cut],)) for cut in cuts)
                own = Style(before=style.before, after=style.after)
                return self._block(Box(pieces, block.source, own, row=True), outer, place)
            case Table():
                # A table too wide for a phone scrolls by itself, which a keyboard can do only if it takes the focus.
                return f'<div{class_attribute("table", *classes)} tabindex="0">{self._table(block, type, style)}</div>'
            case Field():
                where = styles.name(place(type, style)) * (block.kind == "text")
                return self._medium.field(block, class_attribute(block.kind, where, "bare" * (style.stroke == "none")))
        return ""

    def _box(self, box: Box, tag: str, attributes: str, type: Type, style: Style, classes: list[str]) -> str:
        styles = self.styles
        if height := style.height or style.min_height:
            classes = [*classes, styles.name({"min-height": styles.length(height, type)})]
        if style.valign in ("middle", "bottom") and not box.row:
            classes = [*classes, styles.name({"align-content": "center" if style.valign == "middle" else "end"})]
        if box.row:
            classes = [*classes, "row", styles.name(styles.row(type, style))]
            content = self._row(box.blocks, type)
        else:
            classes, content = [*classes, styles.gap(type, style)], self.blocks(box.blocks, type)
        if box.backdrop:
            art = self._pictures.backdrop(box.backdrop, type)
            classes, content = [*classes, "backed"], f'{content}<div class="backdrop">{art}</div>'
        return f"<{tag}{id_attribute(box.anchor)}{attributes}{class_attribute(*classes)}>{content}</{tag}>"

    def _row(self, blocks: tuple[Block, ...], outer: Type) -> str:
        crowded = sum(not self.styles.resolve(outer, block.style)[1].width for block in blocks) > 2
        places = (partial(self.styles.in_row, roomy=crowded or any(map(_is_roomy, walk([block])))) for block in blocks)
        return "\n".join(self._block(block, outer, place) for block, place in zip(blocks, places, strict=True))

    def _items(self, listing: Listing, type: Type) -> str:
        items = []
        for item in listing.items:
            self._text(item.marker + " ", structs.replace(type, bold=listing.ordered))
            attributes = ""
            if listing.ordered and (number := _NUMBER.fullmatch(item.marker)):
                attributes = f' value="{int(number[1])}"'
                if item.marker != f"{int(number[1])}.":
                    attributes += class_attribute(self.styles.name({"list-style-type": f'"{item.marker} "'}))
            items.append(f"<li{attributes}>{self.blocks(item.blocks, type)}</li>")
        return "\n".join(items)

    def _table(self, table: Table, outer: Type, style: Style) -> str:
        styles = self.styles

        shares = [styles.resolve(outer, box.style, table.styles_of("cell"))[1].share or 0 for box in table.head]

        def cell(box: Box, scope: str, row_type: Type) -> str:
            type, own = styles.resolve(row_type, box.style, table.styles_of("cell"))
            rules = styles.frame(type, own) | {"vertical-align": own.valign or "top"}
            if isinstance(own.width, float | int):
                rules |= dict.fromkeys(("width", "min-width"), styles.length(own.width, type))
            elif scope == "col" and own.share and all(shares):
                rules["width"] = f"{own.share / sum(shares):.0%}"
            words = "".join(words_in([box]))
            if len(words) <= _SHORT_CELL and not any(map(str.isalpha, words)):
                rules["white-space"] = "nowrap"  # figures such as "43 / 7" stay together
            classes = [*styles.type(row_type, type), styles.name(rules)]
            heads = bool(scope and box.blocks)
            return self._box(box, "th" if heads else "td", f' scope="{scope}"' * heads, type, own, classes)

        def row(cells: tuple[Box, ...], name: str, fill: str | None) -> str:
            type, own = styles.resolve(outer, Style(fill=fill), table.styles_of(name))
            scopes = ["col" if name == "head" else "row" * (box.role == "header") for box in cells]
            content = "".join(cell(box, scope, type) for box, scope in zip(cells, scopes, strict=True))
            classes = class_attribute(*styles.type(outer, type), styles.name(styles.frame(type, own)))
            return f"<tr{classes}>{content}</tr>\n"

        head = f"<thead>{row(table.head, 'head', None)}</thead>" if table.head else ""
        body = "".join(row(cells, "row", None if at % 2 else style.stripe) for at, cells in enumerate(table.rows))
        return f"<table>{head}<tbody>{body}</tbody></table>"

    def _spans(self, spans: Iterable[Span], outer: Type) -> str:
        parts = []
        for link, run in groupby(spans, lambda span: span.link):
            content = "".join(self._span(span, outer) for span in run)
            if link:
                address = self._medium.address(link[1:]) if link.startswith("#") else web_address(link)
                content = f'<a href="{escape(address)}">{content}</a>'
            parts.append(content)
        return "".join(parts)

    def _span(self, span: Span, outer: Type) -> str:
        type = self.styles.resolve(outer, span.style or Style(), span.usual_style)[0]
        # Chinese has no italics, so its emphasis shows as bold.
        bold = type.bold or span.bold or (span.italic and any(map(is_wide, span.text)))
        type = structs.replace(type, bold=bold, italic=type.italic != span.italic)
        tags = [tag for tag, on in (("strong", span.bold), ("em", span.italic), ("code", span.code)) if on]
        classes, content = class_attribute(*self.styles.type(outer, type)), self._text(span.text, type)
        for tag in tags or ["span"] * bool(classes):
            content, classes = f"<{tag}{classes}>{content}</{tag}>", ""
        return content

    def _text(self, text: str, type: Type) -> str:
        self.fonts.note(type.font, type.bold, type.italic, text + text.upper() * type.caps)
        return escape(text, quote=False).replace("\n", "<br/>")


def _is_roomy(block: Block) -> bool:
    """Whether it would be cramped in a share of a phone's width."""
    if isinstance(block, Paragraph):
        return len(words_of(block)) > _LONG_PARAGRAPH
    return isinstance(block, Table) or (isinstance(block, Field) and block.lines > 1)
