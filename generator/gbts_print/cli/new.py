"""gbts-print new"""

from pathlib import Path

import click

from gbts_print.theme.locate import THEME_FILE, locate
from gbts_print.theme.starter import STARTER, start_theme


@click.command("new")
@click.argument("name")
@click.option("--from", "original", metavar="THEME", help="Copy this game instead of the starter.")
def command(name: str, original: str | None) -> None:
    """Start a game of your own in the folder NAME. Nothing is ever overwritten."""
    if not name.strip():
        raise click.BadParameter("give the game a name, such as my-game", param_hint="NAME")
    folder = Path(name)
    start_theme(folder, locate(original) if original else STARTER)
    typed = name if all(letter.isalnum() or letter in "-_./" for letter in name) else f'"{name}"'
    click.echo(f"Wrote {folder / THEME_FILE}. Open it in a text editor and make it yours.")
    click.echo(f"To print it, run: gbts-print build {typed}")
