"""Keys and lists between { and } or [ and ]."""

import re

from gbts_print.theme.yaml.mending.doubts import mend_words
from gbts_print.theme.yaml.mending.quotes import QUOTED, mend_escapes, standard_words
from gbts_print.theme.yaml.mending.source_edits import SourceEdits

PROPERTY = re.compile(r"(?:[&*]([\w-]++)|!!(?:str|int|float|bool|null|map|seq))(?![^\s,\]}])[ \t]*+")
"""An anchor, an alias or a tag."""
_GAP = r"(?>(?:[^\S\n]++|\n[ \t]*+(?:#.*+)?|#++(?!\S).*+)*)"
_QUOTED = re.compile(rf"(?:{QUOTED})(?=\s*+[,:\]}}#])")
_BRACKETED_WORDS = re.compile(r"\[[^\[\]\n\"']*+\] *+[^\s,:\]}#]|\{[{%]")
_KEY = r"#.*+|(?>(?:[^,:\[\]{}\n]++|:(?![\s,\[\]{}\"']))*)"
_TIGHT_KEY = re.compile(r"(?:[a-z_]++|\d(?=:\d++$))( *+： *+|:(?=\S)(?!//)| *+= *+)")
# Commas between brackets or curly quotes belong to the text, as does a # with no space after it.
_WORDS = (
    r"(?>(?:[^,\[\]{}“(#\n]++|\n(?![ \t]*+#)|\[[^\[\]\n]*+\]|\{[^{}\n]*+\}|\{\{[^{}\n]*+\}\}|“[^“”\n]*+”"
    r"|\([^()\[\]{}\n]*+\)|[“(]|(?<!\s)#++|#++(?=\S))*)"
)
# Among keys, what follows a comma can only be a new key or more of this text.
_NEXT_KEY = rf"\s*+(?:}}|#(?!\d)|(?:{QUOTED}|[^,:\[\]{{}}\n]++) *+:[\s\"'\[{{}},]|[a-z_]++[:：](?!//))"
_WORDS_OF_KEY = rf"{_WORDS}(?>(?:,(?!{_NEXT_KEY}){_WORDS})*)"


def mend_brackets(edits: SourceEdits, start: int, limit: int) -> int | None:
    """Where the bracket at `start` closes; None if it does not by `limit`."""
    text, place, opened, wants_key = edits.text, start, list[str](), False
    while place < limit:
        character, end = text[place], place + 1
        if character in "[{" and not (opened and _BRACKETED_WORDS.match(text, place, limit)):
            opened.append(character)
            wants_key = character == "{"
        elif character in "]}":
            if opened.pop() + character not in ("[]", "{}"):
                return None
            if not opened:
                return end
        elif character == ",":
            wants_key = opened[-1] == "{"
        elif character == ":" and wants_key:
            wants_key = False
            if text[end : end + 1] in ",}":  # The parser refuses an empty value with no space before it.
                edits.replace(place, end, ": ")
        elif found := _QUOTED.match(text, place, limit):
            mend_escapes(edits, place, end := found.end())
        elif (found := PROPERTY.match(text, place)) and (not found[1] or found[1] in edits.anchors):
            end = found.end()
        elif wants_key:
            key = text[place : edits.skip(_KEY, place, limit)].rstrip()
            if text[(end := place + len(key)) : end + 1] != ":" and (tight := mend_tight_key(edits, place, end)):
                end, wants_key = tight, False
            elif key[:1] != "#":
                edits.replace(place, end, standard_words(key, 1, bracketed=True))
        else:
            end = edits.skip(_WORDS_OF_KEY if opened[-1] == "{" else _WORDS, place, limit)
            end = place + len(words := text[place:end].rstrip())
            if character == '"' and words.count('"') % 2:
                edits.error(place, end, "this quote is never closed", ("write", f'{words}"'))
            mend_words(edits, place, end, min(place - edits.line_start(place), 80), bracketed=True)
        place = edits.skip(_GAP, max(end, place + 1), limit)
    return None


def mend_tight_key(edits: SourceEdits, start: int, limit: int) -> int | None:
    """Where the value starts, if there is a key at `start` whose colon is not quite right."""
    if tight := _TIGHT_KEY.match(edits.text, start, limit):
        edits.correct(*tight.span(1), "a key needs a plain colon and a space after it", ("write", ": "))
    return tight.end() if tight else None
