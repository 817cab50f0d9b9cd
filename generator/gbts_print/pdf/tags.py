"""The structure tree that makes a file readable by a screen reader (PDF/UA-1)."""

from markupsafe import escape

from gbts_print.layout.pages import Tag
from gbts_print.pdf.objects import PdfFile, Ref, stream, string

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""

Kid = Ref | tuple[int, int | Ref]
"""An element, or a sheet's number with either a marked-content id or an annotation on it."""


class Structure:
    """Grows as things are painted, so the reading order is the painting order."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._root = file.add()
        self._top: list[Kid] = []
        self._elements: dict[Tag, tuple[Ref, list[Kid]]] = {}
        self._parents: list[list[Ref] | Ref] = []
        self._marks: list[Ref] = []
        self._sheet = -1

    def _element(self, tag: Tag) -> tuple[Ref, list[Kid]]:
        if tag not in self._elements:
            siblings = self._element(tag.parent)[1] if tag.parent else self._top
            self._elements[tag] = self._file.add(), []
            siblings.append(self._elements[tag][0])
        return self._elements[tag]

    def begin_sheet(self) -> int:
        """The sheet's key in the parent tree."""
        self._marks, self._sheet = [], self._sheet + 1
        self._parents.append(self._marks)
        return len(self._parents) - 1

    def mark(self, passages: list[tuple[Tag, bool]]) -> int:
        """Takes each tag on a page, and whether anything is painted for it. Returns the sheet's next free mark."""
        for tag, painted in passages:
            ref, kids = self._element(tag)
            if painted:
                kids.append((self._sheet, len(self._marks)))
                self._marks.append(ref)
        return len(self._marks)

    def annotate(self, tag: Tag, annotation: Ref) -> int:
        """The annotation's key in the parent tree."""
        ref, kids = self._element(tag)
        kids.append((self._sheet, annotation))
        self._parents.append(ref)
        return len(self._parents) - 1

    def finish(self, sheets: list[Ref], title: str) -> None:
        file = self._file
        for tag, (ref, kids) in self._elements.items():
            home = next((kid[0] for kid in kids if isinstance(kid, tuple)), None)
            file.define(
                ref,
                f"<</S/{tag.role}/P {self._elements[tag.parent][0] if tag.parent else self._root}"
                + ("" if home is None else f"/Pg {sheets[home]}")
                + f"/K[{' '.join([_kid(kid, home, sheets) for kid in kids])}]"
                + (f"/Alt{string(tag.alt)}" if tag.alt else "")
                + (f"/A<</O/Table/Scope/{tag.heads}>>" if tag.heads else "")
                + ">>",
            )
        parents = (ref if isinstance(ref, str) else f"[{' '.join(ref)}]" for ref in self._parents)
        tree = file.add(f"<</Nums[{' '.join(f'{key} {parent}' for key, parent in enumerate(parents))}]>>")
        file.define(
            self._root,
            f"<</Type/StructTreeRoot/K[{' '.join(map(str, self._top))}]"
            f"/ParentTree {tree}/ParentTreeNextKey {len(self._parents)}>>",
        )
        metadata = stream(_XMP.format(title=escape(title)).encode(), "/Type/Metadata/Subtype/XML", compress=False)
        file.add_to_catalog(StructTreeRoot=self._root, MarkInfo="<</Marked true>>", Metadata=file.add(metadata))


def _kid(kid: Kid, home: int | None, sheets: list[Ref]) -> str:
    if isinstance(kid, str):
        return kid
    sheet, target = kid
    if isinstance(target, str):
        return f"<</Type/OBJR/Pg {sheets[sheet]}/Obj {target}>>"
    return str(target) if sheet == home else f"<</Type/MCR/Pg {sheets[sheet]}/MCID {target}>>"
