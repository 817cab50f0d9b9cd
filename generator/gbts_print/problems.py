"""A designer's mistakes, as values that say where they are and how to mend them."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning", "note"]


class Source(Struct, frozen=True):
    """A place in a designer's file. Lines and columns count from 1; 0 means the whole file or line."""

    file: str
    line: int = 0
    column: int = 0
    length: int = 0
    lines: tuple[str, ...] = ()
    """The file's own lines that the value covers, starting with `line`."""
    cell: str = ""
    """For a spreadsheet, the place in its user's words: "row 4, column C"."""
    bundled: bool = False
    """One of our own files, which a designer cannot mend."""

    def find(self, fragment: str) -> "Source":
        """Narrow this place to where `fragment` was typed in it, if it can be seen there."""
        for offset, text in enumerate(self.lines):
            column = text.find(fragment, max(self.column - 1, 0) if offset == 0 else 0)
            if column >= 0 and not self.cell:
                return Source(self.file, self.line + offset, column + 1, len(fragment), (text,), bundled=self.bundled)
        return self


class Problem(Struct, frozen=True):
    severity: Severity
    message: str
    source: Source | None = None
    hint: str = ""


class Refusal(Exception):
    """Work that cannot go on, for reasons that the designer can mend."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("; ".join(problem.message for problem in problems))
        self.problems = problems


def refusal(message: str, source: Source | None = None, hint: str = "") -> Refusal:
    return Refusal(Problem("error", message, source, hint))


class Problems:
    """Gathers a whole run's problems, each once however many pieces meet it."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def extend(self, problems: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(problems))

    def error(self, message: str, source: Source | None = None, hint: str = "") -> None:
        self._found[Problem("error", message, source, hint)] = None

    def warn(self, message: str, source: Source | None = None, hint: str = "") -> None:
        self._found[Problem("warning", message, source, hint)] = None

    def note(self, message: str, source: Source | None = None, hint: str = "") -> None:
        self._found[Problem("note", message, source, hint)] = None

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self._found)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint that names the nearest known word, or lists them when none is near."""
    from difflib import get_close_matches

    choices = list(known)
    if near := get_close_matches(word.lower(), choices, n=1):
        return f'did you mean "{near[0]}"?'
    return f"use one of: {', '.join(choices[:30])}{', …' if len(choices) > 30 else ''}" if choices else ""
