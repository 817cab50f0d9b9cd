import re

import pymupdf
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gbts_print.document.look import Family
from gbts_print.folders import FONTS
from gbts_print.text.cache import TextCache
from gbts_print.text.line_ends import Measure
from gbts_print.text.quotes import curled
from gbts_print.text.shaping import Voice
from gbts_print.text.words import Pen
from tests.games import build, laid_out, theme, write
from tests.pdfs import MM

PROSE = "The extraordinarily conscientious ferryman acknowledged an unquestionable responsibility for travellers. "


def printed(tmp_path, text, attributes=""):
    return laid_out(tmp_path, f"<box {attributes}>{{{{ game.premise }}}}</box>", theme(premise=text)).pdf()


def lines(pdf):
    return [line.strip() for line in pdf.printed_lines if line.strip() and "Guided by" not in line]


@pytest.mark.parametrize(
    "text",
    [
        "The official waffle fluffs AVATAR",
        "Łucja Dvořák, Nguyễn, Δέλτα и Жар",
        "龙飞凤舞，她赶着四十只鹅。",
        "7♠ ♥ ⚀ ☐ and a 🐉 and ❤️",
        '"It\'s 5\'10" tall," she said',
        "q̈ and x̣́ and ǰ",
        "<x> & {{ 7*7 }} {% raw %} (a\\b)",
    ],
)
def test_text_copies_out_as_typed(tmp_path, text):
    pdf = printed(tmp_path, text)
    assert text in pdf
    assert pdf.faults() == []


def test_a_joined_emoji_is_one_picture_and_all_of_its_characters(tmp_path):
    pdf = printed(tmp_path, "👩‍👩‍👧", 'size="40"')
    assert "👩‍👩‍👧" in pdf
    assert len({letter.box for letter in pdf.letters[0] if letter.size == 40}) == 1


def test_letters_are_kerned_and_ligated(tmp_path):
    a, v, f, i, *_ = printed(tmp_path, "AV fi", 'size="40"').letters[0]
    assert v.box[0] < a.box[2] - 2
    assert f.box == i.box


def test_justified_lines_reach_the_margin_and_hyphenate(tmp_path):
    pdf = printed(tmp_path, PROSE * 12, 'width="70" align="justify" hyphenate="yes"')
    blocks = pymupdf.open(stream=pdf.data)[0].get_text("dict", flags=pymupdf.TEXT_IGNORE_ACTUALTEXT)["blocks"]
    ends = [line["bbox"][2] for block in blocks for line in block["lines"] if line["spans"][0]["size"] > 7]
    assert sum(end > max(ends) - 4 for end in ends) > 0.7 * len(lines(pdf))
    hyphenated = [line.endswith("-") for line in lines(pdf)]
    assert any(hyphenated)
    assert [True] * 3 not in [hyphenated[at : at + 3] for at in range(len(hyphenated))]
    assert (PROSE * 12).strip() in pdf.text


def test_a_typed_soft_hyphen_is_where_a_word_breaks(tmp_path):
    assert lines(printed(tmp_path, "Zzzzzzzzzz\u00adyyyyyyyyyy", 'width="25"'))[1] == "yyyyyyyyyy"


@pytest.mark.parametrize(
    ("language", "word", "width", "parts"),
    [
        ("en-GB", "responsibility", 17, ["responsib-", "ility"]),
        ("de", "Gefährtinnen", 17, ["Gefährtin-", "nen"]),
        ("hu", "visszavonhatatlan", 9, ["visz-", "sza-"]),
    ],
)
def test_a_word_is_hyphenated_as_its_language_has_it_and_copies_out_whole(tmp_path, language, word, width, parts):
    data = theme(premise=word, language=language)
    pdf = laid_out(tmp_path, f'<box width="{width}">{{{{ game.premise }}}}</box>', data).pdf()
    assert lines(pdf)[:2] == parts
    assert pdf.text.startswith(word + " ")


def test_breaks_that_are_chosen_together_are_more_even_than_those_chosen_one_by_one():
    cache, text = (
        TextCache(),
        "Tell of the ford, and of who is waiting there for you with a lantern and a question. " * 9,
    )
    pen = Pen(cache.typeface(Voice((Family(FONTS / "alegreya" / "regular.ttf"),), "en")), 10, "ink")

    def looseness(justify, width):
        set_lines, _ = cache.lines(((text.strip(), pen, False),), Measure(width, 10, justify, False, "en"), False)
        return sum(((width - line.width) / (len(line.phrases[0][1]) - 1)) ** 4 for line in set_lines[:-2])

    together, one_by_one = ([looseness(justify, width) for width in range(150, 320, 10)] for justify in (True, False))
    assert sum(together) < 0.6 * sum(one_by_one)


def test_chinese_lines_keep_punctuation_with_its_words(tmp_path):
    text = "她赶着鹅（四十只），谁也不让路。他问：“去哪儿？”" * 12
    for width in (31, 40, 52):
        found = lines(printed(tmp_path, text, f'width="{width}"'))
        assert len(found) > 10
        assert not [line for line in found if line[0] in "，。）：？”" or line[-1] in "（“"]


def test_a_word_wider_than_its_column_is_broken_and_whole(tmp_path):
    word = "Xq" * 200
    pdf = printed(tmp_path, word, 'width="30"')
    assert word in pdf
    assert pdf.faults() == []


WORDS = {
    **{word: word for word in ("a", "responsibility", "waffle", "Nguyễn", "Δέλτα", "7♠", "龙飞，（鹅）。", "Xq" * 60)},
    "un**believ**able,": "unbelievable,",
    "`--back-offset`": "--back-offset",
    "[extraordinarily](https://example.org)": "extraordinarily(example.org)",
    "soft\u00adhyphen": "softhyphen",
    "end  \nagain": "endagain",
}


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    words=st.lists(st.sampled_from(list(WORDS)), min_size=1, max_size=30),
    width=st.integers(10, 90),
    align=st.sampled_from(["left", "justify", "centre"]),
)
def test_however_lines_are_broken_every_letter_is_printed_inside_its_box(tmp_path, words, width, align):
    pdf = printed(tmp_path, " ".join(words), f'width="{width}" align="{align}" hyphenate="yes"')
    letters = [letter for page in pdf.letters for letter in page if letter.size > 7]
    found = "".join(letter.text for letter in letters)
    assert re.sub("[-\u00ad]", "", found) == "".join(WORDS[word] for word in words).replace("-", "")
    assert max(letter.box[2] for letter in letters) - min(letter.box[0] for letter in letters) < width * MM + 2


def test_a_word_in_two_voices_is_hyphenated_as_one(tmp_path):
    first, second = lines(printed(tmp_path, "**extra**ordinarily", 'width="20"'))
    assert first.startswith("extraor") and first.endswith("-") and first[:-1] + second == "extraordinarily"


@pytest.mark.parametrize(
    ("text", "message"),
    [("Goose \U00013000", "U+13000"), ("\ufff9", "U+FFF9"), ("שלום", "right-to-left"), ("مرحبا", "right-to-left")],
)
def test_text_that_cannot_be_set_is_an_error_at_its_own_line(tmp_path, text, message):
    source = "premise: |\n  A first line.\n\n  Then " + text + " here.\n"
    whole = write(tmp_path, theme()).read_text("utf-8") + source
    error, line = build(tmp_path, "rulebook", data=whole).error
    assert message in error.message
    assert line == f"  Then {text} here."


@pytest.mark.parametrize(
    ("typed", "language", "shown"),
    [
        ("\"Don't,\" she said, 'the dogs' bowl'", "en", "“Don’t,” she said, ‘the dogs’ bowl’"),
        ("'tis the '90s; 5'10\" tall", "en", "’tis the ’90s; 5'10\" tall"),
        ('"Geh", sagt\'s', "de", "„Geh“, sagt’s"),
        ('"Va", dit l\'un', "fr", "«Va», dit l’un"),
        ('他说"好"。', "zh-Hans", "他说“好”。"),
    ],
)
def test_quotes_are_curled_for_the_language(typed, language, shown):
    assert curled(typed, language) == shown
