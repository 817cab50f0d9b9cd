import re

import pytest

from gbts_print.document.look import hex_rgb
from gbts_print.folders import TEMPLATES
from gbts_print.looks.assemble import assemble_look
from gbts_print.looks.bundled import Looks
from gbts_print.looks.contrast import GROUNDS, contrast
from gbts_print.theme.model import LookChoice
from gbts_print.theme.schema.look import DRAWINGS, SERIES
from tests.games import build, theme

LOOKS = sorted(folder.name for folder in (TEMPLATES / "looks").iterdir() if folder.is_dir())
LONG_TITLE = (
    "Being a True and Faithful Account of the Crossing of the Long Ford by Eleven Persons and One Most Reluctant Goose"
)


@pytest.mark.parametrize("style", LOOKS)
def test_a_looks_own_text_colours_pass(style):
    palette = assemble_look(LookChoice(style), "colour").palette
    assert min(contrast(palette[text], palette[on]) for text, grounds in GROUNDS.items() for on in grounds) >= 4.5


@pytest.mark.parametrize("style", LOOKS)
@pytest.mark.parametrize("title", ["Go", LONG_TITLE])
def test_a_look_copes_with_any_title(tmp_path, style, title):
    built = build(tmp_path, "rulebook", "mat", "reference", data=theme(title=title, look={"style": style}))
    assert built.problems == []
    for pdf in built.pdfs.values():
        assert pdf.page_of(title) == 1
        assert pdf.faults() == []


@pytest.mark.parametrize("style", LOOKS)
def test_a_look_follows_the_designers_colours(tmp_path, style):
    colours = dict.fromkeys(("accent", "heading", "ornament", "cover"), "#00500a") | {"title": "#ffffff"}
    cover = build(tmp_path, "rulebook", data=theme(look={"style": style, "colours": colours})).pdf().picture(0, 20)
    green = sum(count for count, (r, g, b) in cover.getcolors(10**6) if g > r + 15 and g > b + 15)
    assert green > cover.width * cover.height / 2


@pytest.mark.parametrize(("role", "typed"), [("accent", "#ffaa00"), ("tint", "#555555")])
def test_a_faint_colour_is_reported_with_the_nearest_that_passes(tmp_path, role, typed):
    (warning,) = build(tmp_path, "mat", data=theme(look={"colours": {role: typed}})).problems
    assert typed in warning.source.lines[0]
    better = re.search("#[0-9a-f]{6}", warning.hint)[0]
    assert build(tmp_path, "mat", data=theme(look={"colours": {role: better}})).problems == []
    palette = assemble_look(LookChoice(), "colour").palette
    others = GROUNDS.get(role) or [text for text, grounds in GROUNDS.items() if role in grounds]
    assert min(contrast(hex_rgb(better), palette[other]) for other in others) < 4.7


def test_contrast_matches_the_published_figures():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((0x76, 0x76, 0x76), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("style", LOOKS)
def test_each_of_a_looks_drawings_can_be_replaced_by_name(style):
    names = Looks().names(style)
    for series in SERIES:
        numbers = sorted(int(name.removeprefix(f"{series}-")) for name in names if name.startswith(series))
        assert numbers == list(range(1, len(numbers) + 1))
    assert {name for name in names if not name.startswith(SERIES)} <= DRAWINGS.keys()


def test_an_equal_choice_gives_the_same_look():
    looks = Looks()
    first, again, other = (
        looks.look(LookChoice(colours={"ink": ink}), "colour") for ink in ["#000000"] * 2 + ["#111111"]
    )
    assert first is again and other.palette["ink"] == (17, 17, 17)
