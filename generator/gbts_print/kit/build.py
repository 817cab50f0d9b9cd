"""Makes a kit's files in memory, so that a build with an error changes nothing on disk."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from msgspec import Struct

from gbts_print.document.art import Bitmap
from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import PIECES, REFLOWING_PIECES, STANDARD_PIECES, Choices
from gbts_print.kit.edition import Edition, editions
from gbts_print.kit.printing import PRINTERS
from gbts_print.layout.paper import PAPERS
from gbts_print.pdf.writer import Settings
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.model import Theme

_WITH_PORTRAITS = frozenset({"rulebook", "booklet", "reference", "cards", "html", "epub"})

Progress = Callable[[str, int, int], None]
"""Told what is being made, how many steps are done and how many there are."""


class KitFile(Struct, frozen=True):
    path: str
    """From the kit's folder, with / between its parts."""
    data: bytes
    piece: str
    pages: int
    """0 for an edition that reflows."""
    advice: str


class Kit(Struct, frozen=True):
    theme: Theme
    files: list[KitFile]


def build_kit(
    path: Path,
    choices: Choices,
    problems: Problems,
    files: ThemeFiles | None = None,
    progress: Progress | None = None,
    cache: BuildCache | None = None,
) -> Kit | None:
    """The kit, or None if there is an error. Either way, `problems` gains all that there are."""
    files, cache = files or ThemeFiles(path.parent), cache or BuildCache()
    loaded = (load_theme(path, problems, language=tag, draft=choices.draft, files=files) for tag in choices.languages)
    themes = list({theme.language: theme for theme in loaded if theme}.values())
    made: dict[str, KitFile] = {}
    done = 0
    for theme in themes:
        pieces = pieces_of(theme, choices, problems)
        with problems.gathering(), _portraits_ahead(theme, pieces):
            for edition in editions(theme, files, choices, problems, cache):
                for piece in pieces:
                    if progress:
                        progress(piece, done, len(themes) * len(choices.editions) * len(pieces))
                    with problems.gathering():
                        made |= {file.path: file for file in make_piece(edition, piece, choices, files)}
                    done += 1
    return None if problems.failed else Kit(themes[0], list(made.values()))


def _portraits_ahead(theme: Theme, pieces: list[str]) -> AbstractContextManager[None]:
    bitmaps = [character.art for character in theme.characters if isinstance(character.art, Bitmap)]
    if not bitmaps or _WITH_PORTRAITS.isdisjoint(pieces):
        return nullcontext()
    from gbts_print.assets.bitmaps import decoding_ahead

    return decoding_ahead(bitmaps)


def pieces_of(theme: Theme, choices: Choices, problems: Problems) -> list[str]:
    if "backgrounds" in choices.pieces and not theme.backgrounds:
        problems.error("this theme has no backgrounds to print", theme.source, 'add "stats" and "backgrounds" to it')
    if "journal" in choices.pieces and min(theme.rules.turns) > 1:
        problems.error("the journal is for play alone", theme.source, 'add "players: {min: 1}" under "rules"')
    lacking = {"backgrounds": not theme.backgrounds, "journal": min(theme.rules.turns) > 1}
    wanted = PIECES if "all" in choices.pieces else choices.pieces or (*STANDARD_PIECES, *lacking)
    return [piece for piece in PIECES if piece in wanted and not lacking.get(piece)]


def make_piece(edition: Edition, piece: str, choices: Choices, files: ThemeFiles) -> Iterator[KitFile]:
    theme = edition.theme
    language = theme.language_suffix
    if piece in REFLOWING_PIECES:
        if edition.name == choices.editions[0]:
            from gbts_print.kit.reflowing import reflowed

            suffix, data, advice = reflowed(edition, piece, files)
            yield KitFile(f"{theme.slug}{language}.{suffix}", data, piece, 0, advice)
        return
    variant = f"-{edition.name}" * (edition.name != "colour") + language
    for paper in choices.papers:
        for job in PRINTERS[piece](edition, PAPERS[paper], choices):
            document = job.typeset.document
            settings = Settings(document.title or theme.title, document.author, document.language, job.tagged, job.flip)
            data = edition.cache.pdf.write(job.typeset.painter, job.sheets, settings)
            name = f"{paper}/{theme.slug}-{job.name}-{job.size.name}{variant}.pdf"
            yield KitFile(name, data, piece, len(job.sheets), job.advice)
