"""What stands between words when typed lines are run together."""

import re

PLACEHOLDER_ENDS = "\ufdd0\ufdd1"
"""Built-in text has a number between these wherever a word will be filled in."""

_SPACES = re.compile(r"[ \t]{2,}|\t")
_OF_ANY_SCRIPT = "“”‘’…—·" + PLACEHOLDER_ENDS


def is_unspaced(character: str) -> bool:
    """Whether it is a Chinese or Japanese letter or mark. Korean puts spaces between its words."""
    return character >= "\u2e80" and (
        character <= "\u312f"
        or "\u3190" <= character <= "\u9fff"
        or "\uf900" <= character <= "\ufaff"
        or "\ufe30" <= character <= "\ufe4f"
        or "\uff00" <= character <= "\uff9f"
        or "\U00020000" <= character <= "\U0003ffff"
    )


def line_joint(before: str, after: str) -> str:
    """What replaces a line's end between these two characters."""
    decisive = [character for character in before + after if character not in _OF_ANY_SCRIPT]
    return "" if decisive and all(map(is_unspaced, decisive)) else " "


def single_spaced(words: str) -> str:
    return _SPACES.sub(" ", words) if "  " in words or "\t" in words else words
