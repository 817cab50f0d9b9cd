"""Takes out of a text what is not its words: front matter, comments and embedded pictures.

This comes before the parser, for which a comment that starts inside a paragraph ends with it, and would print.
"""

import binascii
import re
from base64 import b64decode
from html import unescape
from urllib.parse import unquote_to_bytes

from msgspec import Struct

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, refusal
from gbts_print.theme.letters import UNPRINTABLE
from gbts_print.theme.manuscript.markdown.places import LinePlaces, TypedLine

_GONE, _FENCED, _JOINED, _ADDED = "\ufdd2\ufdd3\ufdd4\ufdd5"
"""Noncharacters that mark where something was taken out, a fence's lines, and a line's end taken out or added."""

_FRONT_MATTER = re.compile(
    r"""\s*+(?:
    ---[ \t]*+\n (?:\#.*+\n|[ \t]*+\n)*?
        (?: [\w"'][\w "'./-]*+:(?:[ \t\xa0].*+)?\n
            (?>(?:(?:[\w"'][\w "'./-]*+:.*+|[ \t\xa0\#\]}].*+|-(?:[ ].*+)?|)\n)*) )?
        (?:---|\.\.\.)
    | \+\+\+\n [\w\[].*+\n (?>(?:(?!\+\+\+).*+\n)*) \+\+\+
    | ```metadata\n (?>(?:(?!```).*+\n)*) ``` (?:\s*+```css\n (?>(?:(?!```).*+\n)*) ```)?  # Homebrewery's
    )[ \t]*+$""",
    re.VERBOSE | re.MULTILINE,
)
_TITLE = re.compile(r"""^title[ \t]*+[:=][ \t]*+["']?([^\s"'>|].{0,300}?)["']?[ \t]*$""", re.MULTILINE)
_START = re.compile(
    r"""(?:^|(?=[\\`<%{d\t]))(?:  # most places fail here, at once
    ^(?:[ \t>]*+(?:[-*+][ ]|[0-9]{1,9}[.)][ ])?)(?P<fence>`{3,}+(?=[^`\n]*+$)
        | ~{3,}+(?=[ ]?[\w{}.-]*+[ ]*+\n[ \t>]*+\S))
    | \\[<%`] | `{1,2}+[^`\n]{1,500}+`++
    | (?P<comment><!--|(?<![\w%])%%(?!%)|\{%-?[ ]?comment[ ]?-?%\}|\{::comment\}|<style(?:[ ][^<>\n]{0,80}+)?>)
    | ^[ \t]*+(?P<pre><pre(?:[ ][^<>\n]{0,80}+)?>)
    | (?<=[("])(?:\{\{[ ]?site\.(?:base)?url[ ]?\}\}|\{%[ ]?link[ ](?P<linked>[^\s%]++)[ ]?%\}
        | \{\{[ ]?['"](?P<relative>[^'"\n]{1,260}+)['"][ ]?\|[ ]?(?:relative|absolute)_url[ ]?\}\})(?P<jekyll>)
    | (?P<old_page>\t[0-9]{1,4}+)(?=\**+\]\(\#)  # in the contents that Google Docs exports
    | (?<=[(<"'\s])data:image/[\w.+-]++(?>(?:;(?!base64)[\w=-]++)*)
        (?:;base64,(?P<base64>[\w+/=%-]++)|,(?P<quoted>%[^\s"<>()]++)))""",
    re.VERBOSE | re.MULTILINE,
)
_CLOSERS = {"<!": "-->", "%%": "%%", "{%": "endcomment", "{:": "{:/", "<s": "</style>"}
_BASE64 = re.compile(r";base64,[\w+/=%-]++")
_TAG_IN_CODE = re.compile(r"</?(?:code|samp|span|b|i|em|strong)(?: [^<>\n]*+)?>|<!--.{0,2000}?-->")
_END_OF_TAG = re.compile(r"[^}\n]{0,12}\}|")


class Visible(Struct, frozen=True):
    lines: list[TypedLine]
    embedded: dict[str, bytes]
    title: Text | None


def without_hidden(typed: str, places: LinePlaces, problems: Problems) -> Visible:
    parts: list[str] = []
    embedded: dict[str, bytes] = {}
    unclosed: set[str] = set()
    title, done, number = None, 0, 0
    if front := _FRONT_MATTER.match(typed):
        if named := _TITLE.search(front[0]):
            title = Text(named[1], places.at(typed.count("\n", 0, named.start())))
        parts.append(_taken_out(front[0]))
        done, number = front.end(), front[0].count("\n")
    may_hide = "data:" in typed or any(sign in typed for sign in "`~<%{\t")
    while may_hide and (found := _START.search(typed, done)):
        start, end = found.span()
        parts.append(typed[done:start])
        number += parts[-1].count("\n")
        kept, source = found[0], places.at(number)
        if fence := found["fence"]:
            if fence[0] not in unclosed and (closer := _fence_closer(fence).search(typed, end)):
                if fence[0] == "`" or typed[closer.start() - 1] != "\n":
                    end = closer.end()
                    kept = typed[start:end].replace("\n", "\n" + _FENCED)
                else:
                    unclosed.add("~")  # with space round them, tildes are ornaments
            else:
                unclosed.add(fence[0])
        elif opener := found["comment"]:
            closing = _CLOSERS[opener[:2]]
            if closing not in unclosed and (at := typed.find(closing, end - 2 * (opener == "<!--"))) >= 0:
                end = at + len(closing)
                if opener[0] == "{" and (rest := _END_OF_TAG.match(typed, end)):
                    end = rest.end()
                kept = _taken_out(typed[start:end])
                if closing == "</style>":
                    hint = 'delete it; "look" in the theme sets the colours and fonts'
                    problems.warn("a style sheet has no effect, and is left out", source.find("<style"), hint)
            elif opener == "<!--":
                hint = r"end it with -->, or write \<!-- to print it"
                raise refusal("this comment is never closed", source.find(opener), hint)
            else:
                unclosed.add(closing)
        elif found["pre"]:
            if "</pre>" not in unclosed and (at := typed.find("</pre>", end)) >= 0:
                code, end = unescape(_TAG_IN_CODE.sub("", typed[end:at])), at + len("</pre>")
                fenced = UNPRINTABLE.sub(" ", code).replace("\n", "\n" + _FENCED)
                kept = f"`````{_ADDED}{_FENCED}{fenced}{_ADDED}{_FENCED}`````{_ADDED}"
            else:
                unclosed.add("</pre>")
        elif found["jekyll"] is not None or found["old_page"]:
            kept = found["linked"] or found["relative"] or ""
        elif data := found["base64"] or found["quoted"]:
            kept = f"data:{len(embedded) + 1}"
            try:
                embedded[kept] = (
                    b64decode(unquote_to_bytes(data) + b"==") if found["base64"] else unquote_to_bytes(data)
                )
            except binascii.Error:
                raise refusal("this embedded picture is cut short", source, "export the document again") from None
        parts.append(kept)
        number += typed.count("\n", start, end)
        done = end
    parts.append(typed[done:])
    return Visible(_lines("".join(parts)), embedded, title)


def without_pictures(typed: str) -> str:
    """What counts towards the limits on text."""
    return _BASE64.sub("", typed) if ";base64," in typed else typed


def _fence_closer(fence: str) -> re.Pattern[str]:
    return re.compile(rf"\n[ \t>]*+{fence[0]}{{{len(fence)},}}+[ \t]*+$", re.MULTILINE)


def _taken_out(text: str) -> str:
    return _GONE + _JOINED * text.count("\n")


def _lines(marked: str) -> list[TypedLine]:
    lines: list[TypedLine] = []
    number = 0
    for typed in marked.split("\n"):
        for text in typed.split(_ADDED):
            if _GONE not in text:
                lines.append(TypedLine(number, text.removeprefix(_FENCED), text.startswith(_FENCED)))
                continue
            before, _, after = text.replace(_JOINED, "").partition(_GONE)
            after = after.replace(_GONE, "")
            # The spaces on either side of a comment are neither an indent nor a line break.
            if not after.strip():
                left = before.rstrip() + after
            else:
                left = before + (after if before.strip() else after.lstrip())
            # An empty line would end a table.
            if left.strip(" \t>") or not (lines and lines[-1].text.rstrip().endswith("|")):
                lines.append(TypedLine(number + (0 if before.strip() else text.count(_JOINED)), left))
        number += typed.count(_JOINED) + 1
    return lines
