"""Reads a tree of formatting tags, from Markdown or from Word, into a Document's blocks."""

from msgspec.structs import replace

from gbts_print.document.nodes import Block, Box, PageBreak, Paragraph, Prose, Span, Text
from gbts_print.document.style import Style
from gbts_print.problems import Problems
from gbts_print.theme.manuscript import callouts
from gbts_print.theme.manuscript.flow import BlockCollector, spans_in, with_caption
from gbts_print.theme.manuscript.links import after_link, link_of, with_bare_links
from gbts_print.theme.manuscript.lists import TICKED, UNTICKED, read_list
from gbts_print.theme.manuscript.pending import CARD
from gbts_print.theme.manuscript.pictures import PictureLoader, alignment, read_figure
from gbts_print.theme.manuscript.spans import SOFT_BREAK, in_voice_of
from gbts_print.theme.manuscript.tables import read_table
from gbts_print.theme.manuscript.tags import BLOCKS, HEADINGS, PARAGRAPH_END, FormatTag, Manuscript

SCENE_BREAK = Style("scene-break")
_BODY = Style("p")
_PANELS = frozenset({"callout", "aside", "sidebar", "admonition", "descriptive", "monster"})
"""Classes that set a block apart, without saying what it is."""


def read_prose(manuscript: Manuscript, problems: Problems, picture: PictureLoader | None) -> Prose:
    """With nothing to load pictures, they stay as typed."""
    return Prose(_TagReader(manuscript, problems, picture).read(), manuscript.body.source)


class _TagReader:
    def __init__(self, manuscript: Manuscript, problems: Problems, picture: PictureLoader | None) -> None:
        self._manuscript, self._problems, self._picture = manuscript, problems, picture
        self._levels = sorted({tag.name for tag in manuscript.body.tags(*HEADINGS) if tag.words.strip()})
        self._labels: list[str] = []
        self._notes: dict[str, tuple[Block, ...]] = {}
        self._in_note = False
        self._top = BlockCollector(_BODY, self._labels)

    def read(self) -> tuple[Block, ...]:
        body = self._manuscript.body
        self._children(body, Span("", body.source), self._top)
        for label, note in self._manuscript.notes.items():
            if label not in self._notes:
                hint = f"put [^{label}] after the words that it belongs to"
                self._problems.warn("nothing refers to this footnote, so it is not printed", note.source, hint)
        return self._top.finish()

    def _blocks(self, tag: FormatTag, voice: Span, style: Style = _BODY, level: int = 0) -> tuple[Block, ...]:
        if self._in_note and style.name == "p":
            style = Style("footnote")
        flow = BlockCollector(style, [] if self._in_note else self._labels, level)
        flow.label("" if self._in_note else tag.get("id"))
        self._children(tag, voice, flow)
        return flow.finish()

    def _children(self, tag: FormatTag, voice: Span, flow: BlockCollector) -> None:
        for child in tag.children:
            if isinstance(child, Text):
                span = replace(voice, text=child.replace("\n", " ").replace("\r", " "), source=child.source)
                flow.pieces += [replace(span, text=SOFT_BREAK)] if child == "\n" else with_bare_links(span)
            elif child.name == PARAGRAPH_END:
                flow.end_paragraph()
            elif child.attributes and ("hidden" in child.attributes or child.css("display") == "none"):
                continue
            elif child.name in BLOCKS:
                flow.end_paragraph()
                self._block(child, voice, flow)
            else:
                self._inline(child, voice, flow)

    def _inline(self, tag: FormatTag, voice: Span, flow: BlockCollector) -> None:
        here = replace(voice, source=tag.source)
        if not self._in_note:
            flow.label(tag.get("id") or tag.get("name"))
        match tag.name:
            case "br":
                flow.pieces.append(replace(here, text="\n"))
            case "img":
                self._image(tag, here, flow)
            case "note":
                self._note(tag, here, flow)
            case "input":
                box = TICKED if "checked" in tag.attributes else UNTICKED
                flow.pieces.append(replace(here, text=box if tag.get("type") in ("checkbox", "radio") else "_" * 12))
            case "a" if link := link_of(tag):
                linked = replace(here, link=link, underlined=False)
                self._children(tag, linked, flow)
                flow.pieces += after_link(tag, tag.words.strip(), linked, here)
            case "q":
                quoted = FormatTag(
                    "span", tag.source, {}, [Text('"', tag.source), *tag.children, Text('"', tag.source)]
                )
                self._children(quoted, voice, flow)
            case "rp":
                pass
            case _:
                self._children(tag, in_voice_of(tag, voice), flow)

    def _image(self, tag: FormatTag, voice: Span, flow: BlockCollector) -> None:
        path, alt = tag.get("src"), tag.get("alt")
        if path.startswith(CARD):
            flow.pieces.append(replace(voice, text=alt, source=tag.source.find(path), link=path))
        elif self._picture and (figure := read_figure(tag, voice, self._manuscript, self._picture, self._problems)):
            flow.pieces.append(figure)
        else:
            flow.pieces.append(replace(voice, text=f"![{alt}]({path})"))

    def _note(self, tag: FormatTag, voice: Span, flow: BlockCollector) -> None:
        label = tag.get("label")
        if (note := self._manuscript.notes.get(label)) is None:
            hint = f'write it on a line of its own, as "[^{label}]: Its words."'
            self._problems.warn(f"there is no footnote [^{label}]", tag.source.find(f"[^{label}]"), hint)
            flow.pieces.append(replace(voice, text=f"[^{label}]"))
            return
        is_new, within = label not in self._notes, self._in_note
        if is_new:
            self._notes[label], self._in_note = (), True
            if within:  # a footnote has no foot of its own
                flow.pieces.append(replace(voice, text=f" ({' '.join(note.words.split())})"))
            else:
                self._notes[label] = self._blocks(note, Span("", note.source))
            self._in_note = within
        if self._notes[label] and not within:
            flow.pieces.append(Span("", tag.source, script="super", note=self._notes[label]))

    def _block(self, tag: FormatTag, voice: Span, flow: BlockCollector) -> None:
        source = tag.source
        match tag.name:
            case name if name in HEADINGS and not tag.words.strip():
                flow.add(*self._blocks(tag, voice))
            case name if name in self._levels and not self._in_note:
                # A heading has its look's weight, and some exports make every one bold.
                flow.add(*map(_unemphasised, self._blocks(tag, voice, Style(""), self._levels.index(name) + 1)))
            case name if name in (*HEADINGS, "dt", "summary"):
                flow.add(*self._blocks(tag, voice, Style("term")))
            case "dd":
                flow.add(Box(self._blocks(tag, voice), source, Style("definition")))
            case "pre":
                if code := "\n".join(map(str.rstrip, tag.words.expandtabs(4).split("\n"))).strip("\n"):
                    flow.add(Paragraph((Span(code, source, code=True),), Style("code")))
            case "hr":
                plain = Box((), source, SCENE_BREAK if flow is self._top else Style("rule"))
                flow.add(PageBreak() if "page" in tag.classes else plain)
            case "ul" | "ol":
                flow.add(*filter(None, [read_list(tag, lambda item: self._blocks(item, voice, _within(flow.style)))]))
            case "table":
                flow.add(*read_table(tag, lambda part, style: self._blocks(part, voice, Style(style))))
            case "blockquote":
                flow.add(callouts.quotation(self._blocks(tag, voice), source))
            case "figure":
                caption, rest = spans_in(self._part(tag, "figcaption", voice))
                flow.add(*with_caption(self._blocks(tag, voice), caption), *rest)
            case _:
                self._division(tag, voice, flow)

    def _division(self, tag: FormatTag, voice: Span, flow: BlockCollector) -> None:
        classes = [name.removeprefix("callout-") for name in tag.classes]
        kind = next((name for name in classes if name in callouts.KINDS), "")
        if tag.css("page-break-before") == "always" or tag.css("break-before") == "page":
            flow.add(PageBreak())
        if "columns" in classes:
            count = 3 if "3" in tag.get("class") + tag.get("count") else 2
            flow.add(Box(self._blocks(tag, voice), tag.source, Style("columns", columns=count)))
        elif any(name in callouts.EPIGRAPHS for name in classes):
            author, rest = spans_in(self._part(tag, "summary", voice))
            flow.add(callouts.epigraph(rest + self._blocks(tag, voice), author, tag.source))
        elif kind or tag.name in ("aside", "details") or _PANELS.intersection(classes):
            title, rest = spans_in(self._part(tag, "summary", voice))
            blocks = rest + self._blocks(tag, voice)
            if kind and not title and not (blocks and isinstance(blocks[0], Paragraph) and blocks[0].level):
                title = callouts.title_of(kind, tag.source)
            flow.add(*[callouts.callout(blocks, title, tag.source)] * bool(blocks or title))
        else:
            outer = flow.style
            flow.style = replace(outer, align=alignment(tag) or outer.align)
            flow.label("" if self._in_note else tag.get("id"))
            self._children(tag, voice, flow)
            flow.end_paragraph()
            flow.style = outer
        if tag.css("page-break-after") == "always" or tag.css("break-after") == "page":
            flow.add(PageBreak())

    def _part(self, tag: FormatTag, name: str, voice: Span) -> tuple[Block, ...]:
        """Takes the child with this name out of a tag, and reads it."""
        for at, child in enumerate(tag.children):
            if isinstance(child, FormatTag) and child.name == name:
                del tag.children[at]
                return self._blocks(child, voice)
        return ()


def _within(outer: Style) -> Style:
    return outer if outer.name == "cell" else _BODY


def _unemphasised(block: Block) -> Block:
    if isinstance(block, Paragraph) and all(span.bold for span in block.spans):
        return replace(block, spans=tuple(replace(span, bold=False) for span in block.spans))
    return block
