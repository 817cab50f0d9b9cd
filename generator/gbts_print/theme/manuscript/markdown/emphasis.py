"""Which runs of asterisks or underscores are meant as emphasis.

CommonMark's own test turns 2*3*4 into 234 and a form's blanks into bold, and fails beside Chinese punctuation.
"""

import re

from gbts_print.theme.manuscript.markdown.blocks import Token
from gbts_print.theme.manuscript.markdown.spacing import PLACEHOLDER_ENDS, is_unspaced

_OPENING = "([{\"'“‘„«‹¿¡（「『《【*_—–-/"
_BOLD_SYLLABLE = re.compile(rf"[\w{PLACEHOLDER_ENDS}]{{1,40}}+\*\*")


def sides(text: str, start: int, end: int) -> tuple[bool, bool]:
    """Whether the run at text[start:end] can open emphasis, and whether it can close it."""
    before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
    length = end - start
    if text[start] == "_":
        if length > 2:
            return False, False
        starts_words = _is_letter(after) or after == "*" or (before in " \n*" and after in _OPENING + "`")
        opens = starts_words and (before.isspace() or before in _OPENING)
        return opens, not before.isspace() and not _is_letter(after)

    if length > 3 or (after.isdigit() and (before.isdigit() or (length == 1 and _ends_a_term(before)))):
        return False, False
    opens, closes = not after.isspace(), not before.isspace()
    if is_unspaced(before) or is_unspaced(after):
        return opens and after not in "，。、；：！？）」』》】", closes and before not in "（「『《【"
    if _ends_a_term(before):
        opens = length == 2 and bool(_BOLD_SYLLABLE.match(text, end))
    elif _is_letter(after):
        closes = length > 1 and before in ":.,!?"
    return opens, closes


def pair(marks: list[Token]) -> None:
    """Leaves in each mark's `raw` what prints as typed, and counts what it `ends` before that and `starts` after.

    A count is of italics, then of bolds.
    """
    waiting: dict[str, list[Token]] = {"*": [], "_": []}
    for mark in marks:
        mark["ends"], mark["starts"] = [0, 0], [0, 0]
        openers = waiting[mark["raw"][0]]
        while mark["closes"] and mark["raw"] and openers:
            opener = openers[-1]
            if mark["opens"] and len(opener["raw"] + mark["raw"]) == 3:
                break  # bold is starting inside italics, or the other way round
            used = min(len(opener["raw"]), len(mark["raw"]), 2)
            for token, side in ((opener, "starts"), (mark, "ends")):
                token["raw"] = token["raw"][used:]
                token[side][used - 1] += 1
            if not opener["raw"]:
                openers.pop()
        if mark["opens"] and mark["raw"]:
            openers.append(mark)


def _is_letter(character: str) -> bool:
    return character.isalnum() or character in PLACEHOLDER_ENDS or "\u0300" <= character <= "\u036f"


def _ends_a_term(character: str) -> bool:
    return _is_letter(character) or character in ")]}%）"
