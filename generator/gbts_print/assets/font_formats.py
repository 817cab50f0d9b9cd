"""The conversions that need fontTools, which is slow to import."""

import logging
from io import BytesIO

import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

# Without a handler, its remarks on a font's oddities would go to standard error.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


def unpacked(data: bytes, limit: int) -> bytes:
    """A WOFF or WOFF2 file as the font inside it. Raises ValueError past `limit` bytes."""
    reader = SFNTReader(BytesIO(data))
    if sum(table.origLength for table in reader.tables.values()) > limit:
        raise ValueError(limit)
    out = BytesIO()
    writer = SFNTWriter(out, len(reader.tables), reader.sfntVersion)
    for tag in reader.tables:
        writer[tag] = reader[tag]
    writer.close()
    return out.getvalue()


def with_truetype_outlines(data: bytes) -> bytes:
    """Glyph numbers stay as they are, so the character map and the layout tables are copied unread."""
    original = hb.Font(hb.Face(data))
    font = TTFont(BytesIO(data), recalcTimestamp=False)
    names = [".notdef", *(f"glyph{number}" for number in range(1, original.face.glyph_count))]
    for tag in ("CFF ", "CFF2", "VORG", "DSIG", "post"):
        if tag in font:
            del font[tag]
    font.setGlyphOrder(names)
    font.sfntVersion = "\0\1\0\0"
    glyphs = {}
    for number, name in enumerate(names):
        pen = TTGlyphPen(None)
        original.draw_glyph_with_pen(number, Cu2QuPen(pen, original.face.upem / 2000, reverse_direction=True))
        glyphs[name] = pen.glyph()
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    # A TrueType glyph is placed by its side bearing, which PostScript fonts need not keep true.
    builder.setupHorizontalMetrics(
        {name: (original.get_glyph_h_advance(number), glyphs[name].xMin) for number, name in enumerate(names)}
    )
    builder.setupMaxp()
    slant = original.get_style_value(hb.StyleTag.SLANT_ANGLE)
    builder.setupPost(keepGlyphNames=False, italicAngle=slant)
    out = BytesIO()
    font.save(out)
    return out.getvalue()
