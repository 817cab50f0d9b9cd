"""A designer's own layouts: what they can do, and what they are told when they go wrong."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gbts_print.document import properties
from gbts_print.folders import TEMPLATES
from gbts_print.markup import inline, vocabulary
from gbts_print.markup.loader import bundled_layouts
from gbts_print.markup.sandbox import View
from tests.games import CREDIT, build, laid_out, theme

REFERENCE = (Path(__file__).parents[2] / "docs/layouts.md").read_text("utf-8")
EXTENDS = '{% extends "base/mat.xml.j2" %}\n'


def mat(tmp_path, layout):
    return build(tmp_path, "mat", files={"templates/mat.xml.j2": layout})


def test_the_examples_in_the_reference_build(tmp_path):
    examples = dict(re.findall(r"```jinja\n\{# (templates/\S+) #\}\n(.*?)```", REFERENCE, re.DOTALL))
    built = build(tmp_path, "mat", "reference", files=examples)
    assert len(examples) == 2 and built.problems == []
    assert "Rumours" in built.pdf("mat") and "Discards" in built.pdf("mat")
    assert "Walker 13x1" in built.pdf("reference") and "Who do you meet?" not in built.pdf("reference")


def test_the_reference_names_every_element_property_view_and_block():
    def fields(view):
        return [*view.__struct_fields__, *(name for child in view.__subclasses__() for name in fields(child))]

    sources = [(TEMPLATES / name).read_text("utf-8") for name in bundled_layouts() if not name.startswith("release")]
    blocks = re.findall(r"{% block (\w+)", "".join(sources))
    ours = [view for view in View.__subclasses__() if view.__module__.startswith("gbts_print.views")]
    assert len(ours) > 20
    names = {*vocabulary.BLOCKS, *inline.INLINE, *properties.READERS, *blocks, *(f for v in ours for f in fields(v))}
    assert {name for name in names if not re.search(rf"`(\w+\.)?{name}[` ]", REFERENCE)} <= {"h2", "h3"}


@pytest.mark.parametrize(
    ("xml", "message", "hint"),
    [
        ("<boxx>a</boxx>", "unknown element <boxx>", '"box"'),
        ('<box colur="ink">a</box>', 'unknown attribute "colur"', '"colour"'),
        ('<box width="3cm">a</box>', 'width cannot be "3cm"', "without a unit"),
        ('<box size="5">a</box>', 'size cannot be "5"', "from 7"),
        ('<box style="calout">a</box>', 'no style "calout"', '"callout"'),
        ("<p>{{ game.titel }}</p>", 'unknown name "titel"', '"title"'),
        ("<p>{{ gaem.title }}</p>", 'unknown name "gaem"', "layout reference"),
        ("<p>{{ t('mat.dekc') }}</p>", 'no built-in text "mat.dekc"', '"mat.deck"'),
        ("<p>{{ cast.cards }}</p>", "not text", "loop"),
        ("<p>{% if %}</p>", "Expected an expression", ""),
        ("<p>salt & pepper</p>", "not well-formed", "&amp;"),
        ("<box><p>a</box>", "<p> is not closed", "</p>"),
        ("<ul>lost words<li>a</li></ul>", "text cannot stand directly", "<li>"),
        ("<table><tr><td/></tr><tr><td/><td/></tr></table>", "has 2 cells", "needs 1"),
        ('<p><a href="javascript:alert(1)">a</a></p>', "not a link", "https://"),
        ('<p><page-of id="nowhere"/></p>', 'nothing has the id "nowhere"', ""),
        ("<picture src=\"{{ picture('../secret.png') }}\"/>", "outside", "copy the file"),
        ('{% include "../../pyproject.toml" %}', "there is no layout", ""),
        ("<p>{{ 1 / 0 }}</p>", "division by zero", ""),
    ],
)
def test_a_mistake_is_an_error_at_its_template_line(tmp_path, xml, message, hint):
    error, line = laid_out(tmp_path, xml).error
    assert (Path(error.source.file).name, error.source.line, line) == ("reference.xml.j2", 3, xml)
    assert message in error.message and hint in error.hint


@pytest.mark.parametrize(
    ("rest", "message"),
    [("{% block trakc %}{% endblock %}", 'unknown block "trakc"'), ("<p>Lost words</p>", "would not be printed")],
)
def test_what_jinja_would_drop_in_silence_is_an_error(tmp_path, rest, message):
    error, line = mat(tmp_path, EXTENDS + rest).error
    assert message in error.message and line == rest


def test_a_layout_that_extends_itself_is_told_about_base(tmp_path):
    assert any("base/mat.xml.j2" in error.hint for error in mat(tmp_path, '{% extends "mat.xml.j2" %}').errors)


def test_a_loop_that_writes_the_same_heading_gives_each_its_bookmark(tmp_path):
    pdf = laid_out(tmp_path, "{% for _ in range(3) %}<h1>Again</h1><p>Alike</p><page-break/>{% endfor %}").pdf()
    with pdf.objects.open_outline() as outline:
        assert [mark.destination[0] for mark in outline.root] == [page.obj for page in pdf.objects.pages]
    assert pdf.text.count("Alike") == 3


def test_equal_words_from_two_places_are_each_reported_at_their_own_line(tmp_path):
    data = theme()
    data["characters"][0]["name"] = data["characters"][1]["name"] = "Goose \U00013000"
    xml = "{% for who in cast.groups[0].characters %}<p>{{ who.name }}</p>{% endfor %}"
    assert len({error.source.line for error in laid_out(tmp_path, xml, data).errors}) == 2


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("", "not well-formed"),
        ("<document>\n<page>", "<page> is not closed"),
        ("<document/></page>", "not well-formed"),
        ("<document><page>" + "<box>" * 39 + "</box>" * 39 + "</page></document>", "nested 40 deep"),
        ("<document>{% for _ in range(50001) %}<page/><page/>{% endfor %}</document>", "100,000 elements"),
    ],
    ids=["empty", "unclosed", "unopened", "deep", "many"],
)
def test_a_layout_that_is_no_document_says_why(tmp_path, layout, message):
    assert message in mat(tmp_path, layout).error[0].message


@pytest.mark.parametrize("encoding", ["UTF-8", "ISO-8859-1", "foo"])
def test_an_xml_declaration_changes_nothing(tmp_path, encoding):
    layout = f'<?xml version="1.0" encoding="{encoding}"?><document><page><p>Łódź</p>{CREDIT}</page></document>'
    assert "Łódź" in mat(tmp_path, layout).pdf()


def test_a_misspelt_layout_file_gets_a_warning(tmp_path):
    (warning,) = build(tmp_path, "mat", files={"templates/matt.xml.j2": EXTENDS}).problems
    assert '"mat.xml.j2"' in warning.hint


def test_the_credit_cannot_be_overridden_away(tmp_path):
    assert "credit" in mat(tmp_path, "<document><page>Mine alone</page></document>").error[0].message
    error, line = build(tmp_path, "mat", files={"text/en.yaml": "credit:\n  line: All my own work"}).error
    assert "credit" in error.message and "All my own work" in line


@pytest.mark.parametrize(
    "expression",
    [
        "game.__class__", "game.title.source", "game.title.upper()", "t.__self__", "art.func", "t.__globals__",
        "'{0.__class__}'.format(game)", "game | attr('title')", "lipsum()", "self._TemplateReference__context",
        "art('ornament').root", "cast.cards | selectattr('__class__.__mro__') | list | length",
    ],
)  # fmt: skip
def test_a_layout_reaches_nothing_but_its_views(tmp_path, expression):
    assert laid_out(tmp_path, f"<p>{{{{ {expression} }}}}</p>").error[0].source.line == 3


@pytest.mark.parametrize(
    "layout",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% for a in range(99999) %}{% for b in range(99999) if false %}{% endfor %}{% endfor %}",
        "{% for a in range(99999) %}" + "x" * 9000 + "{% endfor %}",
        "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 60,
        "{% set a = 'xx' %}" + "{% set a = a + a %}" * 60,
        "{% set a = 'xx' %}" + "{% set a %}{{ a }}{{ a }}{% endset %}" * 60,
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a | string }}",
        "{% set a = 99999 %}" + "{% set a = a * a %}" * 60,
        "{{ range(99999) | join(range(99999) | join) }}",
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{{ 'x' * 10000000000 }}",
        "{{ 9 ** 99999999 }}",
        "{{ '%9999999999s' % 'x' }}",
        "{{ 'x' | center(9999999999) }}",
        "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
        "<document><page>" + "<box>" * 500,
        '<!DOCTYPE d [<!ENTITY a "aa">]><document/>',
    ],
    ids=lambda layout: layout[:40],
)
def test_a_layout_that_loops_or_swells_is_refused(tmp_path, layout):
    errors = mat(tmp_path, layout).errors
    assert errors and all(error.source.file.endswith("mat.xml.j2") for error in errors)


@pytest.mark.parametrize(
    "xml",
    [
        "{% for _ in range(9000) %}<p>{{ game.premise }}</p>{% endfor %}",
        '<box height="5" size="40" shrink="7">' * 30 + "{{ game.premise }}" + "</box>" * 30,
        '<box width="4">{% for _ in range(200) %}{{ game.premise }}{% endfor %}</box>',
        "{% for _ in range(3000) %}<box/><page-break/>{% endfor %}",
    ],
    ids=["repeats", "shrinks", "narrow", "pages"],
)
def test_a_layout_that_would_take_too_long_to_lay_out_is_refused(tmp_path, xml):
    error, _ = laid_out(tmp_path, xml, theme(premise="word " * 2000)).error
    assert re.search("limit|at most|more work", error.message)


def test_a_designers_text_is_never_run_or_read_as_markup(tmp_path):
    text = '<page-break/> {{ 7*7 }} {% raw %} "&amp;" {hand} *x*'
    xml = '<p>{{ game.title }}</p><p>{{ game.title | upper }}</p><p>{{ t("book.name") }}</p>'
    pdf = laid_out(tmp_path, xml, theme(title=text)).pdf()
    assert f"{text}{text.upper()}{text}: rulebook" in pdf


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data(), name=st.sampled_from(["mat", "questionnaire", "reference"]))
def test_no_mutated_layout_gives_a_traceback(tmp_path, data, name):
    pieces = re.findall(r"\w+|\W", (TEMPLATES / f"{name}.xml.j2").read_text("utf-8"))
    spots = (
        [at for at, piece in enumerate(pieces) if piece.isdecimal()] if data.draw(st.booleans()) else range(len(pieces))
    )
    odd = ["", "0", "-1", "1999", "0.001", "nan", "none", "row", "table", "<", "{{", '"', "game"]
    pieces[data.draw(st.sampled_from(spots))] = data.draw(st.sampled_from(odd))
    built = build(tmp_path, name, files={f"templates/{name}.xml.j2": "".join(pieces)})
    (tmp_path / f"templates/{name}.xml.j2").unlink()
    assert built.pdf().pages if built.kit else all(error.source.line for error in built.errors)
