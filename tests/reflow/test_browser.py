"""How the web page reads: on any screen, by day and by night."""

import io
import re

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from gbts_print.document.look import luminance
from tests.games import build, theme
from tests.reflow.editions import GAMES, bundled
from tests.reflow.specimen import reflowed

LAPTOP = {"width": 1280, "height": 800}
SIDEWAYS = """() => [...document.querySelectorAll("html, .table, dialog[open], dialog[open] :is(.panel, button)")]
    .filter(one => one.scrollWidth > one.clientWidth + 1).map(one => one.innerText.slice(0, 60))"""


def violations(tab, axe, within="html"):
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(axe)
    options = {"resultTypes": ["violations"], "preload": False}
    found = tab.evaluate("given => axe.run(...given)", [within, options])["violations"]
    return [(rule["id"], node["html"][:200], node["failureSummary"]) for rule in found for node in rule["nodes"][:2]]


def each_panel(tab):
    """Opens the mat with a card on its track, and then the look-up on a card."""
    tab.locator(".bar a").nth(1).click()
    tab.locator(".track select").select_option(index=1)
    tab.locator(".track .line button").click()
    for summary in tab.locator("summary").all():
        summary.click()
    tab.locator(".ending select").select_option(index=1)
    yield
    tab.go_back()
    tab.locator(".bar a").last.click()
    yield
    tab.locator(".keys a").first.click()
    yield


def brightness(tab, selector, name):
    colour = tab.eval_on_selector(selector, "(one, name) => getComputedStyle(one)[name]", name)
    return luminance(tuple(map(int, re.findall(r"\d+", colour)[:3])))


@pytest.mark.parametrize(("game", "language"), GAMES)
def test_a_bundled_game_has_no_accessibility_violation_by_night(visit, axe, game, language):
    tab = visit(bundled(game, language)[1].html, color_scheme="dark")
    assert brightness(tab, "body", "backgroundColor") < 0.02 < 0.7 < brightness(tab, "body", "color")
    assert violations(tab, axe) == []
    tab.set_viewport_size(LAPTOP)
    for _ in each_panel(tab):
        assert violations(tab, axe, within="dialog[open]") == []


def test_nor_has_one_by_day_and_it_prints_on_white(visit, axe):
    tab = visit(bundled("sol-survivor", None)[1].html, **LAPTOP)
    assert brightness(tab, "body", "backgroundColor") == pytest.approx(1)
    assert violations(tab, axe) == []
    tab.emulate_media(media="print", color_scheme="dark")
    assert brightness(tab, "body", "backgroundColor") == pytest.approx(1)


def test_the_specimen_has_no_accessibility_violation_without_its_script(visit, axe):
    tab = visit(reflowed().html.partition(b"<script>")[0], **LAPTOP)
    tab.locator(".keys a").click()
    assert violations(tab, axe) == []
    tab.evaluate("document.querySelector('textarea').removeAttribute('aria-label')")
    assert [rule for rule, *_ in violations(tab, axe, within="main")] == ["label"]


def test_a_looks_night_scene_is_not_turned_into_its_negative(visit):
    tab = visit(bundled("sol-survivor", None)[1].html)
    scene = tab.locator("section:has(#premise) .picture").first

    def mean(scheme):
        tab.emulate_media(color_scheme=scheme)
        return ImageStat.Stat(Image.open(io.BytesIO(scene.screenshot())).convert("L")).mean[0]

    assert mean("dark") <= mean("light") < 128


def test_a_designers_line_drawing_keeps_its_colours_and_gains_a_ground_at_night(visit, tmp_path):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7z" fill="#123456"/></svg>'
    data = theme(premise="![The ford](ford.svg)")
    tab = visit(build(tmp_path / "own", "html", data=data, files={"ford.svg": drawing}).kit.files[0].data)
    plate = "[aria-label='The ford'] .plate"
    expect(tab.locator(plate)).to_have_css("fill", "none")
    tab.emulate_media(color_scheme="dark")
    assert brightness(tab, plate, "fill") > 0.7
    expect(tab.locator("path[fill='#123456']")).to_have_count(1)


@pytest.mark.parametrize(("game", "language"), GAMES)
def test_nothing_scrolls_sideways_on_a_phone_even_at_double_size(visit, game, language):
    tab = visit(bundled(game, language)[1].html)
    assert set(tab.evaluate("Promise.all([...document.fonts].map(f => f.load().then(() => f.status)))")) == {"loaded"}
    for width in (480, 430, 390, 360, 320, 160):
        tab.set_viewport_size({"width": width, "height": 2 * width})
        assert tab.evaluate(SIDEWAYS) == [], width
    for tab_link in tab.locator(".bar a").all():
        expect(tab_link.locator("span")).to_be_in_viewport(ratio=1)
    for _ in each_panel(tab):
        assert tab.evaluate(SIDEWAYS) == []
    assert tab.locator("dialog[open] .panel").bounding_box()["height"] > 240


def test_a_table_is_labelled_records_only_where_its_columns_would_not_fit(visit):
    tab = visit(bundled("clean-water", None)[1].html)
    row = tab.locator("tr", has=tab.get_by_role("link", name="Pump Hand"))
    labels = "row => [...row.cells].map(cell => getComputedStyle(cell, '::before').content)"
    assert row.evaluate(labels)[:3] == ['"Background"', '"Back"', '"Legs"']
    expect(tab.get_by_role("columnheader", name="Players")).to_be_visible()
    tab.set_viewport_size(LAPTOP)
    assert set(row.evaluate(labels)) == {"none"}


def test_the_gallery_is_one_column_on_a_phone_and_two_on_a_laptop(visit):
    tab = visit(bundled("sol-survivor", None)[1].html, width=430)
    names = [tab.locator("main").get_by_text(name, exact=True).last for name in ("Foolish Old Man", "Nine-Tailed Fox")]
    assert len({name.bounding_box()["y"] for name in names}) == 2
    tab.set_viewport_size(LAPTOP)
    assert len({name.bounding_box()["y"] for name in names}) == 1


def test_pictures_have_their_sizes_and_places(visit):
    tab = visit(reflowed().html, **LAPTOP)
    column = tab.locator("main").bounding_box()
    names = ("At the left", "At the right", "Natural", "Coarse", "A page", "A spread")
    left, right, natural, coarse, page, spread = (tab.get_by_role("img", name=name).bounding_box() for name in names)
    millimetre = left["width"] / 30
    # 600 pixels at 150 to the inch are 101.6 mm.
    assert (natural["width"], coarse["width"]) == pytest.approx((50 * millimetre, 101.6 * millimetre), abs=1)
    assert natural["x"] + natural["width"] / 2 == pytest.approx(column["x"] + column["width"] / 2, abs=1)
    assert right["width"] == pytest.approx(0.4 * column["width"], abs=1)
    assert page["width"] == spread["width"] == column["width"]
    assert (left["x"], right["x"] + right["width"]) == pytest.approx(
        (column["x"], column["x"] + column["width"]), abs=1
    )
    assert tab.get_by_text("These words run on").first.bounding_box()["y"] < left["y"] + left["height"]

    def columns():
        return len({tab.get_by_text(words).bounding_box()["x"] for words in ("One column", "Other column")})

    assert columns() == 2
    tab.set_viewport_size({"width": 320, "height": 640})
    assert columns() == 1
    assert tab.evaluate(SIDEWAYS) == []


@pytest.mark.parametrize("browsers_own", ["auto", "manual"])
def test_a_reload_comes_back_to_the_same_line_with_or_without_the_browsers_help(visit, browsers_own):
    tab = visit(bundled("clean-water", None)[1].html)
    tab.evaluate("value => history.scrollRestoration = value", browsers_own)
    tab.get_by_role("textbox").first.fill("A long answer.\n" * 60)
    tab.locator("nav").get_by_role("link", name="Rulings").click()
    tab.evaluate("scrollBy(0, 300)")
    heading = tab.get_by_role("heading", name="Rulings")
    top = heading.bounding_box()["y"]
    tab.reload()
    tab.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    assert heading.bounding_box()["y"] == pytest.approx(top, abs=1)
