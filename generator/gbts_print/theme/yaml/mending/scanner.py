"""Goes down a file line by line, following its keys, dashes and indents."""

import re

from gbts_print.problems import refusal
from gbts_print.theme.yaml.mending.brackets import TIGHT_KEY
from gbts_print.theme.yaml.mending.doubts import mend_heading
from gbts_print.theme.yaml.mending.quotes import QUOTED, mend_escapes, standard_words
from gbts_print.theme.yaml.mending.source_edits import OR, SourceEdits
from gbts_print.theme.yaml.mending.values import COMMENT, COMMENTED_OUT, KEY_LIKE, LINE, extent, mend_value

_CONTENT = re.compile(r"\S")
_DASH = re.compile(r"-(?:[ \t\xa0]++|$)", re.MULTILINE)
_BULLET = re.compile(r"[–—−•*](?= )|-(?=[^\W\d]|\")")
_PLAIN_KEY = r"""(?![\[{"']|[&!]\S++ ++[\[{"'])(?:[^:#]++|:(?=\S)|(?<=\S)#|#++(?=\S))++"""
_KEY = re.compile(rf"({QUOTED}|{_PLAIN_KEY}) *+:([ \t\xa0]++|$)")
_TIGHT_KEY = re.compile(r"[a-z_]++( *+： *+|:(?=\S)(?!//)| *+= *+)")
_SIMPLE_NAME = re.compile(r"[a-z_]+|[\d -]+|<<|[\"'&].*")
_NEXT_LINE = re.compile(r"(?:\n *+(?:#.*+)?(?=\n))*+\n( *+)(-(?:\s|$)|[\w -]{1,30}+:(?:\s|$))?")
_DIVIDER = re.compile(r"(?:-{3,}|\.\.\.)[ \t]*+(?:#.*+)?$|%YAML ", re.MULTILINE)
_PROPERTY = re.compile(r"(?:&([\w-]++)|!!(?:str|int|float|bool|null|map|seq))(?:[ \t]++|$)", re.MULTILINE)
_NO_WORDS = re.compile(r"[\[{]|[|>][-+\d]*+ *+[#\n]")

Level = tuple[int, bool]
"""The column of a run of keys or dashes, and whether they are dashes."""


class LineScanner:
    def __init__(self, edits: SourceEdits) -> None:
        self.edits, self.text = edits, edits.text
        self.levels: list[Level] = []
        self.waiting: Level | None = (-1, True)
        """The key or dash whose value has not begun."""
        self.stray_end = -1
        self.origin = 0
        """The place from which this line's columns count, once its indent is corrected."""
        self.has_keys = bool(re.search(r"\n\w++:\s", self.text))
        self.has_long_keys = "? " in self.text and bool(re.search(r"\n *+: ", self.text))
        self.anchors: set[str] = set()
        if "&" in self.text:
            aliases = re.findall(r"(?<![^\s\[,])\*([\w-]++)(?=[ \t]*+(?:[,\]}#]|$))", self.text, re.MULTILINE)
            self.anchors = set(aliases) & set(re.findall(r"(?<![^\s\[,])&([\w-]++)\s", self.text))

    def mend(self) -> None:
        place = 0
        while found := _CONTENT.search(self.text, place):
            self.edits.step(place, len(self.levels))
            place = self._line(found.start())

    def _line(self, start: int) -> int:
        """Mends the line whose first character is at `start`, and any that carry on its value."""
        edits, text = self.edits, self.text
        margin, end = edits.line_start(start), edits.line_end(start)
        if text[start] == "#" and not self._is_value(start, start - margin):
            if self.levels and self.waiting and start - margin > self.waiting[0]:
                self._comment_for_value(start, end, self.waiting[0])
            return end
        if not self.levels and text.startswith(("--- {", "--- [", "--- !!"), start):
            return self._value(start + 4, end, -1)
        if start == margin and (divider := _DIVIDER.match(text, start)):
            if self.levels and re.compile(r"\n *+[^\s#]").search(text, end):
                edits.error(start, start, "a theme is one document, and this line starts another", ("write", "# "))
            elif divider[0].startswith("---" if self.levels else ("----", "...")):
                edits.replace(start, start, "# ")
            return end

        place, parent, self.origin = start, None, margin
        while dash := _DASH.match(text, place) or self._bullet(place, start):
            if text[place] == "-" and dash[0].strip(" ") != "-":
                edits.replace(place + 1, dash.end(), " " * (len(dash[0]) - 1))
            parent = self._enter(place, start, dash=True)
            if dash.re is _BULLET and dash[0] == "-":
                self.origin -= 1  # The space that it lacks will move the rest of the line along.
            place = dash.end() + (text[dash.end() : dash.end() + 1] == " ")
        if key_end := self._key(place, end, parent is not None):
            parent, place = self._enter(place, start, dash=False), key_end
        if parent is None:
            if not self.waiting or start - margin <= self.waiting[0] or self._is_preamble(start):
                return self._stray(start, end)
            parent = self.waiting[0]
        return self._value(place, end, parent)

    def _value(self, start: int, end: int, parent: int) -> int:
        text = self.text
        while found := _PROPERTY.match(text, start):
            # Before words, an anchor that nothing refers to may be a word itself.
            before_words = not (_NO_WORDS.match(text, found.end()) or self._has_children(end, parent))
            if found[1] and found[1] not in self.anchors and before_words:
                break
            start = found.end()
        if not text[start:end].strip():
            return end
        if text[start] == "#" and (COMMENT.match(text, start) or self._has_children(end, parent)):
            self._comment_for_value(start, end, parent)
            return end
        self.waiting = None
        return mend_value(self.edits, start, parent, self.anchors)

    def _comment_for_value(self, start: int, end: int, parent: int) -> None:
        if not self._has_children(end, parent):
            below = _NEXT_LINE.match(self.text, end)
            own_line = self.text[self.edits.line_start(start) : start].isspace()
            mend_heading(self.edits, start, "below" if own_line and below and len(below[1]) > parent else "none")

    def _is_preamble(self, start: int) -> bool:
        """Whether this line, such as a heading or a pasted ```yaml, stands above the file's first key."""
        return not self.levels and self.text[start] not in "[{" and self.has_keys

    def _is_value(self, start: int, column: int) -> bool:
        """Whether a line that starts with # is all that stands under its key, as a colour might."""
        if not self.levels or not self.waiting or column <= self.waiting[0] or COMMENTED_OUT.match(self.text, start):
            return False
        return not self._has_children(self.edits.line_end(start), self.waiting[0])

    def _has_children(self, end: int, parent: int) -> bool:
        below = _NEXT_LINE.match(self.text, end)
        if not below or not below[2]:
            return False
        under_key = bool(self.waiting and not self.waiting[1])
        return len(below[1]) > parent or (len(below[1]) == parent and under_key and below[2].startswith("-"))

    def _bullet(self, place: int, start: int) -> re.Match[str] | None:
        bullet = _BULLET.match(self.text, place) if place == start and self.levels else None
        if bullet:
            message = 'an entry in a list starts with a plain "-" and a space'
            self.edits.correct(*bullet.span(), message, ("write", "- " if bullet[0] == "-" else "-"))
        return bullet

    def _key(self, start: int, end: int, after_dash: bool) -> int | None:
        """Where the value starts, if there is a key at `start`."""
        edits, text = self.edits, self.text
        if not after_dash and text[start : start + 2] in ("? ", ": ") and self.has_long_keys:
            return start + 2
        key = _KEY.match(text, start, end)
        if (not key or not key[1].isidentifier()) and (tight := _TIGHT_KEY.match(text, start, end)):
            edits.correct(*tight.span(1), TIGHT_KEY, ("write", ": "))
            return tight.end()
        if not key or self._is_sentence(key, end, after_dash):
            return None
        if text[start] in "\"'":
            mend_escapes(edits, *key.span(1))
        elif not (text[start] == "&" and self.anchors):
            edits.replace(start, start + len(key[1].rstrip()), standard_words(key[1].rstrip(), 0))
        if key[2].strip(" "):
            edits.replace(*key.span(2), " " * len(key[2]))
        return key.end()

    def _is_sentence(self, key: re.Match[str], end: int, after_dash: bool) -> bool:
        """`- Name one thing: what is it?` has no key, unless more keys stand under it."""
        if not (after_dash or (self.levels and self.waiting and key[1].count(" ") >= 3)):
            return False
        if _SIMPLE_NAME.fullmatch(key[1]):
            return False
        below = _NEXT_LINE.match(self.text, end)
        return not (below and below[2] and len(below[1]) >= key.start() - self.edits.line_start(key.start()))

    def _enter(self, place: int, start: int, dash: bool) -> int:
        """Notes a key or dash at `place`, on the line that begins at `start`, and gives its column."""
        level, waiting = (place - self.origin, dash), self.waiting
        opens = place > start or (waiting and level > waiting)
        if not opens and (
            meant := self._lost_indent(start, level) or (level not in self.levels and self._nearest(start, level))
        ):
            advice = 'if it is a new entry, start it with "- "' if (level[0], True) in self.levels and not dash else ""
            if level[0] > self.levels[-1][0]:
                advice = "if it belongs under the line above, move that line's value down here too, with its own key"
                advice += f"{OR}if it is more text, put | after the key and all of the text below it"
            lined_up = f"line it up with the {'dashes' if dash else 'keys'} beside it", " " * meant[0]
            self.edits.error(
                self.origin, start, "this line's indent does not match its neighbours'", lined_up, advice=advice
            )
            level, self.origin = meant, start - meant[0]
        if opens or level not in self.levels:
            self.levels.append(level)
            self.edits.step(place, len(self.levels))
        else:
            del self.levels[self.levels.index(level) + 1 :]
        self.waiting = level
        return level[0]

    def _lost_indent(self, start: int, level: Level) -> Level | None:
        """Where a key belongs, if the lines below it carry on what it would have closed."""
        if level[1] or not self.levels or (level >= self.levels[-1] and not self.waiting):
            return None
        end = self.edits.line_end(start)
        bare = re.sub(QUOTED, "", self.text[start:end]) if end - start < 1000 else ""
        if bare.count("{") + bare.count("[") > bare.count("}") + bare.count("]") or re.search(r": +[\"']", bare):
            return None  # The lines below are inside its brackets or quotes.
        has_value = not re.search(r":(?: +[|>&!#].*| *)$", self.text[start:end])
        own = None  # The indent of the key's own text or keys.
        for line in LINE.finditer(self.text, end, extent(self.edits, start, level[0])):
            key, column = KEY_LIKE.match(line[2]), len(line[1])
            own = own or (None if has_value or line[2][0] == "#" else column)
            if key and (has_value or column < (own or 0)):
                if (column, bool(key[1])) in self.levels or (self.waiting and has_value and not key[1]):
                    return (len(key[1]) + column if key[1] else column), False
                break
        return None

    def _nearest(self, start: int, level: Level) -> Level:
        column, dash = level
        if peers := [other for other in reversed(self.levels) if other[1] == dash]:
            return min(peers, key=lambda peer: abs(peer[0] - column))
        hint = "a list goes under a key with nothing after its colon; for a list inside text, put | after the key"
        message = "this dash has no list to belong to" if dash else "this key stands among the entries of a list"
        raise refusal(message, self.edits.source(start, start + 1), hint if dash else 'start it with "- "')

    def _stray(self, start: int, end: int) -> int:
        """One error does for a whole run of such lines, which is usually a text that lost its indent."""
        edits = self.edits
        margin = edits.line_start(start)
        if self.stray_end < 0 or _CONTENT.search(self.text, self.stray_end, start):
            column = self.levels[-1][0] if self.levels else 0
            hint = "if it carries on the text above, indent it and the rest of that text:"
            hint += f"\n      | {' ' * (column + 2)}{self.text[start:end]}{OR}"
            hint += 'a key needs ": " after it, an entry in a list needs "- " before it, and a comment "# "'
            if start - margin > column and self.text[edits.line_start(margin - 1) : margin].lstrip().startswith("#"):
                hint = "the # on the line above ended the text: indent that line as far as this one, or delete it"
            edits.error(start, end, "this line belongs to no key", advice=hint)
        edits.replace(margin, end, "")
        self.stray_end = end
        return end
