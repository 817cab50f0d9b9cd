"""Letters as each language, and each designer's font, should show them."""

from io import BytesIO

import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

from gbts_print.folders import FONTS
from tests.games import laid_out, theme


def picture(folder, text, attributes="", files=None, **keys):
    xml = f'<box size="30" {attributes}>{{{{ game.premise }}}}</box>'
    return laid_out(folder, xml, theme(premise=text, **keys), files).pdf().picture(0).crop((0, 0, 400, 90)).tobytes()


def font(name, text, empty=""):
    cut = TTFont(FONTS / name / "regular.ttf")
    subsetter = subset.Subsetter()
    subsetter.populate(text=text)
    subsetter.subset(cut)
    for character in empty:
        cut["glyf"][cut.getBestCmap()[ord(character)]] = Glyph()
    cut.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("language", "typed", "shown"),
    [
        ("de", "Die große Straße", "DIE GROSSE STRASSE"),
        ("tr", "Gizli ılık", "GİZLİ ILIK"),
        ("en", "Gizli", "GIZLI"),
        ("el", "Οδός ή Μάιος", "ΟΔΟΣ Ή ΜΑΪΟΣ"),
    ],
)
def test_capitals_follow_the_language(tmp_path, language, typed, shown):
    assert picture(tmp_path, typed, 'caps="yes"', language=language) == picture(tmp_path, shown, language=language)


def test_english_that_stands_in_for_turkish_keeps_its_own_capitals(tmp_path):
    xml = '<p size="30" caps="yes">{{ t("labels.time") }}</p>'
    english, turkish = (laid_out(tmp_path, xml, theme(language=tag)).pdf().picture(0) for tag in ("en", "tr"))
    assert english.crop((0, 0, 400, 90)) == turkish.crop((0, 0, 400, 90))


def test_text_is_shaped_in_its_language(tmp_path):
    assert picture(tmp_path, "бгдпт", 'italic="yes"', language="sr") != picture(
        tmp_path, "бгдпт", 'italic="yes"', language="ru"
    )


@pytest.mark.parametrize(("language", "text"), [("ja", "骨の海"), ("zh-Hant", "骨"), ("zh-TW", "骨"), ("en", "骨の海")])
def test_simplified_letterforms_never_stand_in_for_others(tmp_path, language, text):
    xml = "<h1>{{ game.premise }}</h1>"
    error, line = laid_out(tmp_path, xml, theme(premise=text, language=language)).error
    assert "Simplified" in error.message and "font" in error.hint and text in line
    data = theme(premise=text, language=language, look={"fonts": {"body": "own.ttf"}})
    pdf = laid_out(tmp_path, xml, data, {"own.ttf": font("ma-shan-zheng", "骨海")}).pdf()
    assert "MaShanZheng" in pdf.letters[0][0].font


def test_an_empty_glyph_counts_as_missing_and_the_designer_is_told(tmp_path):
    data = theme(premise="Señor Sol", look={"fonts": {"heading": "own.ttf"}})
    built = laid_out(tmp_path, "<h1>{{ game.premise }}</h1>", data, {"own.ttf": font("oxanium", "Señor l", empty="ñ")})
    letters = built.pdf().letters[0]
    assert letters[2].box[2] - letters[2].box[0] > 5
    assert ["Oxanium" in letter.font for letter in letters[:8]] == [False] * 5 + [True] * 3
    (warning,) = built.problems
    assert 'no "ñ"' in warning.message and "Oxanium" in warning.message and "Señor" in warning.source.lines[0]


def test_a_designers_heading_font_is_slanted_or_emboldened_only_when_they_ask(tmp_path):
    own = {"files": {"own.ttf": font("oxanium", "Ford")}, "look": {"fonts": {"heading": "own.ttf"}}}
    plain = picture(tmp_path, "Ford", 'font="heading"', **own)
    assert picture(tmp_path, "Ford", 'font="heading" bold="yes" italic="yes"', **own) == plain
    assert plain not in (picture(tmp_path, text, 'font="heading"', **own) for text in ("*Ford*", "**Ford**"))
