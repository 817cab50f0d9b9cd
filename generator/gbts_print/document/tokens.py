"""Carries values through a template or a sentence as opaque tokens, so that no typed word is ever read as markup."""

import re
from typing import Generic, TypeVar

T = TypeVar("T")
_TOKEN = re.compile("\ufdd0([0-9]{1,9})\ufdd1")
"""Between two noncharacters, which a theme may not contain."""


class Tokens(Generic[T]):
    def __init__(self) -> None:
        self._values: list[T] = []

    def token(self, value: T) -> str:
        self._values.append(value)
        return f"\ufdd0{len(self._values) - 1}\ufdd1"

    def split(self, text: str) -> list[str | T]:
        """The text, with its tokens turned back into their values."""
        if "\ufdd0" not in text:
            return [text]
        values = self._values
        return [
            values[int(part)] if at % 2 and int(part) < len(values) else part
            for at, part in enumerate(_TOKEN.split(text))
            if part
        ]
