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

from gbts_print.assets.cache import AssetCache
from gbts_print.assets.fonts import FontReader
from gbts_print.folders import FONTS
from gbts_print.problems import Problems, Refusal, Source
from gbts_print.theme.load import load_theme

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
    assert bar_width(FontReader(saved(built(postscript), flavor), SOURCE, "a").face()) == 100
    assert bar_width(FontReader(variable(postscript, flavor), SOURCE, "a").face(weight=600)) == 150


def test_a_variable_font_is_regular_unless_asked_otherwise():
    asked = [{}, {"bold": True}, {"italic": True}, {"bold": True, "weight": 900}]
    assert [bar_width(FontReader(variable(), SOURCE, "a").face(**options)) for options in asked] == [100, 175, 200, 225]


def test_one_file_gives_all_the_family_that_it_holds():
    family = FontReader(variable(), SOURCE, "a").family()
    assert list(map(bar_width, [family.regular, family.bold, family.italic, family.bold_italic])) == [
        100,
        175,
        200,
        275,
    ]
    assert FontReader(variable(), SOURCE, "a").family(weight=900).bold is None
    assert FontReader(saved(built()), SOURCE, "a").family().bold is None


def test_a_static_truetype_font_passes_through_without_fonttools():
    script = """
import sys, pathlib
from gbts_print.assets.fonts import FontReader
data = pathlib.Path(sys.argv[1]).read_bytes()
sys.exit(FontReader(data, None, "a").face(weight=700) != data or "fontTools" in sys.modules)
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
        FontReader(make(), SOURCE, "Mine.otf").face(weight=weight)
    assert refused.value.problems[0].source == SOURCE


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.booleans(), st.integers(0, 1500), st.binary(min_size=1, max_size=4))
def test_damage_gives_a_font_or_a_refusal(postscript, at, damage):
    data = variable(postscript)
    try:
        assert hb.Face(FontReader(data[:at] + damage + data[at + len(damage) :], SOURCE, "a").face()).glyph_count
    except Refusal as refused:
        assert refused.problems[0].source == SOURCE


def test_a_cache_converts_a_font_once():
    data, cache = saved(built(postscript=True), "woff2"), AssetCache()
    first, second = (FontReader(data, SOURCE, name, cache).face() for name in "ab")
    assert first is second


@pytest.mark.parametrize("coloured", [True, False])
def test_colours_that_are_dropped_get_a_warning_at_the_themes_line(coloured, tmp_path):
    font = built()
    if coloured:
        builder = FontBuilder(font=font)
        builder.setupCPAL([[(1, 0, 0, 1)]])
        builder.setupCOLR({"I": [("I", 0)]})
    (tmp_path / "Mine.ttf").write_bytes(saved(font))
    (tmp_path / "theme.yaml").write_text("title: I\nlook:\n  fonts:\n    heading: Mine.ttf\n")
    problems = Problems()
    load_theme(tmp_path / "theme.yaml", problems, draft=True)
    found = [(problem.severity, problem.source.line) for problem in problems if "colours of its own" in problem.message]
    assert found == [("warning", 4)] * coloured
