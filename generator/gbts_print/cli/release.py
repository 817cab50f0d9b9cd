"""`gbts-print release`: write all that an itch.io page needs."""

import gc
from collections import Counter
from pathlib import Path
from typing import Any

import click

from gbts_print.release.choices import CARD_PRINTERS, PACKS, ReleaseChoices, itch_page


def _page(typed: str) -> str:
    if page := itch_page(typed):
        return page
    raise click.BadParameter("give the page's address, such as your-name.itch.io/your-game")


@click.command("release")
@click.argument("name", metavar="THEME")
@click.option("--out", type=click.Path(path_type=Path), help="The folder to put itch/ in.  [default: output/<theme>]")
@click.option("--page", type=_page, metavar="ADDRESS", help="Your itch.io page, for the checklist's commands.")
@click.option("--demo", is_flag=True, help="Add the pamphlet as a free upload.")
@click.option(
    "--without",
    type=click.Choice(PACKS, case_sensitive=False),
    multiple=True,
    metavar="PACK",
    help=f"Leave out a pack: {', '.join(PACKS)}. It can be given more than once.",
)
@click.option("--print-shop", is_flag=True, help="Add the rulebook's interior and cover, with bleed.")
@click.option(
    "--card-images",
    "card_services",
    type=click.Choice(CARD_PRINTERS, case_sensitive=False),
    multiple=True,
    help="Add a picture of each card, at the size that this printer asks for.",
)
@click.option("--draft", is_flag=True, hidden=True)
def command(name: str, out: Path | None, card_services: tuple[str, ...], draft: bool, **options: Any) -> None:
    """Write all that an itch.io page needs: the downloads, a cover, screenshots, a description and a checklist.

    Nothing is uploaded.
    """
    # Imported here so that `release --help` is quick.
    from gbts_print.cli.console import progress_line, report
    from gbts_print.kit.processes import usable_cores
    from gbts_print.problems import Problems, Refusal, printable, refusal
    from gbts_print.release.assemble import ITCH, make_release
    from gbts_print.release.output_folder import shelve
    from gbts_print.theme.locate import locate, slug_of

    if draft:
        raise refusal("a draft cannot be released", hint="playtest it with: gbts-print build --draft")
    gc.freeze()  # a release frees its cycles as it goes, and need not search all that has been imported
    problems, path = Problems(), locate(name)
    choices = ReleaseChoices(card_services=tuple(dict.fromkeys(card_services)), **options)
    with progress_line() as progress:
        release = make_release(path, choices, problems, progress, usable_cores())
    folder = out or Path("output", slug_of(path))
    if release:
        with problems.gathering():
            shelve(folder, release.files, problems)
    if release is None or problems.failed:
        raise Refusal(*problems)
    report(problems)
    click.echo(printable(f"{release.theme.title} is ready to publish, in {folder / ITCH}"))
    for upload in release.uploads:
        click.echo(f"  {Path('uploads', upload.name)}  ({max(len(upload.data) / 1e6, 0.1):.1f} MB)")
    click.echo("  cover.png, screenshots and page.html")
    for extra, count in Counter(file.partition("/")[0] for file in release.files).items():
        if extra != ITCH:
            click.echo(printable(f"Not for itch.io: {count} files in {folder / extra}"))
    click.echo(printable(f"Next, follow {folder / ITCH / 'CHECKLIST.md'}"))
