"""Which runs of asterisks or underscores are meant as emphasis.

CommonMark's own test turns 2*3*4 into 234 and a form's blanks into bold, and fails beside Chinese punctuation.
"""

import re

from gbts_print.theme.manuscript.spacing import PLACEHOLDER_ENDS, is_unspaced

_OPENING = "([{\"'“‘„«‹¿¡（「『《【*_—–-/>~|"
_AFTER_A_BLANK = ".,;:!?)]'’”/"
_BOLD_SYLLABLE = re.compile(rf"[\w{PLACEHOLDER_ENDS}]{{1,40}}+\*\*")


def sides(text: str, start: int, end: int, inside: bool) -> tuple[bool, bool]:
    """Whether the run at text[start:end] can open emphasis, and whether it can close it.

    `inside` says that the run before it could open.
    """
    before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
    length = end - start
    if text[start] == "_":
        if length > 3:
            return False, False
        starts_words = _is_letter(after) or after == "*" or (before in " \n*[" and after not in _AFTER_A_BLANK)
        opens = starts_words and not after.isspace() and (before.isspace() or before in _OPENING)
        return opens, not before.isspace() and not _is_letter(after)

    if after.isdigit() and (before.isdigit() or (length == 1 and _ends_a_term(before))):
        return False, False
    opens, closes = not after.isspace(), not before.isspace()
    if length > 3:  # editors end one bold and start the next in a single run
        return opens and inside, closes and inside
    if is_unspaced(before) or is_unspaced(after):
        return opens and after not in "，。、；：！？）」』》】", closes and before not in "（「『《【"
    if _ends_a_term(before):
        opens = length > 1 and bool(_BOLD_SYLLABLE.match(text, end))
    elif _is_letter(after):
        closes = before in ":.,!?'’" and (length > 1 or inside)
    return opens, closes


def _is_letter(character: str) -> bool:
    return character.isalnum() or character in PLACEHOLDER_ENDS or "\u0300" <= character <= "\u036f"


def _ends_a_term(character: str) -> bool:
    return _is_letter(character) or character in ")]}%）"
