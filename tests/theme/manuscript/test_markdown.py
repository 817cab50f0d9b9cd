import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbts_print.document.art import Glyph
from gbts_print.document.nodes import Paragraph, Text, walk
from gbts_print.problems import Problems, Source
from gbts_print.theme.manuscript.markdown import parse
from tests.theme.manuscript.sketch import sketch

SOURCE = Source("theme.yaml", 3, 1)
WORD = "\ufdd07\ufdd1"


def load(path, embedded):
    return Glyph(embedded.decode() if embedded else path, path.source)


def read(typed, **options):
    problems = Problems()
    prose = parse(Text(typed, SOURCE), problems, **options)
    assert not list(problems)
    return prose.blocks


def read_lines(typed):
    """The blocks and the problems of a text that is a whole file."""
    problems = Problems()
    prose = parse(Text(typed, Source("lore.md", 1, 1, lines=tuple(typed.split("\n")))), problems, load)
    return prose.blocks, list(problems)


AS_TYPED = [
    "Ask <name> if R&D says score<difficulty or {{ 7*7 }}.",
    "<script>_x</script> <ADDRESS UNKNOWN> <the Stranger> <A friend> <source>",
    "- 1 Hope",
    "100%% sure, 50% or 60%, &nothing; x == y == z, 2^3^4, ~5 or ~10",
    "{name} {#4} and {.5} and {a: b}",
    "{{ ''.__class__.__mro__ }} {# note #}",
    "[Narrator]: Hello",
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
        ("### A\n\ntext\n##### B #\n### C ###", "h1‹A›¶text¶h2‹B›¶h1‹C›"),
        ("A\n===\nB\n---\nc\nd\n---\n* * *", "h1‹A›¶h2‹B›¶c d¶scene-break‹›¶scene-break‹›"),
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
        ("|a|b|\n|-|-|\n|1|2|3|\n|4\nafter", "head‹a¦b¦›row‹1¦2¦3›row‹4¦¦›¶after"),
        ("Roll:\na | b\n--|--\n`x|y` | *1* \\| 2", "Roll:¶head‹a¦b›row‹c‹x|y›¦i‹1› | 2›"),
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
        ("---\nlayout: page\ntags:\n  - a\n---\nEels", "Eels"),
        ("---\n---\nEels", "Eels"),
        ('+++\ntitle = "A"\n+++\nEels', "Eels"),
        ("```metadata\ntitle: A\n```\n\n```css\np {}\n```\nEels", "Eels"),
        ("---\nNo front matter\n\n---", "scene-break‹›¶No front matter¶scene-break‹›"),
        ("a <!-- b --> c <!-- d\n\n# e\n--> f", "a c f"),
        ("a  <!-- b -->\nc", "a c"),
        ("<!--\n```\n-->\na %%b\n\nc%% d {% comment %}e{% endcomment %}", "a d"),
        ("[//]: # (a)\n[comment]: <> (b)\nc", "c"),
        ("|a|\n|-|\n<!-- |b| -->\n|c|", "head‹a›row‹c›"),
        ("`<!-- a -->` \\<!-- b\n```\n<!-- c -->\n```", "c‹<!-- a -->› <!-- b¶c‹<!-- c -->›"),
        ("- ```\n  a\n  ```\n\n<!-- b -->", "•‹c‹a››"),
        ("## **Night** {#1.-night's}\na ^b1c2\n{: .note }\n\n^list", "h1‹Night›¶a"),
        ("* Contents\n{:toc}\n\n[TOC]\n\na", "a"),
    ],
)
def test_notes_to_self_and_to_programs_never_print(typed, expected):
    assert sketch(read(typed)) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("a&nbsp;&amp; &mdash; &#65;&#x42; &lt;b&gt; &#xFDD0;", "a\xa0& — AB <b>"),
        ("<b>a</b><i>b</i> <s>c</s> ~~d~~ <u>e</u>", "b‹a›i‹b› s‹c› s‹d› u‹e›"),
        ("H~2~O 2^nd^ x<sup>2</sup> ==a== [b]{.underline}", "Hsub‹2›O 2super‹nd› xsuper‹2› b‹a› u‹b›"),
        ("**a****b** ___c___ **d:** *e*’s", "b‹ab› b‹i‹c›› b‹d:› i‹e›’s"),
        ("a<br>b<BR/>\nc</br></br>d", "a\nb\nc\n\nd"),
        ("<b>a\n\nb</b> c", "b‹a›¶b‹b› c"),
        ('<div class="wide">\n## A\n- b\n- c\n</div>\nd', "h1‹A›¶•‹b›•‹c›¶d"),
        ('<center>a</center>\n<p align="right">b', "centre‹a›¶right‹b›"),
        ('<ol type="a" start="2"><li>a<li>b</ol>', "b.‹a›c.‹b›"),
        ("<details>\n<summary>A</summary>\n\nb\n</details>", "callout‹callout.title‹A›¶b›"),
        ("<aside>\n💡 a\n\n</aside>", "callout‹💡 a›"),
        (
            "<table>\n  <tr><th>a<th>b\n  <tr><td rowspan=2>c<td>*d*\n  <tr><td>e\n</table>",
            "head‹a¦b›row‹c¦i‹d››row‹c¦e›",
        ),
        ("<table><tr><td colspan=2>A</td></tr><tr><td>b</td><td>c</td></tr></table>", "table.title‹A›¶row‹b¦c›"),
        ("| | |\n|-|-|\n|a<br>b|[[c\\|d]]|", "row‹a\nb¦place:c‹d››"),
        ("> |a|\n> |-|\n> |b|\n> ___\n> c", "quote‹head‹a›row‹b›¶rule‹›¶c›"),
        ("- [ ] a\n- [x] b\n- c\n\n1. [ ] d", "☐‹a›☑‹b›•‹c›¶1.‹☐ d›"),
        ("- 1 Hope\n+ 2 Faith", "- 1 Hope + 2 Faith"),
        ("- 1 rope\n- 2 lamps", "•‹1 rope›•‹2 lamps›"),
        ("**Gear**\n- Rope", "b‹Gear›¶•‹Rope›"),
        ("Then:\n3. a\n4. b", "Then:¶3.‹a›4.‹b›"),
        ("> 300 years ago\n> it rained", "quote‹300 years ago it rained›"),
        ("##A\n##\xa0B\n-\xa0c", "h1‹A›¶h1‹B›¶•‹c›"),
        ("> [!map|wide] A\nb\nc", "callout‹callout.title‹A›¶b c›"),
        ("**AC**  :: 16\n**HP** :: 9", "b‹AC› 16¶b‹HP› 9"),
        ("a) one\nb) two", "a) one¶b) two"),
        ("<pre><code>  *a* &lt;\n\n b</code></pre>\nc", "c‹  *a* <\n\n b›¶c"),
        ('a<span style="display: none">b</span>', "a"),
        ("[**Night\t3**](#night)", "place:#night‹b‹Night››"),
        ("[a]({{ site.baseurl }}/b) [c]({% link d.md %})", "place:/b‹a› place:d.md‹c›"),
        ("| Set apart |\n| :---- |", "callout‹Set apart›"),
        ("Term\n: Its meaning", "Term¶definition‹Its meaning›"),
        ("```text\n#..#\n```\n~~~\n a\n~~~", "c‹#..#›¶c‹ a›"),
        ("a\n\n~~~\n\nb\n\n~~~\n\nc", "a¶~~~¶b¶~~~¶c"),
        ("    +--+\n    |a   b|\n    +--+", "c‹+--+\n|a   b|\n+--+›"),
        ("a[^x] b^[c *d*]\n\n[^x]: e\n\n    f", "anote‹e¶f› bnote‹c i‹d››"),
        ("a[^1]\n\n[^1]: b[^2]\n[^2]: c[^1]", "anote‹b (c)›"),
        ("> [!NOTE]\n> a", "callout‹callout.title‹callout:note‹Note››¶a›"),
        ("> [!faq]- Why *so*\n> a", "callout‹callout.title‹Why i‹so››¶a›"),
        ("> [!house-rule]\n> a", "callout‹callout.title‹House rule›¶a›"),
        ("> [!QUOTE]\n> a\n>\n> — B", "epigraph‹a¶epigraph.source‹— B››"),
        ("> [!quote] B\n> a", "epigraph‹a¶epigraph.source‹B››"),
        ("::: columns\na\n::: tip Try\nb\n:::\n:::\n\\page\nc", "columns‹a¶callout‹callout.title‹Try›¶b››¶page¶c"),
        ("{{descriptive,wide\na\n:\nb\n}}\n\\column\nc", "callout‹a¶b›¶c"),
        ("[a](#b) [c](d%20e.md#f) [[G#H]] [[I|j]]", "place:#b‹a› place:d e.md#f‹c› place:G#H‹G › H› place:I‹j›"),
        ("[a][b]\n\n[b]: rules", "place:rules‹a›"),
        ("https://x.org/a\\_b me@x.org.", "https://x.org/a_b‹https://x.org/a_b› mailto:me@x.org‹me@x.org›."),
        ('<a href="javascript:x">a</a>', "a"),
        ("![A](card:QH) ![](card:2S)", "drawn-cards‹card:QH‹A› card:2S‹››"),
    ],
)
def test_reads_what_other_programs_write(typed, expected):
    assert sketch(read(typed)) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ('![The *map*](art/my map.png "North")', "column‹art/my map.png: The map¶caption‹North››"),
        (r"![](art\_a%20b.png)", r"column‹art\_a b.png: ›"),
        ("Pay ![](art/coin.svg) or ![](icon:sea-goose).", "Pay icon‹coin› or icon‹sea goose›."),
        ("# A ![x](a.png) B", "h1‹A icon‹x› B›"),
        ("# **![x](a.png)**", "column‹a.png: x›"),
        ("![x](a.png)\nWords", "column‹a.png: x›¶Words"),
        ("[![x](a.png)](https://x.org)", "column‹a.png: x›¶https://x.org‹x.org›"),
        ("![x](a.png){width=3cm}\n\n![y](a.png){ width=50% .right }", "column 30mm‹a.png: x›¶right 50%‹a.png: y›"),
        ("Some ![x](a.png){.left} words", "left‹a.png: x›¶Some words"),
        ("![x](a.png){.page}\n![y](a.png){: .spread}", "page‹a.png: x›¶spread‹a.png: y›"),
        ('<img src="a.png" width="96" align="left">', "left 25mm‹a.png: ›"),
        ("![[my map.png|192]]\n\n![x|96](a.png)", "column 51mm‹my map.png: ›¶column 25mm‹a.png: x›"),
        ('<figure><img src="a.png"><figcaption><i>A</i></figcaption></figure>', "column‹a.png: ¶caption‹i‹A›››"),
        (
            "![][image1]\n\n[image1]: <data:image/png;base64,ZWVscw>\n[image2]: <data:image/png;base64,AAAA>",
            "column‹eels: ›",
        ),
    ],
)
def test_pictures(typed, expected):
    assert sketch(read(typed, picture=load)) == expected


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("<b>Never closed", "<b> is never closed"),
        ("Stray </i>", "</i> closes nothing"),
        (r"Roll $2 \times 3$", "a formula"),
        ("{% include rules.md %}", "template tag"),
        ("!!! note", "admonition"),
        ("A :crow: calls", "emoji"),
        ('<iframe src="a"></iframe>', "web page"),
        ("A bell[^9]", "no footnote [^9]"),
        ("[^9]: Unused", "nothing refers"),
        ("![[Other page]]", "inside another"),
        ("![](a.png){width=wide}", "not a size"),
        ("![](a.png){.rigth}", ".rigth"),
        ("<style>p {}</style>", "style sheet"),
    ],
)
def test_markup_that_does_nothing_gets_a_warning_at_its_line(typed, cause):
    _, [problem] = read_lines(f"---\na: b\n---\n<!-- one\ntwo -->\n\n- a\n- b\n\n{typed}\n\nThe end.")
    assert (problem.severity, problem.source.line, problem.source.lines) == ("warning", 10, (typed,))
    assert cause in problem.message


def test_a_comment_that_never_ends_is_an_error_and_prints_nothing():
    blocks, [problem] = read_lines("Eels.\n\nMore <!-- the miller did it")
    assert (blocks, problem.severity, problem.source.line, problem.source.column) == ((), "error", 3, 6)


def test_spans_know_their_lines():
    blocks, _ = read_lines("<!--\n-->\n# A\n\none\ntwo **three**\n\n|x|\n|-|\n|y|")
    spans = [span for block in walk(blocks) if isinstance(block, Paragraph) for span in block.spans]
    assert [(span.text, span.source.line) for span in spans] == [
        ("A", 3),
        ("one two ", 5),
        ("three", 6),
        ("x", 8),
        ("y", 10),
    ]
    assert spans[1].source.find("two").line == 6


def test_spans_know_their_lines_in_a_value_that_yaml_folded():
    source = Source("theme.yaml", 7, 3, lines=("  one two", "  three", "", "  four five"))
    blocks = parse(Text("one two three\n\nfour five", source), Problems()).blocks
    assert [block.spans[0].source.line for block in blocks] == [7, 10]


def test_a_picture_that_cannot_be_loaded_stays_as_typed():
    assert sketch(read("![map](a.png)", picture=lambda *_: None)) == "![map](a.png)"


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


MARKUP = [
    *"*_~^=[]<>|#-+\\!\"' \t\n",
    "\n\n",
    "**",
    "`a`",
    "\n- ",
    "\n  - ",
    "\n> ",
    "\n|-|-|\n",
    "\n2. ",
    "鹅",
    "\n---\n",
]
TAGS = [
    f"<{end}{name}>" for name in ("b", "div", "table", "tr", "td", "ul", "li", "details", "h2") for end in ("", "/")
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*MARKUP, *TAGS, *["word"] * 20, "http://word"]), max_size=30))
def test_no_word_is_lost(parts):
    typed = "".join(part.replace("word", f"w{index}w ") for index, part in enumerate(parts)).replace("[[", "[ [")
    blocks = parse(Text(typed, SOURCE), Problems()).blocks
    spans = [span for block in walk(blocks) if isinstance(block, Paragraph) for span in block.spans]
    printed, meant = (re.findall(r"w\d+w", text) for text in ("".join(span.text for span in spans), typed))
    # As in a browser, words in a table but in none of its cells move above it.
    assert sorted(printed) == sorted(meant) if "<table>" in parts else printed == meant
    assert all(span.text and "\r" not in span.text for span in spans)
    assert all(span.link.startswith("http://") for span in spans if span.link)
