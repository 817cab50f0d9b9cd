"""The structure tree that makes a file readable by a screen reader (PDF/UA-1)."""

from markupsafe import escape
from msgspec import Struct

from gbts_print.layout.pages import Tag
from gbts_print.pdf.objects import PdfFile, stream, string
from gbts_print.pdf.table import Ref

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


class _Element(Struct, gc=False):
    ref: Ref
    parent: Ref
    kids: list[str]
    page: Ref = ""
    """The first page that shows it. Its content there can be named by number alone."""


class Structure:
    """Grows as things are painted, so the reading order is the painting order."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._root = _Element(file.add(), "", [])
        self._elements: dict[Tag, _Element] = {}
        self._parents: list[list[Ref] | Ref] = []
        self._marks: list[Ref] = []
        self._page = ""

    def _add(self, tag: Tag) -> _Element:
        parent = self._root if tag.parent is None else self._elements.get(tag.parent) or self._add(tag.parent)
        element = self._elements[tag] = _Element(self._file.add(), parent.ref, [])
        parent.kids.append(element.ref)
        return element

    def begin_sheet(self, page: Ref) -> int:
        """The sheet's key in the parent tree."""
        self._marks, self._page = [], page
        self._parents.append(self._marks)
        return len(self._parents) - 1

    def mark(self, tags: list[tuple[Tag, bool]]) -> int:
        """Takes each tag on a page, and whether anything is painted for it. Returns the sheet's next free mark."""
        page, marks = self._page, self._marks
        for tag, painted in tags:
            element = self._elements.get(tag) or self._add(tag)
            if painted:
                element.page = element.page or page
                mark = len(marks)
                element.kids.append(str(mark) if element.page == page else f"<</Type/MCR/Pg {page}/MCID {mark}>>")
                marks.append(element.ref)
        return len(marks)

    def annotate(self, tag: Tag, annotation: Ref) -> int:
        """The annotation's key in the parent tree."""
        element = self._elements.get(tag) or self._add(tag)
        element.page = element.page or self._page
        element.kids.append(f"<</Type/OBJR/Pg {self._page}/Obj {annotation}>>")
        self._parents.append(element.ref)
        return len(self._parents) - 1

    def finish(self, title: str) -> None:
        file, root = self._file, self._root
        for tag, element in self._elements.items():
            page = f"/Pg {element.page}" if element.page else ""
            alt = f"/Alt{string(tag.alt)}" if tag.alt else ""
            scope = f"/A<</O/Table/Scope/{tag.heads}>>" if tag.heads else ""
            kids = " ".join(element.kids)
            file.define(element.ref, f"<</S/{tag.role}/P {element.parent}{page}/K[{kids}]{alt}{scope}>>")
        parents = (ref if isinstance(ref, str) else f"[{' '.join(ref)}]" for ref in self._parents)
        tree = file.add(f"<</Nums[{' '.join(f'{key} {parent}' for key, parent in enumerate(parents))}]>>")
        file.define(
            root.ref,
            f"<</Type/StructTreeRoot/K[{' '.join(root.kids)}]"
            f"/ParentTree {tree}/ParentTreeNextKey {len(self._parents)}>>",
        )
        metadata = stream(_XMP.format(title=escape(title)).encode(), "/Type/Metadata/Subtype/XML", compress=False)
        file.add_to_catalog(StructTreeRoot=root.ref, MarkInfo="<</Marked true>>", Metadata=file.add(metadata))
