import pytest

from tests.theme.sample import PLAIN, RICH, ROWS, cast, edit, good, load

WHOLE = "title: 渡\ncharacters:\n" + "".join(f"  - {{for: {name}, name: 名{name}}}\n" for *_, name in ROWS)


def test_a_whole_translation_has_no_warning_and_its_own_places(tmp_path):
    theme = good(
        tmp_path, PLAIN + "author: Me\ntranslations: {zh-hans: zh.yaml}", {"zh.yaml": WHOLE}, language="ZH_HANS"
    )
    assert (theme.language, theme.languages, theme.title, theme.author) == ("zh-Hans", ("en", "zh-Hans"), "渡", "Me")
    name = theme.characters[1].name
    assert (name, name.source.file.endswith("zh.yaml"), name.source.line) == ("名Red 2", True, 4)


def test_what_is_left_out_stays_with_one_warning(tmp_path):
    theme, [problem] = load(tmp_path, RICH, language="de")
    assert (problem.severity, theme.title, theme.subtitle) == ("warning", "Fähre", "A Crossing")
    assert [character.name for character in theme.characters[:2]] == ["Rotes Ass", "Red 2"]
    assert (theme.words["counter"].gender, theme.rules.counter_start) == ("neuter", 8)


def test_translated_stats_are_still_found_by_their_original_names(tmp_path):
    scout = load(tmp_path, RICH, language="de")[0].backgrounds.choices[0]
    assert (scout.modifiers, [stat.name for stat in scout.keywords[0].stats]) == ((0, 2, -1), ["Grips", "Mumm"])
    assert [str(row.text) for row in scout.table.rows] == ["Früh", "Spät"]


def test_a_translated_word_does_not_keep_the_originals_plural(tmp_path):
    text = edit(RICH, "    title: Fähre", "    words: {turn: Strecke, ally: Hilfe}")
    words = load(tmp_path, text, language="de")[0].words
    assert (words["turn"].name, words["turn"].plural, words["turn"].forms, words["ally"].name) == (
        "Strecke",
        None,
        {},
        "Hilfe",
    )


def test_a_decks_own_names_can_be_translated(tmp_path):
    text = "title: T\nrules: {hand: 1, turns: 1, players: {max: 3}}\n"
    text += "deck: {ranks: [Low, Mid, High], suits: [Fire, Ice, Air]}\n"
    text += cast([(rank, suit, "X") for rank in ("Low", "Mid", "High") for suit in ("Fire", "Ice", "Air")], "suit")
    theme, _ = load(tmp_path, text + "translations: {fr: {deck: {ranks: [Bas], suits: [Feu]}}}", language="fr")
    assert (theme.characters[0].rank.name, theme.characters[0].suit.name, theme.characters[0].missing) == (
        "Bas",
        "Feu",
        False,
    )


def test_the_themes_own_language_may_be_asked_for(tmp_path):
    assert good(tmp_path, RICH, language="EN").title == "Ferry"


def test_an_unknown_language_lists_those_there_are(tmp_path):
    _, [problem] = load(tmp_path, RICH, language="fr")
    assert (problem.severity, problem.hint) == ("error", "its languages are: en, de")


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("title: Fähre", "rules: {hand: 4}", 'cannot change "rules"'),
        ("title: Fähre", "questionnaire: [A, B, C]", "3 entries here, but 2"),
        ("title: Fähre", "deck: {ranks: [A, B]}", "does not match"),
        ("for: Red A", "for: Red Ace", "no character called"),
        ("for: Red A, ", "", '"for" is missing'),
    ],
)
def test_a_translation_that_does_not_match_is_an_error(tmp_path, old, new, says):
    _, problems = load(tmp_path, edit(RICH, old, new), language="de")
    [error] = [problem for problem in problems if problem.severity == "error"]
    assert says in error.message
