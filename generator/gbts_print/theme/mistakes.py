"""Stops reading a theme that has more mistakes than anyone would read, since each hint takes time to work out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from gbts_print.problems import Problem, Problems, Source
from gbts_print.theme import limits


class _TooMany(Exception):
    """Not a Refusal, after which reading would go on."""


class _Counted(Problems):
    def __init__(self) -> None:
        super().__init__()
        self.errors = 0

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.errors += problem.severity == "error"
            if self.errors > limits.MISTAKES:
                raise _TooMany
            super().extend([problem])

    def error(self, message: str, source: Source | None = None, hint: str = "") -> None:
        self.extend([Problem("error", message, source, hint)])


@contextmanager
def up_to_limit(problems: Problems, file: str) -> Iterator[Problems]:
    """Gives a Problems to use in place of `problems`. A refusal, or one error too many, ends the block."""
    counted = _Counted()
    try:
        with counted.gathering():
            yield counted
    except _TooMany:
        problems.error(
            f"stopped reading after {limits.MISTAKES} mistakes", Source(file), "mend these, and run it again"
        )
    problems.extend(counted)
