import re

import pytest

from gbts_print.wording import catalogue
from gbts_print.wording.messages import placeholders
from tests.games import TAROT_RANKS, build, cast, theme

OTHERS = [language for language in catalogue.bundled_languages() if language != "en"]
TERM = re.compile(
    r"(?i)(counter|protagonist|ally|narrator|track|turn|companion|character|adversary|sacrifice)(_(?!card|name|value)\w+)?"
)


def sentences(messages):
    return {key: text for key, text in messages.items() if catalogue.is_passage(key)}


def test_five_languages_are_bundled():
    assert OTHERS == ["de", "es", "fr", "zh-Hans"]


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("table", ["group", "alone"])
def test_a_translation_has_every_passage_and_prints_every_value(language, table):
    bundled = catalogue.Catalogue()
    theirs, english = (sentences(catalogue.for_table(bundled.messages(tag), table)) for tag in (language, "en"))
    assert theirs.keys() == english.keys()
    assert "model-written" in catalogue.export(language).decode()[:400]
    for key, text in english.items():
        wanted = {name for name in placeholders(text).printed if not TERM.fullmatch(name)}
        assert wanted <= placeholders(theirs[key]).names, key


@pytest.mark.parametrize("language", OTHERS)
def test_a_translation_passes_the_checks_that_a_designers_own_would(tmp_path, language):
    data = theme(language=language, deck="tarot", characters=cast(TAROT_RANKS), jokers=[{"name": "J", "text": "T"}])
    data["counter"]["gender"] = "masculine"
    built = build(tmp_path, "all", data=data, files={f"text/{language}.yaml": catalogue.export(language)})
    assert built.problems == []
    for pdf in built.pdfs.values():
        assert not re.search(r"[{}]|\*\*|protagonist\b|narrator\b", pdf.text) and pdf.faults() == []


@pytest.mark.parametrize(("tag", "file"), [("fr-CA", "fr"), ("zh", "zh-Hans"), ("zh-CN", "zh-Hans"), ("zh-Hant", None)])
def test_a_regional_tag_finds_its_language(tag, file):
    found = catalogue.bundled_folder(tag)
    assert (found and found.stem) == file


def test_untranslated_text_is_english_with_one_warning(tmp_path):
    built = build(
        tmp_path, "mat", "reference", data=theme(language="pl"), files={"text/pl.yaml": "mat:\n  deck: Talia"}
    )
    (warning,) = built.problems
    assert "pl.yaml" in warning.hint and "language: pl" in warning.source.lines[0]
    assert "Talia" in built.pdf("mat") and "Discards" in built.pdf("mat")


def test_a_designer_can_reword_with_plurals_and_apostrophes(tmp_path):
    text = "mat:\n  deck_hint: Take l'{counter} and {hand, plural, one {a leaf} other {# leaves}}.\n"
    assert "Take l'Oil and 3 leaves." in build(tmp_path, "mat", files={"text/en.yaml": text}).pdf()


@pytest.mark.parametrize(
    ("line", "message", "hint"),
    [
        ("  deck_hint: Draw {hnad}", "no placeholder {hnad}", '"hand"'),
        ("  deck_hint: Draw {hand", "braces", "needs its }"),
        ("  deck_hint: Draw {hand, plural, one {a}}", "braces", "other"),
        ("  deck_hint: Draw {counter, plural, other {a}}", "wrong kind", "number"),
        ("  deck_hint: Draw {hand, number, ::scale/1E999999999}", "unknown kind", "plural, select"),
        ("  dekc: Pile", 'no built-in text "mat.dekc"', '"mat.deck"'),
    ],
)
def test_a_mistake_in_the_designers_text_is_an_error_at_its_line(tmp_path, line, message, hint):
    error, shown = build(tmp_path, "mat", files={"text/en.yaml": f"mat:\n{line}\n"}).error
    assert shown == line and message in error.message and hint in error.hint


def test_a_form_that_the_rule_would_get_wrong_can_be_given(tmp_path):
    words = {
        "protagonist": {"name": "Mara", "forms": {"the": "Mara"}},
        "companion": {"name": "goose", "plural": "geese"},
    }
    pdf = build(tmp_path, "rulebook", data=theme(words=words)).pdf()
    assert "The more geese" in pdf and "its main character: Mara." in pdf
