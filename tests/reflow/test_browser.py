import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.games import build, theme
from tests.reflow.editions import GAMES, bundled
from tests.reflow.specimen import reflowed

PHONE, DESKTOP = {"width": 320, "height": 640}, {"width": 1280, "height": 800}


@pytest.fixture(scope="module")
def browser(need):
    chromium = need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def axe():
    if not (path := os.environ.get("AXE_CORE")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("AXE_CORE is not the path of axe.min.js")
    return Path(path).read_text("utf-8")


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page from a file, as its buyer would. It may fetch nothing else and raise no error."""
    file, tabs, faults = tmp_path / "game.html", [], []

    def opened(html, viewport=PHONE, script=True):
        file.write_bytes(html)
        tabs.append(tab := browser.new_page(viewport=viewport, java_script_enabled=script))
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("console", lambda message: faults.append(message.text))
        tab.on("request", lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url))
        tab.goto(file.as_uri())
        return tab

    yield opened
    for tab in tabs:
        tab.close()
    assert faults == []


def violations(tab, axe):
    tab.evaluate(axe)
    found = tab.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    return [(rule["id"], node["html"][:200], node["failureSummary"]) for rule in found for node in rule["nodes"][:2]]


def shown(tab):
    return tab.locator(".entries > :visible")


@pytest.mark.parametrize(("game", "language"), GAMES)
def test_a_bundled_game_has_no_accessibility_violation(visit, axe, game, language):
    tab = visit(bundled(game, language)[1].html, PHONE)
    assert violations(tab, axe) == []
    tab.set_viewport_size(DESKTOP)
    tab.locator(".bar a").last.click()
    tab.locator(".keys a").first.click()
    assert violations(tab, axe) == []


def test_the_specimen_has_no_accessibility_violation_without_its_script(visit, axe):
    tab = visit(reflowed().html.partition(b"<script>")[0], DESKTOP)
    tab.locator(".keys a").click()
    assert violations(tab, axe) == []
    tab.evaluate("document.querySelector('textarea').removeAttribute('aria-label')")
    assert [rule for rule, *_ in violations(tab, axe)] == ["label"]


@pytest.mark.parametrize(("game", "language"), GAMES)
def test_a_bundled_game_fits_a_small_phone_and_every_key_shows_its_card(visit, game, language):
    own, editions = bundled(game, language)
    tab = visit(editions.html)
    assert tab.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert set(tab.evaluate("Promise.all([...document.fonts].map(f => f.load().then(() => f.status)))")) == {"loaded"}
    tab.locator(".bar a").last.click()
    entries = tab.eval_on_selector_all(
        ".keys a",
        """keys => keys.map(key => {
            key.click();
            return [...document.querySelectorAll(".entries > *")].filter(e => e.offsetHeight).map(e => e.textContent);
        })""",
    )
    for card, (entry,) in zip((*own.characters, *own.jokers, *own.omens), entries, strict=True):
        assert card.name in entry


def test_looking_a_card_up_keeps_the_place(visit):
    tab = visit(bundled("sol-survivor", None)[1].html)
    tab.get_by_role("link", name="Settling a scene").click()
    top = tab.evaluate("scrollY")
    tab.get_by_role("link", name="Find a card").click()
    tab.get_by_role("link", name="Q", exact=True).first.click()
    expect(shown(tab)).to_contain_text("Fenghuang")
    expect(shown(tab)).to_be_in_viewport()
    tab.get_by_role("button", name="Close").click()
    expect(tab.get_by_role("dialog")).to_be_hidden()
    assert tab.evaluate("scrollY") == top > 0


def test_a_deck_of_the_designers_own_is_looked_up_without_script(visit, tmp_path):
    ranks, suits = ["Spark", "Smouldering ember", *map(str, range(3, 14))], ["Oak", "Ash", "Elm"]
    characters = [{"rank": rank, "suit": suit, "name": f"{rank} in {suit}"} for suit in suits for rank in ranks]
    data = theme(deck={"ranks": ranks, "suits": suits}, characters=characters)
    built = build(tmp_path / "own", "html", data=data)
    assert built.errors == []
    tab = visit(built.kit.files[0].data, script=False)
    tab.get_by_role("link", name="Find a card").click()
    expect(shown(tab)).to_have_count(0)
    tab.get_by_role("link", name="Smouldering ember", exact=True).nth(1).click()
    expect(shown(tab)).to_contain_text("Smouldering ember in Ash")
    expect(shown(tab)).to_be_in_viewport()


def test_answers_outlast_a_reload(visit):
    tab = visit(bundled("sol-survivor", None)[1].html)
    tab.get_by_role("textbox", name="Veils").fill("Żółw <b>")
    tab.reload()
    expect(tab.get_by_role("textbox", name="Veils")).to_have_value("Żółw <b>")
    assert tab.evaluate("localStorage.length") == 0
