"""One theme in one language and one edition, laid out piece by piece as it is asked for."""

from collections.abc import Iterator

from msgspec import Struct, structs

from gbts_print.document.nodes import Document, Text
from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import CARD_SIZES, Choices
from gbts_print.kit.composer import Composer
from gbts_print.layout.pages import Page
from gbts_print.layout.paginate import paginate
from gbts_print.layout.paper import POSTER, Frame
from gbts_print.layout.watermark import watermarked
from gbts_print.looks.contrast import check_contrast
from gbts_print.markup.loader import LayoutLoader
from gbts_print.pdf.painter import Painter
from gbts_print.problems import Problems, Source
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.model import Theme
from gbts_print.views.context import PrintView
from gbts_print.views.facts import facts
from gbts_print.wording.passages import Wording


class Typeset(Struct, frozen=True):
    document: Document
    pages: list[Page]
    painter: Painter

    def named(self, name: str) -> list[Page]:
        return [page for page in self.pages if page.name == name]


class Edition:
    def __init__(self, name: str, composer: Composer, problems: Problems, cache: BuildCache, watermark: str) -> None:
        self.name, self.composer, self.problems, self.cache = name, composer, problems, cache
        self.watermark = Text(watermark, Source("--watermark"))
        self.theme, self.look = composer.theme, composer.look
        self.large = name == "large-print"
        self._documents: dict[tuple[str, bool], Document] = {}
        self._typeset: dict[tuple[str, Frame, tuple[str, ...]], Typeset] = {}

    def document(self, layout: str, *, poster: bool = False) -> Document:
        if (layout, poster) not in self._documents:
            self._documents[layout, poster] = self.composer.compose(layout, poster=poster)
        return self._documents[layout, poster]

    def typeset(self, layout: str, frame: Frame, without: tuple[str, ...] = ()) -> Typeset:
        """Done once, however many papers and files show it. `without` names sections to leave out."""
        if (layout, frame, without) not in self._typeset:
            document = self.document(layout, poster=frame is POSTER)
            if without:
                kept = tuple(each for each in document.sections if each.box.blocks and each.name not in without)
                document = structs.replace(document, sections=kept)
            self._typeset[layout, frame, without] = self.lay_out(document, frame)
        return self._typeset[layout, frame, without]

    def forget_pieces(self) -> None:
        self._documents.clear()
        self._typeset.clear()

    def lay_out(self, document: Document, frame: Frame) -> Typeset:
        memory = self.cache.layout(self.look, document.language, document.piece, frame)
        pages = paginate(document, self.look, frame, self.problems, memory)
        if self.watermark:
            pages = watermarked(pages, self.watermark, self.look, document.language, self.cache.text, self.problems)
        return Typeset(document, pages, Painter(pages))


def editions(
    theme: Theme, files: ThemeFiles, choices: Choices, problems: Problems, cache: BuildCache | None = None
) -> Iterator[Edition]:
    cache = cache or BuildCache(for_rebuilds=False)
    layouts = LayoutLoader(files, cache.layouts)
    layouts.check_own_layouts(problems)
    wording = Wording(theme, files, facts(theme), problems, cache.catalogue)
    card_size = CARD_SIZES[choices.card_size or ("tarot" if theme.rules.deck.kind == "tarot" else "poker")]
    for name in choices.editions:
        view = PrintView(name, name == "large-print", name == "low-ink", *card_size)
        composer = Composer(theme, wording, layouts, files, view, problems, cache)
        check_contrast(theme.look, composer.look, problems)
        yield Edition(name, composer, problems, cache, choices.watermark)
