"""Text between quotes, and text that needs them."""

import json
import re

from gbts_print.theme.yaml.mending.source_edits import SEPARATOR, SourceEdits

QUOTED = r""""(?>(?:[^"\\]++|\\[\s\S])*)"|'(?>(?:[^']++|'')*)\'"""
_SYNTAX = re.compile(r"""^[][#,{}&*!|>'"%@`]|^[-?:](?!\S)|:(?!\S)|\s#|[\t\u2028\u2029]""")
_ESCAPE = re.compile(
    r"(?P<pair>(?i:\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}))"
    r"""|\\(?:r\\n|[nt"\\/_LP\s]|x(?i:[\da-f]{2})|u(?i:[\da-f]{4})|U(?i:[\da-f]{8})|(?P<literal>.))"""
)


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if re.search(r'["\\]', text) else f'"{text}"'


def standard_words(words: str, indent: int, bracketed: bool = False) -> str:
    """In quotes, if the parser would refuse or cut them."""
    needs_quotes = _SYNTAX.search(words) or (bracketed and re.search(r"[][{},?]|^:", words))
    return in_quotes(words, indent) if needs_quotes else words


def in_quotes(words: str, indent: int) -> str:
    # Between quotes, it takes two empty lines to start a paragraph.
    words = re.sub(r"(?<=\S)[ \t]*+\n *+\n(?= *+\S)", "\n\n\n", words)
    return quoted(SEPARATOR.sub("\n\n\n" + " " * indent, words))


def mend_escapes(edits: SourceEdits, start: int, end: int) -> None:
    """Between double quotes, a backslash that starts no usual escape is just a backslash."""
    edits.break_lines(start, end, "\n\n ")
    for escape in _ESCAPE.finditer(edits.text, start, end) if edits.text[start] == '"' else ():
        if escape["pair"]:  # JSON's way with an emoji.
            edits.replace(*escape.span(), json.loads(f'"{escape[0]}"'))
        elif escape["literal"]:
            edits.replace(*escape.span(), "\\" + escape[0])
