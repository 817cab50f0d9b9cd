"""Blocks as markup that is both HTML and XHTML."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from html import escape

from msgspec import structs

from gbts_print.document.art import Glyph
from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Block, Box, Field, Listing, PageBreak, Paragraph, Picture, Table, walk, words_in
from gbts_print.document.style import Style
from gbts_print.reflow.book import TICKS, Division, is_scene_break
from gbts_print.reflow.html_file import HtmlFile, class_attribute, id_attribute
from gbts_print.reflow.html_pictures import HtmlPictures
from gbts_print.reflow.html_spans import HtmlSpans
from gbts_print.reflow.html_tables import HtmlTables
from gbts_print.reflow.stylesheet import Place, Stylesheet, is_column
from gbts_print.reflow.svg import has_own_colours
from gbts_print.reflow.web_fonts import WebFonts

_ROLES = {"note": ' role="note"', "decoration": ' aria-hidden="true"'}
_NUMBER, _USUAL_NUMBER = re.compile("([0-9]{1,9})[.)]"), re.compile("[1-9][0-9]*[.]")
_SENTENCES, _LONG_TEXT, _SCREENFUL = 90, 200, 1200
"""In characters."""


class HtmlBlocks:
    def __init__(self, styles: Stylesheet, file: HtmlFile, language: str) -> None:
        self.styles, self.fonts, self._file = styles, WebFonts(styles.colours.look, language), file
        self.tables = HtmlTables(styles, self.fonts, self._box)
        self._spans, self._pictures = HtmlSpans(styles, self.fonts, file), HtmlPictures(styles, self.fonts, file)

    def division(self, division: Division) -> str:
        """A page's margins are kept only where its fill or backdrop shows in them."""
        box, styles = division.box, self.styles
        style = styles.resolve(styles.body, box.style)[1]
        if box.backdrop and not box.backdrop.alt and (style.fill or not style.colour):
            # Drawn for the page's shape, it would show only in scraps. Type in a colour of its own may need it.
            box = structs.replace(box, backdrop=None)
        if box.backdrop or style.fill:
            own = structs.replace(style, name="", width=None, height=None, pad=(4, 4, 4, 4))
        else:
            own = structs.replace(styles.type_only(box.style), align=style.align)
        html = self.passage([structs.replace(box, style=own)])
        if tailpiece := division.tailpiece:
            html += self.passage([structs.replace(tailpiece, style=structs.replace(tailpiece.style, before=8))])
        return html

    def passage(self, blocks: Iterable[Block]) -> str:
        """With its footnotes after it."""
        html, notes = self._blocks(blocks, self.styles.body), "\n".join(self._notes())
        return html + f'<div class="notes">{notes}</div>' * bool(notes)

    def words(self, text: str, style: Style) -> str:
        """Plain words in one of the look's styles, for use outside any block."""
        body = self.styles.body
        type = self.styles.resolve(body, style)[0]
        return f"<span{class_attribute(*self.styles.type(body, type))}>{self._spans.text(text, type)}</span>"

    def _notes(self) -> Iterator[str]:
        # An e-reader shows such an aside over the page. On the web each would be a landmark.
        tag, kind = ("aside", ' epub:type="footnote"') if self._file.is_epub else ("div", "")
        for anchor, mark, blocks in self._spans.take_notes():
            back = f'<a href="#{anchor}.mark" role="doc-backlink">{self._spans.text(mark, self.styles.body)}</a>'
            content = f"{back}<div>{self._blocks(blocks, self.styles.body)}</div>"
            yield f'<{tag} id="{anchor}"{kind} role="doc-footnote">{content}</{tag}>'

    def _blocks(self, blocks: Iterable[Block], outer: Type, room: float | str | None = None) -> str:
        return "\n".join(self._block(block, outer, partial(self.styles.in_column, outer, room)) for block in blocks)

    def _block(self, block: Block, outer: Type, place: Place) -> str:
        styles = self.styles
        type, style = styles.resolve(outer, block.style, {Listing: "list", Table: "table"}.get(block.__class__, ""))
        if isinstance(block, Picture):
            caption = self._blocks([block.caption], outer) if block.caption else ""
            return self._pictures.figure(block, outer, place, caption)
        if isinstance(block, Box) and not (style.fill or style.stroke) and self._overlays(block, type):
            # Its measures left room for art behind its words. Here that art stands above them.
            style = structs.replace(style, pad=None, min_height=None)
        classes = [*styles.type(outer, type), styles.name(place(type, style) | styles.frame(type, style))]
        classes.append(styles.colours.ground(style.fill))
        match block:
            case Paragraph():
                tag = f"h{min(block.level + self._file.top_heading - 1, 6)}" if block.level else "p"
                language = f' lang="{escape(block.language)}"' * bool(block.language)
                content = self._spans.spans(block.spans, type)
                return f"<{tag}{id_attribute(block.anchor)}{language}{class_attribute(*classes)}>{content}</{tag}>"
            case Box():
                role = ' role="separator"' if is_scene_break(block) else _ROLES.get(block.role, "")
                return self._box(block, "blockquote" if block.role == "quote" else "div", role, type, style, classes)
            case Listing():
                tag, items = "ol" if block.ordered else "ul", "\n".join(self._items(block, type))
                classes = [*styles.type(outer, type), styles.name(place(type, style)), styles.gap(type, style)]
                return f"<{tag}{class_attribute(*classes)}>{items}</{tag}>"
            case Table():
                return self.tables.table(block, type, style, classes)
            case Field(kind="tick"):
                return self._tick(block.label, False, type)
            case Field():
                bare = "bare" * (style.stroke == "none")
                return self._file.field(block, class_attribute("answer", styles.name(place(type, style)), bare))
            case PageBreak():
                return '<div class="page-break"></div>'
        return ""

    def _box(self, box: Box, tag: str, attributes: str, type: Type, style: Style, classes: list[str]) -> str:
        styles = self.styles
        if height := style.height or style.min_height:
            classes = [*classes, styles.name({"min-height": styles.length(height, type)})]
        if style.valign in ("middle", "bottom") and not box.row:
            classes = [*classes, styles.name({"align-content": "center" if style.valign == "middle" else "end"})]
        if (style.columns or 1) > 1:
            style = structs.replace(style, gap=None)  # which lies between the columns
            # Columns that outrun the screen would have to be read by scrolling back up.
            if _length(box) < _SCREENFUL and not self._file.is_epub:
                classes = [*classes, styles.name({"columns": f"{style.columns} 13rem", "column-gap": "1.6em"})]
        if box.row:
            classes = [*classes, "row", styles.name(styles.row(type, style))]
            content = self._row(box.blocks, type)
        else:
            classes, content = [*classes, styles.gap(type, style)], self._blocks(box.blocks, type, style.width)
        if box.backdrop:
            classes = [*classes, "backed"]
            if not isinstance(box.backdrop.art, Glyph) and has_own_colours(box.backdrop.art):
                classes += ["day", styles.name({"color": styles.colours.paint(type.colour)})]
            content += f'<div class="backdrop">{self._pictures.backdrop(box.backdrop, type)}</div>'
        return f"<{tag}{id_attribute(box.anchor)}{attributes}{class_attribute(*classes)}>{content}</{tag}>"

    def _overlays(self, box: Box, type: Type) -> bool:
        pictures = (self.styles.resolve(type, block.style)[1] for block in box.blocks if isinstance(block, Picture))
        return any(style.x is not None or style.y is not None for style in pictures)

    def _row(self, blocks: tuple[Block, ...], outer: Type) -> str:
        columns = [_length(block) for block in blocks if is_column(self.styles.resolve(outer, block.style)[1])]
        crowded = len(columns) > 2 or (len(columns) == 2 and sum(columns) > _SENTENCES)
        ticked = any(isinstance(block, Field) and block.kind == "tick" for block in blocks[:1]) and len(blocks) == 2
        places = (partial(self.styles.in_row, roomy=not ticked and (crowded or _is_roomy(block))) for block in blocks)
        return "\n".join(self._block(block, outer, place) for block, place in zip(blocks, places, strict=True))

    def _items(self, listing: Listing, type: Type) -> Iterator[str]:
        for item in listing.items:
            attributes, content = "", self._blocks(item.blocks, type)
            self.fonts.note(structs.replace(type, bold=listing.ordered), item.marker + " ")
            if item.marker in TICKS:
                tick = self._tick(" ".join(words_in(item.blocks[:1])) or item.marker, TICKS[item.marker], type)
                attributes, content = ' class="task"', f"{tick}<div>{content}</div>"
            elif listing.ordered and (number := _NUMBER.fullmatch(item.marker)):
                attributes = f' value="{int(number[1])}"'
            if listing.ordered and item.marker not in TICKS and not _USUAL_NUMBER.fullmatch(item.marker):
                marker = re.sub(r"[^\w.)]", lambda found: f"\\{ord(found[0]):06x}", item.marker)
                attributes += class_attribute(self.styles.name({"list-style-type": f'"{marker} "'}))
            yield f"<li{attributes}>{content}</li>"

    def _tick(self, label: str, ticked: bool, type: Type) -> str:
        self.fonts.note(type, "".join(TICKS) * self._file.is_epub)
        return self._file.tick(label, ticked)


def _length(block: Block) -> int:
    return sum(map(len, words_in([block])))


def _is_roomy(block: Block) -> bool:
    """Whether it would be cramped in a share of a phone's width."""
    wide = (isinstance(one, Table) or (isinstance(one, Field) and one.lines > 1) for one in walk([block]))
    return any(wide) or any(len(words) > _LONG_TEXT for words in words_in([block]))
