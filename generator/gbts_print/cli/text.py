"""`gbts-print text`: export the built-in text into a theme, to reword or translate."""

import click

from gbts_print.folders import THEMES
from gbts_print.kit.saving import save
from gbts_print.problems import Problems, Refusal, Source, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.locate import locate
from gbts_print.wording.catalogue import export, own_file_name


@click.command("text")
@click.argument("name", metavar="THEME")
@click.option("--lang", "language", metavar="LANGUAGE", help="One of the theme's translations.")
def command(name: str, language: str | None) -> None:
    """Copy the built-in text to text/<language>.yaml in a theme, for you to reword or translate."""
    problems, path = Problems(), locate(name)
    if path.is_relative_to(THEMES):
        raise refusal("a bundled game cannot be changed", hint=f"copy it first: gbts-print new my-game --from {name}")
    theme = load_theme(path, problems, language=language, draft=True)
    if theme is None or problems.failed:
        raise Refusal(*problems)
    files, file_name = ThemeFiles(path.parent), own_file_name(theme.language)
    if files.exists(file_name):
        raise refusal("this file is already there", Source(files.shown(file_name)), "edit it, or move it away first")
    if (path.parent / file_name).parent.is_symlink():
        raise refusal("this is a link to another folder", Source(files.shown("text")), "make it a folder of its own")
    save(path.parent, {file_name: export(theme.language)})
    click.echo(f"Wrote {files.shown(file_name)}. Change any passage in it; those that you delete stay as built in.")
