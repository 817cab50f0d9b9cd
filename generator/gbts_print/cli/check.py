"""`gbts-print check`: report every problem, and write nothing."""

from typing import Any

import click

from gbts_print.cli.options import build_options, choices_from


@click.command("check")
@click.argument("name", metavar="THEME")
@build_options
def command(name: str, **options: Any) -> None:
    """Report every problem that a build with these options would, in every language, with advice. Write nothing."""
    # Imported here so that `check --help` is quick.
    from gbts_print.cli.console import progress_line, report
    from gbts_print.kit.build import build_kit
    from gbts_print.problems import Problems, Refusal, printable
    from gbts_print.theme.advice import advise
    from gbts_print.theme.load import load_theme
    from gbts_print.theme.locate import locate

    problems, choices, path = Problems(), choices_from(options), locate(name)
    if theme := load_theme(path, Problems(), draft=choices.draft):
        advise(theme, problems)
        choices = choices if options["languages"] else choices._replace(languages=theme.languages)
    with progress_line() as progress:
        kit = build_kit(path, choices._replace(papers=choices.papers[:1]), problems, progress=progress)
    if kit is None:
        raise Refusal(*problems)
    report(problems)
    click.echo(printable(f"{kit.theme.title} is ready to build."))
