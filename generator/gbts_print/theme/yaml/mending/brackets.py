"""Keys and lists on one line, between { and } or [ and ]."""

import re
from collections.abc import Collection

from gbts_print.theme.yaml.mending.doubts import mend_words
from gbts_print.theme.yaml.mending.quotes import QUOTED, mend_escapes, standard_words
from gbts_print.theme.yaml.mending.source_edits import SourceEdits

TIGHT_KEY = "a key needs a plain colon and a space after it"
_GAP = re.compile(r"(?:[^\S\n]++|\n[ \t]*+(?:#.*+)?|#++(?!\S).*+)*+")
_QUOTED = re.compile(rf"(?:{QUOTED})(?=\s*+[,:\]}}#])")
_BRACKETED_WORDS = re.compile(r"\[[^\[\]\n\"']*+\] *+[^\s,:\]}#]|\[(?![\"'])[^\[\]\n]*+\]\(|\{[{%]")
_KEY = re.compile(r"(?:[^,:\[\]{}\n]++|:(?![\s,\[\]{}\"']))*+")
_TIGHT_KEY = re.compile(r"[\w-]++([:：])(?!//)")
_NEXT_KEY = re.compile(rf"\s*+(?:}}|#(?!\d)|(?:{QUOTED}|[^,:\[\]{{}}\n]++) *+:[\s\"'\[{{}},]|[a-z_]++[:：](?!//))")
# Commas between brackets or curly quotes belong to the text, as does a # with no space after it.
_WORDS = re.compile(
    r"(?:[^,\[\]{}“(#\n]++|\n(?![ \t]*+#)|\[[^\[\]\n]*+\]|\{[^{}\n]*+\}|\{\{[^{}\n]*+\}\}|“[^“”\n]*+”"
    r"|\([^()\[\]{}\n]*+\)|[“(]|(?<!\s)#++|#++(?=\S))*+"
)
_PROPERTY = re.compile(r"[&*]([\w-]+)|!!(?:str|int|float|bool|null|map|seq)(?= )")


def mend_brackets(edits: SourceEdits, start: int, limit: int, anchors: Collection[str]) -> int | None:
    """Where the bracket at `start` closes; None if it does not by `limit`."""
    text, place = edits.text, start
    opened: list[str] = []
    wants_key = False
    while place < limit:
        edits.step(place, len(opened))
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
            end = found.end()
            mend_escapes(edits, place, end)
        elif (found := _PROPERTY.match(text, place)) and (not found[1] or found[1] in anchors):
            end = found.end()
        elif wants_key and re.match(r"\s#\D", text[place - 1 : place + 2]):
            end = edits.line_end(place)
        elif wants_key:
            end, wants_key = _key(edits, place, limit)
        else:
            end = _words(edits, place, limit, opened[-1] == "{")
        end = place + max(len(text[place:end].rstrip()), 1)
        place = _end(_GAP, text, end, limit)
        edits.replace(end, place, text[end:place].replace("\t", " "))
    return None


def _end(pattern: re.Pattern[str], text: str, start: int, limit: int) -> int:
    found = pattern.match(text, start, limit)
    return found.end() if found else start


def _key(edits: SourceEdits, start: int, limit: int) -> tuple[int, bool]:
    """Where the key ends, and whether its colon is yet to come."""
    end = _end(_KEY, edits.text, start, limit)
    tight = _TIGHT_KEY.match(edits.text, start, end)
    if tight and edits.text[end : end + 1] != ":":
        edits.correct(*tight.span(1), TIGHT_KEY, ("write", ": "))
        return tight.end(), False
    key = edits.text[start:end].rstrip()
    edits.replace(start, start + len(key), standard_words(key, 1, bracketed=True))
    return end, True


def _words(edits: SourceEdits, start: int, limit: int, in_mapping: bool) -> int:
    text = edits.text
    end = _end(_WORDS, text, start, limit)
    # Among keys, what follows a comma can only be a new key or more of this text.
    while in_mapping and text[end : end + 1] == "," and end < limit and not _NEXT_KEY.match(text, end + 1, limit):
        edits.step(end)
        end = _end(_WORDS, text, end + 1, limit)
    if text[start] == '"' and text.count('"', start, end) % 2:
        hint = "close it; for text with double quotes inside, put single quotes round all of it"
        edits.error(start, end, "this quote is not closed where the entry ends", advice=hint)
    indent = min(start - edits.line_start(start), 80)
    mend_words(edits, start, start + len(text[start:end].rstrip()), indent, bracketed=True)
    return end
