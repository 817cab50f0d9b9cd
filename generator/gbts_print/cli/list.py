"""gbts-print list"""

from pathlib import Path

import click

from gbts_print.folders import THEMES
from gbts_print.theme.locate import name_of, themes_in, title_of

_WIDEST_COLUMN = 40


@click.command("list")
def command() -> None:
    """Show the bundled games, and those in this folder and in ./themes."""
    groups = {"Bundled": themes_in(THEMES), "In this folder": themes_in(Path())}
    if Path("themes").resolve() != THEMES:
        groups["In ./themes"] = themes_in(Path("themes"))
    width = max((len(_name(path)) for paths in groups.values() for path in paths), default=0)
    width = min(width, _WIDEST_COLUMN)
    for heading, paths in groups.items():
        if paths:
            click.secho(heading, bold=True)
            for path in paths:
                click.echo(f"  {_name(path):<{width}}  {title_of(path)}".rstrip())
            click.echo()
    click.echo("To print one, run: gbts-print build NAME")


def _name(path: Path) -> str:
    """What to type for it."""
    name = path.name if path.stem.lower() == "theme" and path.parent in (Path(), Path("themes")) else name_of(path)
    return "".join(filter(str.isprintable, name))
