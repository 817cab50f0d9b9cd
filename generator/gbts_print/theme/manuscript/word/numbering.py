"""The numbers and bullets that Word works out as it shows a document."""

import re
from xml.etree.ElementTree import Element

from msgspec import Struct

from gbts_print.theme.manuscript.lists import BULLET, UNTICKED, numeral
from gbts_print.theme.manuscript.word.package import W, value, whole
from gbts_print.theme.manuscript.word.styles import WordStyles

_KINDS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_BOXES = ("☐", "□", "❏", "❑", "\uf0a8", "\uf06f", "\uf071")
"""The last three are Wingdings'."""
_DEEPER_STYLE = re.compile(r"list (?:bullet|number) ([2-9])")


class Numbered(Struct, frozen=True):
    marker: str
    ordered: bool
    depth: int


class Numbering:
    """Counts the paragraphs, so it must see each once, in order."""

    def __init__(self, tree: Element, styles: WordStyles) -> None:
        self._styles = styles
        self._lists = {num.get(W + "numId"): num for num in tree.findall(W + "num")}
        self._schemes = {scheme.get(W + "abstractNumId"): scheme for scheme in tree.findall(W + "abstractNum")}
        self._counts: dict[Element, dict[int, int]] = {}
        self._levels: dict[Element, dict[int, Element]] = {}

    def next(self, paragraph: Element) -> Numbered | None:
        num = self._lists.get(self._styles.of_paragraph(paragraph, "numPr/numId"))
        if num is None or (scheme := self._scheme(num)) is None:
            return None
        counts = self._counts.setdefault(scheme, {})
        if num not in self._levels:
            self._begin(num, scheme, counts)
        levels, depth = self._levels[num], whole(self._styles.of_paragraph(paragraph, "numPr/ilvl"))
        if depth not in levels:
            return None
        counts[depth] = counts.get(depth, _start(levels[depth]) - 1) + 1
        for deeper in [level for level in counts if level > depth]:
            del counts[deeper]

        def number(found: re.Match[str]) -> str:
            level = levels.get(at := int(found[1]) - 1)
            count, form = counts.get(at, _start(level)), value(level, "numFmt") or ""
            return f"{count:02}" if form == "decimalZero" else numeral(count, _KINDS.get(form, "1"))

        form, text = value(levels[depth], "numFmt"), (value(levels[depth], "lvlText") or "")[:100]
        # "List Bullet 2" is a list of its own that is indented to look nested.
        names = filter(None, map(_DEEPER_STYLE.fullmatch, self._styles.names(paragraph)[:1]))
        shown = depth or next((int(name[1]) - 1 for name in names), 0)
        if form == "bullet":
            return Numbered(UNTICKED if text in _BOXES else BULLET, False, shown)
        marker = re.sub(r"%([1-9])", number, text).strip()
        return Numbered(marker, True, shown) if marker and form != "none" else None

    def _scheme(self, num: Element) -> Element | None:
        scheme = self._schemes.get(value(num, "abstractNumId"))
        if style := value(scheme, "numStyleLink"):
            linked = self._lists.get(self._styles.inherited(style, "pPr/numPr/numId"))
            return self._schemes.get(value(linked, "abstractNumId"))
        return scheme

    def _begin(self, num: Element, scheme: Element, counts: dict[int, int]) -> None:
        """Lists of one scheme count on from each other, unless one says where to start."""
        levels = self._levels[num] = {whole(level.get(W + "ilvl")): level for level in scheme.findall(W + "lvl")[:9]}
        for override in num.findall(W + "lvlOverride")[:9]:
            depth = whole(override.get(W + "ilvl"))
            if (level := override.find(W + "lvl")) is not None:
                levels[depth] = level
            if (start := value(override, "startOverride")) is not None:
                counts[depth] = whole(start, 1) - 1


def _start(level: Element | None) -> int:
    return whole(value(level, "start"), 1)
