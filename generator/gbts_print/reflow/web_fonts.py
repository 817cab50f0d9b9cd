"""Cuts the look's fonts down to the characters that a book shows in them."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from io import BytesIO

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from gbts_print.document.capitals import capitals
from gbts_print.document.cascade import Type
from gbts_print.document.look import Family, FontFile, Look
from gbts_print.text.fonts import EM, Font, is_wide
from gbts_print.text.shaping import Typeface, Voice

_NOTICES = (0, 13, 14)
"""In a font's names: its copyright, its licence and the licence's address."""
_FAMILY_NAMES = (1, 3, 4, 6)
_STYLE_NAME = 2


class WebFonts:
    def __init__(self, look: Look, language: str) -> None:
        self._look, self._language, self._font = look, language, cache(Font)
        self._needs_own_ideographs = Typeface(Voice((), language), self._font).needs_own_ideographs
        self._names: dict[Family, str] = {}
        self._shown: defaultdict[tuple[str, bool, bool], set[str]] = defaultdict(set)

    def note(self, type: Type, text: str) -> None:
        self._shown[type.font, type.bold, type.italic].update(
            text + text.upper() + self._capitals(text) if type.caps else text
        )

    def ems(self, type: Type, word: str) -> float:
        """How wide a word is, but for kerning."""
        files = [family.nearest(type.bold, type.italic)[0] for family in self._look.fonts[type.font]]
        width = 0.0
        for character in self._capitals(word) if type.caps else word:
            shaper = next((font.shaper for font in map(self._font, files) if font.has(character)), None)
            advance = shaper.get_glyph_h_advance(shaper.get_nominal_glyph(ord(character))) if shaper else EM
            width += advance / EM + type.tracking
        return width

    def _capitals(self, text: str) -> str:
        """Those that a browser makes by the rules of the page's language."""
        return "".join(capitals(text, self._language))

    def css(self, address: Callable[[str, bytes], str]) -> str:
        """The faces, and a class `font-ROLE` for each role. `address` stores a WOFF file, given a name for it."""
        faces: defaultdict[tuple[Family, FontFile, bool, bool], set[str]] = defaultdict(set)
        for (role, bold, italic), characters in self._shown.items():
            left = {character for character in characters if character.isprintable() or character == "\xa0"}
            for family in self._look.fonts[role]:
                if not left:
                    break
                face = family.nearest(bold and family.bold != family.regular, italic)
                font = self._font(face[0])
                found = {c for c in left if font.has(c) and c not in family.without}
                if font.is_bundled and self._needs_own_ideographs:
                    found = {c for c in found if not is_wide(c)}  # the reader's own font has the right forms
                if found:
                    faces[family, *face] |= found
                    left -= found
        names = self._names
        names |= {family: f"face-{at}" for at, family in enumerate(dict.fromkeys(face[0] for face in faces), 1)}
        rules = []
        for (family, file, bold, italic), characters in faces.items():
            name = names[family] + "-bold" * bold + "-italic" * italic
            # A face that claims a range is neither thickened nor slanted by the browser.
            weight = "400 700" if family.bold == family.regular else "700" if bold else "400"
            slope = "oblique 0deg 20deg" if family.upright else "italic" if italic else "normal"
            source = address(name, _subset(self._font(file), characters, family.features))
            rules.append(
                f'@font-face{{font-family:"{names[family]}";font-weight:{weight};font-style:{slope};'
                f'src:url({source}) format("woff")}}'
            )
        for role, families in self._look.fonts.items():
            features = ",".join(
                f'"{feature}"' for feature in dict.fromkeys(f for one in families for f in one.features)
            )
            rules.append(f".font-{role}{{font-family:{self.stack(role)};font-feature-settings:{features or 'normal'}}}")
        return "\n".join(rules)

    def stack(self, role: str) -> str:
        """A role's `font-family`, once `css` has named the faces."""
        names = (f'"{self._names[one]}"' for one in dict.fromkeys(self._look.fonts[role]) if one in self._names)
        return ",".join([*names, "monospace" if role == "code" else "serif"])


def _subset(whole: Font, characters: set[str], features: tuple[str, ...]) -> bytes:
    request = hb.SubsetInput()
    request.unicode_set.update({ord(character) for character in characters})
    request.layout_feature_tag_set.update({int.from_bytes(feature.encode()) for feature in features})
    request.name_id_set.clear()
    request.name_id_set.update(set(_NOTICES))
    request.drop_table_tag_set.add(int.from_bytes(b"STAT"))
    request.flags = hb.SubsetFlags.NO_HINTING
    data = hb.subset(whole.shaper.face, request).blob.data
    # A subset is a changed copy, which the Open Font License forbids to bear a reserved name. So none keeps its own.
    font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    names = dict.fromkeys(_FAMILY_NAMES, f"Subset-{sha256(data).hexdigest()[:10]}") | {_STYLE_NAME: "Regular"}
    for number, name in names.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font.flavor, out = "woff", BytesIO()
    font.save(out)
    return out.getvalue()
