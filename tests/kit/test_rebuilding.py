"""A rebuild that uses what the last one worked out is the build that starts from nothing."""

from io import BytesIO

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from PIL import Image

from gbts_print.assets.cache import AssetCache
from gbts_print.kit.build import build_kit
from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import Choices
from gbts_print.layout import galleys
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles
from tests.games import theme, write

CHOICES = Choices(("rulebook", "cards", "reference"), ("a4",))
STORY = "The ferry crosses, and the geese complain about it all the way to the other side of the river. "
WORDS = [
    "Ford", "Far too long. " * 60, "Twice\n\nTwice", "A note[^1]\n\n[^1]: Here.",
    "See [the end](#ending) and [no](#no).",
    "## A heading\n\n" + STORY * 9, "![a](a.png){.left}\n\n" + STORY * 4, "![a](a.png){.page}", "\U00013000", "",
]  # fmt: skip
EDITS = st.one_of(
    st.tuples(st.sampled_from(["description", "name", "premise", "title", "chapter", "file"]), st.sampled_from(WORDS)),
    st.tuples(st.just("picture"), st.sampled_from(["red", "blue"])),
    st.tuples(st.just("look"), st.sampled_from(["plain", "bare", {"colours": {"accent": "navy"}}])),
    st.tuples(st.just("rules"), st.sampled_from([{"hand": 2}, {"match": "bond"}])),
    st.tuples(st.just("words"), st.just({"ally": "Friend"})),
    st.tuples(st.just("text"), st.sampled_from(["labels: {ally: Pal}", "labels: {ally: Chum}"])),
)


def picture(colour):
    Image.new("RGB", (300, 420), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


class Game:
    def __init__(self, folder):
        self.folder, self.files = folder, {"a.png": picture("green"), "more.md": STORY * 30}
        sections = [{"title": "One", "text": STORY * 40}, {"title": "Two", "file": "more.md"}]
        self.data = theme({"image": "a.png"}, sections=sections)

    def edit(self, what, value):
        if what in ("description", "name"):
            self.data["characters"][3][what] = value
        elif what == "chapter":
            self.data["sections"][0]["text"] = f"{STORY * 20}\n\n{value}\n\n{STORY * 20}"
        elif what in ("file", "picture", "text"):
            name = {"file": "more.md", "picture": "a.png", "text": "text/en.yaml"}[what]
            self.files[name] = picture(value) if what == "picture" else value
        else:
            self.data[what] = value

    def build(self, cache=None, assets=None):
        path, problems = write(self.folder, self.data, self.files), Problems()
        kit = build_kit(path, CHOICES, problems, ThemeFiles(self.folder, assets), cache=cache)
        return kit and kit.files, list(problems)


@pytest.fixture(scope="module")
def server():
    return BuildCache(), AssetCache()


@settings(max_examples=4, suppress_health_check=list(HealthCheck))
@given(st.lists(EDITS, min_size=2, max_size=3))
@example([("chapter", WORDS[3]), ("file", WORDS[3]), ("description", WORDS[1]), ("picture", "red")])
def test_a_warm_rebuild_is_a_cold_build_byte_for_byte(tmp_path_factory, server, edits):
    game = Game(tmp_path_factory.mktemp("edited"))
    game.build(*server)
    for edit in edits:
        game.edit(*edit)
        assert game.build(*server) == game.build()


def test_one_changed_word_lays_out_little_but_its_own_paragraph(tmp_path, monkeypatch):
    game, caches, laid = Game(tmp_path), (BuildCache(), AssetCache()), []
    lay_each = galleys.lay_each
    monkeypatch.setattr(galleys, "lay_each", lambda *given: laid.append(given[1]) or lay_each(*given))
    game.build(*caches)
    at_first = len(laid)
    game.edit("file", STORY.replace("geese", "goats") * 30)
    game.build(*caches)
    assert at_first > 100 and len(laid) - at_first == 1
