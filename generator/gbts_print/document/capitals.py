"""Capital letters, as each language makes them."""

import re
from unicodedata import normalize

_DOTTED = frozenset({"tr", "az", "crh", "tt", "gag"})
"""The languages in which the capital of i is İ."""
_GREEK = re.compile("[\u0370-\u03ff\u1f00-\u1fff]")
_GREEK_ACCENTS = dict.fromkeys(map(ord, "\u0300\u0301\u0313\u0314\u0342"))
_SAID_APART = re.compile("(?<=[άέό])[ιυ]|(?<=[ύή])ι|(?<=ή)υ", re.IGNORECASE)
"""The accent tells that these two vowels are no pair. In capitals, a diaeresis has to."""
_OR = re.compile(r"(?<!\w)[ήΉ](?!\w)")
"""The Greek for "or" keeps its accent, which tells it from "the"."""


def capitals(text: str, language: str) -> list[str]:
    """What each character becomes. It can be more than one: ß is SS."""
    dotted = language.partition("-")[0].lower() in _DOTTED
    letters = ["İ" if dotted and character == "i" else character.upper() for character in text]
    if not text.isascii():
        for greek in _GREEK.finditer(text):
            at = greek.start()
            if not _OR.match(text, at):
                bare = normalize("NFD", letters[at]).translate(_GREEK_ACCENTS)
                letters[at] = normalize("NFC", bare + "\u0308" * bool(_SAID_APART.match(text, at)))
    return letters
