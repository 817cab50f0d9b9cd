"""Makes headings, lists, quotes and captions of the plain paragraphs that mammoth gives."""

import re
from collections import Counter
from itertools import groupby

from gbts_print.document.nodes import Text
from gbts_print.problems import Source
from gbts_print.theme.letters import UNPRINTABLE, composed
from gbts_print.theme.manuscript.tags import HEADINGS, MAX_DEPTH, FormatTag, Manuscript
from gbts_print.theme.manuscript.word.marking import MARK, WordParagraph

_NOTE = re.compile(r"#((?:foot|end)note)-(ref-)?(.+)")
_SCENE_BREAK = re.compile(r"\s*+(?:(?>(?:\*\s*+){3,})|(?>(?:[-—–]\s*+){3,})|⁂\s*+)")


class WordStructure:
    def __init__(self, paragraphs: list[WordParagraph]) -> None:
        # A manuscript that is typed in Courier throughout is prose.
        kinds = Counter(paragraph.kind for paragraph in paragraphs if paragraph.is_sentence)
        self._is_typewritten = kinds["code"] > kinds["p"]
        self._paragraphs = paragraphs
        self._facts: dict[FormatTag, WordParagraph] = {}

    def manuscript(self, body: FormatTag, embedded: dict[str, bytes]) -> Manuscript:
        self._identify(body)
        for code in body.tags("code") if self._is_typewritten else ():
            code.name = "span"
        # mammoth lists the notes last, and makes no other list.
        lists = [tag for tag in body.children if isinstance(tag, FormatTag) and tag.name == "ol"]
        notes = {note.get("id"): note for listed in lists for note in listed.children if isinstance(note, FormatTag)}
        body.children = [tag for tag in body.children if tag not in lists]
        titles = [
            tag
            for tag in body.children
            if isinstance(tag, FormatTag) and self._kind(tag) == "title" and tag.words.strip()
        ]
        title = None
        if len(titles) == 1:
            title = Text(" ".join(titles[0].words.split()), titles[0].source)
            titles[0].children = [*titles[0].tags("img", "note")]
        for parent in (body, *notes.values()):
            self._arrange(parent, len(titles) > 1)
        return Manuscript(body, notes, embedded, title)

    def _identify(self, body: FormatTag) -> None:
        """Finds each paragraph's facts by its bookmark, and gives its place to all that it holds."""
        for paragraph in list(body.tags("p")):
            for mark in paragraph.tags("a"):
                if mark.get("id").startswith(MARK) and (index := mark.attributes.pop("id")[len(MARK) :]).isdecimal():
                    self._facts[paragraph] = self._paragraphs[min(int(index[:9]), len(self._paragraphs) - 1)]
            _settle(paragraph, self._facts[paragraph].source if paragraph in self._facts else body.source)
        for holder in body.tags("table", "td", "th", "li"):
            holder.source = next(holder.tags("p"), body).source

    def _kind(self, node: FormatTag | Text) -> str:
        facts = self._facts.get(node) if isinstance(node, FormatTag) else None
        if facts is None:
            return ""
        if facts.numbered and facts.kind not in (*HEADINGS, "title"):
            return "item"
        return "p" if facts.kind == "code" and self._is_typewritten else facts.kind

    def _arrange(self, parent: FormatTag, titles_head: bool) -> None:
        """With `titles_head`, the Title style starts each chapter, and the headings move down."""
        arranged: list[FormatTag | Text] = []
        for kind, run in groupby(parent.children, self._kind):
            tags = [node for node in run if isinstance(node, FormatTag)]
            if not tags:
                continue
            source = tags[0].source
            if kind == "item":
                arranged += self._lists(tags)
            elif kind in ("quote", "epigraph"):
                name = "blockquote" if kind == "quote" else "div"
                arranged.append(FormatTag(name, source, {"class": kind}, [*tags]))
            elif kind == "code" and not any(True for tag in tags for _ in tag.tags("img", "note")):
                arranged.append(FormatTag("pre", source, {}, [Text("\n".join(map(_lines_of, tags)), source)]))
            elif kind == "caption" and arranged and _is_picture(arranged[-1]):
                caption = FormatTag("figcaption", source, {}, [*tags])
                arranged[-1] = FormatTag("figure", source, {}, [arranged[-1], caption])
            else:
                for tag in tags:
                    arranged += self._paragraph(tag, kind, titles_head) if kind else [self._holder(tag, titles_head)]
        parent.children = arranged

    def _holder(self, tag: FormatTag, titles_head: bool) -> FormatTag:
        if tag.name not in ("table", "thead", "tbody", "tr", "td", "th"):
            return tag
        self._arrange(tag, titles_head)
        cells = list(tag.tags("td", "th")) if tag.name == "table" else []
        if len(cells) != 1:
            return tag
        # A text box, or a table of one cell, is how a word processor sets words apart.
        has_words = any(
            isinstance(child, FormatTag) and child.name != "figure" and child.words.strip()
            for child in cells[0].children
        )
        return FormatTag("aside" if has_words else "div", tag.source, {}, cells[0].children)

    def _paragraph(self, tag: FormatTag, kind: str, titles_head: bool) -> list[FormatTag]:
        facts, source = self._facts[tag], tag.source
        if kind in HEADINGS or (kind == "title" and titles_head):
            tag.name = "h1" if kind == "title" else HEADINGS[min(HEADINGS.index(kind) + titles_head, 5)]
            if not tag.words.strip():
                tag.name = "p"
            elif facts.numbered and facts.numbered.ordered:
                tag.children.insert(0, Text(f"{facts.numbered.marker} ", source))
        elif kind in ("subtitle", "caption"):
            tag.children = [FormatTag("i", source, {}, tag.children)]
        elif (kind == "rule" and not tag.words.strip()) or _SCENE_BREAK.fullmatch(tag.words):
            return [FormatTag("hr", source)]
        if facts.align:
            tag.attributes["align"] = facts.align
        return [FormatTag("hr", source, {"class": "page"}), tag] if facts.starts_page else [tag]

    def _lists(self, items: list[FormatTag]) -> list[FormatTag]:
        outermost: list[FormatTag] = []
        open_lists: list[tuple[int, FormatTag]] = []
        for item in items:
            numbered = self._facts[item].numbered
            if numbered is None or not (item.words.strip() or any(item.tags("img", "hr"))):
                continue
            name, depth = "ol" if numbered.ordered else "ul", min(numbered.depth, MAX_DEPTH - 1)
            while open_lists and (
                open_lists[-1][0] > depth or (open_lists[-1][0], open_lists[-1][1].name != name) == (depth, True)
            ):
                open_lists.pop()
            if not open_lists or open_lists[-1][0] < depth:
                listed = FormatTag(name, item.source)
                holder = open_lists[-1][1].children[-1] if open_lists else None
                (holder.children if isinstance(holder, FormatTag) else outermost).append(listed)
                open_lists.append((depth, listed))
            open_lists[-1][1].children.append(FormatTag("li", item.source, {"marker": numbered.marker}, item.children))
        return outermost


def _settle(tag: FormatTag, source: Source) -> None:
    """Gives everything in a paragraph its place and clean text, and turns mammoth's links to notes into notes."""
    tag.source = source
    for at, child in enumerate(tag.children):
        if isinstance(child, Text):
            tag.children[at] = Text(UNPRINTABLE.sub(" ", composed(child)), source)
        elif child.name == "a" and (note := _NOTE.fullmatch(child.get("href"))):
            leads_back = note[2]
            tag.children[at] = FormatTag("span" if leads_back else "note", source, {"label": f"{note[1]}-{note[3]}"})
        else:
            child.attributes = {name: UNPRINTABLE.sub(" ", composed(words)) for name, words in child.attributes.items()}
            _settle(child, source)


def _lines_of(paragraph: FormatTag) -> str:
    return "".join(node if isinstance(node, Text) else "\n" * (node.name == "br") for node in paragraph.descendants())


def _is_picture(node: FormatTag | Text) -> bool:
    return isinstance(node, FormatTag) and node.name == "p" and any(node.tags("img")) and not node.words.strip()
