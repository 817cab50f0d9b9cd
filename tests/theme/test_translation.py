import pytest

from gbts_print.document.picture_sizes import aspect
from gbts_print.theme.starter import start_theme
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


def test_art_is_shared_but_for_a_lettered_picture(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} 70"><rect width="9" height="9"/></svg>'
    files = {"en.svg": svg.format(50), "zh.svg": svg.format(49), "zh.yaml": WHOLE}
    text = PLAIN + "translations: {zh: zh.yaml}\nlook:\n  art:\n    logo: en.svg\n    spot: [en.svg, en.svg]\n"
    text += "    cover: {file: en.svg, finished: true}\n"
    _, [left] = load(tmp_path, text, files, language="zh")
    assert ("1 text stays" in left.message, "cover:" in left.source.lines[0]) == (True, True)

    files["zh.yaml"] += "look: {art: {cover: zh.svg, spot: [~, zh.svg]}}"
    art = good(tmp_path, text, files, language="zh").look.art
    widths = {name: round(70 * aspect(own.art)) for name, own in art.items()}
    assert (widths, art["cover"].finished) == ({"logo": 50, "spot-1": 50, "spot-2": 49, "cover": 49}, True)


def test_a_lone_files_copy_brings_the_art_and_chapters_of_every_language(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70"><rect width="9" height="9"/></svg>'
    text = PLAIN + "sections: [{file: lore.md}]\nlook: {art: {logo: {file: a.svg, low_ink: b.svg}}}\n"
    text += "translations: {de: {look: {art: {logo: c.svg}}, sections: [{file: de.md}]}}"
    files = dict.fromkeys(["a.svg", "b.svg", "c.svg", "d.svg", "unused.svg"], svg)
    load(tmp_path, "", files | {"game.yaml": text, "lore.md": "# Lore\n\n![A map](d.svg)", "de.md": "# Sagen\n\nAlt."})
    start_theme(tmp_path / "copy", tmp_path / "game.yaml")
    copied = {path.name for path in (tmp_path / "copy").iterdir()} - {"theme.yaml", "theme.schema.json"}
    assert copied == {"a.svg", "b.svg", "c.svg", "d.svg", "lore.md", "de.md"}
