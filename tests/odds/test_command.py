import json

import pytest
from click.testing import CliRunner

from gbts_print.cli.odds import command
from gbts_print.problems import Refusal
from tests import games

CAST = "characters:\n" + "".join(
    f"  - {{rank: {rank}, colour: {colour}, name: {colour} {rank}}}\n"
    for colour in ("red", "black")
    for rank in range(1, 14)
)
ONE_TABLE = ("--players", "4")
ONE_ROW = (*ONE_TABLE, "--style", "random")


@pytest.fixture
def odds(tmp_path, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)

    def run(*options, theme="", few=("--games", "40")):
        (tmp_path / "theme.yaml").write_text(f"title: The Long Road\n{theme}\n{CAST}", encoding="utf-8")
        return CliRunner().invoke(command, [str(tmp_path), *few, *options], catch_exceptions=False)

    return run


def test_one_table_and_one_style_give_a_json_object(odds):
    found = json.loads(odds(*ONE_ROW, "--turns", "12", "--games", "500", "--json").stdout)
    assert (found["players"], found["style"], found["turns"], found["games"]) == (4, "random", 12, 500)
    assert found["success"] + found["bittersweet"] + found["failure"] == pytest.approx(1)
    assert found["counter_empty"] == pytest.approx(0.693, abs=0.07)
    assert found["companions_mean"] == pytest.approx(2.45, abs=0.2)
    assert found["by_length"][11]["success"] == found["success"]


def test_a_row_is_the_same_alone_as_in_the_whole_report(odds):
    rows = json.loads(odds("--json").stdout)
    assert [(row["players"], row["turns"]) for row in rows] == [(3, 9), (4, 8), (5, 10), (6, 12)] * 3
    assert json.loads(odds(*ONE_ROW, "--json").stdout) == rows[1]
    assert json.loads(odds(*ONE_ROW, "--json", "--seed", "1").stdout)["by_length"] != rows[1]["by_length"]


def test_the_theme_sets_the_rules(odds):
    theme = "counter: {name: Oil, start: 20}\nrules: {players: {min: 4, max: 4}, turns: 15}"
    found = json.loads(odds("--style", "random", "--json", theme=theme).stdout)
    assert (found["players"], found["turns"], found["counter_empty"]) == (4, 15, 0)


@pytest.mark.parametrize(("options", "bars"), [((), 4 + 12), (ONE_ROW, 1 + 20)])
def test_the_report_is_plain_ascii_that_fits_a_console(odds, options, bars):
    result = odds(*options)
    lines = result.stdout.splitlines()
    assert result.stdout.isascii() and "\x1b" not in result.stdout and result.stderr == ""
    assert max(map(len, lines)) < 80
    assert sum(len(cell) == 50 and set(cell) <= set("#+.") for line in lines for cell in line.split()) == bars
    assert "Margin of error" in result.stdout and "Not modelled" not in result.stdout


def test_a_word_typed_with_its_article_gives_the_same_report(odds):
    theme = "counter: {0}Light\nwords: {{narrator: {0}River, ally: {0}Stranger, companion: {0}bond}}"
    report = odds(*ONE_TABLE, theme=theme.format("the ")).stdout
    assert "The Stranger and the River play any card" in report
    assert report == odds(*ONE_TABLE, theme=theme.format("")).stdout


def test_a_role_with_a_proper_name_gets_no_article(odds):
    report = odds(*ONE_TABLE, theme="words: {ally: {name: Mara, forms: {the: Mara}}}").stdout
    assert "Mara and the narrator play any card" in report and "recruits Mara" in report


def test_a_name_keeps_its_own_capitals(odds):
    report = odds(*ONE_TABLE, theme="counter: iMana\nwords: {ally: {name: eVa, forms: {the: eVa}}}").stdout
    assert "eVa and the narrator" in report and "IMana" not in report


def test_the_report_uses_the_themes_words_and_keeps_its_columns(odds):
    theme = "counter: 信念之火\nwords: {turn: {name: jump, plural: jumps}, companion: bond, narrator: Void}"
    report = odds(*ONE_TABLE, theme=theme).stdout
    assert all(word in report for word in ("信念之火", "Jumps", "bond count", "the Void"))
    prose = report.lower().replace("  turns: {", "")
    assert not any(word in prose for word in ("counter", "turn", "companion", "narrator"))
    figures = next(part for part in report.split("\n\n") if "Bitter-" in part)
    assert len({len(line.encode("gb18030")) for line in figures.splitlines()}) == 1


def test_it_names_what_it_cannot_model(odds):
    theme = """
jokers: [{name: Eclipse, text: Swap hands., counter: -1}]
endings: {conditions: [mission, The lamp is still lit.]}
sections:
  - {title: Duels, text: Roll dice., replaces: resolution}
  - {title: Care, text: Be kind., replaces: safety}
"""
    report = " ".join(odds(*ONE_TABLE, "--story", "25", theme=theme).stdout.split())
    assert all(words in report for words in ('"Eclipse"', "ending condition 2", '"Duels"', "25% of games (--story)"))
    assert "Care" not in report and "weakness" not in report


@pytest.mark.parametrize("typed", ["75", "75%", "0.75", "0,75", " 75 % "])
def test_a_share_can_be_typed_in_any_usual_way(odds, typed):
    assert json.loads(odds(*ONE_ROW, "--weakness", typed, "--json").stdout)["assumptions"]["weakness"] == 0.75


@pytest.mark.parametrize(
    "typed",
    ["--games 0", "--games 1000001", "--turns 31", "--players 7", "--target 101", "--target nan", "--story often"],
)
def test_an_option_past_its_limit_is_wrong_usage(odds, typed):
    result = odds(*typed.split())
    assert result.exit_code == 2 and typed.split()[0] in result.stderr


def test_a_theme_with_a_mistake_is_refused(odds):
    with pytest.raises(Refusal, match="hnad"):
        odds(theme="rules: {hnad: 2}")


def test_the_verdict_comes_first_and_its_change_works_when_pasted(odds):
    report = odds(theme="rules: {hand: 4, players: {max: 4}}", few=()).stdout
    assert report.startswith("The Long Road is too easy:") and "Style" not in report
    turns = next(line.strip() for line in report.splitlines() if line.startswith("      turns:"))
    mended = odds(theme=f"rules: {{hand: 4, players: {{max: 4}}, {turns}}}", few=()).stdout
    assert mended.startswith("The Long Road is well tuned:") and "To mend" not in mended


def test_the_json_keeps_its_keys(odds):
    found = json.loads(odds(*ONE_ROW, "--json").stdout)
    figures = "turns success bittersweet failure counter_empty companions_mean margin companions_margin"
    rest = "games seed target target_in_reach best_turns assumptions not_modelled by_length"
    assert " ".join(found) == f"players style {figures} {rest}" and " ".join(found["by_length"][0]) == figures
    assert list(found["assumptions"]) == ["mission", "mission_if_empty", "weakness", "story"]


def test_the_report_names_no_mechanic_that_is_off(odds):
    report = odds(theme="rules: {match: bond, sacrifice: false, players: {max: 1}}").stdout
    assert "Average" in report and "moments" in report
    assert not any(word in report for word in ("sacrific", "companion", "recruits", "track", "1 players"))


def test_a_deck_of_the_designers_own_reaches_the_workers(tmp_path, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    ranks = [f"Step {number}" for number in range(12)]
    deck = {"ranks": ranks, "suits": [{"name": name, "colour": "red", "symbol": "*"} for name in ("Oak", "Elm", "Fir")]}
    games.write(tmp_path, games.theme(deck=deck, characters=games.cast(ranks, ["red"])))
    result = CliRunner().invoke(command, [str(tmp_path), *ONE_TABLE], catch_exceptions=False)
    assert result.stdout.startswith("The Long Ford is ")
