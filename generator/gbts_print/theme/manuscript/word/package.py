"""The zip archive that a .docx file is, measured before anything in it is unpacked."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from gbts_print.problems import Refusal, Source, refusal
from gbts_print.theme import limits

XML_BYTES = 20 * limits.MEGABYTE
"""Its text and formatting once unzipped: some 500 pages."""
UNZIPPED_BYTES = 100 * limits.MEGABYTE
_MOST_PARTS = 5_000
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}
"""Word's "Strict" files differ from the usual ones in their namespaces."""
_TEXTS = ("document", "footnotes", "endnotes")


class Package:
    def __init__(self, data: bytes, file: str) -> None:
        self._parts: dict[str, bytes] = {}
        self._trees: dict[str, tuple[str, Element]] = {}
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _check_size(archive.infolist(), file)
                for entry in archive.infolist():
                    with archive.open(entry) as stream:
                        self._add(entry.filename.replace("\\", "/"), stream.read(entry.file_size))
        except (
            zipfile.BadZipFile,
            zlib.error,
            ElementTree.ParseError,
            EOFError,
            LookupError,
            RuntimeError,
            ValueError,
        ):
            raise unreadable(file) from None
        if "document" not in self._trees:
            raise unreadable(file)

    def tree(self, root: str) -> Element:
        """The part whose root element has this name. It is empty if there is none."""
        return self._trees[root][1] if root in self._trees else Element(W + root)

    def texts(self) -> Iterator[Element]:
        return map(self.tree, _TEXTS)

    def saved(self) -> io.BytesIO:
        """A new archive with the trees as they now stand. To save memory, each picture in it holds only its name."""
        edited = {name: ElementTree.tostring(tree) for root, (name, tree) in self._trees.items() if root in _TEXTS}
        unwanted = {self._trees[root][0] for root in ("comments", "numbering") if root in self._trees}
        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w") as archive:
            for name, content in (self._parts | edited).items():
                if name not in unwanted:
                    archive.writestr(name, content if _is_xml(name) else name)
        return copy

    def picture(self, name: str) -> bytes:
        return self._parts[name]

    def _add(self, name: str, content: bytes) -> None:
        if _is_xml(name) and content:
            for strict, usual in _STRICT.items():
                content = content.replace(strict, usual)
            tree = ElementTree.fromstring(content, ElementTree.XMLParser(target=_NoDoctype()))
            if tree.tag.startswith(W) and "/glossary/" not in name and not name.endswith("stylesWithEffects.xml"):
                self._trees.setdefault(tree.tag.removeprefix(W), (name, tree))
        self._parts[name] = content


class _NoDoctype(ElementTree.TreeBuilder):
    def doctype(self, name: str, pubid: str | None, system: str | None) -> None:
        raise ValueError("no word processor writes entities, by which a small file could grow without end")


def value(element: Element | None, path: str) -> str | None:
    """The `val` of the element at a path such as "pPr/jc": empty if it has none, and None if it is not there."""
    for name in path.split("/"):
        element = None if element is None else element.find(W + name)
    return None if element is None else element.get(W + "val", "")


def is_on(switch: str | None) -> bool:
    return switch not in (None, "0", "false", "off", "none")


def whole(typed: str | None, otherwise: int = 0) -> int:
    return int(typed) if typed and typed.isdecimal() and len(typed) < 12 else otherwise


def unreadable(file: str) -> Refusal:
    hint = 'open it, and save it again as a "Word Document (.docx)", without a password'
    return refusal("this Word file is damaged, locked or of an older kind", Source(file), hint)


def _is_xml(name: str) -> bool:
    return name.lower().endswith((".xml", ".rels"))


def _check_size(entries: list[zipfile.ZipInfo], file: str) -> None:
    if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
        raise unreadable(file)
    if sum(entry.file_size for entry in entries if _is_xml(entry.filename)) > XML_BYTES:
        message = f"unzipped, this file's text passes the limit of {XML_BYTES // limits.MEGABYTE} MB"
        raise refusal(message, Source(file), "split it into several files")
    if len(entries) > _MOST_PARTS or sum(entry.file_size for entry in entries) > UNZIPPED_BYTES:
        message = (
            f"unzipped, this file passes the limit of {UNZIPPED_BYTES // limits.MEGABYTE} MB or {_MOST_PARTS:,} parts"
        )
        raise refusal(message, Source(file), "split it into several files, or compress its pictures")
