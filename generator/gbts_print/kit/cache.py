"""What one build works out that the next piece, edition or build can use again."""

from functools import lru_cache

from gbts_print.document.look import Look
from gbts_print.layout.paper import Frame
from gbts_print.layout.reuse import LayoutMemory
from gbts_print.looks.bundled import Looks
from gbts_print.markup.once import ComposedParts
from gbts_print.markup.precompiled import CompiledLayouts
from gbts_print.pdf.writer import PdfWriter
from gbts_print.text.cache import TextCache
from gbts_print.views.prose import PlainBlocks
from gbts_print.wording.catalogue import Catalogue

_PIECES_KEPT = 6


class BuildCache:
    """A build holds one, and a server holds one for all its builds. It serves one thread at a time."""

    def __init__(self, for_rebuilds: bool = True) -> None:
        self.for_rebuilds = for_rebuilds
        self.layout = lru_cache(_PIECES_KEPT if for_rebuilds else 0)(self._layout)
        self.text, self.looks = TextCache(), Looks()
        self.catalogue = Catalogue()
        self.parts = ComposedParts()
        self.plain = lru_cache(_PIECES_KEPT if for_rebuilds else 0)(lambda piece: PlainBlocks())
        self.layouts, self.pdf = CompiledLayouts(), PdfWriter()

    def _layout(self, look: Look, language: str, piece: str, frame: Frame) -> LayoutMemory:
        return LayoutMemory(look, language, self.text, is_used_again=self.for_rebuilds)

    def __reduce__(self) -> tuple[type["BuildCache"], tuple[bool]]:
        """Another process starts with an empty one."""
        return BuildCache, (False,)
