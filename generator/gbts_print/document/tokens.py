"""Carries values through a template or a sentence as opaque tokens, so that no typed word is ever read as markup."""

import re
from typing import Generic, TypeVar

T = TypeVar("T")
_TOKEN = re.compile("(\ufdd0[0-9]{1,9}\ufdd1)")
"""Between two noncharacters, which a theme may not contain."""


class Tokens(Generic[T]):
    def __init__(self) -> None:
        self._tokens: dict[int, str] = {}
        self._values: dict[str, T] = {}

    def token(self, value: T) -> str:
        """The same one each time for the same object. Equal words that were typed in two places stay apart."""
        token = self._tokens.get(id(value))
        if token is None:
            token = self._tokens[id(value)] = f"\ufdd0{len(self._values)}\ufdd1"
            self._values[token] = value
        return token

    def split(self, text: str) -> list[str | T]:
        """The text, with its tokens turned back into their values."""
        if "\ufdd0" not in text:
            return [text]
        if text in self._values:
            return [self._values[text]]
        return [self._values.get(part, part) for part in _TOKEN.split(text) if part]
