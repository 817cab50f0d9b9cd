"""Keys and lists on one line, between { and } or [ and ]."""

import re
from collections.abc import Collection

from gbts_print.problems import refusal
from gbts_print.theme import limits
from gbts_print.theme.yaml.mending.quotes import QUOTED, mend_escapes
from gbts_print.theme.yaml.mending.source_edits import SourceEdits

_CLOSERS = {"[": "]", "{": "}"}
_GAP = re.compile(r"(?:[ \t]++|\n[ \t]*+(?:#.*+)?|#++(?!\S).*+)*+")
_QUOTED = re.compile(rf"(?:{QUOTED})(?=\s*+[,:\]}}#])")
_BRACKETED_WORDS = re.compile(r"\[[^\[\]\n]*+\] *+[^\s,:\]}#]|\{[{%]")
_KEY = re.compile(r"(?:[^,:\[\]{}\n]++|:(?![\s,\[\]{}\"']))*+")
_TIGHT_KEY = re.compile(r"[\w-]++([:：])(?!//)")
_NEXT_KEY = re.compile(rf"\s*+(?:[}}#]|(?:{QUOTED}|[^,:\[\]{{}}\n]++) *+:[\s\"'\[{{}},]|[a-z_]++[:：](?!//))")
# Commas between brackets or curly quotes belong to the text, as does a # with no space after it.
_WORDS = re.compile(
    r"(?:[^,\[\]{}“(#\n]++|\n(?![ \t]*+#)|\[[^\[\]\n]*+\]|\{[^{}\n]*+\}|\{\{[^{}\n]*+\}\}|“[^“”\n]*+”"
    r"|\([^()\[\]{}\n]*+\)|[“(]|(?<!\s)#++|#++(?=\S))*+"
)
_REFERENCE = re.compile(r"[&*]([\w-]+)")


def mend_brackets(script: SourceEdits, start: int, limit: int, anchors: Collection[str]) -> int | None:
    """Where the bracket at `start` closes; None if it does not by `limit`."""
    text, place = script.text, start
    opened: list[str] = []
    wants_key = False
    while place < limit:
        script.step(place)
        character = text[place]
        end = place + 1
        if character in "[{" and not (opened and _BRACKETED_WORDS.match(text, place, limit)):
            opened.append(character)
            wants_key = character == "{"
            if len(opened) > limits.YAML_DEPTH:
                raise refusal(f"this is nested past the limit of {limits.YAML_DEPTH} levels", script.source(place, end))
        elif character in "]}":
            if _CLOSERS[opened.pop()] != character:
                return None
            if not opened:
                return end
        elif character == ",":
            wants_key = opened[-1] == "{"
        elif character == ":" and wants_key:
            wants_key = False
            if text[end : end + 1] in ",}":  # The parser refuses an empty value with no space before it.
                script.replace(place, end, ": ")
        elif found := _QUOTED.match(text, place, limit):
            end = found.end()
            mend_escapes(script, place, end)
        elif (found := _REFERENCE.match(text, place)) and found[1] in anchors:
            end = found.end()
        elif wants_key:
            end, wants_key = _key(script, place, limit)
        else:
            end = _words(script, place, limit, opened[-1] == "{")
        place = _end(_GAP, text, max(end, place + 1), limit)
    return None


def _end(pattern: re.Pattern[str], text: str, start: int, limit: int) -> int:
    found = pattern.match(text, start, limit)
    return found.end() if found else start


def _key(script: SourceEdits, start: int, limit: int) -> tuple[int, bool]:
    """Where the key ends, and whether its colon is yet to come."""
    end = _end(_KEY, script.text, start, limit)
    tight = _TIGHT_KEY.match(script.text, start, end)
    if tight and script.text[end : end + 1] != ":":
        script.refuse(*tight.span(1), ": ", "a key needs a plain colon and a space after it", "write")
        return tight.end(), False
    script.mask(start, end)
    return end, True


def _words(script: SourceEdits, start: int, limit: int, in_mapping: bool) -> int:
    text = script.text
    end = _end(_WORDS, text, start, limit)
    # Among keys, what follows a comma can only be a new key or more of this text.
    while in_mapping and text[end : end + 1] == "," and end < limit and not _NEXT_KEY.match(text, end + 1, limit):
        script.step(end)
        end = _end(_WORDS, text, end + 1, limit)
    if text[start] == '"' and text.count('"', start, end) % 2:
        hint = "close it; for text with double quotes inside, put single quotes round all of it"
        script.error(start, end, "this quote is not closed where the entry ends", hint)
    script.mask(start, end)
    return end
