"""A table as HTML. Where its columns would not fit, the style sheet shows each row as a labelled record."""

import re
from collections.abc import Callable
from html import escape
from math import ceil

from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Box, Paragraph, Table, walk, words_in, words_of
from gbts_print.document.style import Style
from gbts_print.reflow.html_file import class_attribute
from gbts_print.reflow.stylesheet import Stylesheet
from gbts_print.reflow.web_fonts import WebFonts

WriteBox = Callable[[Box, str, str, Type, Style, list[str]], str]
"""From a box, its tag, its attributes, its type, its style and its classes."""

_FIGURE, _PHRASE = 9, 24
"""The most characters in a cell of figures, and in one that is too short to need a wide column."""
_NARROWEST_PROSE = 7.5
_EMS_A_MILLIMETRE = 0.28
_SLACK = 1.06
"""For bold and other voices inside a paragraph, which are not measured."""
_UNBREAKABLE = re.compile(r"[^ \n\u2e80-\uffff]+|[\u2e80-\uffff]{1,2}")


class HtmlTables:
    def __init__(self, styles: Stylesheet, fonts: WebFonts, write_box: WriteBox) -> None:
        self._styles, self._fonts, self._write_box = styles, fonts, write_box
        self.widths: set[int] = set()
        """In ems, each least width that some table needs."""

    def table(self, table: Table, outer: Type, style: Style, classes: list[str]) -> str:
        styles, cell_styles = self._styles, table.styles_of("cell")
        shares = [styles.resolve(outer, box.style, cell_styles)[1].share or 0 for box in table.head]
        labels = [" ".join(words_in([box])) for box in table.head]
        self._fonts.note(Type("label", bold=True, caps=True), "".join(labels))
        least = [0.0] * len(table.head or table.rows[0])

        def cell(box: Box, column: int, scope: str, row_type: Type) -> str:
            type, own = styles.resolve(row_type, box.style, cell_styles)
            rules = styles.frame(type, own) | {"vertical-align": own.valign or "top"}
            if isinstance(own.width, float | int):
                rules |= dict.fromkeys(("width", "min-width"), styles.length(own.width, type))
            elif scope == "col" and own.share and all(shares):
                rules["width"] = f"{own.share / sum(shares):.0%}"
            words = "".join(words_in([box]))
            figure = _is_figure(box)
            least[column] = max(least[column], self._least_width(box, type, own, outer, figure))
            kinds = "figure" * figure, "phrase" * (len(words) <= _PHRASE)
            heads = bool(scope and box.blocks)
            label = labels[column] if labels and scope != "col" and box.blocks else ""
            attributes = f' scope="{scope}"' * heads + f' data-label="{escape(label)}"' * bool(label)
            classes = [*kinds, *styles.type(row_type, type), styles.name(rules), styles.colours.ground(own.fill)]
            return self._write_box(box, "th" if heads else "td", attributes, type, own, classes)

        def row(cells: tuple[Box, ...], name: str, fill: str | None) -> str:
            type, own = styles.resolve(outer, Style(fill=fill), table.styles_of(name))
            scopes = ["col" if name == "head" else "row" * (box.role == "header") for box in cells]
            content = "".join(cell(box, column, scopes[column], type) for column, box in enumerate(cells))
            frame = styles.name(styles.frame(type, own)), styles.colours.ground(own.fill)
            figures = "figures" * (sum(map(_is_figure, cells)) > 2), "fives" * (len(cells[1:]) % 5 == 0)
            return f"<tr{class_attribute(*figures, *styles.type(outer, type), *frame)}>{content}</tr>\n"

        rows = "".join(row(cells, "row", None if at % 2 else style.stripe) for at, cells in enumerate(table.rows))
        head = row(table.head, "head", None) if table.head else ""
        # With no rows to label, the head itself must stay in sight.
        content = f"<thead>{head}</thead><tbody>{rows}</tbody>" if head and rows else f"<tbody>{head}{rows}</tbody>"
        self.widths.add(width := ceil(sum(least)))
        return f'<div{class_attribute("table", *classes)}><table class="needs-{width}">{content}</table></div>'

    def _least_width(self, cell: Box, type: Type, style: Style, table_type: Type, figure: bool) -> float:
        """In the table's ems: room for its longest word, and for a few words to a line where it has many."""
        styles, widths = self._styles, [0.0]
        millimetre = _EMS_A_MILLIMETRE * styles.ems(styles.body, table_type)
        for block in walk(cell.blocks):
            own_type, own = styles.resolve(type, block.style)
            if isinstance(own.width, float | int):
                widths.append(own.width * millimetre)
            if isinstance(block, Paragraph):
                words = words_of(block)
                longest = [words] if figure else sorted(_UNBREAKABLE.findall(words), key=len)[-3:]
                scale = _SLACK * styles.ems(own_type, table_type)
                widths += [scale * self._fonts.ems(own_type, word) for word in longest]
                widths.append(_NARROWEST_PROSE * (len(words) > _PHRASE))
        padding = (style.pad[1] + style.pad[3]) * millimetre if style.pad else 0
        return max(max(widths) + padding, style.width * millimetre if isinstance(style.width, float | int) else 0)


def _is_figure(cell: Box) -> bool:
    """Such as "43 / 7", which stays on one line."""
    words = "".join(words_in([cell]))
    return 0 < len(words) <= _FIGURE and not any(map(str.isalpha, words))
