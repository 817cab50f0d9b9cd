"""Runs a piece's layout on a theme."""

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from msgspec import structs

from gbts_print.document.art import Art
from gbts_print.document.nodes import Block, Box, Document, words_in
from gbts_print.kit.cache import BuildCache
from gbts_print.markup.elements import Tree
from gbts_print.markup.loader import SUFFIX, LayoutLoader
from gbts_print.markup.once import ONCE, ComposedParts, Once, every_time
from gbts_print.markup.vocabulary import DocumentReader
from gbts_print.problems import Problems, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.model import Theme
from gbts_print.views.cards import CardViews, CastView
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
        files: ThemeFiles,
        choices: PrintView,
        problems: Problems,
        cache: BuildCache,
    ) -> None:
        self._choices, self._cache = choices, cache
        self.theme, self.wording, self.looks, self._layouts = theme, wording, cache.looks, layouts
        self.look = self.looks.look(theme.look, choices.edition, theme.language)
        self._problems, self._cards = problems, CardViews(theme, wording)
        self._context = layout_context(theme, wording, self._cards, self.looks, files, choices)

    def compose(self, layout: str, **extra: object) -> Document:
        document, labels = self._read(layout, extra, None if self._layouts.has_own else self._once(layout, extra))
        # Only the rulebook holds every place that a link could lead to.
        references = References(document, labels, self.theme, self.wording, self._problems if layout == BOOK else None)
        art = cast("Callable[[str], Art | None]", self._context["art"])
        plain = self._cache.plain(layout)
        finisher = ProseFinisher(
            self.theme, self.wording, self._cards, references, self._problems, self._part, art, plain
        )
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

    def _once(self, layout: str, extra: Mapping[str, object]) -> Once:
        """A character's part may depend on anything but the other characters and the chapters."""
        theme = structs.asdict(self.theme) | dict.fromkeys(("characters", "chapters", "premise"))
        of_the_cast = structs.asdict(cast(CastView, self._context["cast"]))
        flags = [value for value in of_the_cast.values() if not isinstance(value, tuple)]
        edition = layout, self.theme.language, structs.astuple(self._choices)
        parts = self._cache.parts if self._cache.for_rebuilds else ComposedParts()
        return parts.next_run(edition, (theme, flags, extra), self.wording.say)

    def _read(self, layout: str, extra: Mapping[str, object], once: Once | None) -> tuple[Document, Mapping[str, str]]:
        layouts, template = self._layouts, layout + SUFFIX
        functions = {ONCE: once.call, "t": once.say} if once else {ONCE: every_time}
        xml = layouts.render(template, {**self._context, **functions, **extra})
        tree = Tree(xml, layouts.sandbox.tokens, layouts.source, layouts.source(template, 1))
        reader = DocumentReader(tree, self.look.styles, once)
        return reader.document(self.theme.author or "", self.theme.language), reader.headings.labels

    def _part(self, layout: str, extra: Mapping[str, object]) -> tuple[Block, ...]:
        return self._read(layout, extra, None)[0].sections[0].box.blocks


def holds_credit(boxes: Iterable[Box | None]) -> bool:
    paragraphs = (words.replace("\u00a0", " ") for box in boxes if box for words in words_in([box]))
    return any(all(name in words for name in CREDIT) for words in paragraphs)
