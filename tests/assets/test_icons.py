import pytest
from click.testing import CliRunner

from gbts_print.assets.cache import AssetCache
from gbts_print.assets.icons import all_names, entry, icon, search
from gbts_print.cli import commands
from gbts_print.document.nodes import Text
from gbts_print.folders import TEMPLATES
from gbts_print.problems import Refusal, Source

SOURCE = Source("theme.yaml", 7, 12)


@pytest.mark.parametrize("typed", ["canadian-goose", " Canadian  Goose", "canadian_goose.svg"])
def test_an_icon_by_name(typed):
    cache = AssetCache()
    drawing = icon(Text(typed, SOURCE), cache)
    [shape] = drawing.root.children
    assert (drawing.width, drawing.credit, shape.fill) == (512, ("Caro Asercion",), "current")
    assert drawing is icon(Text("canadian-goose", SOURCE), cache)


def test_icons_are_sorted_found_and_credited():
    names = all_names()
    assert names == sorted(names)
    credited = (TEMPLATES / "icons" / "LICENSE.txt").read_text(encoding="utf-8").splitlines()
    for name in [*names[::37], names[1], names[-1]]:
        assert set(entry(name)[0]) <= set(credited)
        assert icon(Text(name, SOURCE)).root.children[0].contours


@pytest.mark.parametrize(
    ("typed", "hint"), [("gose", '"goose"'), ("wolf", '"wolf-head"'), ("鹅", "icons"), ("", "icons")]
)
def test_a_miss_suggests_names(typed, hint):
    with pytest.raises(Refusal, match="no icon called") as refused:
        icon(Text(typed, SOURCE))
    assert refused.value.problems[0].source == SOURCE
    assert hint in refused.value.problems[0].hint


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("Geese", "goose"),
        ("foxes", "fox"),
        ("horses head", "horse-head"),
        ("butterflies", "butterfly"),
        ("wolves howl", "wolf-howl"),
        ("caves entrance", "cave-entrance"),
        ("cookies", "cookie"),
        ("lighthuose", "lighthouse"),
    ],
)
def test_search(words, best):
    assert search(words.split())[0] == best


def test_search_looks_inside_compounds():
    assert "broadsword" in search(["sword"])


def test_the_command_lists_matches():
    found, missed = (CliRunner().invoke(commands, ["icons", word]) for word in ("geese", "qqqq"))
    assert (found.exit_code, found.stdout.split()) == (0, ["goose", "canadian-goose"])
    assert (missed.exit_code, "no icon matches" in missed.stderr) == (1, True)


def test_a_sheet_replaces_only_an_earlier_sheet(tmp_path):
    sheet = tmp_path / "icons.html"
    for word in ("fox", "geese"):
        assert CliRunner().invoke(commands, ["icons", word, "--sheet", str(sheet)]).exit_code == 0
    page = sheet.read_text(encoding="utf-8")
    assert (page.count("<svg"), entry("goose")[1] in page) == (2, True)
    sheet.write_text("mine")
    assert CliRunner().invoke(commands, ["icons", "fox", "--sheet", str(sheet)]).exit_code == 1
    assert sheet.read_text() == "mine"
