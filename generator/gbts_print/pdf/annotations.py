"""Links, and form fields that take any length of text."""

from functools import cache
from urllib.parse import quote

from gbts_print.folders import FONTS
from gbts_print.layout.pages import Link, Widget
from gbts_print.pdf.fonts import descriptor, font_program, postscript_name
from gbts_print.pdf.objects import PdfFile, stream, string
from gbts_print.pdf.table import Ref
from gbts_print.text.fonts import Font, open_font

_FIELD_FONT = FONTS / "atkinson-hyperlegible-next" / "regular.ttf"
_MULTILINE = 1 << 12
_APPEARANCE = "(/Field 0 Tf 0 g)"
"""Size 0 has the viewer shrink the type as an answer grows, so that none of it is hidden when printed."""
_TICK = b"0.13 w 1 J 1 j 0.2 0.5 m 0.42 0.25 l 0.82 0.8 l S"


def link(item: Link, destinations: dict[str, Ref]) -> str:
    if item.target.startswith("#"):
        action = f"/Dest {destinations[item.target[1:]]}" if item.target[1:] in destinations else ""
    else:
        address = quote(item.target, safe="%/:=&?~#+!$,;'@()*[]")
        action = f"/A<</S/URI/URI<{address.encode().hex()}>>>"
    return f"/Subtype/Link/Border[0 0 0]/Contents{string(item.label.strip())}{action}"


class Fields:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._refs: list[Ref] = []
        self._blank, self._tick = (file.add(stream(art, "/Subtype/Form/BBox[0 0 1 1]")) for art in (b"", _TICK))

    def widget(self, item: Widget, ref: Ref) -> str:
        self._refs.append(ref)
        common = f"/Subtype/Widget/T(field{len(self._refs)})/TU{string(item.label)}"
        if item.kind == "tick":
            return f"{common}/FT/Btn/V/Off/AS/Off/AP<</N<</Yes {self._tick}/Off {self._blank}>>>>"
        return f"{common}/FT/Tx/Ff {_MULTILINE}/DA{_APPEARANCE}/AP<</N {self._blank}>>"

    def finish(self) -> None:
        file, font = self._file, open_font(_FIELD_FONT)
        name, shaper = postscript_name(font), font.shaper
        characters = bytes(range(32, 256)).decode("cp1252", "replace")
        widths = " ".join(str(shaper.get_glyph_h_advance(shaper.get_nominal_glyph(ord(c)) or 0)) for c in characters)
        described = file.add(descriptor(font, name, file.add(_whole(font)), symbolic=False))
        ref = file.add(
            f"<</Type/Font/Subtype/TrueType/BaseFont/{name}/Encoding/WinAnsiEncoding/FirstChar 32/LastChar 255"
            f"/Widths[{widths}]/FontDescriptor {described}>>"
        )
        form = f"<</Fields[{' '.join(self._refs)}]/DA{_APPEARANCE}/DR<</Font<</Field {ref}>>>>>>"
        file.add_to_catalog(AcroForm=file.add(form))


@cache
def _whole(font: Font) -> bytes:
    return font_program(font.shaper.face.blob.data)
