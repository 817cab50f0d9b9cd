"""Goes down a file line by line, following its keys, dashes and indents."""

import re

from gbts_print.problems import refusal
from gbts_print.theme import limits
from gbts_print.theme.yaml.mending.quotes import QUOTED, mend_escapes
from gbts_print.theme.yaml.mending.source_edits import OR, SPECIAL, SourceEdits
from gbts_print.theme.yaml.mending.values import COMMENT, COMMENTED_OUT, mend_value

_CONTENT = re.compile(r"\S")
_DASH = re.compile(r"-(?:[ \t\xa0]++|$)", re.MULTILINE)
_BULLET = re.compile(r"[–—−•*](?= )|-(?=[^\W\d]|\")")
_KEY = re.compile(
    rf"""((?=["'])(?:{QUOTED})|(?![\[{{"'])(?:[^:#]++|:(?=\S)|(?<=\S)#|#++(?=\S))++) *+:([ \t\xa0]++|$)"""
)
_TIGHT_KEY = re.compile(r"[a-z_]++( *+： *+|:(?=\S)(?!//)| *+= *+)")
_SIMPLE_NAME = re.compile(r"[a-z_]+|[\d -]+|<<|[\"'&].*")
_NEXT_LINE = re.compile(r"(?:\n *+(?:#.*+)?(?=\n))*+\n( *+)(-(?:\s|$)|[\w -]{1,30}+:(?:\s|$))?")
_DIVIDER = re.compile(r"(?:-{3,}|\.\.\.)[ \t]*+(?:#.*+)?$|%YAML ", re.MULTILINE)
_ANCHOR = re.compile(r"&([\w-]++)(?:[ \t]++|$)", re.MULTILINE)

Level = tuple[int, bool]
"""The column of a run of keys or dashes, and whether they are dashes."""


class LineScanner:
    def __init__(self, script: SourceEdits) -> None:
        self.script, self.text = script, script.text
        self.levels: list[Level] = []
        self.waiting: Level | None = (-1, True)
        """The key or dash whose value has not begun."""
        self.stray_end = -1
        self.has_keys = bool(re.search(r"\n\w++:\s", self.text))
        self.anchors: set[str] = set()
        if "&" in self.text:
            # An anchor that nothing refers to is a word, as in "&c."
            aliases = re.findall(r"(?<![^\s\[,])\*([\w-]++)(?=[ \t]*+(?:[,\]}#]|$))", self.text, re.MULTILINE)
            self.anchors = set(aliases) & set(re.findall(r"(?<![^\s\[,])&([\w-]++)\s", self.text))

    def mend(self) -> None:
        place = 0
        while found := _CONTENT.search(self.text, place):
            self.script.step(place)
            place = self._line(found.start())

    def _line(self, start: int) -> int:
        """Mends the line whose first character is at `start`, and any that carry on its value."""
        script, text = self.script, self.text
        margin, end = script.line_start(start), script.line_end(start)
        if text[start] == "#" and not self._is_value(start, start - margin):
            script.replace(margin, end, "")
            return end
        if start == margin and _DIVIDER.match(text, start):
            if self.levels and re.compile(r"\n *+[^\s#]").search(text, end):
                script.refuse(start, start, "# ", "a theme is one document, and this line starts another", "write")
            else:
                script.replace(start, end, "")
            return end

        place, parent, origin = start, None, margin
        while dash := _DASH.match(text, place) or self._bullet(place, start):
            if text[place] == "-" and dash[0].strip(" ") != "-":
                script.replace(place + 1, dash.end(), " " * (len(dash[0]) - 1))
            parent = self._enter((place - origin, True), place, start)
            if dash.re is _BULLET and dash[0] == "-":
                origin -= 1  # The space that it lacks will move the rest of the line along.
            place = dash.end() + (text[dash.end() : dash.end() + 1] == " ")
        if key_end := self._key(place, end, parent is not None):
            parent = self._enter((place - origin, False), place, start)
            place = key_end
        if parent is None:
            if not self.waiting or start - margin <= self.waiting[0] or self._is_preamble(start):
                return self._stray(start, end)
            parent = self.waiting[0]
        return self._value(place, end, parent)

    def _value(self, start: int, end: int, parent: int) -> int:
        text = self.text
        anchor = _ANCHOR.match(text, start) if text[start : start + 1] == "&" else None
        if anchor and (anchor[1] in self.anchors or (anchor.end() == end and self._has_children(end, parent))):
            start = anchor.end()
        if start >= end or (text[start] == "#" and (COMMENT.match(text, start) or self._has_children(end, parent))):
            return end
        self.waiting = None
        return mend_value(self.script, start, parent, self.anchors)

    def _is_preamble(self, start: int) -> bool:
        """Whether this line, such as a heading or a pasted ```yaml, stands above the file's first key."""
        return not self.levels and self.text[start] not in "[{" and self.has_keys

    def _is_value(self, start: int, column: int) -> bool:
        """Whether a line that starts with # is all that stands under its key, as a colour might."""
        if not self.levels or not self.waiting or column <= self.waiting[0] or COMMENTED_OUT.match(self.text, start):
            return False
        return not self._has_children(self.script.line_end(start), self.waiting[0])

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
            self.script.refuse(*bullet.span(), "- " if bullet[0] == "-" else "-", message, "write")
        return bullet

    def _key(self, start: int, end: int, after_dash: bool) -> int | None:
        """Where the value starts, if there is a key at `start`."""
        script, text = self.script, self.text
        key = _KEY.match(text, start, end)
        if (not key or not key[1].isidentifier()) and (tight := _TIGHT_KEY.match(text, start, end)):
            script.refuse(*tight.span(1), ": ", "a key needs a plain colon and a space after it", "write")
            return tight.end()
        if not key or self._is_sentence(key, end, after_dash):
            return None
        if text[start] in "\"'":
            mend_escapes(script, *key.span(1))
        elif (text[start] in SPECIAL or "#" in key[1]) and not (text[start] == "&" and self.anchors):
            script.mask(*key.span(1))
        if key[2].strip(" "):
            script.replace(*key.span(2), " " * len(key[2]))
        return key.end()

    def _is_sentence(self, key: re.Match[str], end: int, after_dash: bool) -> bool:
        """`- Name one thing: what is it?` has no key, unless more keys stand under it."""
        if not (after_dash or (self.levels and self.waiting and key[1].count(" ") >= 3)):
            return False
        if _SIMPLE_NAME.fullmatch(key[1]):
            return False
        below = _NEXT_LINE.match(self.text, end)
        return not (below and below[2] and len(below[1]) >= key.start() - self.script.line_start(key.start()))

    def _enter(self, level: Level, place: int, start: int) -> int:
        """Notes a key or dash at `place`, on the line that begins at `start`, and gives its column."""
        column, dash = level
        waiting, self.waiting = self.waiting, level
        if place > start or (waiting and (column > waiting[0] or (column == waiting[0] and dash and not waiting[1]))):
            self.levels.append(level)
            if len(self.levels) > limits.YAML_DEPTH:
                message = f"this is nested past the limit of {limits.YAML_DEPTH} levels"
                raise refusal(message, self.script.source(place, place + 1))
            return column
        if level not in self.levels:
            level = self._misplaced(level, start)
        del self.levels[self.levels.index(level) + 1 :]
        return column

    def _misplaced(self, level: Level, start: int) -> Level:
        column, dash = level
        peers = [other for other in reversed(self.levels) if other[1] == dash]
        if not peers:
            hint = "a list goes under a key with nothing after its colon; for a list inside text, put | after the key"
            message = "this dash has no list to belong to" if dash else "this key stands among the entries of a list"
            raise refusal(message, self.script.source(start, start + 1), hint if dash else 'start it with "- "')
        nearest = min(peers, key=lambda peer: abs(peer[0] - column))
        advice = f"line it up with the {'dashes' if dash else 'keys'} above it"
        if not dash and (column, True) in self.levels:
            advice = f'start it with "- " if it is a new entry, or {advice}'
        elif column > self.levels[-1][0]:
            advice = f"if it belongs under the line above, move that line's value down here too, with its own key{OR}"
            advice += f"if it is more text, put | after the key and all of the text below it{OR}"
            advice += "if it belongs beside the line above, line it up"
        self.script.refuse(start - column, start, " " * nearest[0], "this line's indent matches none above it", advice)
        return nearest

    def _stray(self, start: int, end: int) -> int:
        """One error does for a whole run of such lines, which is usually a text that lost its indent."""
        script = self.script
        margin = script.line_start(start)
        if self.stray_end < 0 or _CONTENT.search(self.text, self.stray_end, start):
            column = self.levels[-1][0] if self.levels else 0
            hint = "if it carries on the text above, indent it and the rest of that text:"
            hint += f"\n      | {' ' * (column + 2)}{self.text[start:end]}{OR}"
            hint += 'a key needs ": " after it, an entry in a list needs "- " before it, and a comment "# "'
            if start - margin > column and self.text[script.line_start(margin - 1) : margin].lstrip().startswith("#"):
                hint = "the # on the line above ended the text: indent that line as far as this one, or delete it"
            script.error(start, end, "this line belongs to no key", hint)
        script.replace(margin, end, "")
        self.stray_end = end
        return end
