"""Runs a piece's layout on a theme."""

from collections.abc import Iterable
from functools import partial

from msgspec import structs

from gbts_print.compose.elements import Tree
from gbts_print.compose.library import SUFFIX, Library
from gbts_print.compose.looks import dress, look_art
from gbts_print.compose.sandbox import View
from gbts_print.compose.views.backgrounds import backgrounds_view
from gbts_print.compose.views.cards import Dealer
from gbts_print.compose.views.example import example_view
from gbts_print.compose.views.game import game_view
from gbts_print.compose.views.rules import facts, rules_view
from gbts_print.compose.vocabulary import Reader
from gbts_print.document.art import Art
from gbts_print.document.nodes import Box, Document, words_in
from gbts_print.problems import Problems, Source, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.model import Theme
from gbts_print.wording.speaker import Speaker

CREDIT = ("Guided by the Sun", "W.H. Arthur", "CC BY 4.0")
"""What the rules' licence asks every piece to name."""


class PrintView(View, frozen=True, eq=False):
    """The choices made for this build. Lengths are in millimetres."""

    edition: str
    large: bool
    low_ink: bool
    card_width: float
    card_height: float


class Composer:
    """One theme in one language and one edition."""

    def __init__(self, theme: Theme, speaker: Speaker, library: Library, files: ThemeFiles, choices: PrintView) -> None:
        self.theme, self.speaker, self._library, self._files = theme, speaker, library, files
        self.look = dress(theme.look, choices.edition, theme.language)
        self._pictures: dict[str, Art] = {}
        dealer = Dealer(theme, speaker)
        rules = rules_view(theme, speaker, dealer)
        self._context = {
            "game": game_view(theme, speaker, dealer),
            "rules": rules,
            "cast": dealer.cast(),
            "example": example_view(theme.rules, rules.conditions, speaker, dealer),
            "backgrounds": theme.backgrounds and backgrounds_view(theme.backgrounds, theme.rules, speaker, dealer),
            "print": choices,
            "t": speaker.say,
            "art": partial(look_art, theme.look.style, choices.edition),
            "picture": self._picture,
        }

    def compose(self, layout: str, **extra: object) -> Document:
        library, template = self._library, layout + SUFFIX
        xml = library.render(template, self._context | extra)
        whole = library.source(template, 1)
        tree = Tree(xml, library.sandbox.tokens, library.source, whole)
        document = Reader(tree, self.look.styles).document(self.theme.author or "", self.theme.language)
        printed = [section for section in reversed(document.sections) if section.kind != "spare"]
        if not holds_credit(box for section in printed for box in (section.footer, section.box)):
            own = self.speaker.say("credit.line").source
            hint = f"keep the credit line, which names {', '.join(CREDIT)}: {{{{ t('credit.line') }}}} prints it"
            raise refusal(
                f"the {layout} would lose the credit that the rules' licence asks for",
                whole if own.bundled else own,
                hint,
            )
        return structs.replace(document, piece=layout)

    def _picture(self, name: str) -> Art:
        from gbts_print.assets.pictures import read_picture

        if name not in self._pictures:
            # A place with no file is filled in with the layout's line.
            self._pictures[name] = read_picture(
                self._files.read(name, Source("")), Source(self._files.shown(name)), name
            )
        return self._pictures[name]


def speaker_for(theme: Theme, files: ThemeFiles, problems: Problems) -> Speaker:
    return Speaker(theme, files, facts(theme), problems)


def holds_credit(boxes: Iterable[Box | None]) -> bool:
    paragraphs = (words.replace("\u00a0", " ") for box in boxes if box for words in words_in([box]))
    return any(all(name in words for name in CREDIT) for words in paragraphs)
