"""The closed vocabulary that layouts write, and the Document that it means."""

from collections.abc import Collection, Iterable
from itertools import groupby
from typing import Literal, TypeVar

from msgspec import structs

from gbts_print.compose.elements import Element
from gbts_print.compose.inline import INLINE, Child, Inliner
from gbts_print.compose.outline import CONTENTS, Outline
from gbts_print.compose.properties import flag, read_style
from gbts_print.compose.sandbox import Carried
from gbts_print.document import nodes
from gbts_print.document.art import Art
from gbts_print.document.nodes import Block, Box, Paragraph, Picture, Prose, Text
from gbts_print.document.style import Style
from gbts_print.document.tokens import Tokens
from gbts_print.problems import Source, did_you_mean, refusal

S = TypeVar("S", bound=str)
_BOX = ("id", "role", "only")
_HEADINGS = ("h1", "h2", "h3", "h4")
BLOCKS = (*_HEADINGS, "p", "ul", "ol", "table", "box", "row", "picture", "field", "tick", "first-fit", "contents")
SECTIONS: tuple[Literal["pages", "page", "spare"], ...] = ("pages", "page", "spare")
_ROLES: tuple[Literal["", "note", "quote", "decoration"], ...] = ("", "note", "quote", "decoration")
_ONLY: tuple[Literal["", "paper", "screen"], ...] = ("", "paper", "screen")


class Reader:
    def __init__(self, tokens: Tokens[Carried], style_names: Collection[str]) -> None:
        self._tokens, self._style_names = tokens, style_names
        self._styles: dict[object, Style] = {}
        self._inliner = Inliner(self._style, self._text)
        self._outline = Outline()

    def document(self, root: Element, author: str, language: str) -> nodes.Document:
        if root.name != "document":
            raise refusal("a layout must be one <document>", root.source)
        self._style(root, "", ("title", "folded"))
        sections = [self._section(element) for element in _only(root, SECTIONS)]
        if all(section.kind == "spare" for section in sections):
            raise refusal("this layout has no pages", root.source, "put <pages> or <page> inside <document>")
        try:
            folded = flag(root.attributes.get("folded", "no"))
        except ValueError as error:
            raise refusal("folded is yes or no", root.source, str(error)) from None
        return nodes.Document(self._text(root, "title"), author, language, self._outline.finish(sections), folded)

    def _section(self, element: Element) -> nodes.Section:
        parts: dict[str, Box] = {}
        content: list[Child] = []
        for child in element.children:
            if isinstance(child, Element) and child.name in ("footer", "tailpiece"):
                side = self._choice(child, "side", ("", "left"))
                parts[side + child.name] = self._box(child, child.name, ("side",))
            else:
                content.append(child)
        kind = SECTIONS[SECTIONS.index(element.name)]
        box = self._box(structs.replace(element, children=content), "", ("name",), breaks=kind == "pages")
        footers = parts.get("footer"), parts.get("leftfooter")
        return nodes.Section(box, kind, *footers, parts.get("tailpiece"), self._text(element, "name"))

    def _box(self, element: Element, style: str = "", own: tuple[str, ...] = _BOX, breaks: bool = False) -> Box:
        own_style, anchor = self._style(element, style, own), self._text(element, "id")
        blocks: list[Block] = []
        backdrop = None
        for inline, run in groupby(element.children, lambda c: not isinstance(c, Element) or c.name in INLINE):
            if inline:
                blocks += self._prose(run, element.source, Style("p"))
                continue
            for child in (child for child in run if isinstance(child, Element)):
                if child.name == "backdrop":
                    backdrop = self._picture(child, "")
                elif child.name == "page-break" and breaks:
                    blocks.append(nodes.PageBreak())
                else:
                    blocks += self._blocks(child)
        role = "header" if element.name == "th" else self._choice(element, "role", _ROLES)
        only = self._choice(element, "only", _ONLY)
        self._outline.claim(anchor, element.source)
        return Box(tuple(blocks), element.source, own_style, element.name == "row", role, backdrop, anchor, only)

    def _prose(self, children: Iterable[Child], source: Source, style: Style) -> list[Block]:
        children = [child for child in children if type(child) is not str or child]
        solid = [child for child in children if type(child) is not str or not child.isspace()]
        if not solid:
            return []
        # Passages that follow one another are blocks of their own, and not one run of text.
        if style.name == "p" and style == Style("p") and all(isinstance(child, Prose) for child in solid):
            blocks = [block for child in solid if isinstance(child, Prose) for block in child.blocks]
        else:
            blocks = self._inliner.blocks(children, source, style)
        return self._outline.nest(blocks)

    def _blocks(self, element: Element) -> list[Block]:
        name, source = element.name, element.source
        match name:
            case "p" | "h1" | "h2" | "h3" | "h4":
                style, anchor = self._style(element, name, ("id",)), self._text(element, "id")
                blocks = self._outline.nest(self._inliner.blocks(element.children, source, style))
                if (anchor or name != "p") and blocks and isinstance(blocks[0], Paragraph):
                    blocks[0] = self._outline.mark(blocks[0], 0 if name == "p" else int(name[1]), anchor, source)
                return blocks
            case "box" | "row":
                return [self._box(element)]
            case "ul" | "ol":
                boxes = [self._box(item) for item in _only(element, ("li",))]
                items = (nodes.Item(f"{n}." if name == "ol" else "•", (box,)) for n, box in enumerate(boxes, 1))
                return (
                    [nodes.Listing(tuple(items), name == "ol", source, self._style(element, "list"))] if boxes else []
                )
            case "table":
                return self._table(element)
            case "picture":
                return [picture] if (picture := self._picture(element, "picture")) else []
            case "field" | "tick":
                return [self._field(element)]
            case "first-fit":
                options = [
                    nodes.Option(self._box(option, "", ("note",)), self._carried_text(option, "note"))
                    for option in _only(element, ("option",))
                ]
                subject, style = self._carried_text(element, "subject"), self._style(element, "", ("subject", "hint"))
                return (
                    [nodes.FirstFit(tuple(options), source, subject, style, self._text(element, "hint"))]
                    if options
                    else []
                )
            case "contents":
                _only(element, ())
                return [Box((), source, self._style(element, "contents"), role=CONTENTS)]
        known = [*BLOCKS, *INLINE]
        misplaced = name in (*SECTIONS, "page-break", "li", "tr", "td", "th", "head", "option", "footer", "tailpiece")
        message = f"<{name}> cannot stand here" if misplaced else f"unknown element <{name}>"
        raise refusal(message, source.find(name), did_you_mean(name, known))

    def _table(self, element: Element) -> list[Block]:
        head: tuple[Box, ...] = ()
        rows, columns = [], 0
        for row in _only(element, ("head", "tr")):
            if row.attributes:
                raise refusal(f"<{row.name}> takes no attributes", row.source, "put them on its cells or on the table")
            cells = tuple(self._box(cell) for cell in _only(row, ("td", "th")))
            columns = columns or len(cells)
            if not cells or len(cells) != columns:
                raise refusal(f"this row has {len(cells)} cells", row.source, f"every row needs {columns or 'some'}")
            if row.name == "head" and not head:
                head = cells
            else:
                rows.append(cells)
        return [nodes.Table(head, tuple(rows), element.source, self._style(element, "table"))] if columns else []

    def _picture(self, element: Element, style: str) -> Picture | None:
        _only(element, ())
        own_style = self._style(element, style, ("src", "alt"))
        if element.attributes.get("src") == "":
            return None
        match self._tokens.split(element.attributes.get("src", "")):
            case [art] if isinstance(art, Art):
                return Picture(art, self._text(element, "alt"), element.source, own_style)
        raise refusal("src must be a picture", element.source, """write src="{{ picture('art/map.png') }}\"""")

    def _field(self, element: Element) -> nodes.Field:
        _only(element, ())
        style = self._style(element, element.name, ("label", "lines"))
        label, lines = self._text(element, "label"), element.attributes.get("lines", "1")
        if not label or not (lines.isdecimal() and len(lines) < 3 and int(lines)):
            hint = 'write label="what goes here", and lines="3" or another number below 100'
            raise refusal(f"a <{element.name}> needs a label, and a whole number of lines", element.source, hint)
        return nodes.Field("text" if element.name == "field" else "tick", label, int(lines), element.source, style)

    def _style(self, element: Element, default: str, own: tuple[str, ...] = ()) -> Style:
        properties = {name: value for name, value in element.attributes.items() if name not in own}
        key = default, *properties.items()
        if key not in self._styles:
            names = properties.get("style", "").split()
            for name in (name for name in names if name not in self._style_names):
                hint = did_you_mean(name, sorted(self._style_names))
                raise refusal(f'the look has no style "{name}"', element.source.find(name), hint)
            name = " ".join(names) if "style" in properties else default
            self._styles[key] = read_style(name, properties, element.source, ("style", *own))
        return self._styles[key]

    def _carried_text(self, element: Element, name: str) -> Text | None:
        """An attribute as plain words, placed where the designer typed any of them."""
        parts = [part for part in self._tokens.split(element.attributes.get(name, "")) if isinstance(part, str | Prose)]
        spans = [
            s for p in parts if isinstance(p, Prose) for b in p.blocks if isinstance(b, Paragraph) for s in b.spans
        ]
        sources = (
            holder.source for holder in (*parts, *spans) if not isinstance(holder, str) or isinstance(holder, Text)
        )
        words = "".join(map(str, parts)).strip()
        return Text(words, next((s for s in sources if not s.bundled), element.source)) if words else None

    def _text(self, element: Element, name: str) -> str:
        return str(self._carried_text(element, name) or "") if name in element.attributes else ""

    def _choice(self, element: Element, name: str, choices: tuple[S, ...]) -> S:
        value = element.attributes.get(name, "")
        for choice in choices:
            if choice == value:
                return choice
        raise refusal(f'{name} cannot be "{value}"', element.source.find(name), did_you_mean(value, choices[1:]))


def _only(element: Element, names: tuple[str, ...]) -> list[Element]:
    """The children of an element that holds nothing but these. Anything else would go unprinted."""
    for child in element.children:
        if isinstance(child, Element) and child.name not in names:
            message = f"<{child.name}> cannot stand in <{element.name}>"
            raise refusal(message, child.source.find(child.name), did_you_mean(child.name, names))
        if not isinstance(child, Element) and (not isinstance(child, str) or child.strip()):
            hint = f"put it inside <{names[-1]}>" if names else f"write <{element.name} …/>"
            raise refusal(f"text cannot stand directly in <{element.name}>", element.source, hint)
    return [child for child in element.children if isinstance(child, Element)]
