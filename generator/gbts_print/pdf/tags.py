"""The structure tree that makes a file readable by a screen reader (PDF/UA-1)."""

from markupsafe import escape
from msgspec import Struct

from gbts_print.layout.pages import Tag
from gbts_print.pdf.canvas_extensions import Entries, Extensions, Ref, string

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


class _Element(Struct, gc=False):
    written: Entries
    ref: Ref
    parent: Ref
    kids: list[str]
    page: Ref = ""
    """The first page that shows it. Its content there can be named by number alone."""


class Structure:
    """Grows as things are painted, so the reading order is the painting order but for tags that lead."""

    def __init__(self, file: Extensions) -> None:
        self._file = file
        self._root = self._element("")
        self._elements: dict[Tag, _Element] = {}
        self._headings: dict[Tag, Tag] = {}
        self._parents: list[str] = []

    @property
    def next_key(self) -> int:
        """In the parent tree. Those of a sheet's annotations come before its own."""
        return len(self._parents)

    def add_sheet(self, tags: list[tuple[Tag, bool]], annotations: list[tuple[Tag, Ref]]) -> None:
        """For the sheet that was last shown. Each of its tags comes with whether anything is painted for it."""
        page = self._file.extend_last_page(StructParents=self.next_key + len(annotations), Tabs="/S")
        marks: list[Ref] = []
        for tag, painted in tags:
            element = self._elements.get(tag) or self._add(tag)
            if painted:
                element.page = element.page or page
                mark = len(marks)
                element.kids.append(str(mark) if element.page == page else f"<</Type/MCR/Pg {page}/MCID {mark}>>")
                marks.append(element.ref)
        for tag, annotation in annotations:
            element = self._elements.get(tag) or self._add(tag)
            element.page = element.page or page
            element.kids.append(f"<</Type/OBJR/Pg {page}/Obj {annotation}>>")
            self._parents.append(element.ref)
        self._parents.append(f"[{' '.join(marks)}]")

    def finish(self, title: str) -> None:
        file, root = self._file, self._root
        for tag, element in self._elements.items():
            page = f"/Pg {element.page}" if element.page else ""
            alt = f"/Alt{string(tag.alt)}" if tag.alt else ""
            scope = f"/A<</O/Table/Scope/{tag.heads}>>" if tag.heads else ""
            name = f"/ID({element.ref})" if tag.role == "Note" else ""
            kids = " ".join(element.kids)
            element.written.entries = f"/S/{tag.role}/P {element.parent}{page}/K[{kids}]{alt}{scope}{name}"
        tree = file.add(Entries(f"/Nums[{' '.join(f'{key} {refs}' for key, refs in enumerate(self._parents))}]"))
        root.written.entries = (
            f"/Type/StructTreeRoot/K[{' '.join(root.kids)}]/ParentTree {tree}/ParentTreeNextKey {self.next_key}"
        )
        xmp = _XMP.format(title=escape(title)).encode()
        metadata = file.add_stream(xmp, Type="/Metadata", Subtype="/XML")
        file.add_to_catalog(StructTreeRoot=root.ref, MarkInfo="<</Marked true>>", Metadata=metadata)

    def _element(self, parent: Ref) -> _Element:
        written = Entries()
        return _Element(written, self._file.add(written), parent, [])

    def _add(self, tag: Tag) -> _Element:
        parent = self._root if tag.parent is None else self._elements.get(tag.parent) or self._add(tag.parent)
        if tag.leads and tag.parent and tag.parent.is_group:
            heading = self._headings.setdefault(tag.parent, tag)
            if heading is not tag:
                return self._elements[heading]
        element = self._elements[tag] = self._element(parent.ref)
        parent.kids.insert(0 if tag.leads else len(parent.kids), element.ref)
        return element
