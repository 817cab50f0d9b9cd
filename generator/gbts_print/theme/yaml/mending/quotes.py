"""Text between quotes."""

import re

from gbts_print.theme.letters import UNPRINTABLE, refuse_character
from gbts_print.theme.yaml.mending.source_edits import SourceEdits

QUOTED = r""""(?:[^"\\]++|\\[\s\S])*+"|'(?:[^']++|'')*+\'"""
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|[\s\S])")
_MEANT = 'nt"\\/_LP \n'


def mend_escapes(script: SourceEdits, start: int, end: int) -> None:
    """Between double quotes, a backslash that would be refused or make a control character is just a backslash."""
    if script.text[start] != '"':
        return
    for escape in _ESCAPE.finditer(script.text, start, end):
        script.step(escape.start())
        if digits := escape[1] or escape[2] or escape[3]:
            character = chr(min(int(digits, 16), 0x10FFFF))
            if not UNPRINTABLE.match(character):
                continue
            refuse_character(character, script.source(*escape.span()), script.problems)
        elif escape[0][1] in _MEANT:
            continue
        script.mask(escape.start(), escape.start() + 1)
