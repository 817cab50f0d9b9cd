"""Shows typewriter quotes as a book would, one character for one, so that the typed text can stay beneath."""

import re

_MARKS = {"de": "„“‚‘", "fr": "«»“”", "es": "«»“”", "it": "«»“”", "pl": "„”‚’", "ru": "«»„“", "cs": "„“‚‘"}
_ENGLISH = "“”‘’"
_QUOTE = re.compile("[\"']")
_ELISION = re.compile(r"(\d0s|tis|twas|em|til|n|cause|round)\b", re.IGNORECASE)
_OPENERS = "([{—–/：，“‘«„"


def curled(text: str, language: str) -> str:
    if '"' not in text and "'" not in text:
        return text
    marks = _MARKS.get(language.partition("-")[0].lower(), _ENGLISH)
    unclosed = {'"': False, "'": False}
    last_opened = -2

    def curl(match: re.Match[str]) -> str:
        nonlocal last_opened
        mark, at = match[0], match.start()
        before, after = text[at - 1] if at else " ", text[at + 1 : at + 2] or " "
        opening, closing = tuple(marks[:2] if mark == '"' else marks[2:])
        starts_word = before.isspace() or before in _OPENERS or last_opened == at - 1
        if before.isdigit() and not unclosed[mark] and after != "s":
            return mark  # feet and inches
        if mark == "'" and (_ELISION.match(text, at + 1) if starts_word else after.isalpha() or not unclosed[mark]):
            return "’"
        if mark == '"':
            starts_word = not unclosed[mark] or (before.isspace() and after.isalnum())
        unclosed[mark] = starts_word and not after.isspace()
        if unclosed[mark]:
            last_opened = at
        return opening if unclosed[mark] else closing

    return _QUOTE.sub(curl, text)
