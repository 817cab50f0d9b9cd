"""Tells a designer of characters that their fonts lack."""

import unicodedata

from gbts_print.document.nodes import Span
from gbts_print.problems import Problems
from gbts_print.text.fonts import is_ideograph, is_right_to_left
from gbts_print.text.shaping import Typeface

_MOST_NAMED = 3


class MissingLetters:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._told: dict[str, set[str]] = {}

    def report(self, span: Span, typeface: Typeface) -> None:
        characters = dict.fromkeys(span.text)
        if found := [character for character in characters if character in typeface.unprintable]:
            self._unprintable(span, found, typeface)
        elif found := [character for character in characters if character in typeface.borrowed]:
            self._borrowed(span, found, typeface.face(0).font.name)

    def _unprintable(self, span: Span, found: list[str], typeface: Typeface) -> None:
        if leftward := [character for character in found if is_right_to_left(character)]:
            hint = "write it in Latin letters, or put it in a picture"
            self._problems.error("right-to-left text cannot be typeset", span.source.find(leftward[0]), hint)
        elif typeface.needs_own_ideographs and (han := [character for character in found if is_ideograph(character)]):
            language = typeface.voice.language
            if language not in self._told:  # one font mends them all
                self._told[language] = set()
                message = f'no font has {han[0]} as it is written in "{language}": ours are for Simplified Chinese'
                hint = "name a font for this language under look: fonts, as in body: NotoSansJP-Regular.ttf"
                self._problems.error(message, span.source.find(han[0]), hint)
        else:
            names = ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in found[:_MOST_NAMED])
            more = f" and {len(found) - _MOST_NAMED} more" * (len(found) > _MOST_NAMED)
            hint = "use another character, or name a font that has it under look: fonts"
            self._problems.error(f"no font has the character {names}{more}", span.source.find(found[0]), hint)

    def _borrowed(self, span: Span, found: list[str], font: str) -> None:
        """Each letter once, and a font that lacks a whole alphabet only for its first few."""
        told = self._told.setdefault(font, set())
        if (new := [letter for letter in found if letter not in told]) and len(told) < 2 * _MOST_NAMED:
            told.update(new)
            letters = ", ".join(f'"{letter}"' for letter in new[:_MOST_NAMED]) + " and more" * (len(new) > _MOST_NAMED)
            word = next(word for word in span.text.split() if new[0] in word)[:40]
            self._problems.warn(
                f'your font "{font}" has no {letters}, so "{word}" prints in another font',
                span.source.find(new[0]),
                "choose a font that has these letters, or leave it so",
            )
