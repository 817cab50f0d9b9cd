import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbts_print.assets.cache import AssetCache
from gbts_print.folders import THEMES
from gbts_print.studio.store.lines import TextFile
from gbts_print.studio.store.slots import Slot, slot_at
from gbts_print.studio.store.yaml_file import YamlFile
from gbts_print.theme.starter import STARTER

# Each piece holds the keys listed beside it. Several are not standard YAML.
PIECES = [
    ("# My game\n", []),
    ("Title:   Sun: Part Two   # a better one later\n", ["title"]),
    ("subtitle: 'It''s here'\n", ["subtitle"]),
    ("tagline: **Loud** and clear\n", ["tagline"]),
    ("\n# Who\n", []),
    ('author: "Zoë 🌞"  # me\n', ["author"]),
    ("version:\n", ["version"]),
    ("premise: |  # the hook\n    A river.\n\n      A boat.\n", ["premise"]),
    ("\n", []),
    ("credits: >-\n  Thanks to\n  everyone.\n", ["credits"]),
    ("notice: Room #4 is shut.\n  It stays so.\n\n  Ask nobody.\n", ["notice"]),
    ("counter: Nerve  # short\n", ["counter/name", "counter/description"]),
    ("questionnaire:\n", []),
    ("- Who rows?\n", ["questionnaire/0/ask"]),
    ("# the weather\n", []),
    ("- ask: Rain: how much?\n", ["questionnaire/1/ask"]),
    ("  choices: [Fog,   'Snow']\n", ["questionnaire/1/choices/0", "questionnaire/1/choices/1"]),
    ("characters:\n", []),
    ("  - {rank: A, name: Moth, ally: }  # first\n", ["characters/0/name", "characters/0/ally", "characters/0/alt"]),
    ("  - rank: 2\n", []),
    ("    name: Cafe\u0301 #4\n", ["characters/1/name"]),
    ("", ["characters/1/description"]),
    ("look:\n\xa0\xa0colors:\n", []),
    ("    ink: #c0392b\n", ["look/colours/ink"]),
    ("", ["look/colours/accent"]),
    ("# The end", []),
]
ENCODINGS = [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (b"", "utf-16-le")]
ENCODINGS += [(codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")]
WORDS = [*"aé龙 \n\n#:-,[]{}&*!|>'\"%@`\\?~\t🌞“", "null", ": ", " #", "- ", "---", "No", "1.10", "word"]


def at(address):
    slot = Slot.top("theme.yaml")
    for step in address.split("/"):
        slot = slot.child(int(step) if step.isdigit() else step)
    return slot


def read(data):
    file = YamlFile(TextFile(data.encode() if isinstance(data, str) else data), "theme.yaml", AssetCache())
    assert file.tree is not None
    return file


def edited(file, address, value):
    return file.saying(at(address).written(file.tree, value))


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([(index, key) for index, (_, keys) in enumerate(PIECES) for key in keys]),
            st.lists(st.sampled_from(WORDS), max_size=8).map(lambda words: "".join(words).rstrip().lstrip("\n")),
        ),
        min_size=1,
        max_size=3,
        unique_by=lambda edit: edit[0][0],
    ),
    st.sampled_from(ENCODINGS),
    st.sampled_from(["\n", "\r\n"]),
)
def test_an_edit_reads_back_and_changes_no_byte_outside_its_own_lines(edits, encoding, ending):
    mark, codec = encoding
    pieces = [text.replace("\n", ending) for text, _ in PIECES]
    file = read(mark + "".join(pieces).encode(codec))
    for (index, address), value in edits:
        before, file = file, edited(file, address, value)
        assert (at(address).read(file.tree) or "").rstrip() == value
        others = (key for _, keys in PIECES for key in keys if key != address)
        assert all(at(key).read(file.tree) == at(key).read(before.tree) for key in others)
        comment = pieces[index].split(ending)[0].partition("  # ")[2]
        pieces[index] = None
        assert comment in file.file.text
    assert file.file.data.startswith(mark)
    rest, gap = file.file.data[len(mark) :].decode(codec), False
    assert "\n" not in rest.replace(ending, "")
    for piece in pieces:
        if piece and not (gap and piece == ending):
            assert gap or rest.startswith(piece)
            rest = rest[rest.index(piece) + len(piece) :]
        gap = piece is None or (gap and piece in ("", ending))
    assert not rest


@pytest.mark.parametrize(
    ("before", "address", "value", "after"),
    [
        ("title: A  # note\n", "title", "B: C", 'title: "B: C"  # note\n'),
        ("title: 'A'\n", "title", "It's", "title: 'It''s'\n"),
        ("title: A\n", "title", "null", 'title: "null"\n'),
        ("title: A # note\n", "title", "", 'title: "" # note\n'),
        ("title: A\nauthor: B", "subtitle", "C", "title: A\nsubtitle: C\nauthor: B"),
        ("premise: A # note\ntitle: B", "premise", "A\n\nB", "premise: | # note\n  A\n\n  B\ntitle: B"),
        ("premise: |-\n    A\n\n# x\n", "premise", "A \nB", "premise: |-\n    A \n    B\n\n# x\n"),
        ("premise: >\n  A\n  B\n", "premise", "C\n\nD", "premise: >\n  C\n\n  D\n"),
        ("premise: >\n  A\n", "premise", "- C\n\n- D", "premise: |\n  - C\n\n  - D\n"),
        ("title: A\n", "rules/players/min", "4", "title: A\nrules:\n  players:\n    min: 4\n"),
        ("title: A\n", "endings/success/text", "Home.", "title: A\nendings:\n  success: Home.\n"),
        ("title: A\nrules:\n  hand: 2\n", "rules/hand", None, "title: A\n"),
        ("rules: {hand: 2, turns: 9}\n", "rules/turns", None, "rules: {hand: 2}\n"),
        ("rules: {hand: 2, turns: 9}\n", "rules/hand", None, "rules: {turns: 9}\n"),
        ("rules: {}\n", "rules/hand", "2", "rules:\n  hand: 2\n"),
        ("rules: null\n", "rules/hand", "2", "rules:\n  hand: 2\n"),
        ("Rules:\n  Secret-Narrator: no\n", "rules/secret_narrator", "true", "Rules:\n  Secret-Narrator: true\n"),
        ("look: sun # x\n", "look/cover", "a.png", "look: # x\n  style: sun\n  cover: a.png\n"),
        ("questionnaire:\n  - A\n", "questionnaire/0/lines", "1", "questionnaire:\n  - ask: A\n    lines: 1\n"),
        ("questionnaire:\n- A\n\ntitle: B", "questionnaire/1", "", "questionnaire:\n- A\n-\n\ntitle: B"),
        ("questionnaire:\n- A\n# b\n- B\n- C\n", "questionnaire/1", None, "questionnaire:\n- A\n# b\n- C\n"),
        ("chapters: turn, setup\n", "chapters/2", "odds", "chapters: [turn, setup, odds]\n"),
        ("characters: # all\n  - rank: A\n", "characters", "cast.csv", "characters: cast.csv # all\n"),
        ("title: &t A\nsubtitle: *t\n", "title", "B", "title: &t B\nsubtitle: *t\n"),
        ("title: &t A\nsubtitle: *t\nauthor: *t", "subtitle", "B: C", 'title: &t A\nsubtitle: "B: C"\nauthor: *t'),
        (
            "jokers:\n- &a\n  name: A\n- <<: *a\n",
            "jokers/1/name",
            "B",
            "jokers:\n- &a\n  name: A\n- <<: *a\n  name: B\n",
        ),
        ("# Nothing yet\n", "title", "A", "# Nothing yet\ntitle: A\n"),
    ],
)
def test_an_edit_is_typed_as_a_person_would(before, address, value, after):
    assert edited(read(before), address, value).file.data.decode() == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("chapters: [a,  'b', c]", "chapters: [c,  a, 'b']"),
        (
            "chapters:\n  - a\n\n  - 'b'  # x\n\n  # about c\n  - c\n# end",
            "chapters:\n  # about c\n  - c\n\n  - a\n\n  - 'b'  # x\n# end",
        ),
    ],
)
def test_an_entry_moves_with_its_quotes_and_comments(before, after):
    file = read(before)
    first, second, third = file.tree["chapters"]
    assert edited(file, "chapters", [third, first, second]).file.text == after


def test_a_misspelt_key_belongs_to_no_field():
    tree, top = read("title: A\npremis: B\nrules:\n  hand: 2\n  hnad: 3\n").tree, Slot.top("theme.yaml")
    found = [slot_at(top, tree, line, 3) for line in (1, 2, 4, 5)]
    assert [slot and slot.address for slot in found] == [("title",), None, ("rules", "hand"), None]


def leaves(slot, value):
    children = list(slot.children(value))
    return [leaf for child, _, inner in children for leaf in leaves(child, inner)] if children else [(slot, value)]


@pytest.mark.parametrize("path", [STARTER, *sorted(THEMES.glob("*/theme.yaml"))], ids=lambda path: path.parent.name)
def test_every_value_of_a_bundled_game_is_found_by_its_line_and_can_be_rewritten(path):
    file, top = read(path.read_bytes()), Slot.top("theme.yaml")
    found = [(slot, value) for slot, value in leaves(top, file.tree) if hasattr(value, "source")]
    tree = file.tree
    for slot, value in found:
        assert slot_at(top, file.tree, value.source.line, value.source.column).address == slot.address
        tree = slot.written(tree, "new: words")
    new = file.saying(tree)
    assert len(found) > 30
    assert {slot.read(new.tree).strip() for slot, _ in found} == {"new: words"}
    comments = [line for line in file.file.lines if line.startswith("#")]
    assert [line for line in new.file.lines if line.startswith("#")] == comments
