from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests import games
from tests.reflow.conftest import axe, browser  # noqa: F401
from tests.studio.servers import running


@pytest.fixture
def theme(tmp_path):
    return games.write(tmp_path / "ferry", games.theme(premise="A river."))


@pytest.fixture
def edit(theme):
    """As another program would."""

    def replace(old, new):
        text = theme.read_text("utf-8")
        assert old in text
        theme.write_text(text.replace(old, new, 1), "utf-8")

    return replace


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    with running("studio", "--port", 0, "--no-open", cwd=tmp_path_factory.mktemp("games")) as server:
        yield server


@pytest.fixture
def new_tab(browser):  # noqa: F811
    """It may raise no error, and load nothing from anywhere but its own server."""
    profile, faults = browser.new_context(viewport={"width": 1366, "height": 700}), []
    expect.set_options(timeout=30_000)

    def opened(address):
        tab, home = profile.new_page(), "/".join(address.split("/")[:3])
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("console", lambda said: said.text.startswith(("TypeError", "Reference")) and faults.append(said.text))
        tab.on("request", lambda sent: home in sent.url or sent.url.startswith("data:") or faults.append(sent.url))
        tab.goto(address)
        return tab

    yield opened
    profile.close()
    assert not faults


@pytest.fixture
def write(new_tab, studio, theme):
    def opened(part="Story", place=""):
        tab = new_tab(f"{studio.address}write?{urlencode({'game': theme, 'part': part})}#{place}")
        expect(tab.get_by_label("Piece", exact=True)).to_be_visible()
        return tab

    return opened
