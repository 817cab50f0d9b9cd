"""Goes down a file, from each line's dashes and key to its value. Whether they line up is left to the parser."""

import re

from gbts_print.theme.yaml.mending.brackets import PROPERTY, mend_tight_key
from gbts_print.theme.yaml.mending.doubts import mend_heading
from gbts_print.theme.yaml.mending.quotes import QUOTED, standard_words
from gbts_print.theme.yaml.mending.source_edits import SourceEdits
from gbts_print.theme.yaml.mending.values import COMMENT, COMMENTED_OUT, mend_value

_CONTENT = re.compile(r"(?m)^[^\S\n]*+(?=\S)(?:(?:- )?(?P<usual>[a-z_]++: )(?=[\w'\"]))?")
_DASH = re.compile(r"(?m)-([ \t\xa0]++|$)")
_BULLET = re.compile(r"[–—−•*] |-(?=[^\W\d]|\")")
_KEY = re.compile(
    rf"""({QUOTED}|(?!(?:[&!]\S++ ++)?[\[{{"'])(?>(?:[^:#]|:\S|(?<=\S)#|#++(?=\S))+)) *+:([ \t\xa0]++|$)"""
)
_NEXT_LINE = re.compile(r"(?>(?:\n *+(?:#.*+)?(?=\n)){,200})\n( *+)(-(?!\S)|[\w -]{1,30}+:(?!\S))?")
_DIVIDER = re.compile(r"(?m)^(?:(-{3,}|\.\.\.)[ \t]*+(?:#.*+)?$|%YAML .*+|--- (?=[\[{!]))")
_MORE = re.compile(r"\n *+[^\s#]")
_NO_WORDS = re.compile(r"[\[{]|[|>][-+\d]*+ *+[#\n]")


class LineScanner:
    def __init__(self, edits: SourceEdits) -> None:
        self.edits, self.text = edits, edits.text
        self.parent, self.is_dash = -1, True
        """Of the latest key or dash: its column, and which it is."""
        self.has_value = False

    def mend(self) -> None:
        place = 0
        while line := _CONTENT.search(self.text, place):
            if line["usual"]:
                self.parent, self.has_value = line.start("usual") - line.start(), True
                place = mend_value(self.edits, line.end(), self.parent)
            else:
                place = self._line(line.start(), line.end(), self.edits.line_end(line.end()))

    def _line(self, margin: int, start: int, end: int) -> int:
        edits, text, place = self.edits, self.text, start
        is_value = not self.has_value and start - margin > self.parent
        if text[start] == "#":
            return self._value(start, end, COMMENTED_OUT) if is_value and self.parent >= 0 else end
        # A divider is harmless above the first key or below the last.
        if (divider := _DIVIDER.match(text, start)) and (self.parent < 0 or not _MORE.search(text, end)):
            if divider[1] not in (None, "---" if self.parent < 0 else "..."):
                edits.replace(start, start, "# ")
            return self._value(divider.end(), end)
        if self.parent >= 0 and (bullet := _BULLET.match(text, start)):
            edits.correct(*bullet.span(), 'an entry in a list starts with a plain "-" and a space', ("write", "- "))
            self._enter(start - margin, dash=True)
            margin, place = margin + len(bullet[0]) - 2, bullet.end()
        while dash := _DASH.match(text, place):
            edits.replace(*dash.span(1), " " * len(dash[1]))
            self._enter(place - margin, dash=True)
            place = dash.end()
        if key_end := self._key(place, end, place - margin, after_dash=place > start):
            self._enter(place - margin, dash=False)
            place = key_end
        if place == start and not (is_value and (self.parent >= 0 or text[start] in "[{" or ":" not in text)):
            return self._stray(margin, start)
        return self._value(place, end)

    def _enter(self, column: int, dash: bool) -> None:
        self.parent, self.is_dash, self.has_value = column, dash, False

    def _key(self, start: int, end: int, column: int, after_dash: bool) -> int | None:
        edits, key = self.edits, _KEY.match(self.text, start, end)
        if not (key and key[1].isidentifier()) and (tight := mend_tight_key(edits, start, end)):
            return tight
        if not key:
            return None
        # "- Name one thing: what is it?" has no key, unless more keys stand under it.
        may_be_words = after_dash or (self.parent >= 0 and not self.has_value and key[1].count(" ") >= 3)
        is_name = re.fullmatch(r"[a-z_]+|[\d -]+|<<|[\"'&].*", key[1])
        if may_be_words and not is_name and not self._has_children(end, column - 1, True):
            return None
        if key[1][0] not in "\"'&":
            edits.replace(*key.span(1), standard_words(key[1], 0))
        edits.replace(*key.span(2), " " * len(key[2]))
        return key.end()

    def _value(self, start: int, end: int, comment: re.Pattern[str] = COMMENT) -> int:
        text, has_children = self.text, self._has_children(end, self.parent, self.is_dash)
        # Before words, an anchor that nothing refers to may be a word itself.
        while found := PROPERTY.match(text, start):
            before_words = text[start] == "*" or not (has_children or _NO_WORDS.match(text, found.end()))
            if found[1] and found[1] not in self.edits.anchors and before_words:
                break
            start = found.end()
        if not text[start:end].strip() or (text[start] == "#" and has_children):
            return end
        if comment.match(text, start):
            below = _NEXT_LINE.match(text, end) if comment is COMMENTED_OUT else None
            mend_heading(self.edits, start, True, above_text=bool(below and len(below[1]) > self.parent))
            return end
        self.has_value = True
        return mend_value(self.edits, start, self.parent)

    def _has_children(self, end: int, column: int, is_dash: bool) -> bool:
        """A key's list may stand in the key's own column."""
        below = _NEXT_LINE.match(self.text, end)
        return bool(below and below[2] and (len(below[1]), below[2] == "-") > (column, is_dash))

    def _stray(self, margin: int, start: int) -> int:
        """One error does for a whole run of such lines, which is usually a text that lost its indent."""
        as_text = "if it is more of the text above, indent it and any # line in that text", " " * (self.parent + 2)
        message, advice = "this line belongs to no key", 'a key needs ": " after it, and an entry "- " before it'
        self.edits.error(margin, start, message, as_text, ("if it is a comment", "# "), advice=advice, at=start)
        end = self.edits.skip(r".*+(?>(?:\n(?! *+(?:- |\w++:)).*+)*)", start)
        self.edits.replace(margin, end, "")
        return end
