"""Makes every piece that one edition adds to a release. Cards that do not fit are left out, with a warning."""

from msgspec import Struct, structs

from gbts_print.impose.card_sheets import CardPages
from gbts_print.kit.build import KitFile, make_piece, pieces_of
from gbts_print.kit.choices import REFLOWING_PIECES, Choices
from gbts_print.kit.edition import Edition
from gbts_print.kit.printing import deck_of
from gbts_print.layout.paper import PORTRAIT
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles

CARDS_WITH_BACKS = "cards_with_backs"


class EditionFiles(Struct, frozen=True):
    edition: Edition
    files: list[KitFile]
    deck: CardPages | None
    """None if the cast does not fit on cards."""


def _pieces(edition: Edition) -> list[str]:
    """A large-print booklet needs paper that few homes have, and the editions that reflow have no ink to save."""
    unwanted = {"colour": (), "low-ink": REFLOWING_PIECES, "large-print": ("booklet", *REFLOWING_PIECES)}[edition.name]
    return [piece for piece in pieces_of(edition.theme, Choices(("all",)), edition.problems) if piece not in unwanted]


def make_stock(edition: Edition, files: ThemeFiles) -> EditionFiles:
    made: list[KitFile] = []
    deck = None
    for piece in _pieces(edition):
        with edition.problems.gathering():
            if piece != "cards":
                made += make_piece(edition, piece, Choices(), files)
            elif deck := _deck_if_it_fits(edition):
                made += _cards(edition, files)
    return EditionFiles(edition, made, deck)


def _cards(edition: Edition, files: ThemeFiles) -> list[KitFile]:
    made = list(make_piece(edition, "cards", Choices(), files))
    for paper in Choices().papers if edition.name == "colour" else ():
        # The test sheet that follows the cards is for someone who can build them again.
        file = next(make_piece(edition, "cards", Choices(papers=(paper,), backs="long-edge"), files))
        before, _, after = file.path.rpartition("-cards-")
        made.append(structs.replace(file, path=f"{before}-cards-with-backs-{after}", piece=CARDS_WITH_BACKS))
    return made


def _deck_if_it_fits(edition: Edition) -> CardPages | None:
    """A refusal, such as for a mistake in the cards' layout, is still an error."""
    problems = edition.problems
    edition.problems = on_cards = Problems()
    try:
        deck = deck_of(edition.typeset("cards", PORTRAIT))
    finally:
        edition.problems = problems
    problems.extend(structs.replace(p, severity="warning") if p.severity == "error" else p for p in on_cards)
    if not on_cards.failed:
        return deck
    theme = edition.theme
    language = f" in {theme.language}" * bool(theme.language_suffix)
    table = " and no virtual-table pack" * (edition.name == "colour" and not language)
    problems.warn(
        f"the cast does not fit on cards, so this release has no {edition.name} cards{language}{table}",
        hint='shorten what the other warnings name, or give those characters shorter text under "card:"',
    )
    return None
