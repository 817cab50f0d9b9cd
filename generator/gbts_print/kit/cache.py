"""What one build works out that the next piece, edition or build can use again."""

from gbts_print.looks.bundled import Looks
from gbts_print.markup.precompiled import CompiledLayouts
from gbts_print.pdf.writer import PdfWriter
from gbts_print.text.cache import TextCache
from gbts_print.wording.catalogue import Catalogue


class BuildCache:
    """A build holds one, and a server holds one for all its builds. It serves one thread at a time."""

    def __init__(self) -> None:
        self.text, self.looks = TextCache(), Looks()
        self.catalogue = Catalogue()
        self.layouts, self.pdf = CompiledLayouts(), PdfWriter()

    def __reduce__(self) -> tuple[type["BuildCache"], tuple[()]]:
        """Another process starts with an empty one."""
        return BuildCache, ()
