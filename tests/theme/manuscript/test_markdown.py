import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbts_print.document.art import Glyph
from gbts_print.document.nodes import Box, Listing, Paragraph, Picture, Table, Text, walk
from gbts_print.problems import Problems, Source
from gbts_print.theme.manuscript.markdown import parse

SOURCE = Source("theme.yaml", 3, 1)
WORD = "\ufdd07\ufdd1"


def read(typed, **options):
    problems = Problems()
    prose = parse(Text(typed, SOURCE), problems, **options)
    assert not list(problems)
    return prose.blocks


def sketch_span(span):
    text = span.text
    for mark, on in [("c", span.code), ("i", span.italic), ("b", span.bold), ("paper", span.paper_only)]:
        text = f"{mark}‹{text}›" if on else text
    return f"{span.link}‹{text}›" if span.link else text


def sketch(blocks):
    """A tree in one line: blocks parted by ¶, and each voice or container as name‹content›."""
    parts = []
    for block in blocks:
        match block:
            case Paragraph():
                words = "".join(map(sketch_span, block.spans))
                parts.append(f"h{block.level}‹{words}›" if block.level else words)
            case Listing():
                parts.append("".join(f"{item.marker}‹{sketch(item.blocks)}›" for item in block.items))
            case Table():
                rows = ("¦".join(sketch(cell.blocks) for cell in row) for row in (block.head, *block.rows))
                parts.append("".join(f"row‹{row}›" for row in rows))
            case Box():
                parts.append(f"{block.style.name}‹{sketch(block.blocks)}›")
            case Picture():
                parts.append(f"{block.style.name}‹{block.art.text}: {block.alt}›")
    return "¶".join(parts)


def load(path):
    return Glyph(path, path.source)


AS_TYPED = [
    "Ask <name> if R&D says score<difficulty or {{ 7*7 }}.",
    "<b>bold</b> &amp; &copy; &#65; <!-- note --> <script>_x</script>",
    "<div>",
    '<a href="_x_">',
    "{{ ''.__class__.__mro__ }} {% if _a_ %} {# note #}",
    "[Narrator]: Hello",
    '[note]: https://example.com "never used"',
    "1984. It rained",
    "-",
    "*",
    "7.",
    "+ 2 Faith",
    "-1 Faith",
    "#4 is open",
    "#",
    "# of players: 3",
    ">",
    ">= 3 wins",
    "> 5 wins",
    ">:(",
    "~~~ The End ~~~",
    "===",
    r"C:\Users\_me\*.png and C:\My Games\[old]\.config",
    r"\\server\share\_art",
    r"..\..\art\#1",
    "C:\\games\\",
    "2*3*4 and 2 * 3 * 4 and 2**3**4",
    "a*b*c, d6*2 + d8*3, (a+b)*(c+d)*(e+f)",
    "攻击*2，防御*3",
    "Spieler*innen und Leser*innen",
    "f**k and sh**t",
    "*.png or *.jpg",
    "a 5* inn and a 4* inn",
    "snake_case_name and x.__len__",
    "____",
    "I am ____ of ____.",
    'Name:___, "__" and "__", (_) or (_)',
    "我叫__，来自__。",
    "[click](javascript:alert(1))",
    "[click](JaVaScRiPt:alert(1)) <javascript:alert(1)> [a](data:text/html,x) [b](file:///c) [c](//host)",
    "[setup](#setup) and [notes](notes.md)",
    "Roll [2d6](or more) [x] [ ] a[1][2]",
    "![map](map.png)",
    "either | or",
    "a ` tick",
    f"{WORD}_{WORD}_{WORD}",
]


@pytest.mark.parametrize("typed", AS_TYPED)
def test_prints_as_typed(typed):
    assert sketch(read(typed)) == typed
    assert sketch(read(f"*So*:\n\n{typed}\n")) == f"i‹So›:¶{typed}"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", ""),
        (" \n\t\n", ""),
        ("one\r\ntwo\r\n\r\n\r\nthree  four", "one two¶three four"),
        ("    Indented\n\tlines\n\n        stay *prose*", "Indented lines¶stay i‹prose›"),
        ("one  \ntwo\\\nthree", "one\ntwo\nthree"),
        ("in C:\\games\\\nnow", "in C:\\games\\ now"),
        ("*a* _b_ **c** __d__ ***e*** `*f*`", "i‹a› i‹b› b‹c› b‹d› b‹i‹e›› c‹*f*›"),
        ("*a **b** c* **_d_** _**e**_", "i‹a ›b‹i‹b››i‹ c› b‹i‹d›› b‹i‹e››"),
        ('*"Go!"* (*3 turns*) **Note:**this **(a)**, _"so"_', 'i‹"Go!"› (i‹3 turns›) b‹Note:›this b‹(a)›, i‹"so"›'),
        ("***b** c* 甲*乙**丙**丁* **a*", "b‹i‹b››i‹ c› 甲i‹乙›b‹i‹丙››i‹丁› *i‹a›"),
        ("*un*done, un**believ**able, *2*3*", "i‹un›done, unb‹believ›able, i‹2*3›"),
        (r"\*a\* 1\. \# \\ \a", r"*a* 1. # \ \a"),
        (r"**C:\art\_old**", r"b‹C:\art\_old›"),
        ("**注意：**不要说**“好”**吧，*真的*。", "b‹注意：›不要说b‹“好”›吧，i‹真的›。"),
        ("抽**3**张，**信念**、**同伴**。", "抽b‹3›张，b‹信念›、b‹同伴›。"),
        ("她赶着\n鹅，\n“去”\nA\nです\nね", "她赶着鹅，“去” A ですね"),
        ("她\n**赶着**\n鹅", "她b‹赶着›鹅"),
        ("한국\n말", "한국 말"),
        (f"**{WORD}**'s *{WORD}*s _{WORD}_ 在**{WORD}**中", f"b‹{WORD}›'s i‹{WORD}›s i‹{WORD}› 在b‹{WORD}›中"),
        ("### A\n\ntext\n##### B #\n### C ###", "h1‹A›¶text¶h2‹B #›¶h1‹C›"),
        ("A\n===\nB\n---\nc\nd\n---\n* * *", "h1‹A›¶h2‹B›¶c d¶rule‹›¶rule‹›"),
        ("- a\n* b\n  more\nlazy\n\n• c\n\nafter", "•‹a›•‹b more lazy›•‹c›¶after"),
        ("1. a\n5. b\n9. c", "1.‹a›5.‹b›9.‹c›"),
        ("1) a\n1) b\n1) c", "1)‹a›2)‹b›3)‹c›"),
        ("1.\n2.", "1.‹\xa0›2.‹\xa0›"),
        ("1. a\n  - b\n\t\t- c\n2. d\n\n   e\n- f", "1.‹a¶•‹b¶•‹c›››2.‹d¶e›¶•‹f›"),
        ("Bring:\n    - a\n    - b", "Bring:¶•‹a›•‹b›"),
        ("Bring:\n- a", "Bring:¶•‹a›"),
        ("It fell in\n12. Then the sun\n- tired - slept", "It fell in 12. Then the sun - tired - slept"),
        ("> a\nb\n> > c\n\n> - d", "quote‹a b¶quote‹c››¶quote‹•‹d››"),
        ("first\n> quoted\n1984. last", "first¶quote‹quoted 1984. last›"),
        ("```read aloud\n  *a*\n\nb\n```\nc", "c‹read aloud\n  *a*\n\nb›¶c"),
        ("|a|b|\n|-|-|\n|1|2|3|\n|4\nafter", "row‹a¦b¦›row‹1¦2¦3›row‹4¦¦›¶after"),
        ("Roll:\na | b\n--|--\n`x|y` | *1* \\| 2", "Roll:¶row‹a¦b›row‹c‹x|y›¦i‹1› | 2›"),
        ("[a *b*](https://x.org/p/)", "https://x.org/p/‹a ›https://x.org/p/‹i‹b››paper‹ (x.org/p)›"),
        ("[x.org](https://www.x.org/)", "https://www.x.org/‹x.org›"),
        ('[a](<HTTP://x.org/é_(b)> "Hi")', "http://x.org/%C3%A9_(b)‹a›paper‹ (x.org/é_(b))› (Hi)"),
        ("[me](mailto:a@x.org) <b@x.org>", "mailto:a@x.org‹me›paper‹ (a@x.org)› mailto:b@x.org‹b@x.org›"),
        ("(see https://x.org/_a_/b?c&copy;=1).", "(see https://x.org/_a_/b?c&copy;=1‹https://x.org/_a_/b?c&copy;=1›)."),
        ("见www.x.org。**http://y.org**", "见https://www.x.org‹www.x.org›。http://y.org‹b‹http://y.org››"),
        ("[a][1]\n\n[1]: https://x.org", "https://x.org‹a›paper‹ (x.org)›"),
        ("[](https://x.org)", "https://x.org‹x.org›"),
    ],
)
def test_reads_what_was_meant(typed, expected):
    assert sketch(read(typed)) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ('a ![The *map*](art/my map.png "North") b', "a¶figure‹art/my map.png: The map›¶i‹North›¶b"),
        (r"![](art\_a%20b.png)", r"figure‹art\_a b.png: ›"),
        ("# A ![x](a.png) B", "h1‹A B›¶figure‹a.png: x›"),
        ("[![x](a.png)](https://x.org)", "figure‹a.png: x›¶https://x.org‹x.org›"),
    ],
)
def test_pictures(typed, expected):
    assert sketch(read(typed, picture=load)) == expected


def test_a_picture_that_cannot_be_loaded_stays_as_typed():
    assert sketch(read("![map](a.png)", picture=lambda path: None)) == "![map](a.png)"


def test_anchors_are_links_on_request():
    assert sketch(read("[set-up](#setup)", anchors=True)) == "#setup‹set-up›"


def test_styles_and_sources():
    blocks = list(walk(read("# h\np\n\n|a|b|c|d|\n|-|:-|:-:|-:|\n\n```\nx\n```\n> q\n\n- i")))
    paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
    assert [block.style.name for block in paragraphs] == ["", "p", *["cell"] * 4, "code", "p", "p"]
    assert [cell.style.align for cell in blocks[2].head] == [None, "left", "centre", "right"]
    assert {span.source for block in paragraphs for span in block.spans} == {SOURCE}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("> " * 5000 + "a", "nested"), ("- " * 5000 + "a", "nested"), ("|a" * 21 + "\n|-|", "21 columns")],
    ids=["quotes", "lists", "columns"],
)
def test_limits(typed, cause):
    problems = Problems()
    parse(Text(typed, SOURCE), problems)
    [problem] = problems
    assert (problem.severity, problem.source) == ("error", SOURCE)
    assert cause in problem.message


def test_plain_text_does_not_import_mistune():
    script = """
import sys
from gbts_print.theme.manuscript.markdown import *
parse(Text("A well-fed goose (age 3) [sic].\\n\\nRoom #4!", None), Problems())
sys.exit("mistune" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


MARKUP = [*"*_`[]()<>|#-+\\!\"':= \t\n", "\n\n", "**", "```", "](", "]: ", "\n- ", "\n> ", "\n|-|-|\n", "\n2. ", "鹅"]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from([*MARKUP, *["word"] * 10, "http://word"]), max_size=30))
def test_no_word_is_lost_or_moved(parts):
    typed = "".join(part.replace("word", f"w{index}w") for index, part in enumerate(parts))
    blocks = parse(Text(typed, SOURCE), Problems()).blocks
    spans = [span for block in walk(blocks) if isinstance(block, Paragraph) for span in block.spans]
    assert re.findall(r"w\d+w", "".join(span.text for span in spans)) == re.findall(r"w\d+w", typed)
    assert all(span.text and "\r" not in span.text for span in spans)
    assert all(span.link.startswith("http://") for span in spans if span.link)
