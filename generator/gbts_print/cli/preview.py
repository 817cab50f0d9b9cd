"""`gbts-print preview`: show the pages in a browser, and refresh them on each save."""

import gc
from contextlib import suppress

import click


@click.command("preview")
@click.argument("name", metavar="THEME")
@click.option("--draft", is_flag=True, help="Allow an unfinished theme, and mark its gaps.")
@click.option("--port", type=click.IntRange(0, 65535), default=8426, show_default=True, help="0 takes any free one.")
@click.option("--no-open", "--no-browser", "no_open", is_flag=True, help="Print the address, and open no browser.")
def command(name: str, draft: bool, port: int, no_open: bool) -> None:
    """Show a game's pages in your browser, and refresh them each time that you save one of its files.

    Only this computer can see them, and no file is written. Press Ctrl-C to stop.
    """
    # Imported here so that `preview --help` is quick.
    import webbrowser
    from threading import Thread

    from gbts_print.problems import printable
    from gbts_print.studio.proofs import Proofs
    from gbts_print.studio.server import open_server
    from gbts_print.theme.locate import locate

    gc.enable()
    gc.set_threshold(50_000, 500)  # many short pauses, since a long one would hold up a refresh
    path = locate(name)
    proofs = Proofs(path, draft)
    with open_server(proofs, port) as server, suppress(KeyboardInterrupt):
        if port not in (0, server.port):
            click.echo(f"Port {port} is not free, so this preview has taken another.")
        click.echo(printable(f"Previewing {path} at {server.address}"))
        click.echo("Save a file to see it change. Press Ctrl-C to stop.")
        if not no_open:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.serve_forever()
    proofs.stop()
    click.echo("\nStopped.")
