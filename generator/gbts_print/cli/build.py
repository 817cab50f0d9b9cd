"""`gbts-print build`: write a game's PDFs."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gbts_print.cli.options import build_options, choices_from

if TYPE_CHECKING:
    from gbts_print.kit.build import KitFile


@click.command("build")
@click.argument("name", metavar="THEME")
@click.option("--out", type=click.Path(path_type=Path), help="The folder to write in.  [default: output/<theme>]")
@build_options
def command(name: str, out: Path | None, **options: Any) -> None:
    """Write a game's PDFs, and say how to print each.

    THEME is a YAML file, a folder that holds theme.yaml, or a name from `gbts-print list`.
    --piece, --paper, --edition, --lang and --mat can each be given more than once.
    """
    # Imported here so that `build --help` is quick.
    from gbts_print.cli.console import progress_line, report
    from gbts_print.kit.build import build_kit
    from gbts_print.kit.processes import usable_cores
    from gbts_print.kit.stale_files import save_kit
    from gbts_print.problems import Problems, Refusal, printable
    from gbts_print.theme.files import ThemeFiles
    from gbts_print.theme.locate import locate

    problems, choices = Problems(), choices_from(options)
    path = locate(name)
    files = ThemeFiles(path.parent)
    with progress_line() as progress:
        kit = build_kit(path, choices, problems, files, progress, cores=usable_cores())
    if kit is None:
        raise Refusal(*problems)
    report(problems)
    folder = out or Path("output", kit.theme.slug)
    stale = save_kit(folder, kit, files)
    click.echo(printable(f"{kit.theme.title} is in {folder}"))
    for file in sorted(kit.files, key=lambda file: file.path.rpartition("/")[0]):
        click.echo(printable(f"  {Path(file.path)}  {_length(file)}") + f"\n      {file.advice}")
    if stale:
        click.echo("Out of date, as the game has changed since they were built. Build them again, or delete them:")
        for each in stale:
            click.echo(printable(f"  {Path(each.path)}  (--piece {each.piece})"))


def _length(file: "KitFile") -> str:
    return f"({file.pages} page{'s' * (file.pages > 1)})" if file.pages else ""
