"""A reportlab canvas that also takes objects of our own.

reportlab has no tags, no shaped fonts and no Unicode form fields, so those are written here through its private
`pdfdoc` layer. No other module touches that layer, and tests/pdf/test_objects.py fails if it moves.
"""

import zlib
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0  # ASCII85 makes every stream a quarter larger, and is slow without reportlab's C extension

_COMPRESSION = 3
"""Twice as quick as zlib's usual level, for files a tenth larger."""

Ref = str
"""A reference as PDF writes it: "12 0 R"."""


def string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


def stream(data: bytes, entries: str = "", *, compress: bool = True) -> bytes:
    if compress:
        data, entries = zlib.compress(data, _COMPRESSION), f"{entries}/Filter/FlateDecode"
    return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries.encode(), len(data), data)


def show_form(name: str) -> str:
    return f"/{pdfdoc.xObjectName(name)} Do"


class _Info(pdfdoc.PDFInfo):
    """Without the dates, which an unchanging file could only make up, or an "anonymous" author."""

    def format(self, document: Any) -> bytes:
        entries = {"Title": self.title, "Author": self.author, "Producer": self.producer}
        return f"<<{''.join(f'/{key}{string(value)}' for key, value in entries.items() if value)}>>".encode()


class PdfFile(Canvas):
    _doc: Any

    def __init__(self, language: str) -> None:
        super().__init__(BytesIO(), invariant=1, pageCompression=1, pdfVersion=(1, 7), lang=language)
        self._doc.info = _Info()
        self._names: dict[Ref, str] = {}

    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's own selects Helvetica, which would be listed as a font not embedded

    def add(self, body: str | bytes = b"") -> Ref:
        """Add an object. One that others must refer to first can be added empty and defined later."""
        name = f"Own{len(self._names)}"
        self._doc.Reference(body.encode() if isinstance(body, str) else body, name)
        ref = f"{self._doc.objectcounter} 0 R"
        self._names[ref] = name
        return ref

    def define(self, ref: Ref, body: str) -> None:
        self._doc.idToObject[self._names[ref]] = body.encode()

    def add_font(self, name: str, font: Ref) -> None:
        self._doc.idToObject[pdfdoc.BasicFonts][name] = font

    def add_form(self, name: str, form: bytes) -> None:
        """Vector art, already a stream, for `show_form` to show."""
        self._doc.Reference(form, pdfdoc.xObjectName(name))

    def end_page(self, contents: list[Ref], forms: list[str], **entries: str) -> Ref:
        """`contents` are the page's streams, and `forms` names those that they show."""
        self.showPage()
        page = self._doc.Pages[-1]
        page.Trans, page.Contents = None, f"[{' '.join(contents)}]".encode()
        page.XObjects = self._doc.xobjDict(forms) if forms else None
        annotations = entries.pop("Annots", None)
        page.Annots = annotations and [annotations]
        _extend(page, entries)
        return f"{self._doc.idToObjectNumberAndVersion[page.__InternalName__][0]} 0 R"

    def finish(self) -> bytes:
        return bytes(self._doc.GetPDFData(self))

    def add_to_catalog(self, **entries: str) -> None:
        _extend(self._doc.Catalog, entries)


def _extend(dictionary: Any, entries: dict[str, str]) -> None:
    # A page or a catalogue writes only the keys that it lists.
    dictionary.__NoDefault__ = [*dictionary.__NoDefault__, *entries]
    vars(dictionary).update(entries)
