"""What the studio calls the things that the command line names in one word."""

from collections.abc import Mapping

_NAMES: Mapping[str, str] = {
    "html": "Web page",
    "print-a4": "Print, A4",
    "print-us-letter": "Print, US Letter",
    "epub": "E-book",
    "text": "Plain text",
    "game-crafter": "The Game Crafter",
    "makeplayingcards": "MakePlayingCards",
}


def name_of(word: str) -> str:
    return _NAMES.get(word) or word.replace("-", " ").capitalize()


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
