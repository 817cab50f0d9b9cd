"""`gbts-print text`: export the built-in text into a theme, to reword or translate."""

import html
from itertools import count

import click

from gbts_print.folders import THEMES
from gbts_print.kit.choices import PRINTED_PIECES, REFLOWING_PIECES, Choices
from gbts_print.kit.saving import save
from gbts_print.problems import Problems, Refusal, Source, printable, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.locate import locate
from gbts_print.theme.model import Theme
from gbts_print.wording.catalogue import bundled_folder, export, own_file_name, record_file_name


@click.command("text")
@click.argument("name", metavar="THEME")
@click.option("--lang", "language", metavar="LANGUAGE", help="One of the theme's translations.")
@click.option("--update", is_flag=True, help="Bring the file up to date with your rules, and keep what you reworded.")
@click.option("--shop", is_flag=True, help="Add the words of the shop page and of the notes in its downloads.")
@click.option("--full", is_flag=True, help="For a translator: every passage for every game, with the grammar.")
def command(name: str, language: str | None, update: bool, shop: bool, full: bool) -> None:
    """Copy the passages that a game prints to text/<language>.yaml in it, for you to reword or translate."""
    if full and update:
        raise click.UsageError("--full writes a new file, so it cannot go with --update")
    problems, path = Problems(), locate(name)
    if path.is_relative_to(THEMES):
        raise refusal("a bundled game cannot be changed", hint=f"copy it first: gbts-print new my-game --from {name}")
    files = ThemeFiles(path.parent)
    # A draft prints marks of its own, so a theme is taken for one only if it has to be.
    theme = load_theme(path, problems, language=language, files=files)
    if theme is None or problems.failed:
        theme = load_theme(path, problems := Problems(), language=language, draft=True, files=files)
    if theme is None or problems.failed:
        raise Refusal(*problems)
    own, record = own_file_name(theme.language), record_file_name(theme.language)
    if files.exists(own) and not update:
        hint = "edit it; or add --update, which keeps your words and brings the rest up to date"
        raise refusal("this file is already there", Source(files.shown(own)), hint)
    if (path.parent / own).parent.is_symlink():
        raise refusal("this is a link to another folder", Source(files.shown("text")), "make it a folder of its own")
    text, originals = (export(theme.language), None) if full else _plain(theme, files, shop, problems)
    message = f"Wrote {files.shown(own)}. Change any passage in it; the rest stay built in."
    if files.exists(own):
        copy = next(each for number in count(1) if not files.has_entry(each := f"{own}.{number}.old"))
        save(path.parent, {copy: files.read(own, Source(files.shown(own)))}, durable=True)
        message = f"Updated {files.shown(own)}. The old file, with any comments of yours, is {files.shown(copy)}."
    save(path.parent, {own: text} | ({record: originals} if originals else {}), durable=True)
    if full:
        (path.parent / record).unlink(missing_ok=True)
    click.echo(printable(message))


def _plain(theme: Theme, files: ThemeFiles, shop: bool, problems: Problems) -> tuple[bytes, bytes]:
    """Composes every piece, to learn what it says."""
    from gbts_print.kit.build import pieces_of
    from gbts_print.kit.edition import editions
    from gbts_print.kit.reflowing import reflowed
    from gbts_print.wording.export import writers_files
    from gbts_print.wording.printed import blocks_of, printed

    pieces = pieces_of(theme, Choices(("all",)), problems)
    layouts = [piece for piece in pieces if piece in PRINTED_PIECES and piece != "booklet"]
    colour, large = editions(theme, files, Choices(editions=("colour", "large-print")), problems)
    wording = colour.composer.wording
    documents = [edition.document(layout) for edition in (colour, large) for layout in layouts]
    said = list(printed(wording.said, blocks_of(documents), [document.title for document in documents]))
    on_paper = len(wording.said)
    page = html.unescape({piece: reflowed(colour, piece, files)[1] for piece in REFLOWING_PIECES}["html"].decode())
    on_screen = wording.said[on_paper:]
    said += [each for each in on_screen if each.key.rpartition(".")[0] == "reflow" or str(each.prose) in page]
    if problems.failed:
        raise Refusal(*problems)
    translating = bundled_folder(theme.language) is None
    # These print only when a build or a release is asked for them.
    sections = ("release.",) * shop + ("mat.tile", "cards.test_") * translating
    also = [key for key in wording.built_in if key.startswith(sections)]
    return writers_files(wording, wording.said if translating else said, also, translating)
