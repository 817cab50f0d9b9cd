"""A game played from the web page: its answers, its mat and its look-up."""

import pytest
from playwright.sync_api import expect

from tests.games import RANKS, build, theme
from tests.pdfs import Pdf
from tests.reflow.editions import GAMES, bundled
from tests.reflow.specimen import reflowed


@pytest.fixture
def html():
    return bundled("sol-survivor", None)[1].html


def own_page(folder, **keys):
    built = build(folder / "own", "html", data=theme(**keys))
    assert built.errors == []
    return built.kit.files[0].data


def press(tab, name):
    tab.get_by_role("button", name=name).click()


def open_panel(tab, name):
    tab.locator(".bar").get_by_role("link", name=name).click()
    return tab.get_by_role("dialog")


def shown(tab):
    return tab.locator(".entries > :visible")


def lay(mat, *places):
    for place in places:
        mat.get_by_role("combobox", name="Choose a card").select_option(index=place)
        press(mat, "Add")


def test_answers_outlast_the_tab_until_they_are_cleared(visit, html):
    first = visit(html)
    first.get_by_role("textbox", name="Veils").fill("Żółw <b>")
    first.close()
    tab = visit(html, beside=first)
    veils = tab.get_by_role("textbox", name="Veils")
    expect(veils).to_have_value("Żółw <b>")
    press(tab, "Clear these answers")
    expect(veils).to_have_value("")
    assert tab.evaluate("localStorage.length") == 0
    press(tab, "Undo")
    tab.reload()
    expect(veils).to_have_value("Żółw <b>")
    other = visit(bundled("clean-water", None)[1].html, beside=tab)
    expect(other.get_by_role("textbox", name="Veils")).to_have_value("")


def test_a_browser_that_keeps_nothing_says_so(visit, html):
    tab = visit(html)
    tab.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})")
    tab.reload()
    expect(tab.locator("main").get_by_text("will not keep what you enter")).to_be_visible()
    press(open_panel(tab, "Our journey"), "Turn: 1 more")
    expect(tab.get_by_role("spinbutton", name="Turn")).to_have_value("2")


def test_an_answers_box_grows_and_prints_whole(visit):
    tab = visit(reflowed().html)
    box = tab.get_by_role("textbox", name="Name")
    box.fill("\n".join(f"Line {number} of an answer that is long enough to turn over." for number in range(80)))
    assert box.evaluate("box => box.scrollHeight <= box.clientHeight")
    printed = Pdf(tab.pdf())
    assert [number for number in range(80) if f"Line {number} of an answer" not in printed] == []


def test_a_manuscripts_boxes_are_ticked_by_their_words_and_kept(visit):
    tab = visit(reflowed().html)
    expect(tab.get_by_role("checkbox", name="Lamp")).to_be_checked()
    tab.get_by_text("Rope").click()
    tab.get_by_role("checkbox", name="Lamp").click()
    tab.reload()
    expect(tab.get_by_role("checkbox", name="Rope")).to_be_checked()
    expect(tab.get_by_role("checkbox", name="Lamp")).not_to_be_checked()


def test_a_whole_journey_is_kept_on_the_page(visit, tmp_path):
    html = own_page(tmp_path)
    tab = visit(html)
    tab.locator("main").get_by_role("textbox", name="Agreed length").fill("2 turns")
    mat = open_panel(tab, "Our journey")
    press(mat, "Oil: 1 more")
    for _ in range(3):
        press(mat, "Oil: 1 less")
    lay(mat, 1, 2, 3, 4)
    mat.get_by_role("button", name="Remove").first.click()
    mat.get_by_role("checkbox", name="Face down").first.check()
    expect(mat.get_by_text("ends with this scene")).to_be_hidden()
    press(mat, "Turn: 1 more")
    tab.close()
    tab = visit(html, beside=tab)
    mat = open_panel(tab, "Our journey")
    expect(mat.get_by_role("spinbutton", name="Oil")).to_have_value("3")
    expect(mat.get_by_text("ends with this scene")).to_be_visible()
    expect(mat.get_by_role("checkbox", name="Face down").first).to_be_checked()
    mat.locator(".ending summary").click()
    mat.get_by_role("checkbox", name="mission").check()
    # One card, one for the mission and one for having some Oil, but less than 4.
    expect(mat.get_by_label("Cards to draw")).to_have_text("3")
    expect(mat.get_by_label("Score")).to_have_text("3")
    for lowest, outcome in (("A", "Success"), ("2", "Success"), ("3", "Bittersweet"), ("4", "Failure")):
        mat.get_by_label("Lowest card drawn").select_option(label=lowest)
        expect(mat.locator(".outcomes > :visible")).to_contain_text([outcome])
    press(mat, "Close")
    expect(tab.locator("main").get_by_role("checkbox", name="mission").first).to_be_checked()
    press(open_panel(tab, "Our journey"), "Start again")
    assert tab.evaluate("localStorage.length") == 0
    expect(mat.get_by_role("spinbutton", name="Oil")).to_have_value("6")
    expect(mat.locator(".track li")).to_have_count(0)


def test_the_mat_follows_a_games_own_words_and_rules(visit, tmp_path):
    rules, counter = {"match": "bond", "sacrifice": False}, {"name": "Lamp <oil>", "start": 1}
    tab = visit(own_page(tmp_path, rules=rules, counter=counter, words={"turn": "night"}))
    mat = open_panel(tab, "Our journey")
    expect(mat.get_by_role("heading", name="Moment track")).to_be_visible()
    expect(mat.get_by_role("spinbutton", name="Night")).to_have_value("1")
    lay(mat, 1)
    expect(mat.locator(".track li")).to_contain_text("Walker")
    expect(mat.get_by_text("Face down")).to_have_count(0)
    for _ in range(2):
        press(mat, "Lamp <oil>: 1 less")
    expect(mat.get_by_role("spinbutton", name="Lamp <oil>")).to_have_value("0")
    expect(mat.get_by_text("ends with this scene")).to_be_visible()


def test_a_game_for_one_with_a_cast_of_thirteen_is_written_in_its_journal(visit, tmp_path):
    characters = [{"rank": rank, "name": f"Place {rank}"} for rank in RANKS]
    tab = visit(own_page(tmp_path, rules={"players": {"min": 1, "max": 1}}, characters=characters))
    tab.get_by_role("link", name="journal", exact=True).first.click()
    expect(tab.get_by_role("heading", name="Journal", exact=True)).to_be_in_viewport()
    tab.get_by_role("textbox", name="Turn 2: Oil").fill("5")
    tab.reload()
    expect(tab.get_by_role("textbox", name="Turn 2: Oil")).to_have_value("5")
    assert tab.evaluate("document.documentElement.scrollWidth") == 320
    for tick in tab.get_by_role("checkbox", name="Turn 1:").all():
        box, words = tick.bounding_box(), tick.locator("xpath=following-sibling::*").bounding_box()
        assert box["y"] - words["height"] < words["y"] < box["y"] + box["height"] and words["x"] > box["x"]
    open_panel(tab, "Find a card").get_by_role("link", name="Q", exact=True).click()
    expect(shown(tab)).to_contain_text("Place Q")


@pytest.mark.parametrize(("game", "language"), GAMES)
def test_every_key_shows_its_card(visit, game, language):
    own, editions = bundled(game, language)
    tab = visit(editions.html)
    tab.locator(".bar a").last.click()
    entries = tab.eval_on_selector_all(
        ".keys a",
        """keys => keys.map(key => {
            key.click();
            return [...document.querySelectorAll(".entries > *")].filter(e => e.offsetHeight).map(e => e.textContent);
        })""",
    )
    for card, (entry,) in zip((*own.characters, *own.jokers, *own.omens), entries, strict=True):
        assert card.name.replace("'", "’") in entry


@pytest.mark.parametrize("way_out", ["Close", "Escape", "Back"])
def test_the_look_up_keeps_the_place_and_leaves_no_trace_of_its_card(visit, html, way_out):
    tab = visit(html)
    tab.locator("nav").get_by_role("link", name="Settling a scene").click()
    before = "[scrollY, location.href, history.state, {...localStorage}, {...sessionStorage}]"
    state = tab.evaluate(before)
    look_up = open_panel(tab, "Find a card")
    look_up.get_by_role("link", name="Q", exact=True).first.click()
    expect(shown(tab)).to_contain_text("Fenghuang")
    expect(shown(tab)).to_be_in_viewport(ratio=1)
    {"Close": lambda: press(tab, "Close"), "Escape": lambda: tab.keyboard.press("Escape"), "Back": tab.go_back}[
        way_out
    ]()
    expect(look_up).to_be_hidden()
    tab.wait_for_function("!history.state")
    assert tab.evaluate(before) == state
    tab.go_forward()
    expect(look_up).to_be_visible()
    expect(shown(tab)).to_have_count(0)
    expect(look_up.locator("[aria-current], .keys :focus")).to_have_count(0)
    expect(look_up.locator(".keys a").first).to_have_attribute("tabindex", "0")


def test_a_keyboard_goes_from_a_key_straight_to_its_card(visit, html):
    tab = visit(html)
    tab.locator(".bar a").last.press("Enter")
    for key in ("Tab", "ArrowDown", *["ArrowRight"] * 4, "Enter"):
        tab.keyboard.press(key)
    expect(shown(tab)).to_contain_text("Fenghuang")
    expect(shown(tab)).to_be_focused()
    for key in ("Tab", "Enter"):
        tab.keyboard.press(key)
    expect(tab.get_by_role("link", name="Q", exact=True).first).to_be_focused()
    tab.keyboard.press("Tab")
    expect(tab.get_by_role("button", name="Close")).to_be_focused()


def test_directions_meant_for_paper_lead_to_what_stands_for_it(visit):
    tab = visit(bundled("clean-water", None)[1].html)
    main = tab.locator("main")
    for words, panel in (("card reference", "Find a card"), ("mat", "Our journey")):
        main.get_by_role("link", name=words, exact=True).first.click()
        expect(tab.get_by_role("dialog", name=panel)).to_be_visible()
        tab.go_back()
    for words, heading in (("†", "Rulings"), ("backgrounds pages", "compared"), ("character sheet", "Character sheet")):
        main.get_by_role("link", name=words, exact=True).first.click()
        expect(main.get_by_role("heading", name=heading)).to_be_in_viewport()


def test_a_deck_of_the_designers_own_is_looked_up_without_script(visit, tmp_path):
    ranks, suits = ["Spark", "Smouldering ember", *map(str, range(3, 14))], ["Oak", "Ash", "Elm"]
    characters = [{"rank": rank, "suit": suit, "name": f"{rank} in {suit}"} for suit in suits for rank in ranks]
    tab = visit(
        own_page(tmp_path, deck={"ranks": ranks, "suits": suits}, characters=characters), java_script_enabled=False
    )
    tab.get_by_role("link", name="Find a card").click()
    expect(shown(tab)).to_have_count(0)
    tab.get_by_role("link", name="Smouldering ember", exact=True).nth(1).click()
    expect(shown(tab)).to_contain_text("Smouldering ember in Ash")
    expect(shown(tab)).to_be_in_viewport()
