from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright


@pytest.fixture(scope="module")
def browser(need):
    chromium = need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def tab(browser, server):
    page, errors = browser.new_page(viewport={"width": 1000, "height": 700}), []
    page.on("pageerror", lambda error: errors.append(error))
    expect.set_options(timeout=15_000)
    yield page
    page.close()
    assert not errors


def picture(tab, number):
    return tab.locator(f'.page[data-number="{number}"] img')


def test_a_save_redraws_only_the_pages_in_view_and_keeps_the_place(tab, server, edit):
    tab.goto(server.address)
    expect(picture(tab, 1)).to_be_visible()
    tab.locator('.page[data-number="6"]').scroll_into_view_if_needed()
    before, top = picture(tab, 6).get_attribute("src"), tab.evaluate("desk.scrollTop")
    pixels, requests = tab.locator("main").screenshot(), []
    tab.on("request", lambda request: requests.append(parse_qs(urlsplit(request.url).query)))
    edit("premise:", 'look: {colours: {ink: "#000080"}}\npremise:')
    expect(picture(tab, 6)).not_to_have_attribute("src", before)
    assert tab.evaluate("desk.scrollTop") == top > 0
    assert tab.locator("main").screenshot() != pixels
    assert {query["piece"][0] for query in requests if "piece" in query} == {"rulebook"}
    assert {query["number"][0] for query in requests if "number" in query} <= {"5", "6", "7"}


def test_a_mistake_shows_as_text_over_the_last_good_pages_until_it_is_mended(tab, server, edit):
    tab.goto(f"{server.address}#piece=questionnaire")
    good = picture(tab, 1).get_attribute("src")
    edit("premise: A river.", "premis: <b id=typed>A river.</b>")
    expect(tab.locator(".message.error")).to_contain_text("theme.yaml:2:1")
    expect(tab.locator(".message.error")).to_contain_text("premis: <b id=typed>A river.</b>")
    expect(tab.locator(".message.error")).to_contain_text('hint: did you mean "premise"?')
    assert picture(tab, 1).get_attribute("src") == good
    edit("Ferry Lamp\npremis:", "<i id=typed>Lamp</i>\nlanguage: fi\npremise:")
    expect(tab.locator("h1")).to_have_text("<i id=typed>Lamp</i>")
    expect(tab.locator(".message.error")).to_have_count(0)
    expect(tab.locator(".message.warning").first).to_be_visible()
    assert tab.locator("#typed").count() == 0


def test_a_theme_that_is_broken_at_the_start_appears_once_mended(tab, server, edit):
    edit("title:", "titel:")
    tab.goto(f"{server.address}#piece=mat")
    expect(tab.locator(".message.error").first).to_be_visible()
    edit("titel:", "title:")
    expect(picture(tab, 1)).to_be_visible()


def test_piece_paper_edition_and_language_are_chosen_and_outlive_a_reload(tab, server, edit):
    edit("premise:", "translations: {en-US: {title: Ferry Light}}\npremise:")
    tab.goto(f"{server.address}#piece=questionnaire")
    tab.get_by_role("button", name="Mat").click()
    for menu, value in (("Paper", "letter"), ("Edition", "low-ink"), ("Language", "en-US")):
        tab.get_by_label(menu).select_option(value)
    tab.reload()
    expect(tab.locator("h1")).to_have_text("Ferry Light")
    assert "piece=mat&paper=letter&edition=low-ink&language=en-US" in picture(tab, 1).get_attribute("src")
    box = picture(tab, 1).bounding_box()
    assert box["width"] / box["height"] == pytest.approx(11 / 8.5, rel=0.01)


@pytest.mark.parametrize("piece", ["html", "text"])
def test_an_edition_that_reflows_keeps_its_place_too(tab, server, edit, piece):
    tab.goto(f"{server.address}#piece={piece}")
    body = tab.frame_locator("iframe").locator("body")
    expect(body).to_contain_text("A river.")
    tab.evaluate("reflowing.contentWindow.scrollTo({top: 900, behavior: 'instant'})")
    edit("A river.", "A flood.")
    expect(body).to_contain_text("A flood.")
    tab.frames[1].wait_for_load_state()
    assert tab.evaluate("reflowing.contentWindow.scrollY") == 900
