"""Embeds shaped text's glyphs, with a map from each back to the characters that were typed."""

import re
import struct
import zlib

import uharfbuzz as hb
from msgspec import Struct

from gbts_print.layout.pages import Run
from gbts_print.pdf.canvas_extensions import Entries, Extensions, Ref, string
from gbts_print.text.fonts import EM, SLANT, Font
from gbts_print.text.shaping import PlacedGlyph, Shaped

_STRETCH = "\t"
"""Stands in encoded text where a justified line adds its extra space."""
_RISE = re.compile(r"\{(-?\d+)\}")
"""Stands in encoded text for the height of a raised accent, which PDF wants in points."""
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
    program: bytes
    glyph_of_each_code: bytes
    text_of_each_code: bytes


class Subset:
    """The part of a font that one piece uses. A glyph gets a code for each text that it stands for.

    Readers take letter spacing for a space between every two letters, so it is built into the glyphs' own widths.
    """

    def __init__(self, font: Font, name: str, tracking: int = 0, is_typed_in: bool = False) -> None:
        """Viewers will not type in a font whose name says that it is a subset, and some take glyphs for codes."""
        self._is_typed_in = is_typed_in
        self.name, self._font, self._tracking = name, font, tracking
        self._codes: dict[tuple[int, str], tuple[int, int]] = {}
        """Each one's code and width."""
        self._glyphs: dict[PlacedGlyph, str] = {}
        self._words: dict[Shaped, str] = {}
        self._cut: _Cut | None = None
        self._shaper = font.shaper
        self._unscaled = hb.Font(font.shaper.face)
        self._spacing = round(tracking * font.shaper.face.upem / EM)
        """In the font's own units."""

    def show(self, run: Run) -> str:
        """The operators that place a run's glyphs and paint them."""
        words = self._words
        text = "".join([words.get(shaped) or self._word(shaped) for shaped in run.shapes])
        if "{" in text:
            text = _RISE.sub(lambda rise: f"{int(rise[1]) * run.size / EM:.2f}", text)
        text = text.replace(_STRETCH, f">{-run.stretch * EM / run.size:.1f}<" if run.stretch else "")
        shown = f"[<{text}>]TJ".replace("<>", " ").replace("[ ]TJ", "")
        return f"1 0 {SLANT if run.face.slant else 0} 1 {run.x:.2f} {-run.y:.2f} Tm{shown}"

    def code(self, glyph: int, typed: str) -> tuple[int, int]:
        """With its width."""
        if (glyph, typed) not in self._codes:
            self._codes[glyph, typed] = len(self._codes) + 1, self._width(glyph)
        return self._codes[glyph, typed]

    def _width(self, glyph: int) -> int:
        if not self._spacing:
            return int(self._shaper.get_glyph_h_advance(glyph))
        units = _widened_by(self._spacing, self._unscaled.get_glyph_h_advance(glyph))
        return round(float(units * EM / self._shaper.face.upem))

    def _word(self, shaped: Shaped) -> str:
        """The inside of a TJ array, from within one string to within another, so that words can be joined."""
        glyphs = self._glyphs
        text = "".join([glyphs.get(placed) or self._glyph(placed) for placed in shaped.glyphs])
        if shaped.copied:
            text = f">]TJ/Span<</ActualText{string(shaped.copied)}>>BDC[<{text}>]TJ EMC[<"
        return self._words.setdefault(shaped, text + _STRETCH * shaped.stretches)

    def _glyph(self, placed: PlacedGlyph) -> str:
        code, width = self.code(placed.number, placed.typed)
        text = f"{code:04x}"
        if placed.dy:
            text = f">]TJ {{{placed.dy}}} Ts[<{text}>]TJ 0 Ts[<"
        if placed.dx:
            text = f">{-placed.dx}<{text}"
        kern = width + placed.dx - placed.advance - self._tracking
        return self._glyphs.setdefault(placed, f"{text}>{kern}<" if kern else text)

    def embed(self, file: Extensions) -> Ref:
        if self._cut is None or self._cut.codes != len(self._codes):
            self._cut = self._cut_font()
        cut, extents = self._cut, self._font.shaper.get_font_extents("ltr")
        cap_height = self._font.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        descriptor = Entries(
            f"/Type/FontDescriptor/FontName/{cut.name}/Flags 4/ItalicAngle 0/StemV 80/CapHeight {cap_height}"
            f"/FontBBox[{-EM} {extents.descender} {2 * EM} {extents.ascender}]/Ascent {extents.ascender}"
            f"/Descent {extents.descender}/FontFile2 {file.add_stream(cut.program, Length1=len(cut.program))}"
        )
        descendant = Entries(
            f"/Type/Font/Subtype/CIDFontType2/BaseFont/{cut.name}/FontDescriptor {file.add(descriptor)}"
            f"/CIDToGIDMap {file.add_stream(cut.glyph_of_each_code)}/W[1[{cut.widths}]]"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        )
        whole = Entries(
            f"/Type/Font/Subtype/Type0/BaseFont/{cut.name}/Encoding/Identity-H"
            f"/DescendantFonts[{file.add(descendant)}]/ToUnicode {file.add_stream(cut.text_of_each_code)}"
        )
        return file.add(whole)

    def _cut_font(self) -> _Cut:
        plan = self._plan()
        face, renumbered = plan.execute(), plan.old_to_new_glyph_mapping
        program = _widened(face.blob.data, self._spacing) if self._spacing else face.blob.data
        entries = [(code, renumbered[glyph], text, width) for (glyph, text), (code, width) in self._codes.items()]
        if self._is_typed_in:
            entries = [(glyph, glyph, text, width) for _, glyph, text, width in entries]
        known = {code: (glyph, width) for code, glyph, _, width in entries}
        by_code = [known.get(code, (0, 0)) for code in range(max(known, default=0) + 1)]
        glyphs = struct.pack(f">{len(by_code)}H", *(glyph for glyph, _ in by_code))
        pairs = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for code, _, text, _ in entries]
        blocks = (pairs[at : at + _CMAP_BLOCK] for at in range(0, len(pairs), _CMAP_BLOCK))
        cmap = "\n".join(f"{len(block)} beginbfchar\n" + "\n".join(block) + "\nendbfchar" for block in blocks)
        checksum = zlib.crc32(program)
        prefix = "".join(chr(65 + checksum // 26**place % 26) for place in range(6)) + "+"
        name = self._font.shaper.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        name = f"{prefix * (not self._is_typed_in)}{re.sub(r'[^A-Za-z0-9-]', '', name)[:100] or 'Font'}"
        widths = " ".join([str(width) for _, width in by_code[1:]])
        return _Cut(len(self._codes), name, widths, program, glyphs, _CMAP.format(cmap).encode())

    def _plan(self) -> hb.SubsetPlan:
        """Asked for any glyph by number, HarfBuzz reads the font's whole character map, which is long in Chinese."""
        request, shaper = hb.SubsetInput(), self._shaper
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


def _widened(program: bytes, spacing: int) -> bytes:
    """Done to a font once it is cut, since this copies all of it, and a whole Chinese one is ten megabytes."""
    face = hb.Face(program)
    tables = {tag: face.reference_table(tag).data for tag in face.table_tags}
    end = 4 * int.from_bytes(tables["hhea"][34:36])
    metrics = struct.iter_unpack(">Hh", tables["hmtx"][:end])
    wider = b"".join([struct.pack(">Hh", _widened_by(spacing, width), left) for width, left in metrics])
    tables["hmtx"] = wider + tables["hmtx"][end:]
    face = hb.Face.create_for_tables(lambda _, tag, __: tables.get(tag, b""), None)
    face.set_get_table_tags_func(lambda *_: list(tables), None)
    request = hb.SubsetInput()
    request.keep_everything()
    return bytes(hb.SubsetPlan(face, request).execute().blob.data)


def _widened_by(spacing: int, width: int) -> int:
    return min(max(width + spacing, 0), 0xFFFF)
