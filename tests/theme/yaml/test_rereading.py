"""A file that is read again after an edit gives what a first reading of it would."""

import random

import pytest

from gbts_print.assets.cache import AssetCache
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.spreadsheet import rows
from gbts_print.theme.yaml.rereading import remembered_tree
from gbts_print.theme.yaml.tree import parse
from tests.theme.sample import PLAIN, RICH
from tests.theme.spreadsheet.test_spreadsheets import TABLE, as_csv
from tests.theme.test_mutations import mutated

LISTS = """\
title: T
questionnaire:
- Who: me?
- ask: Why
  choices: [a, b]

# Remark
- 'Tis so
jokers:
  - name: null
    text: |
      One

      two
  - name: B
    text: >-
      Three
  - {name: C, text: D}
blurb: Last"""
LINES = [
    "",
    "# note",
    "  more words",
    "      more",
    "- New",
    "  - name: N",
    "    alt: A",
    "author: Ada",
    "author: &a x",
]


def edited(text, chance):
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    lines[at : at + 1] = chance.choice(
        [[f"{lines[at]} so"], [lines[at], chance.choice(LINES)], [lines[at]] * 2, [], [mutated(lines[at], chance)]]
    )
    return "\n".join(lines)


def in_full(node):
    if isinstance(node, dict):
        return node.source, [(in_full(key), in_full(value)) for key, value in node.items()]
    if isinstance(node, list):
        return node.source, list(map(in_full, node))
    return node is not None and (type(node), node, node.source, node.typed.source if hasattr(node, "typed") else None)


@pytest.mark.parametrize("first", [LISTS, PLAIN, RICH[:2500]], ids=["lists", "plain", "rich"])
def test_after_any_run_of_edits_the_tree_its_places_and_its_problems_are_those_of_a_first_reading(first):
    chance, cache, sound, shared = random.Random(first), AssetCache(), first, 0
    for step in range(160):
        sound = sound if step % 20 else first
        before = remembered_tree(sound, "t.yaml", Problems(), cache)
        text, warm, cold = edited(sound, chance), Problems(), Problems()
        tree = remembered_tree(text, "t.yaml", warm, cache)
        assert (in_full(tree), list(warm)) == (in_full(parse(text, "t.yaml", cold)), list(cold)), (sound, text)
        if not cold.failed and isinstance(tree, dict) and isinstance(before, dict):
            sound, shared = text, shared + any(value is before.get(key) for key, value in tree.items())
    assert shared > 25


def test_only_the_entry_that_changed_is_read_again():
    cache = AssetCache()
    old, new = (remembered_tree(text, "t", Problems(), cache) for text in (LISTS, LISTS.replace("Three", "Four")))
    assert [one is other for one, other in zip(old["jokers"], new["jokers"], strict=True)] == [True, False, True]
    assert (new["jokers"][1]["text"], new["questionnaire"] is old["questionnaire"]) == ("Four", True)


def test_a_theme_that_is_loaded_again_is_the_same_as_at_a_first_loading(tmp_path):
    chance, cache, sound, path = random.Random(1), AssetCache(), PLAIN, tmp_path / "theme.yaml"
    for _ in range(30):
        path.write_text(text := edited(sound, chance), "utf-8")
        for draft in (True, False):
            warm, cold = Problems(), Problems()
            theme = load_theme(path, warm, draft=draft, files=ThemeFiles(tmp_path, cache))
            assert (repr(theme), list(warm)) == (repr(load_theme(path, cold, draft=draft)), list(cold)), text
        sound = sound if cold.failed else text


def test_a_spreadsheet_is_opened_again_only_when_it_has_changed(tmp_path, monkeypatch):
    opened, read, cache = [], rows.read_delimited, AssetCache()
    monkeypatch.setattr(rows, "read_delimited", lambda data, *rest: opened.append(data) or read(data, *rest))

    def first_name(title, sheet):
        (tmp_path / "theme.yaml").write_text(f"title: {title}\ncharacters: c.csv\n")
        (tmp_path / "c.csv").write_text(sheet, "utf-8")
        return load_theme(tmp_path / "theme.yaml", Problems(), files=ThemeFiles(tmp_path, cache)).characters[0].name

    name = first_name("One", sheet := as_csv(TABLE))
    assert (first_name("Two", sheet), len(opened)) == (name, 1)
    assert first_name("Two", sheet.replace(name, "Heron")) == "Heron"
