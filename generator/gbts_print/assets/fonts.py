"""A designer's font file as a static font with TrueType outlines, which is all that later stages know."""

import struct
from functools import partial

import uharfbuzz as hb

from gbts_print.assets.cache import AssetCache, digest_of
from gbts_print.document.look import Family
from gbts_print.problems import Refusal, Source, refusal

MAX_BYTES = 60_000_000
"""Once unpacked."""
MAX_POSTSCRIPT_BYTES = 2_000_000
"""PostScript outlines are redrawn one by one, which for a whole Chinese font would take minutes."""

_REGULAR, _BOLD = 400, 700
_NEEDED = frozenset({"cmap", "head", "hhea", "hmtx", "maxp"})
_COLOUR = frozenset({"CBDT", "sbix", "COLR", "SVG "})


class FontReader:
    """A font that is unpacked, whole and free to embed."""

    def __init__(self, data: bytes, source: Source, name: str, cache: AssetCache | None = None) -> None:
        self._source, self._name, self._cache = source, name, cache or AssetCache()
        self._data = self._unpacked(data)
        self._face = hb.Face(self._data)
        try:
            self._tags = set(self._face.table_tags)
            self._axes = {axis.tag: axis for axis in self._face.axis_infos}
        except ValueError:  # a tag that is not text, or flags that no axis has
            raise self._damaged() from None
        os2 = self._table("OS/2")
        self._weight, self._licence = struct.unpack_from(">4xH2xH", os2) if len(os2) >= 10 else (_REGULAR, 0)
        self._check()
        self.is_coloured = bool(self._tags & _COLOUR)
        """Whether it has colours, beside the outlines that are printed."""

    def face(self, weight: int | None = None, *, italic: bool = False, bold: bool = False) -> bytes:
        """Without a `weight`, a variable font gives the nearest that it has to regular, or to `bold`."""
        return self._static(self._nearest(_BOLD if bold else _REGULAR) if weight is None else weight, italic)

    def family(self, weight: int | None = None) -> Family:
        """All that one file can give: a variable font may hold a bold and italics as well."""
        regular = self._nearest(_REGULAR) if weight is None else weight
        bold = self._nearest(max(regular + _BOLD - _REGULAR, _BOLD))
        has_bold, has_italic = "wght" in self._axes and bold >= regular + 100, bool(self._italic_place())
        return Family(
            self._static(regular, False),
            self._static(bold, False) if has_bold else None,
            self._static(regular, True) if has_italic else None,
            self._static(bold, True) if has_bold and has_italic else None,
        )

    def _nearest(self, weight: float) -> float:
        axis = self._axes.get("wght")
        return float(min(max(weight, axis.min_value), axis.max_value) if axis else self._weight)

    def _italic_place(self) -> dict[str, float]:
        """Where on its axes the font leans."""
        if "ital" in self._axes:
            return {"ital": self._axes["ital"].max_value}
        return {"slnt": max(self._axes["slnt"].min_value, -12)} if "slnt" in self._axes else {}

    def _static(self, weight: float, italic: bool) -> bytes:
        if weight != self._nearest(weight):
            low, high = self._nearest(0), self._nearest(10_000)
            has = f"weights from {low:g} to {high:g}" if low < high else f"only weight {low:g}"
            hint = "choose one of those" if low < high else "leave out the weight, or name the file that has it"
            raise self._refusal(f"has {has}, not {weight:g}", hint)
        if "glyf" in self._tags and not self._axes:
            return self._data
        key = "static font", digest_of(self._data), weight, italic
        return self._cache.results.get(key, lambda: self._converted(weight, italic), len)

    def _converted(self, weight: float, italic: bool) -> bytes:
        data = self._instance({"wght": weight} | (self._italic_place() if italic else {})) if self._axes else self._data
        if "glyf" in self._tags:
            return data
        from gbts_print.assets.font_formats import with_truetype_outlines

        try:
            return with_truetype_outlines(data)
        except Exception:  # fontTools raises whatever a damaged table happens to cause
            raise self._damaged() from None

    def _instance(self, place: dict[str, float]) -> bytes:
        request = hb.SubsetInput()
        request.keep_everything()
        request.flags |= hb.SubsetFlags.SET_OVERLAPS_FLAG
        for tag, axis in self._axes.items():
            request.pin_axis_location(self._face, tag, place.get(tag, axis.default_value))
        try:
            return bytes(hb.subset(self._face, request).blob.data)
        except RuntimeError:
            raise self._damaged() from None

    def _unpacked(self, data: bytes) -> bytes:
        signature = data[:4]
        if signature == b"ttcf":
            raise self._refusal("is a collection of several fonts", "use the single .ttf or .otf file of one of them")
        if signature not in (b"\0\1\0\0", b"true", b"OTTO", b"wOFF", b"wOF2"):
            raise self._refusal("is not a TTF, OTF, WOFF or WOFF2 font", "if it came as a zip file, unpack it first")
        try:
            if signature.startswith(b"wOF"):
                from gbts_print.assets.font_formats import unpacked

                data = self._cache.results.get(("font", digest_of(data)), partial(unpacked, data, MAX_BYTES), len)
            # HarfBuzz reads a table that is cut short as an empty one, and would print blanks.
            directory = data[12 : 12 + 16 * int.from_bytes(data[4:6])]
            end = max(offset + length for offset, length in struct.iter_unpack(">8xLL", directory))
        except Exception:  # as in `_converted`
            raise self._damaged() from None
        if end > len(data) or end > MAX_BYTES:
            raise self._damaged()
        return data

    def _check(self) -> None:
        face, tags = self._face, self._tags
        font = hb.Font(face)
        characters = [code for code in face.unicodes if code > ord(" ")]
        sample = [font.get_nominal_glyph(code) or 0 for code in characters[:: len(characters) // 40 + 1]]
        drawn = sum(self._has_outline(font, glyph) for glyph in sample)
        if tags & _COLOUR and drawn * 2 <= len(sample):
            raise self._refusal("has coloured pictures for letters, and no outlines", "use a one-colour font")
        if not drawn or not tags >= _NEEDED or not tags & {"glyf", "CFF ", "CFF2"}:
            raise self._damaged()
        # Restricted; or not to be subset; or to be embedded as bitmaps only.
        if self._licence & 0xF == 0x2 or self._licence & 0x300:
            raise self._refusal("has a licence that forbids embedding it as PDFs need", "choose another font")
        if "glyf" not in tags and len(self._table("CFF ") or self._table("CFF2")) > MAX_POSTSCRIPT_BYTES:
            fault = f"has over {MAX_POSTSCRIPT_BYTES // 10**6} MB of PostScript outlines"
            raise self._refusal(fault, "use the .ttf version of this font")

    @staticmethod
    def _has_outline(font: hb.Font, glyph: int) -> bool:
        starts: list[object] = []
        pen = hb.DrawFuncs()
        pen.set_move_to_func(lambda x, y, found: found.append((x, y)))
        font.draw_glyph(glyph, pen, starts)
        return bool(starts)

    def _table(self, tag: str) -> bytes:
        return bytes(self._face.reference_table(tag).data) if tag in self._tags else b""

    def _damaged(self) -> Refusal:
        return self._refusal(f"is damaged, cut short or over {MAX_BYTES // 10**6} MB", "download or copy it again")

    def _refusal(self, fault: str, hint: str) -> Refusal:
        return refusal(f'the font "{self._name}" {fault}', self._source, hint)
