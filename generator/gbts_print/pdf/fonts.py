"""Embeds shaped text's glyphs, with a map from each back to the characters that were typed."""

import re
import zlib
from array import array
from sys import byteorder

import uharfbuzz as hb
from msgspec import Struct

from gbts_print.layout.pages import Run
from gbts_print.pdf.objects import PdfFile, stream
from gbts_print.pdf.table import Ref
from gbts_print.text.fonts import EM, Font, PlacedGlyph, Shaped

_STRETCH = "\t"
"""Stands in encoded text where a justified line adds its extra space."""
_RISE = re.compile(r"\{(-?\d+)\}")
"""Stands in encoded text for the height of a raised accent, which PDF wants in points."""
_ESCAPES = {ord(character): f"\\{ord(character):03o}" for character in "()\\\r\n\t{"}

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_CMAP_BLOCK = 100
_LAYOUT_TABLES = [int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"vhea", b"vmtx")]


class _Cut(Struct, frozen=True):
    """A font cut down to so many codes, for all the files that show them."""

    codes: int
    name: str
    widths: str
    streams: tuple[bytes, bytes, bytes]
    """Its outlines, each code's glyph and each code's text."""


class Subset:
    """The part of a font that one piece uses. A glyph gets a code for each text that it stands for."""

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self._codes: dict[tuple[int, str], tuple[int, int]] = {}
        """Each one's code and width."""
        self._glyphs: dict[PlacedGlyph, str] = {}
        self._words: dict[Shaped, str] = {}
        self._cut: _Cut | None = None

    def show(self, run: Run) -> str:
        """The operator that paints a run's glyphs."""
        words = self._words
        text = "".join([words.get(shaped) or self._word(shaped) for shaped in run.shapes])
        if "{" in text:
            text = _RISE.sub(lambda rise: f"{int(rise[1]) * run.size / EM:.2f}", text)
        text = text.replace(_STRETCH, f"){-run.stretch * EM / run.size:.1f}(" if run.stretch else "")
        return f"[({text})]TJ".replace("()", " ")

    def _word(self, shaped: Shaped) -> str:
        """The inside of a TJ array, from within one string to within another, so that words can be joined."""
        glyphs = self._glyphs
        text = "".join([glyphs.get(placed) or self._glyph(placed) for placed in shaped.glyphs])
        return self._words.setdefault(shaped, text + _STRETCH * shaped.stretches)

    def _glyph(self, placed: PlacedGlyph) -> str:
        key = placed.number, placed.typed
        if key not in self._codes:
            self._codes[key] = len(self._codes) + 1, self.font.shaper.get_glyph_h_advance(placed.number)
        code, width = self._codes[key]
        text = code.to_bytes(2).decode("latin-1").translate(_ESCAPES)
        if placed.dy:
            text = f")]TJ {{{placed.dy}}} Ts[({text})]TJ 0 Ts[("
        if placed.dx:
            text = f"){-placed.dx}({text}"
        kern = width + placed.dx - placed.advance
        return self._glyphs.setdefault(placed, f"{text}){kern}(" if kern else text)

    def embed(self, file: PdfFile) -> Ref:
        if self._cut is None or self._cut.codes != len(self._codes):
            self._cut = self._cut_font()
        name, widths = self._cut.name, self._cut.widths
        program, glyph_map, to_unicode = map(file.add, self._cut.streams)
        descendant = file.add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}/CIDToGIDMap {glyph_map}/W[1[{widths}]]"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/FontDescriptor {file.add(descriptor(self.font, name, program, symbolic=True))}>>"
        )
        return file.add(
            f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
            f"/DescendantFonts[{descendant}]/ToUnicode {to_unicode}>>"
        )

    def _cut_font(self) -> _Cut:
        plan = self._plan()
        program, renumbered = plan.execute().blob.data, plan.old_to_new_glyph_mapping
        glyph_map = array("H", [0, *(renumbered[glyph] for glyph, _ in self._codes)])
        if byteorder == "little":
            glyph_map.byteswap()
        pairs = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for (_, text), (code, _) in self._codes.items()]
        blocks = (pairs[at : at + _CMAP_BLOCK] for at in range(0, len(pairs), _CMAP_BLOCK))
        cmap = "\n".join(f"{len(block)} beginbfchar\n" + "\n".join(block) + "\nendbfchar" for block in blocks)
        checksum = zlib.crc32(program)
        name = "".join(chr(65 + checksum // 26**place % 26) for place in range(6)) + "+" + postscript_name(self.font)
        widths = " ".join([str(width) for _, width in self._codes.values()])
        streams = font_program(program), stream(glyph_map.tobytes()), stream(_CMAP.format(cmap).encode())
        return _Cut(len(self._codes), name, widths, streams)

    def _plan(self) -> hb.SubsetPlan:
        """Asked for any glyph by number, HarfBuzz reads the font's whole character map, which is long in Chinese."""
        request, shaper = hb.SubsetInput(), self.font.shaper
        request.drop_table_tag_set.update(_LAYOUT_TABLES)
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        glyphs = {glyph for glyph, _ in self._codes}
        characters = {glyph: c for glyph, text in self._codes if shaper.get_nominal_glyph(c := ord(text[0])) == glyph}
        if characters.keys() == glyphs:
            request.unicode_set.update(set(characters.values()))
            plan = hb.SubsetPlan(shaper.face, request)
            if glyphs.issubset(plan.old_to_new_glyph_mapping.keys()):  # not so with an old symbol font's map
                return plan
        request.glyph_set.update(glyphs)
        return hb.SubsetPlan(shaper.face, request)


def font_program(data: bytes) -> bytes:
    return stream(data, f"/Length1 {len(data)}")


def postscript_name(font: Font) -> str:
    name = font.shaper.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
    return re.sub(r"[^A-Za-z0-9-]", "", name)[:100] or "Font"


def descriptor(font: Font, name: str, program: Ref, *, symbolic: bool) -> str:
    extents = font.shaper.get_font_extents("ltr")
    ascent, descent = extents.ascender, extents.descender
    cap_height = font.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
    return (
        f"<</Type/FontDescriptor/FontName/{name}/Flags {4 if symbolic else 32}/FontFile2 {program}/ItalicAngle 0"
        f"/FontBBox[{-EM} {descent} {2 * EM} {ascent}]/Ascent {ascent}/Descent {descent}"
        f"/CapHeight {cap_height}/StemV 80>>"
    )
