"""Mending gives standard YAML, and means nothing that PyYAML does not."""

import random
import re

import pytest
import yaml

from gbts_print.folders import TEMPLATES, THEMES
from gbts_print.problems import Problems
from gbts_print.theme.yaml.standard import mend
from gbts_print.theme.yaml.tree import parse
from tests.theme.sample import PLAIN, RICH, edit, good, only_error
from tests.theme.test_mutations import mutated
from tests.theme.yaml.test_tree import read


def standard_yaml(text, file, problems, settle=None):
    with problems.gathering():
        mended = mend(text, file, problems, settle)
    return None if problems.failed else mended.text


DOUBTS = [
    ("a: The Ford #working title", 1, "The Ford #working title", "The Ford"),
    ("a: #secret", 1, "#secret", ""),
    ("a: One\n  #spoiler it sinks", 2, "One #spoiler it sinks", "One"),
    ("a: One #todo\n  two", 1, "One #todo two", "One two"),
    ("a: Lock # 4, friend", 1, "Lock", "Lock # 4, friend"),
    ("a: Press the # key", 1, "Press the", "Press the # key"),
    (
        "a: Play {n, plural, other {# turns in # days}}",
        1,
        "Play {n, plural, other {# turns in",
        "Play {n, plural, other {# turns in # days}}",
    ),
    ("a:\n  ## One\n  Text", 2, "Text", "## One\nText\n"),
    ("a:\n  # The Weir\n\n  Text", 2, "Text", "# The Weir\n\nText\n"),
    ("a: ## One", 1, "", "## One\n"),
    ("a: &win The lamp is lit", 1, "&win The lamp is lit", "The lamp is lit"),
    (
        "a:\n  Bring these\n  - a torch\n  - a map",
        3,
        "Bring these - a torch - a map",
        "Bring these\n- a torch\n- a map\n",
    ),
    ("a:\n  1. Draw\n  2. Play", 3, "1. Draw 2. Play", "1. Draw\n2. Play\n"),
    ("a: Bring:\n  - a bag\n    - with food", 2, "Bring:\n- a bag\n  - with food\n", "Bring: - a bag - with food"),
    ("a: >\n  - one\n  - two", 3, "- one - two\n", "- one\n- two\n"),
    ("a:\n  | x | y |\n  |---|---|", 3, "| x | y |\n|---|---|\n", "| x | y | |---|---|"),
    ("a: [\n  one #old\n  ]", 2, ["one #old"], ["one"]),
]


@pytest.mark.parametrize(("text", "line", "first", "second"), DOUBTS)
def test_a_line_with_two_meanings_is_an_error_that_shows_both(text, line, first, second):
    text += "\nz: 1\n"
    _, [problem] = read(text)
    assert (problem.severity, problem.source.line) == ("error", line)
    for settle, meaning in (((), first), ({line}, second)):
        settled = standard_yaml(text, "t.yaml", Problems(), settle)
        assert read(settled) == ({"a": meaning, "z": "1"}, [])
        assert yaml.load(settled, yaml.BaseLoader) == {"a": meaning, "z": "1"}
        assert all(f"| {new}" in problem.hint for new in settled.splitlines() if new not in text.splitlines())


def test_the_text_and_games_that_designers_copy_are_standard_already():
    for file in [*TEMPLATES.glob("text/*/*.yaml"), *TEMPLATES.glob("starter/*.yaml"), *THEMES.glob("*/*.yaml")]:
        assert standard_yaml(text := file.read_text("utf-8"), file.name, Problems()) == text, file


def test_only_what_needs_it_is_changed():
    typed = "# Mine\ntitle: Sun: Two  # so far\nlook:\n  accent: #c0392b\n  # old: red\nask: {a: Big, bad, b: No}\n"
    assert standard_yaml(typed, "t.yaml", Problems()) == (
        '# Mine\ntitle: "Sun: Two"  # so far\nlook:\n  accent: "#c0392b"\n  # old: red\nask: {a: "Big, bad", b: No}\n'
    )


def test_a_place_is_where_it_was_typed_however_much_was_mended_before_it():
    tree, _ = read("a: x: y\n\n  z\nb: {c: Big, bad, d: Why?, e: here}\n")
    assert (tree["b"]["e"].source.line, tree["b"]["e"].source.column, tree["b"]["e"].source.length) == (4, 30, 4)


def test_null_leaves_out_what_is_optional_and_is_a_word_elsewhere(tmp_path):
    more = "subtitle: null\nversion: ~\njokers: null\nwords: {ally: ~}\n"
    more += "questionnaire: [{ask: Wie oft, choices: [null, eins]}]\n"
    theme = good(tmp_path, edit(PLAIN, "Red A", "null") + more)
    assert (theme.subtitle, theme.version, theme.jokers, theme.words) == (None, None, (), {})
    assert (theme.characters[0].name, theme.questions[0].choices) == ("null", ("null", "eins"))


def test_any_key_that_loses_its_indent_is_an_error_on_its_own_line(tmp_path):
    lines = PLAIN.split("\n")
    for index in range(5, 11):
        problem = only_error(tmp_path, "\n".join([*lines[:index], lines[index].lstrip(), *lines[index + 1 :]]))
        assert problem.source.line == index + 1
        assert f"| {lines[index]}" in problem.hint


def test_a_tagline_past_the_limit_is_refused_before_it_is_set(tmp_path):
    assert "the limit is 10,000" in only_error(tmp_path, f"{PLAIN}tagline: {'word ' * 20_000}").message


def same(tree):
    """But for what the docs state: null is nothing, and an empty line is a paragraph."""
    if isinstance(tree, dict):
        merged = same(tree["<<"]) if isinstance(tree.get("<<"), dict) else {}
        return merged | {str(key): same(value) for key, value in tree.items() if not (key == "<<" and merged)}
    if isinstance(tree, list):
        return list(map(same, tree))
    return "" if tree in ("null", "~", None) else re.sub(r"\n+", "\n", tree)


def test_whatever_is_read_is_what_pyyaml_reads_in_the_mended_text():
    chance, held = random.Random(1), 0
    for _ in range(400):
        text, problems = mutated(RICH[: RICH.index("characters:\n")], chance), Problems()
        standard, tree = standard_yaml(text, "t.yaml", problems), parse(text, "t.yaml", problems)
        if not problems.failed:
            held += 1
            assert same(tree) == same(yaml.load(standard, yaml.BaseLoader)), text
            assert standard_yaml(standard, "t.yaml", Problems()) == standard, text
    assert held > 100


PIECES = [
    *"#:-?,[]{}&*!|>'\"%@`\\ ",
    ": ",
    " #",
    "\n",
    "\n\n",
    "\n- ",
    "\n| a | b |",
    "lamp ",
    "The ford. ",
    "é鹅🐉",
    "1. ",
    "No",
]


def any_tree(chance, depth=0):
    if depth < 3 and (not depth or chance.random() < 0.4):
        children = [any_tree(chance, depth + 1) for _ in range(chance.randint(1, 3))]
        children += children[:1] * chance.randint(0, 1)  # Dumped as an alias.
        return (
            children
            if depth and chance.random() < 0.5
            else dict(zip(["name", "b_c", "3", "z"], children, strict=False))
        )
    return "".join(chance.choices(PIECES, [1] * (len(PIECES) - 5) + [20, 8, 2, 1, 1], k=chance.randint(0, 30)))


def test_standard_yaml_in_any_style_is_read_as_pyyaml_reads_it_and_left_unchanged():
    chance, refused = random.Random(2), 0
    for _ in range(600):
        style = {
            "default_flow_style": chance.choice([False, None, True]),
            "default_style": chance.choice([None, None, "|", ">", "'", '"']),
            "width": chance.choice([30, 80]),
            "indent": chance.choice([2, 4]),
            "allow_unicode": chance.random() < 0.5,
            "explicit_start": chance.random() < 0.5,
        }
        text = yaml.safe_dump(data := any_tree(chance), **style)
        tree, problems = read(text)
        if problems:
            refused += 1
            assert all("run together" in problem.message for problem in problems), text
        else:
            assert same(tree) == same(data), text
            assert standard_yaml(text, "t.yaml", Problems()) == text
    assert refused < 6
