"""Shows problems and progress."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click

from gbts_print.problems import Problem

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_BAR = 24


def report(problems: Iterable[Problem]) -> None:
    """In the order of their lines, with errors last, where the eye falls."""

    def order(problem: Problem) -> tuple[bool, str, int]:
        source = problem.source
        return problem.severity == "error", source.file if source else "", source.line if source else 0

    for problem in sorted(problems, key=order):
        label = f"{problem.severity}:"
        styled = click.style(label, fg=_COLOURS[problem.severity], bold=True)
        click.echo(str(problem).replace(label, styled, 1), err=True)


@contextmanager
def progress_line() -> Iterator[Callable[[str, int, int], None]]:
    """One line on a terminal, which is gone when the work is done. Nothing when piped."""
    live = sys.stderr.isatty()

    def show(step: str, done: int, steps: int) -> None:
        if live:
            bar = "#" * (_BAR * done // steps)
            click.echo(f"\r[{bar:<{_BAR}}] {step[:40]:<40}", err=True, nl=False)

    try:
        yield show
    finally:
        if live:
            click.echo(f"\r{'':{_BAR + 43}}\r", err=True, nl=False)
