"""A paragraph's words as HTML."""

from collections.abc import Iterable
from html import escape
from itertools import groupby

from msgspec import structs

from gbts_print.document.addresses import quoted_address
from gbts_print.document.art import Glyph
from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Block, Span
from gbts_print.document.picture_sizes import aspect
from gbts_print.document.style import Style
from gbts_print.reflow.directions import DAGGER
from gbts_print.reflow.html_file import HtmlFile, class_attribute, id_attribute
from gbts_print.reflow.stylesheet import Stylesheet
from gbts_print.reflow.web_fonts import WebFonts
from gbts_print.text.fonts import is_wide

_ICON_PIXELS = 128


class HtmlSpans:
    def __init__(self, styles: Stylesheet, fonts: WebFonts, file: HtmlFile) -> None:
        self._styles, self._fonts, self._file = styles, fonts, file
        self._note_ids: dict[tuple[str, tuple[Block, ...]], str] = {}
        self._note_count = 0

    def spans(self, spans: Iterable[Span], outer: Type) -> str:
        parts = []
        for link, run in groupby(spans, lambda span: "" if span.note else span.link):
            address = self._file.address(link[1:]) if link.startswith("#") else link and quoted_address(link)
            linked = [span if address else structs.replace(span, link="") for span in run]
            content = "".join(self._mark(span) if span.note else self._span(span, outer) for span in linked)
            dagger = class_attribute("mark" * (linked[0].text == DAGGER))
            parts.append(f'<a href="{escape(address)}"{dagger}>{content}</a>' if address else content)
        return "".join(parts)

    def text(self, text: str, type: Type) -> str:
        self._fonts.note(type, text)
        return escape(text, quote=False).replace("\n", "<br/>")

    def take_notes(self) -> Iterable[tuple[str, str, tuple[Block, ...]]]:
        """The id, mark and blocks of each footnote since they were last taken, and of any that those bring."""
        at = 0
        while waiting := list(self._note_ids.items())[at:]:
            at += len(waiting)
            yield from ((anchor, mark, blocks) for (mark, blocks), anchor in waiting)
        self._note_ids.clear()

    def _mark(self, span: Span) -> str:
        if first := (key := (span.text, span.note)) not in self._note_ids:
            self._note_count += 1
            self._note_ids[key] = f"note.{self._note_count}"
        anchor, styles = self._note_ids[key], self._styles
        attributes = id_attribute(f"{anchor}.mark" * first) + ' epub:type="noteref"' * self._file.is_epub
        mark = f'<sup class="{styles.root()}">{self.text(span.text, styles.body)}</sup>'
        return f'<a class="mark" href="#{anchor}" role="doc-noteref"{attributes}>{mark}</a>'

    def _span(self, span: Span, outer: Type) -> str:
        type = self._styles.resolve(outer, span.style or Style(), span.usual_style)[0]
        # Chinese has no italics, so its emphasis shows as bold.
        bold = type.bold or span.bold or (span.italic and any(map(is_wide, span.text)))
        type = structs.replace(type, bold=bold, italic=type.italic != span.italic)
        voices = {"strong": span.bold, "em": span.italic, "code": span.code, "s": span.struck, "u": span.underlined}
        classes = class_attribute(*self._styles.type(outer, type))
        content = self._icon(span, type) if span.icon else self.text(span.text, type)
        if span.script:
            content = f"<{span.script[:3]}>{content}</{span.script[:3]}>"
        for tag in [tag for tag, on in voices.items() if on] or ["span"] * bool(classes):
            content, classes = f"<{tag}{classes}>{content}</{tag}>", ""
        return content

    def _icon(self, span: Span, type: Type) -> str:
        if span.icon is None or isinstance(span.icon, Glyph):
            return self.text(span.icon.text if span.icon else "", type)
        art = self._file.picture(span.icon, span.text, _ICON_PIXELS, None, self._styles.colours.line(type.colour))
        return f'<span class="icon {self._styles.name({"width": f"{aspect(span.icon):.3g}em"})}">{art}</span>'
