"""Edits typed lines into the standard Markdown that says what they meant.

CommonMark would drop the ">" of "> 5 wins", make a list of "1984. It rained", and run a sloppily indented list into
one paragraph. Lines that only mark something, such as "::: columns", become the tags that they stand for.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from gbts_print.theme.manuscript.markdown.marks import tags_for
from gbts_print.theme.manuscript.markdown.pipes import with_whole_tables
from gbts_print.theme.manuscript.markdown.places import LinePlaces, TypedLine

_QUOTED = re.compile(r"(?>(?: {0,3}>[ \t]?)*)")
_COMPARISON = re.compile(r" {0,3}>(?:[=:;.]|<(?![A-Za-z])|[ \t]*+(?:=[^=]|$|[0-9]++(?![.)]).{0,30}$))")
_ITEM = re.compile(r"([-*+•]|[0-9]{1,9}[.)])(?:[ \t]++|$)")
_NO_BREAK_AFTER_MARKER = re.compile(r"^(#++|[-*+•]|[0-9]++[.)])\xa0")
_LETTERED = re.compile(r"\(?(?:[a-z]|[ivx]++)[.)] |\(?[A-Z]\) |[☐☑☒] ")
_RULE = re.compile(r"(?>(?:-[ \t]*+){3,})|(?>(?:\*[ \t]*+){3,})|___[ \t]*+|(?:_[ \t]++){2}_[ \t]*+")
_UNDERLINE = re.compile(r"(?:-++|=++)[ \t]*+")
_NOT_MARKUP = re.compile(r"#++[ \t]*+$|# of |(?>(?:_[ \t]*+){3,})$")
_TIGHT_HEADING = re.compile(r"#{2,6}+(?=[^\W\d_])")
_NOTE = re.compile(r"\[\^[^\s\]]++\]:")
_DEFINITION = re.compile(r"\[([^\[\]^][^\[\]]*+)\]:[ \t]*+(.*)")
_LABEL = re.compile(r"\[([^\[\]]++)\]")
_REFERENCE = re.compile(r"\[([^\[\]]++)\]\[\]|(?<=\])\[([^\[\]]++)\]")
_ADDRESS = re.compile(r"<?(?:https?://|mailto:|data:|#|\S+\.[a-z]{2,4}\b)|<>", re.IGNORECASE)
_CALLOUT = re.compile(r"[> \t]*+(?:\*\*)?\\?\[\\?![^\[\]]{0,80}+\]")
_TERM = re.compile(r"(?<=\S) ++:: ++(?=\S)")
_DRAWN = re.compile(r"\S {3}[ ]*+\S|^[^\w]{4,}$|[─-╿]")


class _Item(Struct, frozen=True):
    """A list item or footnote that later lines may stand in."""

    indent: int
    """As typed."""
    hang: int
    """Where its lines start once edited."""
    marker: str


class _Part(Struct, frozen=True):
    """A line, taken apart."""

    quotes: str
    indent: int
    words: str


def standard_lines(lines: list[TypedLine], places: LinePlaces, is_file: bool) -> list[TypedLine]:
    return with_whole_tables(list(_Editor(lines, is_file).edited()), places)


class _Editor:
    def __init__(self, lines: list[TypedLine], is_file: bool) -> None:
        self._lines, self._is_file = lines, is_file
        self._parts = [self._apart(at) for at in range(len(lines))]
        self._items: list[_Item] = []
        self._blocks: list[str] = []

    @cached_property
    def _labels(self) -> Counter[str]:
        return Counter(_label(label) for line in self._lines for label in _LABEL.findall(line.text))

    @cached_property
    def _references(self) -> set[str]:
        return {_label(a or b) for line in self._lines for a, b in _REFERENCE.findall(line.text)}

    def edited(self) -> Iterator[TypedLine]:
        shift = depth = drawn_to = 0
        for at, (line, part) in enumerate(zip(self._lines, self._parts, strict=True)):
            if line.fenced:
                yield TypedLine(line.number, self._shifted(line.text, depth, shift), True)
            elif at < drawn_to:
                continue
            elif (drawn_to := self._end_of_drawing(at)) > at:
                texts = ["````", *(line.text.expandtabs(4)[4:] for line in self._lines[at:drawn_to]), "````"]
                yield from (TypedLine(line.number, text, True) for text in texts)
            elif not part.words:
                yield TypedLine(line.number, part.quotes)
            else:
                if depth != (depth := part.quotes.count(">")):
                    self._items.clear()
                hang, texts = self._edit(at, part)
                shift = hang - part.indent
                yield from (TypedLine(line.number, part.quotes + " " * hang + text) for text in texts)

    def _apart(self, at: int) -> _Part:
        text = self._lines[at].text
        quotes = ""
        if ">" in text[:4]:
            beside = [*self._lines[max(at - 1, 0) : at], *self._lines[at + 1 : at + 2]]
            if _COMPARISON.match(text) and not any(line.text.lstrip().startswith(">") for line in beside):
                return _Part("", 0, "\\" + text.lstrip())
            if text[0] == ">" and (found := _QUOTED.match(text)):
                quotes, text = "> " * found[0].count(">"), text[found.end() :]
        above = self._lines[at - 1].text if at else ""
        if above.startswith(">") and not quotes and text.lstrip()[:1].isalpha() and _CALLOUT.match(above):
            quotes = "> " * above.partition("[")[0].count(">")  # its text may go on without a ">"
        words = text.lstrip(" \t\xa0")
        indent = len(text[: len(text) - len(words)].expandtabs(4))
        return _Part(quotes, indent, _NO_BREAK_AFTER_MARKER.sub(r"\1 ", words) if "\xa0" in words else words)

    def _shifted(self, text: str, depth: int, shift: int) -> str:
        """A fence's lines move with its first."""
        if depth or not shift:
            return text
        text = text.expandtabs(4)
        return " " * shift + text if shift > 0 else text[min(-shift, len(text) - len(text.lstrip(" "))) :]

    def _end_of_drawing(self, at: int) -> int:
        """Indented lines are prose, unless they line up in columns or draw something."""
        parts, end = self._parts, at
        if self._items or (at and parts[at - 1].words):
            return at
        while end < len(parts) and parts[end].indent >= 4 and parts[end].words and not parts[end].quotes:
            if _ITEM.match(parts[end].words) or parts[end].words.startswith(("<", "```", "~~~", "| ")):
                return at
            end += 1
        return end if end > at + 1 and 2 * sum(bool(_DRAWN.search(p.words)) for p in parts[at:end]) >= end - at else at

    def _edit(self, at: int, part: _Part) -> tuple[int, list[str]]:
        """How far to indent, and the lines that take this one's place."""
        items, words = self._items, part.words
        inside = len(items)
        while inside and part.indent < items[inside - 1].indent + 2:
            inside -= 1
        hang = items[inside - 1].hang if inside else 0
        before = self._words_at(at - 1, part)
        item = None if _RULE.fullmatch(words) else _ITEM.match(words)
        if item and self._words_at(at + 1, part).startswith("{:toc"):  # the item that Jekyll replaces with contents
            return hang, [""]
        if item and self._is_item(at, item, items[inside].marker if inside < len(items) else ""):
            marker = item[1].replace("•", "-")
            items[inside:] = [_Item(part.indent, hang + len(marker) + 1, item[1])]
            return hang, ["", f"{marker} {_as_words(words[item.end() :])}"]
        if _NOTE.match(words):
            items[inside:] = [_Item(part.indent, hang + 4, "")]
            return hang, ["", words]
        if not before or words[0] in "#`>":
            del items[inside:]
        if item:
            return hang, [_escaped(item) + words[item.end(1) :]]
        if (tags := tags_for(words, self._blocks)) is not None:
            del items[inside:]
            return hang, ["", tags, ""]
        return hang, self._plain(at, words, before)

    def _plain(self, at: int, words: str, before: str) -> list[str]:
        part = self._parts[at]
        if _UNDERLINE.fullmatch(words):
            if len(words.rstrip()) > 1 and before and not self._items and not self._is_wrapped(at - 1, part):
                return [words]
            return ["", words] if _RULE.fullmatch(words) else ["\\" + words]
        if words.startswith("~~~") and not (at + 1 < len(self._lines) and self._lines[at + 1].fenced):
            return ["\\" + words]
        if self._is_file and not words.strip("# \t"):  # Google Docs exports its empty headings
            return [""]
        if heading := _TIGHT_HEADING.match(words):
            return [f"{heading[0]} {words[heading.end() :]}"]
        if definition := _DEFINITION.match(words):
            label, target = _label(definition[1]), definition[2]
            is_note = target.startswith(("#", "<>", "<data:", "data:"))
            may_be_used = self._labels[label] > 1 or self._is_file
            is_link = label in self._references or (may_be_used and _ADDRESS.match(target))
            return ["", words] if is_note or is_link else ["\\" + words]
        if _CALLOUT.match(words) and (part.quotes or words[0] == ">"):
            return [words, words[: len(words) - len(words.lstrip("> \t"))]]
        if " :: " in words and words.startswith("**"):  # Homebrewery's term and its meaning
            return ["", _TERM.sub(" ", words, 1)]
        if _LETTERED.match(words) and any(_LETTERED.match(self._words_at(at + step, part)) for step in (-1, 1)):
            return ["", words]
        if words.startswith((": ", ":\t")) and (before or self._words_at(at - 2, part)):
            return ["", f"<dd>{words[2:].strip()}</dd>"] if not self._continues(at) else ["", words[2:].lstrip()]
        return [words if _RULE.fullmatch(words) else _as_words(words)]

    def _continues(self, at: int) -> bool:
        return not self._words_at(at + 1, self._parts[at]).startswith(":") and self._is_wrapped(at + 1, self._parts[at])

    def _words_at(self, at: int, beside: _Part) -> str:
        """Those of another line in the same quote."""
        is_there = 0 <= at < len(self._parts) and self._parts[at].quotes == beside.quotes
        return self._parts[at].words if is_there else ""

    def _is_wrapped(self, at: int, beside: _Part) -> bool:
        """Whether this line carries on a paragraph."""
        before = self._words_at(at - 1, beside)
        starts_anew = before.startswith(("#", "<", "```", "{")) or _UNDERLINE.fullmatch(before)
        return bool(self._words_at(at, beside) and before and not starts_anew)

    def _is_item(self, at: int, item: re.Match[str], sibling: str) -> bool:
        """A marker by itself is text when nothing follows it, or it is a year or a sign, or a sentence wraps at it."""
        part, marker, rest = self._parts[at], item[1], item.string[item.end() :]
        if marker == "+" and rest[:1].isdigit():
            return sibling == "+" or self._follows(at, marker)
        if sibling and sibling[0].isdigit() == marker[0].isdigit():
            return True
        before = self._words_at(at - 1, part).rstrip(" *")
        wraps = before and not self._items and self._is_wrapped(at, part) and before[-1] not in ":：.。?!"
        doubtful = (
            not rest
            or len(marker) > len("99.")
            or (marker == "-" and rest[0].isdigit() and not self._items and not before.endswith((":", "：")))
            or (wraps and (rest[0].islower() if len(marker) == 1 else marker[:-1] != "1"))
        )
        return not doubtful or self._follows(at, marker)

    def _follows(self, at: int, marker: str) -> bool:
        """Whether another item of its kind comes next."""
        first = self._parts[at]
        for later in range(at + 1, min(at + 200, len(self._parts))):
            part = self._parts[later]
            if (item := _ITEM.match(part.words)) and part.quotes == first.quotes:
                if part.indent >= first.indent + 2:
                    return True
                is_sum = item[1] == "+" and part.words[item.end() :][:1].isdigit()
                return not is_sum and item[1][0].isdigit() == marker[0].isdigit() and not _RULE.fullmatch(part.words)
            if part.words and part.indent < first.indent + 2 and not self._parts[later - 1].words:
                break
        return False


def _as_words(words: str) -> str:
    return "\\" + words if _NOT_MARKUP.match(words) else words


def _escaped(item: re.Match[str]) -> str:
    return item[1] if item[1] == "•" else f"{item[1][:-1]}\\{item[1][-1]}"


def _label(typed: str) -> str:
    return " ".join(typed.casefold().split())
