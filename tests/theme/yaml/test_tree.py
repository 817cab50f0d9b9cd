import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from gbts_print.problems import Problems
from gbts_print.theme import limits
from gbts_print.theme.yaml.tree import parse

QUICK = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def read(text):
    problems = Problems()
    return parse(text, "t.yaml", problems), list(problems)


AS_TYPED = [
    "No", "Off", "1.10", "11:59", "0017", "Null", "2024-01-02", "Room #4", "#c0392b", "C# and F#", "Sun: Part Two",
    "Ends with:", "**Loud** and proud", "*sigh*", "*sigh", "*sigh [aside] now", "&c. and so on", "!Kung people",
    "@home", "%off", "`code`", "- a dash", "? what", ">9000", "[Link](http://example.org) here", "[Redacted] agent",
    "'Tis the season", "“Sun: Two, or three”", "Big, red, and loud", "Why? Nobody knows", r"art\new.png",
]  # fmt: skip


@pytest.mark.parametrize("words", AS_TYPED)
def test_a_value_stays_as_typed(words):
    assert read(f"a: {words}\nb: {words} # remark\n") == ({"a": words, "b": words}, [])
    if words != "Ends with:":
        assert read(f"a: {{b: {words}, c: {words}}}\n") == ({"a": {"b": words, "c": words}}, [])


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ('a: "Hello," she said', {"a": '"Hello," she said'}),
        ("a: {{ 7*7 }}", {"a": "{{ 7*7 }}"}),
        ("a: {name} wins", {"a": "{name} wins"}),
        (r'a: "art\goose.png \*"', {"a": r"art\goose.png \*"}),
        ("a:\n  #fff", {"a": "#fff"}),
        ("a: #remark\n  b: 1\n#c: 2\n#remark", {"a": {"b": "1"}}),
        ("a:\n  #- old\n  - new", {"a": ["new"]}),
        ("a: In room\n  #4 of the inn: really.", {"a": "In room #4 of the inn: really."}),
        ("- Ask: who waits?\n- Name one thing: what\n  is it?", ["Ask: who waits?", "Name one thing: what is it?"]),
        ("- Rank: A\n  Colour: red", [{"Rank": "A", "Colour": "red"}]),
        ("a:\n  Once upon a time: there\n  was a lamp.", {"a": "Once upon a time: there was a lamp."}),
        ("a: [#1, Room #4, “b, c”, (d, e), f: g]", {"a": ["#1", "Room #4", "“b, c”", "(d, e)", "f: g"]}),
        ("a: [\n  one, # remark\n  two,\n]", {"a": ["one", "two"]}),
        ('{"a": [1,\n2], "b":{"c":"d"}}', {"a": ["1", "2"], "b": {"c": "d"}}),
        ("a: >\n  one\n  two\n\n  three\nb: one\n\n  two", {"a": "one two\n\nthree\n", "b": "one\n\ntwo"}),
        ("a: |\n  # Heading\n  x #y: z\n  \ttab\n", {"a": "# Heading\nx #y: z\n\ttab\n"}),
        ("a:\n\xa0\xa0b:\xa0x\xa0y\n\xa0\xa0c:\tz\nd:\n-\te", {"a": {"b": "x\xa0y", "c": "z"}, "d": ["e"]}),
        ("\ufeff---\r\na: Rene\u0301e\r\n---\r\n", {"a": "Renée"}),
        ("a: &x {p: 1}\nb: *x\nc:\n  <<: *x\n  q: 2", {"a": {"p": "1"}, "b": {"p": "1"}, "c": {"p": "1", "q": "2"}}),
        ("a:\nb: # remark", {"a": "", "b": ""}),
        ("a: {b:, c:}", {"a": {"b": "", "c": ""}}),
        ("a:\n  b: 1\nc: {\n  d: 2,\n}", {"a": {"b": "1"}, "c": {"d": "2"}}),
        ("a:\n  b: 1\nc: 'one\n  d: two'", {"a": {"b": "1"}, "c": "one d: two"}),
        ("# nothing\n", ""),
        ("a: null\nb: ~\nc: 'null'\nd: !!str null\nnull: e", {"a": "", "b": "", "c": "null", "d": "null", "null": "e"}),
        ("- &x {p: 1}\n- &y {q: 2}\n- <<: [*x, *y]", [{"p": "1"}, {"q": "2"}, {"p": "1", "q": "2"}]),
        ('a: Sun: one\n\n  two\'s "end"', {"a": 'Sun: one\n\ntwo\'s "end"'}),
        ("a: one\u2028two\nb: |\n  x\u2028y\n", {"a": "one\n\ntwo", "b": "x\ny\n"}),
        ('{\n\t"a": "\\ud83d\\udc09\\r\\nb"\n}', {"a": "🐉\nb"}),
        ("a: >-\n  | x | y |\n\n  |---|---|\n\n  | 1 | 2 |", {"a": "| x | y |\n|---|---|\n| 1 | 2 |"}),
        ("a: It rains\n  - or so they say - all day.", {"a": "It rains - or so they say - all day."}),
        ("a: 3 # 3 is usual\nb: Lock  # 4\nc: The Ford # working title", {"a": "3", "b": "Lock", "c": "The Ford"}),
        ('a: "Ford" #draft\nb: |\n    text\n  # remark\nc: x', {"a": "Ford", "b": "text\n", "c": "x"}),
    ],
)
def test_what_can_mean_one_thing_is_read_so(text, tree):
    assert read(text) == (tree, [])


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("a: 'It's fine'", 1, 'a: "It\'s fine"'),
        ('a: "She said "no" twice"', 1, "a: 'She said \"no\" twice'"),
        ('a: "Unclosed\nb: "c"', 1, 'a: "Unclosed"'),
        ('a: "Room" #4', 1, 'a: "Room" # 4'),
        ("a: > Once upon", 1, '"> Once upon"'),
        ("a: {b: c\nd: e", 1, "a: {b: c}"),
        ("a: [b, c]]", 1, "a: [b, c]"),
        ("a: {hand:3}", 1, "a: {hand: 3}"),
        ("a:\n  hand:3", 2, "|   hand: 3"),
        ("a: 1\nname：鹅", 2, "| name: 鹅"),
        ("a: 1\nhand = 3", 2, "| hand: 3"),
        ("a:\n  b: 1\n\tc: 2", 3, "|   c: 2"),
        ("a:\n\u3000b: 1", 2, "full-width space"),
        ("- a: 1\n   b: 2", 2, "|   b: 2"),
        ("a:\n  - b: 1\n   c: 2", 3, "|     c: 2"),
        ("a:\n  - One?\n    - Two?", 3, "|   - Two?"),
        ("a:\n  - One\n  -Two", 3, "|   - Two"),
        ("a:\n  -b: 1\n    c: 2\n    d: 3\n  - b: 4", 2, "|   - b: 1"),
        ("a:\n  - b: 1\n\tc: 2\n\td: 3\n  - b: 4", 3, "|     c: 2"),
        ("a:\n\t- b\nc:\n\td: 1", 2, "|   - b"),
        ('a: "Wait," she said, "please."', 1, '| a: \'"Wait," she said, "please."\''),
        ("```yaml\na: 1\nb: 2", 1, "belongs to no key"),
        ("Title:My game\na: 1", 1, 'a key needs ": "'),
        ("a:\n  • One", 2, "|   - One"),
        ("- Who?\n  lines: 3", 2, "ask:"),
        ("a: |\nOnce upon\na time", 2, "|   Once upon"),
        ("a: |\n    First\n  # Second\n  Third", 3, "|     # Second"),
        ("a: |\n  One\n# Heading\n  Two", 4, "indent it and any # line"),
        ("a: Room # 4 of\n  the inn", 1, "comment in the middle"),
        ("a: Room\n  #old: x\n  the inn", 2, "comment in the middle"),
        ("a:\n  - b: 1\nc: 2\n    d: 3\n  - b: 4", 3, "|     c: 2"),
        ("a:\n  - b: 1\nc: 2\n  - b: 4\n    c: 5", 3, "|     c: 2"),
        ("a:\n  - b: 1\nc: |\n      Text\n    d: 3", 3, "|     c: |"),
        ("a:\n  - b: 1\n- b: 2\n    c: 3\n    d: 4\n  - b: 5", 3, "|   - b: 2"),
        ("a:\nb: 1\n  c: 2\n  d: 3", 2, "|   b: 1"),
        ("a:\n  b: 1\n   c: 2", 3, "|   c: 2"),
        ("a:\n  b: 1\n  c: 2\n    d: 3", 4, "|   d: 3"),
        ("a:\n- One\n - b: 1\n  c: 2", 3, "| - b: 1"),
        ("a:\nb: 1\n  c: 2", 2, "|   b: 1"),
        ("a: 1\n- b", 2, "a list goes under a key"),
        ("a: {b: c,\n  d: e}, f: g}", 2, "left over"),
        ("a: 1\n---\nb: 2", 2, "| # ---"),
        ("a: 1\nb: 2\na: 3", 3, "line 1"),
        ("a: 1\nb: x\x07", 2, "U+0007"),
        ("a: 1\nb: x\ufdd0", 2, "U+FDD0"),
        ('a: 1\nb: "\\uFDD0"', 2, "U+FDD0"),
        ("a: x\u2028y\nb: \U0001ffff", 2, "U+1FFFF"),
    ],
)
def test_what_could_mean_two_things_is_one_error_with_the_mended_line(text, line, says):
    _, [problem] = read(text)
    assert (problem.severity, problem.source.line) == ("error", line)
    assert says in str(problem)


def test_one_run_reports_every_mistake():
    tree, problems = read("a:3\nb: 'It's'\nc:\n\td: 1\ne: 1\ne: 2\n")
    assert sorted(problem.source.line for problem in problems) == [1, 2, 4, 6]
    assert (tree["a"], tree["c"]) == ("3", {"d": "1"})


def test_a_source_can_point_at_one_character_of_a_long_value():
    tree, _ = read("x: 1\nzed: |\n  one\n  two z\nb: #1 fizz\n")
    assert [(found.line, found.column) for found in (tree[key].source.find("z") for key in ("zed", "b"))] == [
        (4, 7),
        (5, 9),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 200}]\n" for n in range(1, 5)),
        f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]",
        "a: &a [*a]",
        "a: " + "[" * 500 + "]" * 500,
        "- " * 10_000,
        "- x\n" * (limits.YAML_VALUES + 1),
    ],
    ids=["aliases", "long alias", "circular", "brackets", "dashes", "values"],
)
def test_a_file_past_a_limit_is_refused(text):
    tree, [problem] = read(text)
    assert tree is None
    assert "limit" in problem.message


SIGNS = st.lists(st.sampled_from([*"#:-?,[]{}&*!|>'\"%@`\\ “”", " ", ": ", " #", "a", "Bb", "é"]), min_size=1).map(
    "".join
)
VALUES = st.lists(SIGNS | st.sampled_from(["\n", "\n\n", "some more words " * 3]), min_size=1, max_size=5).map("".join)


@QUICK
@given(SIGNS)
def test_no_word_of_any_value_is_lost_without_an_error(signs):
    words = f"{signs} word".strip()
    tree, problems = read(f"a: {words}\nb: 1\n")
    if not problems and "# " not in words and words not in ("null", "~"):
        assert tree == {"a": words, "b": "1"}


@QUICK
@given(st.dictionaries(st.sampled_from("abc"), VALUES | st.lists(VALUES, max_size=3), min_size=1), st.booleans())
def test_yaml_that_a_program_wrote_is_read_unchanged(tree, unicode):
    assert read(yaml.safe_dump(tree, allow_unicode=unicode)) == (tree, [])
