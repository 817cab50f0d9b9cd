"""`gbts-print text`, and what becomes of the file that it writes."""

import re

import pytest
import yaml
from click.testing import CliRunner

from gbts_print.cli.text import command
from gbts_print.wording.printed import blocks_of, still_built_in
from tests.games import theme, write
from tests.wording.pages import Pages, pages


def export(folder, *options):
    result = CliRunner().invoke(command, [str(folder), *options], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def exported(folder, data, *options):
    write(folder, data)
    export(folder, *options)
    return folder / "text" / f"{data.get('language', 'en')}.yaml"


def reword(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize("language", ["en", "fr", "zh-Hans"])
def test_every_exported_sentence_prints_as_the_built_in_one_does(tmp_path, language):
    data = theme(language=language, title="2*3*4 {x}", rules={"match": "bond", "players": {"min": 1}})
    before, file = pages(tmp_path, data), exported(tmp_path, data)
    assert not re.search(r", (select|plural),", file.read_text("utf-8"))
    assert Pages(tmp_path / "theme.yaml").words == before.words
    # Without its record each passage is the designer's own, so the file itself is what prints.
    passages = yaml.safe_load(file.read_bytes())
    whole = {
        name: {key: text for key, text in section.items() if isinstance(text, str)}
        for name, section in passages.items()
    }
    file.with_suffix(".exported.yaml").unlink()
    after = pages(tmp_path, data, {f"text/{language}.yaml": yaml.safe_dump(whole, allow_unicode=True)})
    assert after.words == before.words and not any(problem.severity == "error" for problem in after.problems)


def test_only_what_this_game_prints_is_exported(tmp_path):
    chapters = ["premise", "setup", "turn", "resolution", "ending", "characters"]
    data = theme(rules={"sacrifice": False, "hand": 2}, words={"ally": "Guide"}, chapters=chapters)
    text = exported(tmp_path, data).read_text("utf-8").split("\n\n", 1)[1]
    assert "2. Shuffle the deck and deal **2 cards**" in text and "**The Guide plays a card**" in text
    assert re.findall(r"(?i)sacrific|background|omen\b|journal|†|^(?:example|rulings|script):", text, re.M) == []


def test_untouched_passages_follow_a_changed_rule_and_reworded_ones_warn(tmp_path):
    file = exported(tmp_path, theme())
    reword(file, "Draw back up to 3 whenever you play.", "Keep three leaves.")
    assert Pages(tmp_path / "theme.yaml").problems == []
    kit = pages(tmp_path, theme(rules={"hand": 4}))
    assert "deal 4 cards" in kit["rulebook"] and "Keep three leaves." in kit["mat"]
    (warning,) = kit.problems
    assert "mat.deck_hint" in warning.message and '"up to 3 whenever you" is now "up to 4' in warning.message
    assert "Keep three leaves." in warning.source.lines[0]

    old = file.read_bytes()
    export(tmp_path, "--update")
    kit = Pages(tmp_path / "theme.yaml")
    assert kit.problems == [] and "Keep three leaves." in kit["mat"] and "**4 cards**" in file.read_text("utf-8")
    assert file.with_name("en.yaml.1.old").read_bytes() == old


def test_an_update_keeps_rewording_that_no_longer_prints(tmp_path):
    file = exported(tmp_path, theme())
    reword(file, "do not hurry it", "light a candle")
    write(tmp_path, theme(rules={"sacrifice": False}))
    export(tmp_path, "--update")
    kit = pages(tmp_path, theme())
    assert "light a candle" in kit["rulebook"] and kit.problems == []


def test_one_way_of_saying_a_passage_can_be_reworded(tmp_path):
    reword(exported(tmp_path, theme()), "You have some Oil left.", "The lamp still burns.")
    mat = Pages(tmp_path / "theme.yaml")["mat"]
    assert "The lamp still burns." in mat and "You have Oil at 4 or more." in mat


@pytest.mark.parametrize("empty", ['""', "", "~"])
def test_an_empty_passage_prints_nothing(tmp_path, empty):
    text = f"turn:\n  advice: {empty}\nresolution:\n  aces: {empty}\nsummary:\n  suit: {empty}\nmat:\n"
    kit = pages(tmp_path, theme(), {"text/en.yaml": text})
    assert kit.problems == [] and not re.search("^(Stuck|Aces|Suit )", kit["rulebook"] + kit["mat"], re.M)
    assert "Value Higher" in kit["mat"]


def test_a_nested_passage_for_the_standard_game_works_and_warns_in_another(tmp_path):
    text = {"text/en.yaml": 'summary:\n  steps: "{Protagonist_the} {secret, select, yes {x} other {sacrifices}}."\n'}
    kit = pages(tmp_path, theme(), text)
    assert "The protagonist sacrifices." in kit["mat"] and kit.problems == []
    (warning,) = pages(tmp_path, theme(rules={"players": {"min": 2, "max": 2}}), text).problems
    assert "summary.steps may be worded for another shape" in warning.message


def test_the_passages_that_are_still_ours_can_be_listed(tmp_path):
    file = exported(tmp_path, theme())
    reword(file, "Shuffle these when the deck runs out.", "Spent leaves rest here.")
    reword(file, "Overlap them so that every corner shows.", "Overlap them so that every corner peeps.")
    reword(file, "Check value, then suit.", "Check number, then suit.")
    kit = Pages(tmp_path / "theme.yaml")
    ours = {each.key: each for each in still_built_in(kit.edition.composer.wording, blocks_of([kit.documents["mat"]]))}
    assert "mat.discards_hint" not in ours and "roles.text" not in ours
    assert ours["mat.deck_hint"].edited is None and ours["mat.deck_hint"].words == 8
    assert all(ours[key].edited.file.endswith("en.yaml") for key in ("mat.track_hint", "summary.steps"))


def test_a_new_language_is_translated_from_plain_sentences(tmp_path):
    file = exported(tmp_path, theme(language="pl"))
    reword(file, "deck: Deck", "deck: Talia")
    kit = Pages(tmp_path / "theme.yaml")
    assert "Talia" in kit["mat"] and kit.problems == []


def test_replacing_a_rules_chapter_names_what_still_teaches_the_old_rule(tmp_path):
    sections = [{"title": "Duels", "replaces": "resolution", "text": "Highest heart wins."}]
    (warning,) = pages(tmp_path, theme(sections=sections)).problems
    assert all(place in warning.message for place in ("the mat", "summary.value", "example chapter", "rulings chapter"))
    text = {"text/en.yaml": "summary:\n  value: Highest heart wins.\n  suit: ''\n"}
    assert pages(tmp_path, theme(sections=sections, chapters=["setup", "turn", "resolution"]), text).problems == []


@pytest.mark.parametrize(
    ("language", "words", "hint"),
    [
        ("de", {"turn": "der Törn"}, "plural"),
        ("de", {"ally": "Kontakt"}, "article"),
        ("fr", {"protagonist": "Soleil"}, "proper: true"),
        ("en", {"protagonist": "the Twins"}, "gender: plural"),
    ],
)
def test_a_word_that_cannot_be_inflected_is_asked_about_once(tmp_path, language, words, hint):
    (warning,) = pages(tmp_path, theme(language=language, counter={"name": "das Öl"}, words=words)).problems
    assert hint in warning.hint and next(iter(words.values())) in warning.source.lines[0]


@pytest.mark.parametrize(
    ("typed", "plural"),
    [
        ("die Etappe", "Etappen"),
        ("das Kapitel", "Kapitel"),
        ("die Wanderung", "Wanderungen"),
        ("der Rasttag", "Rasttage"),
    ],
)
def test_a_german_plural_follows_from_a_gender_and_an_ending(tmp_path, typed, plural):
    kit = pages(tmp_path, theme(language="de", counter={"name": "der Mut"}, words={"turn": typed}))
    assert kit.problems == [] and f"9 {plural} bei 3" in kit["rulebook"] and "Senkt den Mut um 1" in kit["rulebook"]


def test_what_an_earlier_release_exported_and_nobody_changed_follows_the_rules(tmp_path):
    old = "summary:\n  suit: The same as {ally_the}’s card? Win or lose, that card goes on {track_the}.\n"
    old += "mat:\n  track_hint: Overlap them so that every corner shows. Face down, they still count.\n  deck: Pile\n"
    kit = pages(tmp_path, theme(rules={"sacrifice": False}), {"text/en.yaml": old})
    assert "goes face up on" in kit["mat"] and "Face down" not in kit["mat"] and "Pile" in kit["mat"]
