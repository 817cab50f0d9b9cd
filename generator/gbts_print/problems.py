"""A designer's mistakes, as values that say where they are and how to mend them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal
from unicodedata import category, combining, east_asian_width

from msgspec import Struct

Severity = Literal["error", "warning", "note"]
_WIDEST_EXCERPT = 100


class Source(Struct, frozen=True, cache_hash=True):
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
    language: str = ""
    """Of built-in text, which may be in another language than the theme's."""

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

    def __str__(self) -> str:
        """Where, what, the line itself with the place marked, and the hint."""
        source = self.source
        if source is None:
            lines = [f"{self.severity}: {self.message}"]
        else:
            place = ":".join(str(part) for part in (source.file, source.line, source.column) if part)
            lines = [f"{place}: {self.severity}: {f'{source.cell}: ' if source.cell else ''}{self.message}"]
            lines += _excerpt(source)
        if self.hint:
            first, *rest = self.hint.split("\n")
            lines += [f"  hint: {first}", *rest]
        return "\n".join(map(printable, lines))


def printable(text: str) -> str:
    """Without the control characters by which a stranger's theme could rewrite the terminal."""
    return text if text.isprintable() else "".join(" " if category(c)[0] in "CZ" else c for c in text)


def _excerpt(source: Source) -> list[str]:
    if not (source.line and source.lines):
        return []
    line, column = source.lines[0], max(source.column - 1, 0)
    start = max(column - _WIDEST_EXCERPT // 2, 0) if len(line) > _WIDEST_EXCERPT else 0
    end = start + _WIDEST_EXCERPT
    before = "…" * bool(start) + line[start:column]
    lines = [f"{source.line:>5} | {before}{line[column:end]}{'…' * (end < len(line))}"]
    if source.column:
        marked = line[column : min(column + source.length, end)]
        lines.append(
            f"{'':>{max(len(str(source.line)), 5)}} | {' ' * columns_of(before)}{'^' * max(columns_of(marked), 1)}"
        )
    return lines


def columns_of(text: str) -> int:
    """How wide it is in a terminal."""
    return sum(2 if east_asian_width(c) in "WF" else not combining(c) for c in text)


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

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Notes a refusal and goes on, so that one run reports everything."""
        try:
            yield
        except Refusal as refused:
            self.extend(refused.problems)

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
