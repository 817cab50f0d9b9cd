"""`gbts-print icons`: find an icon by word."""

import shutil
import sys
from pathlib import Path

import click

from gbts_print.assets.icons import search
from gbts_print.problems import refusal


@click.command("icons")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@click.option("--sheet", metavar="FILE.html", type=click.Path(path_type=Path), help="Write a page that shows them.")
def command(words: tuple[str, ...], sheet: Path | None) -> None:
    """List the bundled icons whose English names match any WORD, the best first."""
    if sheet and sheet.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("give a name that ends in .html", param_hint="--sheet")
    names = search(words)
    if not names:
        raise refusal(f'no icon matches "{" ".join(words)}"', hint="try a plainer English word, such as bird or boat")
    if sheet:
        _write_sheet(names, sheet)
        click.echo(f"Wrote {sheet}. Open it in a browser to see the {len(names)} found.")
        return
    click.echo(_in_columns(names) if sys.stdout.isatty() else "\n".join(names))
    click.echo(f"\nIn a theme, write: icon: {names[0]}\nTo see them, add: --sheet icons.html", err=True)


def _in_columns(names: list[str]) -> str:
    width = max(map(len, names)) + 2
    across = max(shutil.get_terminal_size().columns // width, 1)
    rows = (names[start : start + across] for start in range(0, len(names), across))
    return "\n".join("".join(name.ljust(width) for name in row).rstrip() for row in rows)


def _write_sheet(names: list[str], path: Path) -> None:
    from gbts_print.assets.icon_sheet import icon_sheet, is_icon_sheet
    from gbts_print.kit.saving import save

    if path.exists() and not is_icon_sheet(path):
        raise refusal(f'"{path}" is already there, and is not a sheet of icons', hint="choose another name")
    save(path.parent, {path.name: icon_sheet(names)})
