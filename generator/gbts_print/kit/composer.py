"""Runs a piece's layout on a theme."""

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from msgspec import structs

from gbts_print.document.art import Art
from gbts_print.document.nodes import Block, Box, Document, words_in
from gbts_print.looks.bundled import Looks
from gbts_print.markup.elements import Tree
from gbts_print.markup.loader import SUFFIX, LayoutLoader
from gbts_print.markup.vocabulary import DocumentReader
from gbts_print.problems import Problems, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.model import Theme
from gbts_print.views.cards import CardViews
from gbts_print.views.context import PrintView, layout_context
from gbts_print.views.prose import ProseFinisher
from gbts_print.views.references import References
from gbts_print.wording.passages import Wording

BOOK = "rulebook"
CREDIT = ("Guided by the Sun", "W.H. Arthur", "CC BY 4.0")
"""What the rules' licence asks every piece to name."""


class Composer:
    """One theme in one language and one edition."""

    def __init__(
        self,
        theme: Theme,
        wording: Wording,
        layouts: LayoutLoader,
        looks: Looks,
        files: ThemeFiles,
        choices: PrintView,
        problems: Problems,
    ) -> None:
        self.theme, self.wording, self.looks, self._layouts = theme, wording, looks, layouts
        self.look = looks.look(theme.look, choices.edition, theme.language)
        self._problems, self._cards = problems, CardViews(theme, wording)
        self._context = layout_context(theme, wording, self._cards, looks, files, choices)

    def compose(self, layout: str, **extra: object) -> Document:
        document, labels = self._read(layout, extra)
        # Only the rulebook holds every place that a link could lead to.
        references = References(document, labels, self.theme, self.wording, self._problems if layout == BOOK else None)
        art = cast("Callable[[str], Art | None]", self._context["art"])
        finisher = ProseFinisher(self.theme, self.wording, self._cards, references, self._problems, self._part, art)
        document = finisher.finished(document, layout == BOOK)
        printed = [section for section in reversed(document.sections) if section.kind != "spare"]
        if not holds_credit(box for section in printed for box in (section.footer, section.box)):
            own = self.wording.say("credit.line").source
            hint = f"keep the credit line, which names {', '.join(CREDIT)}: {{{{ t('credit.line') }}}} prints it"
            raise refusal(
                f"the {layout} would lose the credit that the rules' licence asks for",
                self._layouts.source(layout + SUFFIX, 1) if own.bundled else own,
                hint,
            )
        return structs.replace(document, piece=layout)

    def _read(self, layout: str, extra: Mapping[str, object]) -> tuple[Document, Mapping[str, str]]:
        layouts, template = self._layouts, layout + SUFFIX
        xml = layouts.render(template, {**self._context, **extra})
        reader = DocumentReader(
            Tree(xml, layouts.sandbox.tokens, layouts.source, layouts.source(template, 1)), self.look.styles
        )
        return reader.document(self.theme.author or "", self.theme.language), reader.headings.labels

    def _part(self, layout: str, extra: Mapping[str, object]) -> tuple[Block, ...]:
        return self._read(layout, extra)[0].sections[0].box.blocks


def holds_credit(boxes: Iterable[Box | None]) -> bool:
    paragraphs = (words.replace("\u00a0", " ") for box in boxes if box for words in words_in([box]))
    return any(all(name in words for name in CREDIT) for words in paragraphs)
