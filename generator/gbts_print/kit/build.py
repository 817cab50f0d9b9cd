"""Makes a kit's files in memory, so that a build with an error changes nothing on disk."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path

from msgspec import Struct

from gbts_print.document.art import Bitmap
from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import PIECES, PRINTED_PIECES, REFLOWING_PIECES, STANDARD_PIECES, Choices
from gbts_print.kit.edition import Edition, editions
from gbts_print.kit.printing import PRINTERS, Printing
from gbts_print.kit.processes import shared_out
from gbts_print.layout.paper import PAPERS
from gbts_print.pdf.writer import Settings
from gbts_print.problems import Problem, Problems
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.model import Theme

_WITH_PORTRAITS = frozenset({"rulebook", "booklet", "reference", "cards", "html", "epub"})

_MADE_TOGETHER = {
    ("rulebook", "booklet", *REFLOWING_PIECES): 1,
    ("cards",): 0.5,
    tuple(piece for piece in PRINTED_PIECES if piece not in ("rulebook", "booklet", "cards")): 0.35,
}
"""Pieces that share their pages, or are too small to part, each with its rough cost for a letter of the theme."""
_BUILT_IN_LETTERS = 30_000
_LETTERS_OF_A_CHARACTER = 500
"""As many as take the same time to set as a character does."""
_WORTH_SHARING = 150_000
"""About twice a usual kit with its cards. Below this, starting another process takes longer than it saves."""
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
    paper: str = ""
    """Empty for an edition that reflows."""

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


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
    cores: int = 1,
) -> Kit | None:
    """The kit, or None if there is an error. Either way, `problems` gains all that there are."""
    maker = KitMaker(path, choices, files or ThemeFiles(path.parent), cache or BuildCache(for_rebuilds=False))
    themes = list({theme.language: theme for tag in choices.languages if (theme := maker.theme(tag))}.values())
    pieces = {theme.language: pieces_of(theme, choices, maker.problems) for theme in themes}
    problems.extend(maker.problems)
    jobs = [
        (Job(str(theme.language), edition, wanted), cost * (_BUILT_IN_LETTERS + _letters(theme)))
        for theme in themes
        for group, cost in _MADE_TOGETHER.items()
        if (wanted := tuple(piece for piece in pieces[theme.language] if piece in group))
        for edition in choices.editions
    ]
    is_large = sum(cost for _, cost in jobs) > _WORTH_SHARING
    results, made = shared_out(maker.make, jobs, cores if is_large else 1), list[KitFile]()
    with closing(results):
        for done, (job, _) in enumerate(jobs):
            if progress:
                progress(job.pieces[0], done, len(jobs))
            job_files, job_problems = next(results)
            made += job_files
            problems.extend(job_problems)
    made = sorted({file.path: file for file in made}.values(), key=lambda file: PIECES.index(file.piece))
    return None if problems.failed else Kit(themes[0], made)


def _letters(theme: Theme) -> int:
    texts = [theme.premise, *(chapter.text for chapter in theme.chapters)]
    return sum(len(str(text)) for text in texts) + _LETTERS_OF_A_CHARACTER * len(theme.characters)


class Job(Struct, frozen=True):
    language: str
    edition: str
    pieces: tuple[str, ...]


class KitMaker:
    """Reads a theme and prepares its editions as jobs call for them, in this process or in another."""

    def __init__(self, path: Path, choices: Choices, files: ThemeFiles, cache: BuildCache) -> None:
        self.path, self.choices, self.files, self.cache = path, choices, files, cache
        self.problems = Problems()
        self._themes: dict[str | None, Theme | None] = {}
        self._editions: dict[str, dict[str, Edition]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.path, self.choices, self.files, self.cache)

    def theme(self, language: str | None) -> Theme | None:
        if language not in self._themes:
            theme = load_theme(self.path, self.problems, language=language, draft=self.choices.draft, files=self.files)
            self._themes[language] = theme and self._themes.setdefault(theme.language, theme)
        return self._themes[language]

    def edition(self, language: str, name: str) -> Edition | None:
        """None if the theme's mistakes leave none."""
        if language not in self._editions:
            self._editions[language] = {}
            with self.problems.gathering():
                if theme := self.theme(language):
                    prepared = editions(theme, self.files, self.choices, self.problems, self.cache)
                    self._editions[language] = {edition.name: edition for edition in prepared}
        return self._editions[language].get(name)

    def make(self, job: Job) -> tuple[list[KitFile], list[Problem]]:
        """With all the problems that this process has met so far."""
        made: list[KitFile] = []
        if edition := self.edition(job.language, job.edition):
            with _portraits_ahead(edition.theme, job.pieces):
                for piece in job.pieces:
                    with self.problems.gathering():
                        made += make_piece(edition, piece, self.choices, self.files)
            edition.forget_pieces()
        return made, list(self.problems)


def _portraits_ahead(theme: Theme, pieces: tuple[str, ...]) -> AbstractContextManager[None]:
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
    for paper in choices.papers:
        for printing in PRINTERS[piece](edition, PAPERS[paper], choices):
            yield pdf_file(edition, piece, paper, printing)


def pdf_file(edition: Edition, piece: str, paper: str, job: Printing) -> KitFile:
    theme, document = edition.theme, job.typeset.document
    settings = Settings(document.title or theme.title, document.author, document.language, job.tagged, job.flip)
    data = edition.cache.pdf.write(job.typeset.painter, job.sheets, settings)
    variant = f"-{edition.name}" * (edition.name != "colour") + theme.language_suffix
    name = f"{paper}/{theme.slug}-{job.name}-{job.size.name}{variant}.pdf"
    return KitFile(name, data, piece, len(job.sheets), job.advice, paper)
