"""Makes a whole release in memory, so that one with an error changes nothing on disk."""

from contextlib import closing
from pathlib import Path

from msgspec import Struct

from gbts_print.kit.build import KitMaker, Progress
from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import Choices
from gbts_print.kit.processes import shared_out
from gbts_print.problems import Problems
from gbts_print.release import butler
from gbts_print.release.checklist import checklist
from gbts_print.release.choices import ReleaseChoices
from gbts_print.release.description import description, page_html
from gbts_print.release.disclosure import disclose, findings_in
from gbts_print.release.jobs import ITCH as ITCH
from gbts_print.release.jobs import Made, ReleaseMaker, jobs_for, languages_of
from gbts_print.release.uploads import Upload, in_order
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.model import Theme


class Release(Struct, frozen=True):
    theme: Theme
    files: dict[str, bytes]
    """By their paths from the kit's folder."""
    uploads: list[Upload]


def make_release(
    path: Path, choices: ReleaseChoices, problems: Problems, progress: Progress | None = None, cores: int = 1
) -> Release | None:
    """The release, or None if there is an error. Either way, `problems` gains all that there are.

    Only a program's main thread may ask for more `cores`.
    """
    kit = KitMaker(path, Choices(), ThemeFiles(path.parent), BuildCache(for_rebuilds=False))
    own = _finished_theme(kit, choices, problems)
    if own is None:
        return None
    maker, jobs, parts = ReleaseMaker(kit, choices), jobs_for(own, choices), list[Made]()
    with closing(shared_out(maker.make, jobs, cores)) as results:
        for done, (job, _) in enumerate(jobs):
            if progress:
                progress(str(job), done, len(jobs) + 1)
            parts.append(next(results))
            problems.extend(parts[-1].problems)
    if progress:
        progress("page and checklist", len(jobs), len(jobs) + 1)
    release = None
    with problems.gathering():
        release = None if problems.failed else _with_its_page(maker, str(own.language), parts, problems)
    return None if problems.failed else release


def _finished_theme(kit: KitMaker, choices: ReleaseChoices, problems: Problems) -> Theme | None:
    """In its own language, if it and each of its translations has no error."""
    own = kit.theme(None)
    if kit.problems.failed:
        as_draft = Problems()
        if load_theme(kit.path, as_draft, draft=True) and not as_draft.failed:
            hint = "finish what the other errors name; until then, playtest with: gbts-print build --draft"
            kit.problems.error("this game is still a draft, and a draft cannot be released", hint=hint)
    for language in languages_of(own, choices) if own else ():
        kit.theme(language)
    problems.extend(kit.problems)
    return None if problems.failed else own


def _with_its_page(maker: ReleaseMaker, language: str, parts: list[Made], problems: Problems) -> Release:
    (edition,) = maker.editions(language, ["colour"], problems)
    theme, namer = edition.theme, maker.namer(edition.theme)
    uploads = [upload for part in parts for upload in part.uploads]
    if folders := {tag: folder for part in parts for tag, folder in part.translations.items()}:
        uploads.append(namer.translations(folders))
    uploads = in_order(uploads)
    page = description(edition, uploads)
    findings = [each for part in parts for each in part.findings]
    disclosure = disclose([*findings, findings_in([edition], [page], maker.kit.files)])
    files = {f"{ITCH}/uploads/{upload.name}": upload.data for upload in uploads}
    files |= {name: data for part in parts for name, data in part.files.items()}
    files[f"{ITCH}/page.html"] = page_html(page)
    files[f"{ITCH}/CHECKLIST.md"] = checklist(edition, uploads, disclosure, namer.project, maker.choices.page)
    if theme.version and butler.needs_file(theme.version):
        files[f"{ITCH}/{butler.VERSION_FILE}"] = " ".join(theme.version.split()).encode()
    return Release(theme, files, uploads)
