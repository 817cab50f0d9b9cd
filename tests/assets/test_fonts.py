import subprocess
import sys
from functools import cache
from io import BytesIO

import pytest
import uharfbuzz as hb
from fontTools import varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from hypothesis import given, settings
from hypothesis import strategies as st

from gbts_print.assets.fonts import read_family, read_font
from gbts_print.folders import FONTS
from gbts_print.problems import Refusal, Source

SOURCE = Source("theme.yaml", 7, 12)
NAMES = [".notdef", "space", "I"]


def built(postscript=False, stem=100, lean=0, **os2):
    """A font whose one letter, I, is a bar `stem` wide, and is kerned against itself."""
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(NAMES)
    builder.setupCharacterMap({32: "space", ord("I"): "I"})
    pens = {name: T2CharStringPen(600, None) if postscript else TTGlyphPen(None) for name in NAMES}
    if stem:
        pens["I"].moveTo((50, 0))
        for point in [(50 + lean, 700), (50 + lean + stem, 700), (50 + stem, 0)]:
            pens["I"].lineTo(point)
        pens["I"].closePath()
    if postscript:
        builder.setupCFF("Bar", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(NAMES, (600, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bar", "styleName": "Regular", "psName": "Bar"})
    builder.setupOS2(**{"fsType": 0} | os2)
    builder.setupPost()
    builder.addOpenTypeFeatures("feature kern { pos I I -40; } kern;")
    return builder.font


def saved(font, flavor=None):
    font.flavor, out = flavor, BytesIO()
    font.save(out)
    return out.getvalue()


@cache
def variable(postscript=False, flavor=None):
    """Thin by default. Its stem is a quarter of its weight, and its italic leans by 100."""
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="wght", tag="wght", minimum=100, default=100, maximum=900)
    space.addAxisDescriptor(name="ital", tag="ital", minimum=0, default=0, maximum=1)
    for weight, italic in [(100, 0), (900, 0), (100, 1)]:
        font = TTFont(BytesIO(saved(built(postscript, weight // 4, italic * 100))))
        space.addSourceDescriptor(font=font, location={"wght": weight, "ital": italic})
    return saved(varLib.build(space)[0], flavor)


def bar_width(data):
    """Also checks that the font is static TrueType and has kept its kerning."""
    font = TTFont(BytesIO(data))
    assert data[:4] == b"\0\1\0\0"
    assert not {"fvar", "gvar", "CFF ", "CFF2"} & set(font.keys())
    buffer = hb.Buffer()
    buffer.add_str("II")
    buffer.guess_segment_properties()
    hb.shape(hb.Font(hb.Face(data)), buffer)
    assert [position.x_advance for position in buffer.glyph_positions] == [560, 600]
    glyph = font["glyf"][font.getBestCmap()[ord("I")]]
    return glyph.xMax - glyph.xMin


@pytest.mark.parametrize("postscript", [False, True])
@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_every_format(postscript, flavor):
    assert bar_width(read_font(saved(built(postscript), flavor), SOURCE, "a")) == 100
    assert bar_width(read_font(variable(postscript, flavor), SOURCE, "a", weight=600)) == 150


def test_a_variable_font_is_regular_unless_asked_otherwise():
    asked = [{}, {"bold": True}, {"italic": True}, {"bold": True, "weight": 900}]
    assert [bar_width(read_font(variable(), SOURCE, "a", **options)) for options in asked] == [100, 175, 200, 225]


def test_one_file_gives_all_the_family_that_it_holds():
    family = read_family(variable(), SOURCE, "a")
    assert list(map(bar_width, [family.regular, family.bold, family.italic, family.bold_italic])) == [
        100,
        175,
        200,
        275,
    ]
    assert read_family(variable(), SOURCE, "a", weight=900).bold is None
    assert read_family(saved(built()), SOURCE, "a").bold is None


def test_a_static_truetype_font_passes_through_without_fonttools():
    script = """
import sys, pathlib
from gbts_print.assets.fonts import read_font
data = pathlib.Path(sys.argv[1]).read_bytes()
sys.exit(read_font(data, None, "a", weight=700) != data or "fontTools" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script, FONTS / "barlow" / "bold.ttf"]).returncode == 0


def colour_only():
    font = built(stem=0)
    font["sbix"] = newTable("sbix")
    return saved(font)


@pytest.mark.parametrize(
    ("make", "weight", "cause"),
    [
        (variable, 950, "weights from 100 to 900, not 950"),
        (lambda: saved(built()), 700, "only weight 400, not 700"),
        (lambda: saved(built(fsType=2)), None, "forbids embedding"),
        (lambda: saved(built(fsType=0x100)), None, "forbids embedding"),
        (colour_only, None, "no outlines"),
        (lambda: saved(built())[:-40], None, "cut short"),
        (lambda: saved(built(), "woff2")[:-40], None, "cut short"),
        (lambda: b"OTTO", None, "damaged"),
        (lambda: b"ttcf", None, "collection"),
        (lambda: b"PK\3\4", None, "not a TTF"),
    ],
)
def test_refusals(make, weight, cause):
    with pytest.raises(Refusal, match=f'"Mine.otf" .*{cause}') as refused:
        read_font(make(), SOURCE, "Mine.otf", weight=weight)
    assert refused.value.problems[0].source == SOURCE


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.booleans(), st.integers(0, 1500), st.binary(min_size=1, max_size=4))
def test_damage_gives_a_font_or_a_refusal(postscript, at, damage):
    data = variable(postscript)
    try:
        assert hb.Face(read_font(data[:at] + damage + data[at + len(damage) :], SOURCE, "a")).glyph_count
    except Refusal as refused:
        assert refused.problems[0].source == SOURCE
