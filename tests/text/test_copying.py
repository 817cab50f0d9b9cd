"""Text as a reader copies and searches it, spaces and all."""

import re
from collections import Counter

import pytest

from gbts_print.folders import THEMES
from tests.games import Build, laid_out, theme

GOLDENS = {
    "spaced": ('tracking="0.3" caps="yes"', "Clean Water, AVATAR and a waffle"),
    "sharp s": ('tracking="0.1" caps="yes"', "Die große Straße"),
    "hyphenated": (
        'width="32" align="justify" hyphenate="yes"',
        "Every companion acknowledged an extraordinarily well-remembered responsibility for the other companions here.",
    ),
    "hyphen typed": ('width="26"', "a much-too-well-known half-remembered ferry-lamp story"),
    "address": ('width="22"', "see abcdefghijklmnopqrstuvwxyzabcdefghijklmnop now"),
    "quotes": ("", 'She said "it\'s the ﬁnal oﬃce" twice'),
}


@pytest.mark.parametrize(("attributes", "text"), GOLDENS.values(), ids=GOLDENS)
def test_both_readers_give_the_words_as_typed(tmp_path, need, attributes, text):
    pdf = laid_out(tmp_path, f"<box {attributes}>{{{{ game.premise }}}}</box>", theme(premise=text)).pdf()
    expected = text.replace("ﬁ", "fi").replace("ﬃ", "ffi")
    for found in (pdf.text, pdf.poppler_text(need("pdftotext"))):
        assert found.replace("ﬁ", "fi").replace("ﬃ", "ffi").startswith(expected + " ")


def test_a_search_finds_every_word_of_a_whole_book(need):
    pdf = Build(THEMES / "clean-water" / "theme.yaml", "rulebook").pdf()
    assert any(re.search("[a-z]-$", line) for line in pdf.printed_lines)
    ours, theirs = (Counter(re.findall("[A-Za-z]+", text)) for text in (pdf.text, pdf.poppler_text(need("pdftotext"))))
    assert ours == theirs
    assert not re.search(r"\b[B-HJ-Zb-z] [a-z] [a-z]\b", pdf.text)
    assert "\ufffe" not in "".join(page.get_textpage().get_text_range() for page in pdf.pages)
