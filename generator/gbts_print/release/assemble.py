"""Makes a whole release in memory, so that one with an error changes nothing on disk."""

import re
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from msgspec import Struct, structs

from gbts_print.document.nodes import Document
from gbts_print.kit.build import Progress, make_piece
from gbts_print.kit.choices import EDITIONS, PRINTED_PIECES, Choices
from gbts_print.kit.edition import editions
from gbts_print.kit.page_pictures import pngs
from gbts_print.problems import Problems
from gbts_print.release import butler, pictures
from gbts_print.release.card_images import SERVICES, card_images
from gbts_print.release.checklist import checklist
from gbts_print.release.disclosure import disclose
from gbts_print.release.edition_files import EditionFiles, make_stock
from gbts_print.release.packs import Upload, uploads
from gbts_print.release.page import page_html
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.model import Theme

ITCH = "itch"
PRINT_SHOP = "print-shop"


class Wishes(Struct, frozen=True):
    print_shop: bool = False
    card_services: tuple[str, ...] = ()
    page: str | None = None
    """On itch.io, as user/game."""


class Release(Struct, frozen=True):
    theme: Theme
    files: dict[str, bytes]
    """By their paths from the kit's folder."""
    uploads: list[Upload]


def make_release(path: Path, wishes: Wishes, problems: Problems, progress: Progress | None = None) -> Release | None:
    """The release, or None if there is an error. Either way, `problems` gains all that there are."""
    files = ThemeFiles(path.parent)
    themes = _finished_themes(path, files, problems)
    done, steps = count(), len(themes) * (len(EDITIONS) + wishes.print_shop + len(wishes.card_services)) + 3

    def begin(step: str) -> None:
        if progress:
            progress(step, next(done), steps)

    languages: list[dict[str, EditionFiles]] = []
    for theme in themes:
        languages.append({})
        with problems.gathering():
            for edition in editions(theme, files, Choices(editions=EDITIONS), problems):
                begin(f"{edition.name} edition ({theme.language})")
                languages[-1][edition.name] = make_stock(edition, files)
    if problems.failed:
        return None
    with problems.gathering():
        begin("packs")
        packs = uploads(languages[0], languages[1:])
        made = {f"{ITCH}/{name}": data for name, data in _shop(languages, packs, wishes.page, begin)}
        for stocks in languages:
            made |= _for_printers(stocks["colour"], files, wishes, begin)
    return None if problems.failed else Release(languages[0]["colour"].edition.theme, made, packs)


def _finished_themes(path: Path, files: ThemeFiles, problems: Problems) -> list[Theme]:
    """The theme in each of its languages."""
    own = load_theme(path, problems, files=files)
    if problems.failed:
        as_draft = Problems()
        if load_theme(path, as_draft, draft=True) and not as_draft.failed:
            hint = "finish what the other errors name; until then, playtest with: gbts-print build --draft"
            problems.error("this game is still a draft, and a draft cannot be released", hint=hint)
    others = [load_theme(path, problems, language=tag, files=files) for tag in own.languages[1:]] if own else []
    # Buyers unpack these names on every system, whatever the designer's own allows.
    return [
        structs.replace(theme, slug=re.sub(r"[^\w.-]+", "-", theme.slug).strip("-.") or "game")
        for theme in (own, *others)
        if theme
    ]


def _shop(
    languages: list[dict[str, EditionFiles]], packs: list[Upload], page: str | None, begin: Callable[[str], None]
) -> Iterator[tuple[str, bytes]]:
    edition, deck = languages[0]["colour"].edition, languages[0]["colour"].deck
    yield from ((f"uploads/{upload.name}", upload.data) for upload in packs)
    begin("cover and screenshots")
    cover = pictures.cover_document(edition)
    yield "cover.png", pictures.cover(edition, cover)
    yield from ((f"screenshot-{n}.png", data) for n, data in enumerate(pngs(pictures.screenshots(edition, deck)), 1))
    begin("page and checklist")
    blurbs = {str(upload.blurb): upload.blurb for upload in packs}
    description = edition.composer.compose("release/page", downloads=list(blurbs.values()))
    yield "page.html", page_html(description)
    stocks = [stock for stocks in languages for stock in stocks.values()]
    documents = [description, cover, *(each for s in stocks for each in _documents(s))]
    disclosure = disclose([s.edition for s in stocks], documents, (said for pack in packs for said in pack.said))
    yield "CHECKLIST.md", checklist(edition, packs, disclosure, page)
    if (version := edition.theme.version) and butler.needs_file(version):
        yield butler.VERSION_FILE, " ".join(version.split()).encode()


def _documents(stock: EditionFiles) -> Iterator[Document]:
    made = {file.piece for file in stock.files} - {"booklet"}
    return (stock.edition.document(piece) for piece in PRINTED_PIECES if piece in made)


def _for_printers(
    stock: EditionFiles, files: ThemeFiles, wishes: Wishes, begin: Callable[[str], None]
) -> dict[str, bytes]:
    edition, made = stock.edition, dict[str, bytes]()
    language = edition.theme.language_suffix
    if wishes.print_shop:
        begin("print-shop files")
        for file in make_piece(edition, "rulebook", Choices(print_shop=True), files):
            if all(file.path != for_home.path for for_home in stock.files):
                made[f"{PRINT_SHOP}/{file.path.rpartition('/')[2]}"] = file.data
    for name in wishes.card_services:
        begin(f"cards for {name}")
        if stock.deck:
            images = card_images(edition, stock.deck, SERVICES[name])
            made |= {f"{name}{language}/{file}": data for file, data in images}
        else:
            edition.problems.warn(f"without cards, there are no images for {name}{language}")
    return made
