import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright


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
    file, profiles, faults = tmp_path / "game.html", [], []

    def opened(html, width=320, height=640, *, beside=None, **settings):
        """In a new browser, or in a new tab beside one that has been open."""
        file.write_bytes(html)
        if not beside:
            profiles.append(browser.new_context(viewport={"width": width, "height": height}, **settings))
        tab = (beside.context if beside else profiles[-1]).new_page()
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("console", lambda message: faults.append(message.text))
        tab.on("request", lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url))
        tab.goto(file.as_uri())
        return tab

    yield opened
    for profile in profiles:
        profile.close()
    assert faults == []
