import os
import re
import socket

import pytest
from playwright.sync_api import expect

from tests import games
from tests.studio.servers import running
from tests.studio.tabs import field, page, printed, violations

PREMISE = "A river. See [the map](https://map.example/)."


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("preview")
    with running("preview", games.write(folder, "title: Soon"), "--port", 0, "--no-open", cwd=folder) as server:
        yield server


@pytest.fixture
def theme(server):
    return games.write(server.folder, games.theme(premise=PREMISE))


@pytest.fixture
def view(new_tab, server, theme):
    return lambda place="": new_tab(f"{server.address}#{place}")


def folio(tab):
    return tab.locator(".folio")


def test_pages_are_turned_zoomed_searched_and_selected(view, axe):
    tab = view()
    expect(page(tab, 1).locator("img")).to_be_visible()
    first, second, third = (page(tab, number).bounding_box() for number in (1, 2, 3))
    assert second["x"] < first["x"] == third["x"]
    assert second["y"] == third["y"] > first["y"]
    tab.keyboard.press("PageDown")
    expect(folio(tab)).to_have_value("2")
    folio(tab).fill("8")
    tab.keyboard.press("Enter")
    expect(page(tab, 8).locator("img")).to_be_in_viewport()
    field(tab, "Zoom").select_option("400%")
    expect(page(tab, 8)).to_be_in_viewport()
    assert page(tab, 8).bounding_box()["width"] > 1366
    field(tab, "Zoom").select_option("Fit")
    tab.keyboard.press("Control+f")
    tab.keyboard.type("NUMBERED 12x1 burning")
    expect(tab.locator(".finder [role=status]")).to_have_text("1 of 1")
    expect(tab.locator(".marks .current").first).to_be_in_viewport()
    printed(tab, "12x1 burning").click(click_count=3)
    assert "12x1 burning" in tab.evaluate("getSelection().toString()")
    assert violations(tab, axe) == []


def test_the_place_outlives_a_resize_a_reload_and_a_change_of_edition(view):
    tab = view("piece=rulebook")
    field(tab, "Find in the pages").fill("numbered 1x0 burning")
    expect(printed(tab, "1x0 burning")).to_be_in_viewport()
    field(tab, "Find in the pages").fill("")
    number = folio(tab).input_value()
    tab.set_viewport_size({"width": 600, "height": 700})
    expect(page(tab, number)).to_be_in_viewport()
    tab.reload()
    expect(page(tab, number).locator("img")).to_be_in_viewport()
    field(tab, "Edition").select_option("Large print")
    tab.wait_for_url(re.compile("large-print"))
    field(tab, "Find in the pages").fill("Walker 1x0")
    before = int(folio(tab).input_value())
    field(tab, "Find in the pages").fill("numbered 1x0 burning")
    expect(printed(tab, "1x0 burning")).to_be_in_viewport()
    assert abs(int(folio(tab).input_value()) - before) <= 2 < before


def test_a_save_shows_the_page_that_changed_and_draws_no_other(view, edit):
    tab = view()
    expect(printed(tab, "The Long Ford")).to_be_attached()
    edit("numbered 13x1 burning", "numbered 13x1 glowing")
    expect(printed(tab, "13x1 glowing")).to_be_in_viewport()
    expect(tab.locator(".news")).to_contain_text("Updated at")
    drawn = []
    tab.on("response", lambda got: "/page?" in got.url and got.status == 200 and drawn.append(got.url))
    edit("glowing", "shining")
    expect(printed(tab, "13x1 shining")).to_be_in_viewport()
    assert len(drawn) == 1


def test_a_mistake_shows_as_text_under_the_last_good_pages_of_any_piece(view, edit, axe):
    tab = view("piece=questionnaire")
    edit("The Long Ford", "<i id=typed>Lamp</i>")
    expect(tab.locator("h1")).to_have_text("<i id=typed>Lamp</i>")
    edit("premise: A river.", "premis: <b id=typed>A river.</b>")
    expect(tab.locator(".note.error")).to_contain_text("premis: <b id=typed>A river.</b>")
    field(tab, "Piece").select_option("Rulebook")
    expect(tab.locator(".folio")).to_have_value("1")
    expect(page(tab, 3)).to_be_attached()
    expect(tab.locator(".tray summary")).to_contain_text("last good pages")
    desk, tray = tab.locator(".desk").bounding_box(), tab.locator(".tray").bounding_box()
    assert desk["y"] + desk["height"] <= tray["y"]
    assert tab.locator("#typed").count() == 0
    assert violations(tab, axe) == []


def test_a_language_or_piece_left_by_another_game_is_dropped(view):
    tab = view("piece=backgrounds&paper=letter&edition=gilt&language=zh-Hans")
    expect(page(tab, 1).locator("img")).to_be_visible()
    assert [field(tab, menu).input_value() for menu in ("Piece", "Paper", "Edition")] == [
        "rulebook",
        "letter",
        "colour",
    ]
    assert tab.locator(".tray .error").count() == 0


def test_an_outside_link_in_the_web_page_opens_elsewhere_and_the_page_carries_on(view, edit):
    tab = view("piece=html")
    body = tab.frame_locator("iframe").locator("body")
    expect(body).to_contain_text("A river.")
    tab.frames[1].wait_for_load_state()
    tab.evaluate("() => { window.open = (address) => (window.opened = address) }")
    body.get_by_role("link", name="the map").click()
    assert tab.evaluate("opened") == "https://map.example/"
    tab.frames[1].evaluate("scrollTo({ top: 900, behavior: 'instant' })")
    edit("A river.", "A flood.")
    expect(body).to_contain_text("A flood.")
    tab.frames[1].wait_for_function("scrollY === 900")


@pytest.mark.skipif(os.name == "nt", reason="a child cannot be sent Ctrl-C alone on Windows")
def test_the_command_copes_with_a_busy_port_opens_the_browser_and_is_seen_to_stop(new_tab, theme, tmp_path):
    opener = tmp_path / "browser"
    opener.write_text('#!/bin/sh\necho "browser at $1"\n')
    opener.chmod(0o755)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = busy.getsockname()[1]
        with running("preview", theme, "--port", taken, cwd=tmp_path, BROWSER=str(opener)) as server:
            tab = new_tab(f"{server.address}#piece=mat")
            expect(page(tab, 1).locator("img")).to_be_visible()
    assert f"Port {taken} is not free" in server.said
    assert f"browser at {server.address}" in server.said
    assert (server.returncode, server.said.split()[-1]) == (0, "Stopped.")
    expect(tab.get_by_role("alertdialog")).to_contain_text("The preview has stopped")
    assert [path.name for path in tmp_path.iterdir()] == ["browser"]
