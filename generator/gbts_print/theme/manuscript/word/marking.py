"""Goes through a document's paragraphs before mammoth does, and notes what it would lose of each."""

from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from gbts_print.problems import Problems, Source
from gbts_print.theme.manuscript.tags import HEADINGS
from gbts_print.theme.manuscript.word.drawings import WordDrawings
from gbts_print.theme.manuscript.word.numbering import Numbered, Numbering
from gbts_print.theme.manuscript.word.package import Package, W, is_on, value
from gbts_print.theme.manuscript.word.runs import is_fixed_width, live, simplify_runs
from gbts_print.theme.manuscript.word.styles import WordStyles

MARK = "paragraph "
"""Starts the name of the bookmark that gives a paragraph's index. None of Word's own has a space."""
_QUOTED_LETTERS = 40
_ALIGNS = {"center": "center", "right": "right", "end": "right"}


class WordParagraph(Struct, frozen=True):
    kind: str
    source: Source
    numbered: Numbered | None
    align: str
    starts_page: bool
    is_sentence: bool


class Marker:
    def __init__(self, package: Package, file: str, problems: Problems) -> None:
        self._file, self._problems = file, problems
        self._styles = WordStyles(package.tree("styles"))
        self._numbering = Numbering(package.tree("numbering"), self._styles)
        self.drawings = WordDrawings(package.tree("document"))
        self.paragraphs: list[WordParagraph] = []
        self._story = self._heading = ""

    def mark(self, story: Element) -> None:
        """`story` is the document, its footnotes or its endnotes."""
        self._story, self._heading = story.tag.removeprefix(W), ""
        self._mark_within(story)

    def _mark_within(self, parent: Element) -> None:
        kept: list[Element] = []
        for child in parent:
            if child.tag == W + "p":
                kept += self._paragraph(child)
            elif child.tag == W + "altChunk":
                hint = "open the file in Word, and save it again"
                self._problems.warn("a file that was pasted in whole is left out", self._place(""), hint)
            elif not (_is_contents(child) or _is_loose_mark(child, parent)):
                if child.tag == W + "tbl":
                    self._mark_head(child)
                self._mark_within(child)
                kept.append(child)
        parent[:] = kept

    def _paragraph(self, paragraph: Element) -> list[Element]:
        """It, and after it each of its text boxes as a table of one cell."""
        kind, warnings = self._styles.kind(paragraph), list[tuple[str, str]]()
        if kind == "contents":
            return []
        is_rule = any(name.endswith("}hr") for shape in paragraph.iterfind(".//{*}rect") for name in shape.attrib)
        boxes = self.drawings.simplify(paragraph, self._story, lambda *warning: warnings.append(warning))
        simplify_runs(paragraph, self._styles, kind == "p", lambda *warning: warnings.append(warning))
        runs = [run for run in live(paragraph) if run.tag == W + "r" and run.findtext(W + "t")]
        typed = (part.text or " " for part in live(paragraph) if part.tag in (W + "t", W + "tab", W + "br"))
        words = " ".join("".join(typed).split())
        if kind in HEADINGS and words:
            self._heading = words
        source = self._place("" if kind in HEADINGS else words)
        for message, hint in warnings:
            self._problems.warn(message, source, hint)
        if (moved := paragraph.find(f"{W}pPr/{W}rPr/{W}moveFrom")) is not None:
            moved.tag = W + "del"
        # One whose end was deleted runs on into the next.
        if value(paragraph, "pPr/rPr/del") is None:
            if is_rule:
                kind = "rule"
            elif kind == "p" and runs and all(map(is_fixed_width, runs)):
                kind = "code"
            align = _ALIGNS.get(self._styles.of_paragraph(paragraph, "jc") or "", "")
            starts_page = is_on(value(paragraph, "pPr/pageBreakBefore"))
            numbered, is_sentence = self._numbering.next(paragraph), words.endswith((".", "?", "!", "。"))
            SubElement(paragraph, W + "bookmarkStart", {W + "name": f"{MARK}{len(self.paragraphs)}"})
            self.paragraphs.append(WordParagraph(kind, source, numbered, align, starts_page, is_sentence))
        return [paragraph, *map(self._text_box, boxes)]

    def _text_box(self, content: Element) -> Element:
        self._mark_within(content)
        table, content.tag = Element(W + "tbl"), W + "tc"
        SubElement(table, W + "tr").append(content)
        return table

    def _mark_head(self, table: Element) -> None:
        """Few writers tick "Repeat as header row". Most make the first row bold, or let the table's style do it."""
        rows = table.findall(W + "tr")
        if len(rows) < 2:
            return
        look = table.find(f"{W}tblPr/{W}tblLook")
        is_styled = look is not None and is_on(look.get(W + "firstRow", "1"))
        first, second = ([run for run in row.iter(W + "r") if run.findtext(W + "t", "").strip()] for row in rows[:2])
        is_head = (
            is_on(value(rows[0], "trPr/tblHeader"))
            or (is_styled and self._styles.marks_first_row(value(table, "tblPr/tblStyle")))
            or (first and all(map(_is_bold, first)) and not (second and all(map(_is_bold, second))))
        )
        for row in rows:
            if (settings := row.find(W + "trPr")) is None:
                settings = SubElement(row, W + "trPr")
            # mammoth takes the element for a yes, even where its value is no.
            repeats = is_on(value(settings, "tblHeader"))
            settings[:] = [setting for setting in settings if setting.tag != W + "tblHeader"]
            if repeats or (is_head and row is rows[0]):
                SubElement(settings, W + "tblHeader")

    def _place(self, words: str) -> Source:
        """A Word file has no lines, so a problem names the heading and quotes the words."""
        under = f'under "{_shortened(self._heading)}"' if self._heading else "before any heading"
        where = under if self._story == "document" else f"in the {self._story}"
        return Source(self._file, cell=f'{where}, at "{_shortened(words)}"' if words else where)


def _shortened(words: str) -> str:
    return words if len(words) <= _QUOTED_LETTERS else words[:_QUOTED_LETTERS].rstrip() + "…"


def _is_bold(run: Element) -> bool:
    return is_on(value(run, "rPr/b"))


def _is_contents(element: Element) -> bool:
    """The book has its own, with its own page numbers."""
    return element.tag == W + "sdt" and value(element, "sdtPr/docPartObj/docPartGallery") == "Table of Contents"


def _is_loose_mark(element: Element, parent: Element) -> bool:
    """A bookmark between rows or cells stops mammoth from merging any."""
    return element.tag == W + "bookmarkStart" and parent.tag in (W + "tbl", W + "tr")
