"""`gbts-print studio`: write a game in the browser."""

from pathlib import Path

import click

from gbts_print.cli.preview import announcer, server_options


@click.command("studio")
@click.argument("name", metavar="[THEME]", required=False)
@server_options(8427)
def command(name: str | None, port: int, no_open: bool) -> None:
    """Write a game in your browser, beside its pages. Each edit is saved to the game's own files.

    With no THEME, it offers the games in this folder, and starts new ones here. A bundled game is copied first.
    Only this computer can reach the studio, and only by the address that it prints. Press Ctrl-C to stop.
    """
    # Imported here so that `studio --help` is quick.
    from gbts_print.folders import THEMES
    from gbts_print.theme.locate import locate

    path = locate(name) if name else None
    bundled = path if path and path.is_relative_to(THEMES) and not Path(name or "").is_absolute() else None
    from gbts_print.studio.apps import run_studio

    announce = announcer("studio", "The studio is", "Keep this window open while you write.", port, no_open)
    run_studio(None if bundled else path, bundled, port, announce)
    click.echo("\nStopped.")
