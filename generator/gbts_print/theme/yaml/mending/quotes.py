"""Text between quotes, and text that needs them."""

import json
import re

from gbts_print.theme.letters import UNPRINTABLE, refuse_character
from gbts_print.theme.yaml.mending.source_edits import SEPARATOR, SourceEdits

QUOTED = r""""(?:[^"\\]++|\\[\s\S])*+"|'(?:[^']++|'')*+\'"""
_SYNTAX = re.compile(r"""^[][#,{}&*!|>'"%@`]|^[-?:](?!\S)|:(?!\S)|\s#|[\t\u2028\u2029]""")
_FLOW_SYNTAX = re.compile(r"[][{},?]|^:")
_ESCAPE = re.compile(
    r"""(?P<pair>(?i:\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}))|(?P<meant>\\r\\n|\\[nt"\\/_LP\s])"""
    r"|\\(?:(?P<code>x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})|.)"
)


def quoted(text: str) -> str:
    """One line of `text` as YAML that reads back as exactly that."""
    return "'" + text.replace("'", "''") + "'" if re.search(r'["\\]', text) else f'"{text}"'


def standard_words(words: str, indent: int, bracketed: bool = False) -> str:
    """Words that were typed with no quotes, given them if the parser would refuse or cut the words."""
    if not (_SYNTAX.search(words) or (bracketed and _FLOW_SYNTAX.search(words))):
        return words
    # Between quotes, it takes two empty lines to start a paragraph.
    words = re.sub(r"(?<=\S)[ \t]*+\n *+\n(?= *+\S)", "\n\n\n", words)
    return quoted(SEPARATOR.sub("\n\n\n" + " " * indent, words))


def mend_escapes(edits: SourceEdits, start: int, end: int) -> None:
    """Between double quotes, a backslash that would be refused or make a control character is just a backslash."""
    for found in SEPARATOR.finditer(edits.text, start, end):
        edits.replace(*found.span(), "\n\n" + " " * (start - edits.line_start(start)))
    for escape in _ESCAPE.finditer(edits.text, start, end) if edits.text[start] == '"' else ():
        edits.step(escape.start())
        if escape["pair"]:  # JSON's way with an emoji.
            edits.replace(*escape.span(), json.loads(f'"{escape[0]}"'))
        elif escape["code"] and UNPRINTABLE.match(character := chr(min(int(escape["code"][1:], 16), 0x10FFFF))):
            refuse_character(character, edits.source(*escape.span()), edits.problems)
            edits.replace(*escape.span(), " ")
        elif not escape["meant"] and not escape["code"]:
            edits.replace(*escape.span(), "\\" + escape[0])
