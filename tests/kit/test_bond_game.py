"""The bundled bond game types its own rules chapters, so nothing but these tests keeps them true to its theme."""

import yaml

from gbts_print.folders import THEMES

GAME = THEMES / "up-to-the-heather"
THEME = yaml.safe_load((GAME / "theme.yaml").read_text(encoding="utf-8"))


def chapter(replaced):
    (file,) = [section["file"] for section in THEME["sections"] if section.get("replaces") == replaced]
    return (GAME / file).read_text(encoding="utf-8")


def test_its_ending_chapter_lists_the_conditions_that_the_mat_and_the_odds_use():
    listed = [line.removeprefix("- [ ] ") for line in chapter("ending").splitlines() if line.startswith("- [ ] ")]
    assert listed == [condition["text"] for condition in THEME["endings"]["conditions"]]


def test_its_setup_chapter_gives_the_length_and_the_counter_that_were_tuned():
    setup = " ".join(chapter("setup").split())
    days = {6: "six", 7: "seven", 8: "eight"}[THEME["rules"]["turns"]]
    assert f"The walk takes {days} days" in setup
    assert f"**{THEME['counter']['start']} Hum**" in setup
