"""Makes the pieces that one edition adds to a release. Cards that do not fit are left out, with a warning."""

import gc
from collections.abc import Iterator

from msgspec import Struct, structs

from gbts_print.document.nodes import Document
from gbts_print.impose.card_sheets import CardPages
from gbts_print.kit.build import KitFile, make_piece, pdf_file, pieces_of
from gbts_print.kit.choices import PAPER_NAMES, PRINTED_PIECES, REFLOWING_PIECES, Choices
from gbts_print.kit.edition import Edition
from gbts_print.kit.printing import PRINTERS, deck_of
from gbts_print.layout.paper import PAPERS, PORTRAIT
from gbts_print.pdf.painter import Painter
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles


class Cards(Struct, frozen=True):
    edition: Edition
    """The one that holds their pages."""
    deck: CardPages
    painter: Painter


class EditionFiles(Struct, frozen=True):
    edition: Edition
    files: list[KitFile]
    documents: list[Document]
    """What they show."""


def cards_if_they_fit(edition: Edition) -> Cards | None:
    """They are laid out apart, where an error costs only them. A mistake in their layout is still refused."""
    apart = Edition(edition.name, edition.composer, Problems(), edition.cache, edition.watermark)
    typeset = apart.typeset("cards", PORTRAIT)
    deck = deck_of(typeset)
    edition.problems.extend(
        structs.replace(problem, severity="warning") if problem.severity == "error" else problem
        for problem in apart.problems
    )
    if not apart.problems.failed:
        return Cards(apart, deck, typeset.painter)
    theme = edition.theme
    language = f" in {theme.language}" * bool(theme.language_suffix)
    table = " and no virtual-table pack" * (edition.name == "colour" and not language)
    edition.problems.warn(
        f"the cast does not fit on cards, so this release has no {edition.name} cards{language}{table}",
        hint='shorten what the other warnings name, or give those characters shorter text under "card:"',
    )
    return None


def on_paper(edition: Edition, cards: Cards | None, files: ThemeFiles) -> EditionFiles:
    """Every printed piece, but for a large-print booklet, which needs paper that few homes have."""
    made: list[KitFile] = []
    documents: list[Document] = []
    for piece in pieces_of(edition.theme, Choices(("all",)), edition.problems):
        with edition.problems.gathering():
            if piece == "cards":
                made += _cards(cards.edition, files) if cards else ()
                documents += [cards.edition.document(piece)] if cards else ()
            elif piece in PRINTED_PIECES and not (piece == "booklet" and edition.large):
                made += make_piece(edition, piece, Choices(), files)
                documents += [edition.document(piece)] if piece != "booklet" else ()
        _free_canvases()
    return EditionFiles(edition, made, documents)


def reflowing(edition: Edition, files: ThemeFiles) -> EditionFiles:
    made: list[KitFile] = []
    for piece in REFLOWING_PIECES:
        made += make_piece(edition, piece, Choices(), files)
        _free_canvases()
    return EditionFiles(edition, made, [edition.document(f"reflow/{part}") for part in ("mat", "look-up")])


def _free_canvases() -> None:
    """Writers leave cycles, and the command line runs without the collector. This looks only at what is new."""
    gc.collect(0)


def _cards(edition: Edition, files: ThemeFiles) -> Iterator[KitFile]:
    yield from make_piece(edition, "cards", Choices(), files)
    for paper in PAPER_NAMES if edition.name == "colour" else ():
        # The test sheet that follows the cards is for someone who can build them again.
        printing = next(PRINTERS["cards"](edition, PAPERS[paper], Choices(backs="long-edge")))
        yield pdf_file(edition, "cards_with_backs", paper, structs.replace(printing, name="cards-with-backs"))
