"""What reportlab's canvas lacks: objects of our own, for shaped fonts, the tag tree and Unicode fields.

No other module reaches beneath the canvas, and tests/pdf/test_canvas_extensions.py fails if what lies there moves.
"""

import zlib
from functools import lru_cache
from io import BytesIO
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

Ref = str
"""A reference as PDF writes it: "12 0 R"."""


def string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


class Entries(pdfdoc.PDFObject):  # type: ignore[misc]
    """A dictionary whose entries are already in PDF's syntax. They may change until the file is saved."""

    def __init__(self, entries: str = "") -> None:
        self.entries = entries

    def format(self, document: object) -> bytes:
        return f"<<{self.entries}>>".encode()


class _Properties(pdfdoc.PDFInfo):  # type: ignore[misc]
    def format(self, document: object) -> bytes:
        """Without dates, which a file that is the same on every run could only make up."""
        known = {"Title": self.title, "Author": self.author, "Producer": self.producer}
        return Entries("".join(f"/{key}{string(value)}" for key, value in known.items() if value)).format(document)


class Flate:
    """A stream filter. reportlab's own has one level, which takes three times as long to save a sixth.

    A piece's files have their fonts and art in common, so those are compressed once.
    """

    pdfname = "FlateDecode"

    def __init__(self) -> None:
        self.encode = lru_cache(128)(_compressed)


def _compressed(data: str | bytes) -> bytes:
    return zlib.compress(data.encode() if isinstance(data, str) else data, 2)


class Extensions:
    def __init__(self, canvas: Canvas, flate: Flate) -> None:
        self._canvas: Any = canvas
        self._doc = self._canvas._doc
        self._doc.info, self._doc.defaultStreamFilters = _Properties(), [flate]

    def add(self, thing: pdfdoc.PDFObject) -> Ref:
        number, _ = self._doc.idToObjectNumberAndVersion[self._doc.Reference(thing).name]
        return f"{number} 0 R"

    def add_stream(self, data: bytes, **entries: str | int) -> Ref:
        return self.add(pdfdoc.PDFStream(pdfdoc.PDFDictionary(dict(entries)), data))

    def add_font(self, name: str, font: Ref) -> None:
        """Under the name by which pages select it."""
        self._doc.idToObject[pdfdoc.BasicFonts][name] = font

    def add_to_catalog(self, **entries: str) -> None:
        _extend(self._doc.Catalog, entries)

    def form(self, name: str) -> Ref:
        """One that the canvas has drawn."""
        return self.add(self._doc.idToObject[pdfdoc.xObjectName(name)])

    def add_annotation(self, annotation: Entries) -> Ref:
        """To the page that is being drawn."""
        self._canvas._addAnnotation(annotation)
        return self.add(annotation)

    def extend_last_link(self, **entries: str | int) -> Ref:
        link = self._doc.idToObject[self._canvas._annotationrefs[-1].name]
        if isinstance(link, pdfdoc.LinkAnnotation):  # it refuses any key that it does not list
            vars(link).update(permitted=(*link.permitted, *entries), otherkw=link.otherkw | entries)
        else:
            link.dict.update(entries)
        return self.add(link)

    def extend_last_page(self, **entries: str | int) -> Ref:
        _extend(page := self._doc.Pages.pages[-1], entries)
        return self.add(page)


def _extend(thing: Any, entries: dict[str, Any]) -> None:
    """A page or the catalogue writes only the keys that it lists."""
    vars(thing).update(entries, __NoDefault__=[*thing.__NoDefault__, *entries])


class _Jpeg(ImageReader):  # type: ignore[misc]
    """The canvas embeds a JPEG as it is. It asks for the pixels only to make a name, which the file serves as well."""

    _dataA = None

    def getRGBData(self) -> bytes:
        return bytes(self.fp.getvalue())


def image_reader(file: bytes) -> ImageReader:
    """For a JPEG or a PNG."""
    return (ImageReader if file.startswith(b"\x89PNG") else _Jpeg)(BytesIO(file))
