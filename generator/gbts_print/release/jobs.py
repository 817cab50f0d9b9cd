"""The parts of a release that can be made apart, in this process or in another."""

import gc
import re
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct, structs

from gbts_print.document.nodes import Document
from gbts_print.kit.build import KitMaker, pdf_file
from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import EDITIONS, PAPER_NAMES, Choices
from gbts_print.kit.edition import Edition, editions
from gbts_print.kit.printing import for_a_print_shop
from gbts_print.layout.paper import PAPERS
from gbts_print.problems import Problem, Problems
from gbts_print.release import packs
from gbts_print.release.card_images import SERVICES, card_images
from gbts_print.release.choices import ReleaseChoices
from gbts_print.release.cover import cover_document, cover_picture
from gbts_print.release.disclosure import Findings, findings_in
from gbts_print.release.edition_files import EditionFiles, cards_if_they_fit, on_paper, reflowing
from gbts_print.release.screenshots import screenshots
from gbts_print.release.uploads import Namer, Upload, project_name, room_for_translations
from gbts_print.release.virtual_table import table_pictures
from gbts_print.theme.model import Theme

ITCH = "itch"
PRINT_SHOP = "print-shop"

Task = Literal["colour", "accessible", "low-ink", "translation", "card-images"]
_COSTS: dict[Task, float] = {"colour": 2, "accessible": 1, "low-ink": 0.5, "translation": 2.4, "card-images": 1.5}
_EDITIONS_OF_PACKS = {"low-ink": "low-ink", "accessible": "large-print"}


class ReleaseJob(Struct, frozen=True):
    task: Task
    language: str
    service: str = ""

    def __str__(self) -> str:
        return f"{self.service or self.task} ({self.language})"


class Made(Struct):
    """What one job adds to a release."""

    uploads: list[Upload] = []
    files: dict[str, bytes] = {}
    """The others, by their paths from the kit's folder."""
    translations: dict[str, dict[str, bytes]] = {}
    """The files of a language that has to share its upload."""
    findings: list[Findings] = []
    problems: list[Problem] = []


def jobs_for(own: Theme, choices: ReleaseChoices) -> list[tuple[ReleaseJob, float]]:
    """Each with its rough cost. Those of one language stand together, since they set many of the same words."""
    first, *others = languages_of(own, choices)
    tasks: tuple[Task, ...] = ("colour", "accessible", "low-ink")
    jobs = [ReleaseJob(task, first) for task in tasks if task not in choices.without]
    for language in (first, *others):
        jobs += [ReleaseJob("card-images", language, service) for service in choices.card_services]
        jobs += [ReleaseJob("translation", language)] * (language != first)
    return [(job, _COSTS[job.task]) for job in jobs]


def languages_of(own: Theme, choices: ReleaseChoices) -> list[str]:
    return [str(tag) for tag in own.languages[: 1 if "translations" in choices.without else None]]


class ReleaseMaker:
    """Each job prepares its own editions, so that it gives the same whichever jobs came before it."""

    def __init__(self, kit: KitMaker, choices: ReleaseChoices) -> None:
        self.kit, self.choices = kit, choices

    def theme(self, language: str) -> Theme:
        theme = self.kit.theme(language)
        assert theme, "every language is read before any job starts"
        # Buyers unpack these names on every system, whatever the designer's own allows.
        return structs.replace(theme, slug=re.sub(r"[^\w.-]+", "-", theme.slug).strip("-.") or "game")

    def editions(self, language: str, names: Sequence[str], problems: Problems) -> list[Edition]:
        choices = Choices(editions=tuple(names))
        return list(editions(self.theme(language), self.kit.files, choices, problems, self.kit.cache))

    def namer(self, theme: Theme) -> Namer:
        return Namer(project_name(theme.slug, self.choices.page))

    def make(self, job: ReleaseJob) -> Made:
        made, problems = Made(), Problems()
        with problems.gathering():
            self._add(job, made, problems)
        made.problems += problems
        if made.translations:
            self._forget_language()
            theme = self.theme(job.language)
            if len(theme.languages[1:]) <= room_for_translations(self.choices):
                files, number = made.translations.pop(job.language), theme.languages.index(job.language)
                made.uploads.append(self.namer(theme).translation(job.language, number, files))
        return made

    def _add(self, job: ReleaseJob, made: Made, problems: Problems) -> None:
        prepared = self.editions(job.language, self._editions_for(job), problems)
        match job.task:
            case "colour":
                documents = self._colour(prepared[0], made)
            case "translation":
                documents = self._translation(prepared, made)
            case "card-images":
                documents = self._card_images(prepared[0], job.service, made)
            case _:
                documents = self._pack(job.task, prepared, made)
        made.findings.append(findings_in(prepared, documents, self.kit.files))
        for edition in prepared:
            edition.forget_pieces()

    def _forget_language(self) -> None:
        """Its fonts and its words are no use to the next, and a zip of all its files needs the room."""
        self.kit.cache = BuildCache(for_rebuilds=False)
        gc.collect()
        gc.collect()  # for the fonts, held until now by runs of text that the collector cannot see into

    def _editions_for(self, job: ReleaseJob) -> list[str]:
        if job.task == "translation":
            unwanted = [edition for pack, edition in _EDITIONS_OF_PACKS.items() if pack in self.choices.without]
            return [name for name in EDITIONS if name not in unwanted]
        return {"accessible": ["colour", "large-print"], "low-ink": ["low-ink"]}.get(job.task, ["colour"])

    def _colour(self, edition: Edition, made: Made) -> list[Document]:
        """All that shows the colour edition's pages, which are laid out once."""
        namer, without, cards = self.namer(edition.theme), self.choices.without, cards_if_they_fit(edition)
        # A deck sheet is by far the largest thing in memory, so it is drawn while there is little else.
        pictures = table_pictures(edition, cards) if cards and "virtual-table" not in without else []
        colour = on_paper(edition, cards, self.kit.files)
        if edition.problems.failed:
            return []
        book = next(file for file in colour.files if file.piece == "rulebook")
        made.uploads += [namer.rulebook(book.data, book.pages), *packs.print_packs(namer, colour, without)]
        made.uploads += [packs.virtual_table_pack(namer, colour, pictures)] if pictures else []
        made.uploads += [packs.demo(namer, colour)] if self.choices.demo else []
        cover = cover_document(edition)
        made.files[f"{ITCH}/cover.png"] = cover_picture(edition, cover)
        for number, data in enumerate(screenshots(edition, cards), 1):
            made.files[f"{ITCH}/screenshot-{number}.png"] = data
        made.files |= self._for_a_print_shop(edition)
        return [cover, *colour.documents]

    def _pack(self, kind: str, prepared: list[Edition], made: Made) -> list[Document]:
        parts = [reflowing(each, self.kit.files) if each.name == "colour" else self._printed(each) for each in prepared]
        made.uploads.append(packs.pack_for_both_papers(self.namer(prepared[0].theme), kind, parts))
        return [document for part in parts for document in part.documents]

    def _translation(self, prepared: list[Edition], made: Made) -> list[Document]:
        colour = prepared[0]
        # The web page's fonts take the most memory, so they come before any other file is held.
        screens = [reflowing(colour, self.kit.files)] if "accessible" not in self.choices.without else []
        made.files |= self._for_a_print_shop(colour)
        parts = [*map(self._printed, prepared), *screens]
        made.translations[str(colour.theme.language)] = packs.for_both_papers(parts)
        return [document for part in parts for document in part.documents]

    def _printed(self, edition: Edition) -> EditionFiles:
        printed = on_paper(edition, cards_if_they_fit(edition), self.kit.files)
        edition.forget_pieces()
        return printed

    def _for_a_print_shop(self, edition: Edition) -> Iterator[tuple[str, bytes]]:
        for paper in PAPER_NAMES if self.choices.print_shop else ():
            for printing in for_a_print_shop(edition, PAPERS[paper]):
                file = pdf_file(edition, "rulebook", paper, printing)
                yield f"{PRINT_SHOP}/{file.name}", file.data

    def _card_images(self, edition: Edition, service: str, made: Made) -> list[Document]:
        folder = service + edition.theme.language_suffix
        if cards := cards_if_they_fit(edition):
            images = card_images(edition, cards.deck, SERVICES[service])
            made.files |= {f"{folder}/{name}": data for name, data in images}
        else:
            edition.problems.warn(f"without cards, there are no images for {folder}")
        return []
