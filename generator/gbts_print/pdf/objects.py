"""A reportlab canvas that also takes objects of our own.

reportlab has no tags, no shaped fonts and no Unicode form fields, so those are written here through its private
`pdfdoc` layer. No other module touches that layer, and tests/pdf/test_objects.py fails if it moves.
"""

import zlib
from collections.abc import Iterable
from copy import copy
from io import BytesIO
from itertools import accumulate
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0  # ASCII85 makes every stream a quarter larger, and is slow without reportlab's C extension

_COMPRESSION = 3
"""Twice as quick as zlib's usual level, for files a tenth larger."""
_HEADER = b"%PDF-1.7\n%\x93\x8c\x8b\x9e\n"

Ref = str
"""A reference as PDF writes it: "12 0 R"."""
Encoded = bytes | pdfdoc.PDFImageXObject
"""A stream of vector art, or an image."""


def string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


def stream(data: bytes, entries: str = "", *, compress: bool = True) -> bytes:
    if compress:
        data, entries = zlib.compress(data, _COMPRESSION), f"{entries}/Filter/FlateDecode"
    return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries.encode(), len(data), data)


def show_form(name: str) -> str:
    return f"/{pdfdoc.xObjectName(name)} Do"


def image(file: bytes) -> pdfdoc.PDFImageXObject:
    """A JPEG or a PNG. The canvas's own `drawImage` would decode it again for every file that shows it."""
    return pdfdoc.PDFImageXObject("", ImageReader(BytesIO(file)), mask="auto")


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
        self._own: dict[Ref, str | bytes] = {}

    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's own selects Helvetica, which would be listed as a font not embedded

    def add(self, body: str | bytes = "") -> Ref:
        """Add an object. One that others must refer to first can be added empty and defined later."""
        self._doc.objectcounter += 1
        ref = f"{self._doc.objectcounter} 0 R"
        self._own[ref] = body
        return ref

    def define(self, ref: Ref, body: str) -> None:
        self._own[ref] = body

    def add_font(self, name: str, font: Ref) -> None:
        self._doc.idToObject[pdfdoc.BasicFonts][name] = font

    def add_form(self, name: str, art: Encoded) -> None:
        """For `show_form` to show."""
        form: Any = copy(art)  # an object of reportlab's belongs to one file
        if hasattr(form, "_smask"):
            form.smask = self._doc.Reference(copy(form._smask))
        self._doc.Reference(form, pdfdoc.xObjectName(name))

    def add_page(self, width: float, height: float) -> Ref:
        """The page that the latest bookmarks lead to."""
        self.showPage()
        page = self._doc.Pages[-1]
        page.MediaBox, page.Trans = f"[0 0 {width:.7g} {height:.7g}]".encode(), None
        return self._ref(page.__InternalName__)

    def fill_page(self, contents: list[Ref], forms: Iterable[str], **entries: str) -> None:
        """`contents` are the latest page's streams, and `forms` names those that they show."""
        page = self._doc.Pages[-1]
        shown = "".join([f"/{name} {self._ref(name)}" for name in map(pdfdoc.xObjectName, forms)])
        page.Resources = f"<</Font {self._ref(pdfdoc.BasicFonts)}/XObject<<{shown}>>>>".encode()
        page.Contents = f"[{' '.join(contents)}]".encode()
        annotations = entries.pop("Annots", None)
        page.Annots = annotations and [annotations]
        _extend(page, entries)

    def add_to_catalog(self, **entries: str) -> None:
        _extend(self._doc.Catalog, entries)

    def finish(self) -> bytes:
        """As reportlab's `save`, which would spend longer on numbering the tags than it took to make them."""
        document = self._doc
        document.info.digest(document.signature)
        catalog, info = (document.Reference(top).format(document) for top in (document.Catalog, document.info))
        document.Outlines.prepare(document, self)
        if document.Outlines.ready < 0:
            document.Catalog.Outlines = None
        parts = [_HEADER]
        while (number := len(parts)) <= document.objectcounter:  # formatting one of reportlab's objects may add more
            body = self._own.get(f"{number} 0 R")
            if body is None:
                body = pdfdoc.format(document.idToObject[document.numberToId[number]], document, toplevel=1)
            parts.append(b"%d 0 obj\n%s\nendobj\n" % (number, body.encode() if isinstance(body, str) else body))
        *offsets, end = accumulate(map(len, parts))
        table = b"xref\n0 %d\n0000000000 65535 f \n" % number + b"%010d 00000 n \n" * len(offsets) % (*offsets,)
        trailer = b"trailer\n<</Size %d/Root %s/Info %s/ID%s>>\n" % (number, catalog, info, document.ID())
        return b"".join([*parts, table, trailer, b"startxref\n%d\n%%%%EOF\n" % end])

    def _ref(self, name: str) -> Ref:
        return f"{self._doc.idToObjectNumberAndVersion[name][0]} 0 R"


def _extend(dictionary: Any, entries: dict[str, str]) -> None:
    # A page or a catalogue writes only the keys that it lists.
    dictionary.__NoDefault__ = [*dictionary.__NoDefault__, *entries]
    vars(dictionary).update(entries)
