"""Cuts the look's fonts down to the characters that a book shows in them."""

from collections import defaultdict
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from gbts_print.document.look import Family, FontFile, Look
from gbts_print.text.fonts import open_font

_NOTICES = (0, 13, 14)
"""In a font's names: its copyright, its licence and the licence's address."""
_FAMILY_NAMES = (1, 3, 4, 6)
_STYLE_NAME = 2


class Fonts:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._shown: defaultdict[tuple[str, bool, bool], set[str]] = defaultdict(set)

    def note(self, role: str, bold: bool, italic: bool, text: str) -> None:
        self._shown[role, bold, italic].update(text)

    def css(self, address: Callable[[str, bytes], str]) -> str:
        """The faces, and a class `font-ROLE` for each role. `address` stores a WOFF file, given a name for it."""
        faces: defaultdict[tuple[Family, FontFile, bool, bool], set[str]] = defaultdict(set)
        for (role, bold, italic), characters in self._shown.items():
            left = {character for character in characters if character.isprintable() or character == "\xa0"}
            for family in self._look.fonts[role]:
                if not left:
                    break
                face = family.nearest(bold and family.bold != family.regular, italic)
                font = open_font(face[0])
                if found := {c for c in left if font.has(c) and c not in family.without}:
                    faces[family, *face] |= found
                    left -= found
        names = {family: f"face-{at}" for at, family in enumerate(dict.fromkeys(face[0] for face in faces), 1)}
        rules = []
        for (family, file, bold, italic), characters in faces.items():
            name = names[family] + "-bold" * bold + "-italic" * italic
            # A face that claims a range is neither thickened nor slanted by the browser.
            weight = "400 700" if family.bold == family.regular else "700" if bold else "400"
            slope = "oblique 0deg 20deg" if family.upright else "italic" if italic else "normal"
            source = address(name, _subset(file, characters, family.features))
            rules.append(
                f'@font-face{{font-family:"{names[family]}";font-weight:{weight};font-style:{slope};'
                f'src:url({source}) format("woff")}}'
            )
        for role, families in self._look.fonts.items():
            stack = "".join(f'"{names[family]}",' for family in dict.fromkeys(families) if family in names)
            features = ",".join(
                f'"{feature}"' for feature in dict.fromkeys(f for one in families for f in one.features)
            )
            rules.append(f".font-{role}{{font-family:{stack}serif;font-feature-settings:{features or 'normal'}}}")
        return "\n".join(rules)


def _subset(file: FontFile, characters: set[str], features: tuple[str, ...]) -> bytes:
    request = hb.SubsetInput()
    request.unicode_set.update({ord(character) for character in characters})
    request.layout_feature_tag_set.update({int.from_bytes(feature.encode()) for feature in features})
    request.name_id_set.clear()
    request.name_id_set.update(set(_NOTICES))
    request.drop_table_tag_set.add(int.from_bytes(b"STAT"))
    request.flags = hb.SubsetFlags.NO_HINTING
    data = hb.subset(open_font(file).shaper.face, request).blob.data
    # A subset is a changed copy, which the Open Font License forbids to bear a reserved name. So none keeps its own.
    font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    names = dict.fromkeys(_FAMILY_NAMES, f"Subset-{sha256(data).hexdigest()[:10]}") | {_STYLE_NAME: "Regular"}
    for number, name in names.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font.flavor, out = "woff", BytesIO()
    font.save(out)
    return out.getvalue()
