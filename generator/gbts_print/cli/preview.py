"""`gbts-print preview`: show the pages in a browser, and refresh them on each save."""

from collections.abc import Callable
from typing import Any

import click


def server_options(port: int) -> Callable[[Callable[..., None]], Any]:
    def add(command: Callable[..., None]) -> Any:
        no_open = "Print the address, and open no browser."
        command = click.option("--no-open", "--no-browser", "no_open", is_flag=True, help=no_open)(command)
        ports = click.IntRange(0, 65535)
        return click.option("--port", type=ports, default=port, show_default=True, help="0 takes any free one.")(
            command
        )

    return add


def announcer(what: str, doing: str, advice: str, wanted_port: int, no_open: bool) -> Callable[[int, str], None]:
    import webbrowser
    from threading import Thread

    from gbts_print.problems import printable

    def announce(port: int, address: str) -> None:
        if wanted_port not in (0, port):
            click.echo(f"Port {wanted_port} is not free, so this {what} has taken another.")
        click.echo(printable(f"{doing} at {address}"))
        click.echo(f"{advice} Press Ctrl-C to stop.")
        if not no_open:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    return announce


@click.command("preview")
@click.argument("name", metavar="THEME")
@click.option("--draft", is_flag=True, help="Allow an unfinished theme, and mark its gaps.")
@server_options(8426)
def command(name: str, draft: bool, port: int, no_open: bool) -> None:
    """Show a game's pages in your browser, and refresh them each time that you save one of its files.

    Only this computer can see them, and no file is written. Press Ctrl-C to stop.
    """
    # Imported here so that `preview --help` is quick.
    from gbts_print.theme.locate import locate

    path = locate(name)
    from gbts_print.studio.apps import run_preview

    announce = announcer("preview", f"Previewing {path}", "Save a file to see it change.", port, no_open)
    run_preview(path, draft, port, announce)
    click.echo("\nStopped.")
