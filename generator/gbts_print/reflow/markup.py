"""Blocks as markup that is both HTML and XHTML."""

import re
from collections.abc import Callable, Iterable
from html import escape
from itertools import groupby
from typing import Protocol
from urllib.parse import quote

from msgspec import structs

from gbts_print.document.art import Bitmap, Drawing, Glyph
from gbts_print.document.nodes import Block, Box, Field, Listing, Paragraph, Picture, Span, Table, walk
from gbts_print.document.style import Style
from gbts_print.layout.fonts import is_wide
from gbts_print.layout.paper import MM
from gbts_print.layout.pictures import aspect
from gbts_print.layout.setter import Type
from gbts_print.reflow.book import Chapter
from gbts_print.reflow.fonts import Fonts
from gbts_print.reflow.styles import Rules, Stylesheet

_SMALL_PICTURE = 32
"""In millimetres. One of this size or less is kept at the first of these sizes in pixels, and any other at the second."""
_PIXELS = 320, 1400
_ROUND_INSET = 0.17
_ROLES = {"note": ' role="note"', "decoration": ' aria-hidden="true"'}
_STRAY_PER_CENT = re.compile("%(?![0-9A-Fa-f]{2})")
_NUMBER = re.compile("([0-9]{1,9})[.)]")

Place = Callable[[Type, Style], Rules]
"""The rules that put a block, once dressed, among its neighbours."""


class Medium(Protocol):
    """What a web page and an e-book each do in their own way."""

    top_heading: int

    def picture(self, art: Drawing | Bitmap, alt: str, pixels: int, fit: str | None, ink: str) -> str: ...

    def field(self, field: Field, classes: str) -> str: ...

    def address(self, anchor: str) -> str: ...


class Markup:
    def __init__(self, styles: Stylesheet, medium: Medium) -> None:
        self.styles, self.fonts, self._medium = styles, Fonts(styles.look), medium

    def chapter(self, chapter: Chapter) -> str:
        """A page's margins are kept only where its fill or backdrop shows in them."""
        box, styles = chapter.box, self.styles
        style = styles.dress(styles.body, box.style)[1]
        if box.backdrop or style.fill:
            own = structs.replace(style, name="", width=None, height=None, pad=(8, 4, 8, 4))
        else:
            own = styles.type_only(box.style)
        blocks = box.blocks
        if chapter.tailpiece:
            blocks += (structs.replace(chapter.tailpiece, style=structs.replace(chapter.tailpiece.style, before=8)),)
        return self.blocks([structs.replace(box, blocks=blocks, style=own)], styles.body)

    def words(self, text: str, style: Style) -> str:
        """Plain words in one of the look's styles, for use outside any block."""
        type = self.styles.dress(self.styles.body, style)[0]
        return f"<span{_classes(*self.styles.type(self.styles.body, type))}>{self._text(text, type)}</span>"

    def blocks(self, blocks: Iterable[Block], outer: Type) -> str:
        def place(type: Type, style: Style) -> Rules:
            return self.styles.in_column(outer, type, style)

        return "\n".join(self._block(block, outer, place) for block in blocks)

    def _block(self, block: Block, outer: Type, place: Place) -> str:
        styles = self.styles
        type, style = styles.dress(outer, block.style, {Listing: "list", Table: "table"}.get(block.__class__, ""))
        if isinstance(block, Picture):
            return self._picture(block, outer, type, style, place)
        classes = [*styles.type(outer, type), styles.name(place(type, style) | styles.frame(type, style))]
        match block:
            case Paragraph():
                tag = f"h{min(block.level + self._medium.top_heading - 1, 6)}" if block.level else "p"
                language = f' lang="{escape(block.language)}"' * bool(block.language)
                content = self._spans(block.spans, type)
                return f"<{tag}{_id(block.anchor)}{language}{_classes(*classes)}>{content}</{tag}>"
            case Box():
                tag = "blockquote" if block.role == "quote" else "div"
                return self._box(block, tag, _ROLES.get(block.role, ""), type, style, classes)
            case Listing():
                tag, items = "ol" if block.ordered else "ul", self._items(block, type)
                classes[-1] = styles.name(place(type, style))
                return f"<{tag}{_classes(*classes, styles.gap(type, style))}>{items}</{tag}>"
            case Table():
                # A table too wide for a phone scrolls by itself, which a keyboard can do only if it takes the focus.
                return f'<div{_classes("table", *classes)} tabindex="0">{self._table(block, type, style)}</div>'
            case Field():
                where = styles.name(place(type, style)) * (block.kind == "text")
                return self._medium.field(block, _classes(block.kind, where))
        return ""

    def _box(self, box: Box, tag: str, attributes: str, type: Type, style: Style, classes: list[str]) -> str:
        styles = self.styles
        if height := style.height or style.min_height:
            classes = [*classes, styles.name({"min-height": styles.length(height, type)})]
        if style.valign in ("middle", "bottom") and not box.row:
            classes = [*classes, styles.name({"align-content": "center" if style.valign == "middle" else "end"})]
        if box.row:
            classes = [*classes, "row", styles.name(styles.row(type, style))]
            content = "\n".join(self._in_row(block, type) for block in box.blocks)
        else:
            classes, content = [*classes, styles.gap(type, style)], self.blocks(box.blocks, type)
        if box.backdrop:
            art = self._art(box.backdrop, *styles.dress(type, box.backdrop.style), _PIXELS[1])
            classes, content = [*classes, "backed"], f'{content}<div class="backdrop">{art}</div>'
        return f"<{tag}{_id(box.anchor)}{attributes}{_classes(*classes)}>{content}</{tag}>"

    def _in_row(self, block: Block, outer: Type) -> str:
        roomy = any(
            isinstance(inner, Table) or (isinstance(inner, Field) and inner.lines > 1) for inner in walk([block])
        )
        return self._block(block, outer, lambda type, style: self.styles.in_row(type, style, roomy))

    def _items(self, listing: Listing, type: Type) -> str:
        items = []
        for item in listing.items:
            self._text(item.marker + " ", structs.replace(type, bold=listing.ordered))
            attributes = ""
            if listing.ordered and (number := _NUMBER.fullmatch(item.marker)):
                attributes = f' value="{int(number[1])}"'
                if item.marker != f"{int(number[1])}.":
                    attributes += _classes(self.styles.name({"list-style-type": f'"{item.marker} "'}))
            items.append(f"<li{attributes}>{self.blocks(item.blocks, type)}</li>")
        return "\n".join(items)

    def _table(self, table: Table, outer: Type, style: Style) -> str:
        styles = self.styles

        def part(name: str) -> str:
            return " ".join(f"{base}.{name}" for base in ("table", *table.style.name.split()))

        def cell(box: Box, scope: str, row_type: Type) -> str:
            type, own = styles.dress(row_type, box.style, part("cell"))
            rules = styles.frame(type, own) | {"vertical-align": own.valign or "top"}
            if isinstance(own.width, float | int):
                rules |= dict.fromkeys(("width", "min-width"), styles.length(own.width, type))
            classes = [*styles.type(row_type, type), styles.name(rules)]
            heads = bool(scope and box.blocks)
            return self._box(box, "th" if heads else "td", f' scope="{scope}"' * heads, type, own, classes)

        def row(cells: tuple[Box, ...], name: str, fill: str | None) -> str:
            type, own = styles.dress(outer, Style(fill=fill), part(name))
            scopes = ["col" if name == "head" else "row" * (box.role == "header") for box in cells]
            content = "".join(cell(box, scope, type) for box, scope in zip(cells, scopes, strict=True))
            return f"<tr{_classes(*styles.type(outer, type), styles.name(styles.frame(type, own)))}>{content}</tr>\n"

        head = f"<thead>{row(table.head, 'head', None)}</thead>" if table.head else ""
        body = "".join(row(cells, "row", None if at % 2 else style.stripe) for at, cells in enumerate(table.rows))
        return f"<table>{head}<tbody>{body}</tbody></table>"

    def _picture(self, picture: Picture, outer: Type, type: Type, style: Style, place: Place) -> str:
        styles, art = self.styles, picture.art
        width = style.width if isinstance(style.width, float | int) else None
        if not width and style.height and style.fit in (None, "contain"):
            width = style.height * aspect(art)
        elif not width and not style.height and not (isinstance(art, Bitmap) and art.width > 600):
            width = max(art.width / 6, 20) if isinstance(art, Bitmap) and not art.scalable else None
        style = structs.replace(style, width=width)
        side = min(width or 100, style.height or width or 100)
        if style.radius and style.radius >= side / 2:
            inset = max(_ROUND_INSET * side, style.pad[0] if style.pad else 0)
            style = structs.replace(style, pad=(inset, inset, inset, inset))
        rules = place(type, style) | styles.frame(type, style)
        if width and "flex" in rules:
            rules |= {"flex": "none", "width": styles.length(width, type), "max-width": "100%", "min-width": "0"}
        elif width and type.align == "centre":
            rules |= {"margin-left": "auto", "margin-right": "auto"}
        if style.height:
            rules["height"] = styles.length(style.height, type)
        rules["color"] = styles.paint(type.colour)
        if isinstance(art, Glyph):
            size = (side - 2 * (style.pad[0] if style.pad else 0)) / max(sum(1 + is_wide(c) for c in art.text) / 2, 1)
            self.fonts.note("glyph", False, False, art.text)
            # In the type's own units, since the length is read before the size has changed.
            sized = styles.name({"font-size": styles.length(min(size, 40 / MM * 2), type)})
            content = f"<span{_classes('font-glyph', sized)}>{escape(art.text)}</span>"
            label = f' role="img" aria-label="{escape(picture.alt)}"' if picture.alt else ' aria-hidden="true"'
            return f"<div{_classes('glyph', *styles.type(outer, type), styles.name(rules))}{label}>{content}</div>"
        content = self._art(picture, type, style, _PIXELS[not width or width > _SMALL_PICTURE])
        classes = "picture", "sized" * bool(style.height), *styles.type(outer, type), styles.name(rules)
        return f"<div{_classes(*classes)}>{content}</div>"

    def _art(self, picture: Picture, type: Type, style: Style, pixels: int) -> str:
        if isinstance(picture.art, Glyph):
            return ""
        return self._medium.picture(picture.art, picture.alt, pixels, style.fit, self.styles.paint(type.colour))

    def _spans(self, spans: Iterable[Span], outer: Type) -> str:
        parts = []
        for link, run in groupby(spans, lambda span: span.link):
            content = "".join(self._span(span, outer) for span in run)
            if link:
                address = self._medium.address(link[1:]) if link.startswith("#") else _address(link)
                content = f'<a href="{escape(address)}">{content}</a>'
            parts.append(content)
        return "".join(parts)

    def _span(self, span: Span, outer: Type) -> str:
        under = "code-span" if span.code else "link" if span.link and not span.style else ""
        type = self.styles.dress(outer, span.style or Style(), under)[0]
        # Chinese has no italics, so its emphasis shows as bold.
        bold = type.bold or span.bold or (span.italic and any(map(is_wide, span.text)))
        type = structs.replace(type, bold=bold, italic=type.italic != span.italic)
        tags = [tag for tag, on in (("strong", span.bold), ("em", span.italic), ("code", span.code)) if on]
        classes, content = _classes(*self.styles.type(outer, type)), self._text(span.text, type)
        for tag in tags or ["span"] * bool(classes):
            content, classes = f"<{tag}{classes}>{content}</{tag}>", ""
        return content

    def _text(self, text: str, type: Type) -> str:
        self.fonts.note(type.font, type.bold, type.italic, text + text.upper() * type.caps)
        return escape(text, quote=False).replace("\n", "<br/>")


def _address(link: str) -> str:
    """With only the characters that an address may hold. A host name stays readable, as browsers expect it."""
    scheme, _, rest = link.partition(":")
    host = re.match(r"//(\[[0-9A-Fa-f:]+\]|[\w.-]*)", rest)
    kept = host[0] if host else ""
    parts = _STRAY_PER_CENT.sub("%25", rest[len(kept) :]).split("#", 1)
    return f"{scheme.lower()}:{kept}" + "#".join(quote(part, safe="%/:?@!$&'()*+,;=") for part in parts)


def _classes(*names: str) -> str:
    return f' class="{" ".join(filter(None, names))}"' if any(names) else ""


def _id(anchor: str) -> str:
    return f' id="{anchor}"' * bool(anchor)
