"""The command line: a module for each command. Nothing else prints or exits."""

import errno
import gc
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

COMMANDS = {
    "studio": "Write a game in your browser, beside its pages.",
    "new": "Start a game of your own.",
    "build": "Write a game's PDFs.",
    "check": "Report every problem; with --fix, mend the YAML.",
    "preview": "Show the pages in a browser, and refresh them on each save.",
    "odds": "Tell how often a game ends well.",
    "release": "Write all that an itch.io page needs.",
    "list": "Show the games that are at hand.",
    "icons": "Find an icon by word.",
    "text": "Export the built-in text, to reword or translate.",
    "schema": "Print the JSON Schema of a theme.",
}
"""Summaries live here so that --help need not import the commands, and all that they use."""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\nStopped. Every earlier file is whole; run the command again to finish.", err=True)
            ctx.exit(130)
        except Exception as error:
            from gbts_print.cli.console import report
            from gbts_print.problems import Refusal, refusal

            if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                error = refusal("the disk is full", hint="free some space, and run the command again")
            if not isinstance(error, Refusal):
                raise
            report(error.problems)
            ctx.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gbts-print", message="gbts-print %(version)s")
def commands() -> None:
    """Turn a YAML theme into a print-and-play kit for a Guided by the Sun game.

    To see one, run: gbts-print build sol-survivor
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # Piped on Windows, these would use a code page that lacks most of a theme's characters.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A build makes many small values and few cycles, so searching for those as it goes is wasted work.
    gc.disable()
    try:
        commands(prog_name="gbts-print")
    finally:
        gc.freeze()  # or Python would search all that the build made for cycles before it exits
