"""A reportlab document that also takes objects of our own.

reportlab's canvas has no tags, no shaped fonts and no Unicode form fields, so files are made on the private `pdfdoc`
layer beneath it. No other module touches that layer, and tests/pdf/test_objects.py fails if it moves.
"""

from collections.abc import Iterable
from copy import copy
from io import BytesIO
from typing import Any

from deflate import zlib_compress
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc

from gbts_print.pdf.table import Ref, Table, table_of

rl_config.useA85 = 0  # ASCII85 makes every stream a quarter larger, and is slow without reportlab's C extension

_COMPRESSION = 1
"""At this level libdeflate is four times as quick as zlib at its usual one, for streams a tenth larger."""

Encoded = bytes | pdfdoc.PDFImageXObject
"""A stream of vector art, or an image."""


def string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


def stream(data: bytes, entries: str = "", *, compress: bool = True) -> bytes:
    if compress:
        data, entries = bytes(zlib_compress(data, _COMPRESSION)), f"{entries}/Filter/FlateDecode"
    return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries.encode(), len(data), data)


def show_form(name: str) -> str:
    return f"/{pdfdoc.xObjectName(name)} Do"


def image(file: bytes) -> pdfdoc.PDFImageXObject:
    """A JPEG or a PNG. It is read once, however many files show it."""
    return pdfdoc.PDFImageXObject("", ImageReader(BytesIO(file)), mask="auto")


class PdfFile:
    def __init__(self, language: str) -> None:
        self._doc: Any = pdfdoc.PDFDocument(invariant=1, lang=language)
        self._own: dict[Ref, str | bytes] = {}
        self._places: dict[str, bytes] = {}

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

    def has_form(self, name: str) -> bool:
        return bool(self._doc.hasForm(name))

    def add_page(self) -> Ref:
        """The next one, still to be defined."""
        self._doc.addPage(page := pdfdoc.PDFPage())
        self.define(ref := self._ref(page), "")
        return ref

    def page_entries(self, forms: Iterable[str]) -> str:
        """What every page needs, for one that shows these forms."""
        shown = "".join([f"/{name} {self._named(name)}" for name in map(pdfdoc.xObjectName, forms)])
        resources = f"<</Font {self._named(pdfdoc.BasicFonts)}/XObject<<{shown}>>>>"
        return f"/Type/Page/Parent {self._ref(self._doc.Pages)}/Resources{resources}"

    def add_bookmark(self, title: str, depth: int, destination: Ref) -> None:
        """`depth` counts from 0."""
        self._places[name := str(len(self._places))] = destination.encode()
        self._doc.Outlines.addOutlineEntry(name, depth, title, closed=True)

    def _bookmarkReference(self, name: str) -> bytes:
        """reportlab's outline asks this of a canvas."""
        return self._places[name]

    def add_to_catalog(self, **entries: str) -> None:
        catalog = self._doc.Catalog
        catalog.__NoDefault__ = [*catalog.__NoDefault__, *entries]  # it writes only the keys that it lists
        vars(catalog).update(entries)

    def finish(self, info: str) -> Table:
        """With `info` for its properties. reportlab's own writer takes longer over the tags than making them does."""
        document = self._doc
        document.updateSignature(info)
        roots = f"/Root {self._ref(document.Catalog)}/Info {self.add(info)}".encode()
        document.Outlines.prepare(document, self)
        if document.Outlines.ready < 0:
            document.Catalog.Outlines = None
        bodies: list[str | bytes] = []
        while (number := len(bodies) + 1) <= document.objectcounter:  # formatting one of reportlab's may add more
            body = self._own.get(f"{number} 0 R")
            if body is None:
                body = pdfdoc.format(document.idToObject[document.numberToId[number]], document, toplevel=1)
            bodies.append(body)
        return table_of(bodies, b"%s/ID%s" % (roots, document.ID()))

    def _ref(self, theirs: pdfdoc.PDFObject) -> Ref:
        return self._named(self._doc.Reference(theirs).name)

    def _named(self, name: str) -> Ref:
        return f"{self._doc.idToObjectNumberAndVersion[name][0]} 0 R"
