"""The closed vocabulary that layouts write, and the Document that it means."""

from collections.abc import Collection, Hashable, Sequence
from typing import Literal
from xml.etree.ElementTree import Element

from msgspec import structs

from gbts_print.document import nodes
from gbts_print.document.art import Art
from gbts_print.document.nodes import Block, Box, Paragraph, Picture, Prose
from gbts_print.document.properties import flag
from gbts_print.document.style import Style
from gbts_print.markup.attributes import Attributes
from gbts_print.markup.elements import Content, Tree, contents_of, likeness
from gbts_print.markup.headings import CONTENTS, Headings
from gbts_print.markup.inline import INLINE, Inliner
from gbts_print.markup.once import ONCE, Once
from gbts_print.markup.sandbox import PLACE
from gbts_print.problems import Source, did_you_mean, refusal

_BOX = ("id", "role", "only")
_PARAGRAPHS = ("h1", "h2", "h3", "h4", "p")
BLOCKS = (*_PARAGRAPHS, "ul", "ol", "table", "box", "row", "picture", "field", "tick", "first-fit", "contents")
SECTIONS: tuple[Literal["pages", "page", "spare"], ...] = ("pages", "page", "spare")
_IN_MARGINS = ("footer", "tailpiece")
_ROLES: tuple[Literal["", "note", "quote", "decoration"], ...] = ("", "note", "quote", "decoration")
_ONLY: tuple[Literal["", "paper", "screen"], ...] = ("", "paper", "screen")
_BODY = Style("p")


class DocumentReader:
    """A loop writes many elements alike, so each distinct box's attributes, paragraph and picture is read once."""

    def __init__(self, tree: Tree, style_names: Collection[str], once: Once | None = None) -> None:
        self._tree, self._attributes = tree, Attributes(tree, style_names)
        self._inliner = Inliner(tree, self._attributes)
        self.headings = Headings()
        self._once, self._written_once = once, dict[str, Element]()
        self._empty_boxes: dict[Hashable, Box] = {}
        self._paragraphs: dict[Hashable, list[Block]] = {}
        self._pictures: dict[Hashable, Picture] = {}

    def document(self, author: str, language: str) -> nodes.Document:
        root, source = self._tree.root, self._tree.source(self._tree.root)
        if root.tag != "document":
            raise refusal("a layout must be one <document>", source)
        self._attributes.style(root, "", ("title", "folded"))
        sections = [self._section(element) for element in self._tree.only(root, SECTIONS)]
        if all(section.kind == "spare" for section in sections):
            raise refusal("this layout has no pages", source, "put <pages> or <page> inside <document>")
        try:
            folded = flag(root.get("folded", "no"))
        except ValueError as error:
            raise refusal("folded is yes or no", source, str(error)) from None
        title = self._attributes.words(root, "title")
        return nodes.Document(title, author, language, self.headings.finish(sections), folded)

    def _section(self, element: Element) -> nodes.Section:
        parts = {
            self._attributes.choice(child, "side", ("", "left")) + child.tag: self._box(child, child.tag, ("side",))
            for child in element
            if child.tag in _IN_MARGINS and not _is_spot(child)
        }
        spots = tuple(self._box(child, child.tag, ()) for child in element if _is_spot(child))
        kind, box = SECTIONS[SECTIONS.index(element.tag)], self._box(element, "", ("name",))
        footers = parts.get("footer"), parts.get("leftfooter")
        name = self._attributes.words(element, "name")
        return nodes.Section(box, kind, *footers, parts.get("tailpiece"), name, spots)

    def _box(self, element: Element, style: str = "", own: tuple[str, ...] = _BOX) -> Box:
        key = element.tag, *element.items()
        box = self._empty_boxes.get(key) or self._empty_boxes.setdefault(key, self._empty_box(element, style, own))
        blocks: list[Block] = []
        backdrop = None
        inline: list[Content] = [element.text]
        for child in element:
            name = child.tag
            if name in INLINE:
                inline += child, child.tail
            elif name in _IN_MARGINS and element.tag in SECTIONS:
                inline.append(child.tail)
            else:
                blocks += self._prose(inline, box.source)
                inline = [child.tail]
                if name == "backdrop":
                    backdrop = self._picture(child, "")
                elif name == "page-break" and element.tag == "pages":
                    blocks.append(nodes.PageBreak())
                elif name == ONCE and self._once:
                    blocks += self._part(child, self._once)
                else:
                    blocks += self._paragraph(child) if name in _PARAGRAPHS else self._blocks(child)
        blocks += self._prose(inline, box.source)
        if box.anchor:
            self.headings.claim(box.anchor, box.source)
        return structs.replace(box, blocks=tuple(blocks), backdrop=backdrop)

    def _part(self, element: Element, once: Once) -> tuple[Block, ...]:
        """Only the first element of each number has content."""
        number = element.attrib.pop("number")
        if (blocks := once.recall(number)) is None:
            anchors = self.headings.anchor_count
            blocks = self._box(self._written_once.setdefault(number, element)).blocks
            if anchors == self.headings.anchor_count:  # otherwise each copy needs anchors of its own
                once.keep(number, blocks)
        return blocks

    def _empty_box(self, element: Element, style: str, own: tuple[str, ...]) -> Box:
        attributes, source = self._attributes, self._tree.source(element)
        own_style, anchor = attributes.style(element, style, own), attributes.words(element, "id")
        role = "header" if element.tag == "th" else attributes.choice(element, "role", _ROLES)
        only = attributes.choice(element, "only", _ONLY)
        return Box((), source, own_style, element.tag == "row", role, None, anchor, only)

    def _prose(self, contents: list[Content], source: Source) -> Sequence[Block]:
        """What stands between a box's blocks, which is mostly the layout's own indents."""
        first = contents[0]
        if len(contents) == 1 and (not isinstance(first, str) or first.isspace()):
            return ()
        children = self._tree.children(contents)
        solid = [child for child in children if type(child) is not str or not child.isspace()]
        passages = [child for child in solid if isinstance(child, Prose)]
        # Passages that follow one another are blocks of their own, and not one run of text.
        if len(passages) == len(solid):
            return self.headings.nest([block for passage in passages for block in passage.blocks])
        return self.headings.nest(self._inliner.blocks(children, source, _BODY))

    def _paragraph(self, element: Element) -> Sequence[Block]:
        name, key = element.tag, likeness(element)
        if (inside := self._paragraphs.get(key)) is None:
            style, children = self._attributes.style(element, name, ("id",)), self._tree.children(contents_of(element))
            inside = self._paragraphs[key] = self._inliner.blocks(children, self._tree.source(element), style)
        blocks, anchor = self.headings.nest(inside), element.get("id") and self._attributes.words(element, "id")
        if (anchor or name != "p") and blocks and isinstance(blocks[0], Paragraph):
            level = 0 if name == "p" else int(name[1])
            return self.headings.mark(blocks[0], level, anchor or "", self._tree.source(element)), *blocks[1:]
        return blocks

    def _blocks(self, element: Element) -> list[Block]:
        name, source, attributes = element.tag, self._tree.source(element), self._attributes
        match name:
            case "box" | "row":
                return [self._box(element)]
            case "picture":
                return [picture] if (picture := self._picture(element, "picture")) else []
            case "ul" | "ol":
                boxes = enumerate(map(self._box, self._tree.only(element, ("li",))), 1)
                items = tuple(nodes.Item(f"{number}." if name == "ol" else "•", (box,)) for number, box in boxes)
                return [nodes.Listing(items, name == "ol", source, attributes.style(element, "list"))] if items else []
            case "table":
                return self._table(element, source)
            case "field" | "tick":
                return [self._field(element, source)]
            case "first-fit":
                return self._first_fit(element, source)
            case "contents":
                self._tree.only(element, ())
                return [Box((), source, attributes.style(element, "contents"), role=CONTENTS)]
        misplaced = name in (*SECTIONS, *_IN_MARGINS, "page-break", "li", "tr", "td", "th", "head", "option")
        message = f"<{name}> cannot stand here" if misplaced else f"unknown element <{name}>"
        raise refusal(message, source.find(name), did_you_mean(name, [*BLOCKS, *INLINE]))

    def _first_fit(self, element: Element, source: Source) -> list[Block]:
        attributes = self._attributes
        options = tuple(
            nodes.Option(self._box(option, "", ("note",)), attributes.text(option, "note"))
            for option in self._tree.only(element, ("option",))
        )
        subject, style = attributes.text(element, "subject"), attributes.style(element, "", ("subject", "hint"))
        return [nodes.FirstFit(options, source, subject, style, attributes.words(element, "hint"))] if options else []

    def _table(self, element: Element, source: Source) -> list[Block]:
        head: tuple[Box, ...] = ()
        rows, columns = [], 0
        for row in self._tree.only(element, ("head", "tr")):
            place = self._tree.source(row)
            if row.attrib.keys() - {PLACE}:
                raise refusal(f"<{row.tag}> takes no attributes", place, "put them on its cells or on the table")
            cells = tuple(map(self._box, self._tree.only(row, ("td", "th"))))
            columns = columns or len(cells)
            if not cells or len(cells) != columns:
                raise refusal(f"this row has {len(cells)} cells", place, f"every row needs {columns or 'some'}")
            if row.tag == "head" and not head:
                head = cells
            else:
                rows.append(cells)
        return [nodes.Table(head, tuple(rows), source, self._attributes.style(element, "table"))] if columns else []

    def _picture(self, element: Element, style: str) -> Picture | None:
        if (key := likeness(element)) in self._pictures:
            return self._pictures[key]
        self._tree.only(element, ())
        source, own_style = self._tree.source(element), self._attributes.style(element, style, ("src", "alt"))
        if element.get("src") == "":
            return None
        match self._tree.tokens.split(element.get("src", "")):
            case [art] if isinstance(art, Art):
                picture = Picture(art, self._attributes.words(element, "alt"), source, own_style)
                return self._pictures.setdefault(key, picture)
        raise refusal("src must be a picture", source, """write src="{{ picture('art/map.png') }}\"""")

    def _field(self, element: Element, source: Source) -> nodes.Field:
        self._tree.only(element, ())
        style = self._attributes.style(element, element.tag, ("label", "lines"))
        label, lines = self._attributes.words(element, "label"), element.get("lines", "1")
        if not label or not (lines.isdecimal() and len(lines) < 3 and int(lines)):
            hint = 'write label="what goes here", and lines="3" or another number below 100'
            raise refusal(f"a <{element.tag}> needs a label, and a whole number of lines", source, hint)
        return nodes.Field("text" if element.tag == "field" else "tick", label, int(lines), source, style)


def _is_spot(element: Element) -> bool:
    """A tailpiece that grows to fill a large gap."""
    return element.tag == "tailpiece" and "grow" in element.attrib
