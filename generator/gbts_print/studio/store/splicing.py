"""Makes a standard YAML text say something new, by rewriting only the values that differ.

What is unchanged or merely moved is known by identity: the new value shares those parts with the old one.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from gbts_print.studio.store.spans import Extent, spans_of
from gbts_print.studio.store.typing_out import Value, after_dash, item, on_one_line, pair, under_key
from gbts_print.theme.yaml.standard import Mended

_DASH = re.compile(r"^ *-(?=\s|$)", re.MULTILINE)
_COMMA = re.compile(r"[ \t]*,[ \t]*")

Typist = Callable[[Value, int, str, int], tuple[str, list[str]]]


def spliced(mended: Mended, old: Value, new: Mapping[str, Value]) -> str:
    text = mended.text
    splicer, root = _Splicer(text), spans_of(mended)
    if root.kind is dict and isinstance(old, Mapping) and new:
        splicer.mapping(root, old, new)
        return splicer.result()
    lines = [line for key, value in new.items() for line in pair(key, value, 0)]
    around = (text[: root.start].rstrip(), *lines, text[root.end :].strip())
    return "".join(f"{part}\n" for at, part in enumerate(around) if part or 0 < at <= len(lines))


class _Splicer:
    def __init__(self, text: str) -> None:
        self.text = text
        self._splices: list[tuple[int, int, str]] = []

    def result(self) -> str:
        parts, done = [], 0
        # Of two insertions at one place, the one made first is the more deeply nested.
        for start, end, new in sorted(self._splices, key=lambda splice: splice[:2]):
            parts += [self.text[done:start], new]
            done = max(done, end)
        return "".join(parts) + self.text[done:]

    def mapping(self, span: Extent, old: Mapping[str, Value], new: Mapping[str, Value]) -> None:
        pairs = {key.text: (key, value) for key, value in zip(span.children[::2], span.children[1::2], strict=True)}
        column = self._column(span.children[0].start)
        for name, (key, value) in pairs.items():
            if name in old and name not in new:
                self._remove(key.start, max(value.end, key.end), span)
            elif name in new and span.style and value.start == value.end and new[name]:
                self._put(key.end, max(value.end, key.end), f": {on_one_line(new[name])}")
            elif name in new:
                self._value(value, old.get(name, ""), new[name], column, None if span.style else under_key)
        kept = [value.end for name, (_, value) in pairs.items() if name in new or name not in old]
        after = kept[-1]
        for name, inner in new.items():
            if name in pairs:
                after = pairs[name][1].end
            elif inner is not old.get(name):  # else it comes from a merge, and still does
                if span.style:
                    self._put(after, after, f", {on_one_line(name)}: {on_one_line(inner)}")
                else:
                    self._add_lines(after, pair(name, inner, column))

    def _value(self, span: Extent, old: Value, new: Value, column: int, typist: Typist | None) -> None:
        """`column` is that of the value's key or dash. There is no typist between brackets."""
        if new is old or (isinstance(new, str) and new == old):
            return
        if span.kind is dict and isinstance(old, Mapping) and isinstance(new, Mapping) and old.keys() & new.keys():
            self.mapping(span, old, new)
        elif span.kind is list and isinstance(old, list) and isinstance(new, list) and old and new:
            self._list(span, old, new)
        elif typist:
            self._replace(span, new, column, typist)
        else:
            self._put(span.start, span.end, on_one_line(new, span.style))

    def _replace(self, span: Extent, new: Value, column: int, typist: Typist) -> None:
        """A comment that ends the value's first line stays there."""
        start, end, text = span.start, span.end, self.text
        below, indent = end, 2
        if span.style in ("|", ">"):
            end = start + len(text[start : self._line_end(start)].split()[0])
            if first := re.search(r"\n( +)\S", text[end:below]):
                indent = len(first[1]) - column
        elif span.kind in (list, dict) and not span.style and typist is under_key:
            start = end = self._end_of_key(start)
        head, body = typist(new, column, span.style if span.kind is str else "", indent)
        if head in ("|", ">") and head == span.style and not re.search(r"\d", text[start:end]):
            head = text[start:end]  # with its - or +
        if not (head or body) and text[end : self._line_end(end)].strip():
            head = '""'  # or the comment could be taken for the value
        if not head:
            start = len(text[:start].rstrip(" "))
        self._put(start, end, " " * bool(head and text[start - 1] != " ") + head)
        self._put(self._line_end(end), self._line_end(below), "".join(f"\n{line}" for line in body))

    def _list(self, span: Extent, old: list[Value], new: list[Value]) -> None:
        was_at = {id(value): at for at, value in enumerate(old)}
        origins = [was_at.get(id(value)) for value in new]
        taken = set(origins)
        origins = [
            at if origin is None and at < len(old) and at not in taken else origin for at, origin in enumerate(origins)
        ]
        places = [(child.start, child.end) for child in span.children] if span.style else self._dashed(span)
        column = self._column(places[0][0])
        kept = [origin for origin in origins if origin is not None]
        if not kept or any(first >= second for first, second in pairwise(kept)):
            self._reorder(span, places, origins, new, column)
            return
        after = None
        for value, origin in zip(new, origins, strict=True):
            if origin is not None:
                self._value(span.children[origin], old[origin], value, column, None if span.style else after_dash)
                after = places[origin][1]
            elif after is not None:
                self._add_item(span, after, value, column)
            else:
                first = on_one_line(value) + ", " if span.style else "\n".join([*item(value, column), ""])
                at = places[0][0] if span.style else self._line_start(places[0][0])
                self._put(at, at, first)
        for at in sorted(set(range(len(old))) - set(kept)):
            self._remove(*places[at], span)

    def _reorder(
        self, span: Extent, places: list[tuple[int, int]], origins: list[int | None], new: list[Value], column: int
    ) -> None:
        """An entry takes the comments just above it along. Whatever else lies between entries stays where it is."""
        whole = places if span.style else [(self._comments_above(start), self._line_end(end)) for start, end in places]
        for at, (value, origin) in enumerate(zip(new, origins, strict=True)):
            if origin is not None:
                typed = self.text[slice(*whole[origin])]
            else:
                typed = on_one_line(value) if span.style else "\n".join(item(value, column))
            if at < len(whole):
                self._put(*whole[at], typed)
            else:
                self._put(whole[-1][1], whole[-1][1], (", " if span.style else "\n") + typed)
        for place in whole[len(new) :]:
            self._remove(*place, span)

    def _dashed(self, span: Extent) -> list[tuple[int, int]]:
        """Each entry of an indented list, from its dash."""
        places, at = [], self._line_start(span.start)
        for child in span.children:
            dash = _DASH.search(self.text, at, child.start + 1)
            places.append((dash.end() - 1 if dash else span.start, child.end))
            at = child.end
        return places

    def _add_item(self, span: Extent, after: int, value: Value, column: int) -> None:
        if span.style:
            self._put(after, after, f", {on_one_line(value)}")
        else:
            self._add_lines(after, item(value, column))

    def _add_lines(self, after: int, lines: Sequence[str]) -> None:
        at = self._line_end(after)
        self._put(at, at, "".join(f"\n{line}" for line in lines))

    def _remove(self, start: int, end: int, parent: Extent) -> None:
        text = self.text
        if parent.style and (comma := _COMMA.match(text, end)):
            end = comma.end()
        elif parent.style and text[:start].rstrip(" ").endswith(","):
            start = text.rindex(",", 0, start)
        before, after = text[self._line_start(start) : start], text[end : self._line_end(end)]
        if before.strip() or (parent.style and after.strip()):
            self._put(start, end, "")
        elif self._line_start(start):
            self._put(self._line_start(start) - 1, self._line_end(end), "")
        else:
            self._put(0, self._line_end(end) + 1, "")

    def _end_of_key(self, start: int) -> int:
        """Just after the colon, and any anchor, of the key whose indented value starts here."""
        end = start
        while not (line := re.sub(r"(^|\s+)#.*", "", self.text[self._line_start(end) : end]).rstrip()):
            end = self._line_start(end) - 1
        return self._line_start(end) + len(line)

    def _comments_above(self, at: int) -> int:
        start, column = self._line_start(at), self._column(at)
        while start and re.match(rf" {{0,{column}}}#", self.text[(above := self._line_start(start - 1)) : start]):
            start = above
        return start

    def _put(self, start: int, end: int, new: str) -> None:
        self._splices.append((start, end, new))

    def _column(self, at: int) -> int:
        return at - self._line_start(at)

    def _line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        end = self.text.find("\n", at)
        return end if end >= 0 else len(self.text)
