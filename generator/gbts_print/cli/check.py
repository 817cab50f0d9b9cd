"""`gbts-print check`: report every problem. Only --fix writes anything."""

from pathlib import Path
from typing import Any

import click

from gbts_print.cli.options import build_options, choices_from


@click.command("check")
@click.argument("name", metavar="THEME")
@click.option("--fix", is_flag=True, help="First rewrite its YAML as standard YAML, and keep a copy of each old file.")
@build_options
def command(name: str, fix: bool, **options: Any) -> None:
    """Report every problem that a build with these options would, in every language, with advice."""
    # Imported here so that `check --help` is quick.
    from gbts_print.cli.console import progress_line, report
    from gbts_print.kit.build import build_kit
    from gbts_print.kit.processes import usable_cores
    from gbts_print.problems import Problems, Refusal, printable
    from gbts_print.theme.advice import advise
    from gbts_print.theme.files import ThemeFiles
    from gbts_print.theme.load import load_theme
    from gbts_print.theme.locate import locate

    problems, choices, path = Problems(), choices_from(options), locate(name)
    if fix:
        _fix(path)
    files = ThemeFiles(path.parent)  # It keeps what is read here for the build.
    if theme := load_theme(path, Problems(), draft=choices.draft, files=files):
        advise(theme, problems)
        choices = choices if options["languages"] else choices._replace(languages=theme.languages)
    with progress_line() as progress:
        kit = build_kit(path, choices, problems, files, progress, cores=usable_cores())
    if kit is None:
        raise Refusal(*problems)
    report(problems)
    click.echo(printable(f"{kit.theme.title} is ready to build."))


def _fix(path: Path) -> None:
    from gbts_print.cli.console import report
    from gbts_print.kit.saving import save
    from gbts_print.problems import Problem, Problems, Refusal, printable
    from gbts_print.theme.yaml.rewriting import rewrites

    notes = Problems()
    changes = rewrites(path, notes)
    try:
        # The copies first, so that no file is replaced without one.
        save(path.parent, {change.copy: change.old for change in changes})
        save(path.parent, {change.name: change.data for change in changes})
    except Refusal as refused:
        hint = "close any program that has it open, and check that the folder has room and that you may write in it"
        raise Refusal(*(Problem("error", each.message, each.source, hint) for each in refused.problems)) from None
    report(notes)
    for change in changes:
        click.echo(printable(f"Rewrote {path.parent / change.name}. The old file is {change.copy}."))
    if not changes and not any(notes):
        click.echo("Its YAML is standard already.")
