"""Themes in the first released format still print. Those in themes/ are frozen copies: never edit them."""

import csv
import re
from itertools import pairwise
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from gbts_print.cli import commands
from tests.games import Build, write
from tests.theme.sample import PLAIN, edit

FROZEN = Path(__file__).parent / "themes"
PRINTED = {
    "title", "subtitle", "tagline", "author", "notice", "premise", "credits", "name", "description", "ally",
    "adversary", "text", "ask", "questionnaire", "choices", "success", "bittersweet", "failure", "omens", "rows",
    "keywords",
}  # fmt: skip


def words_of(text):
    """Each Chinese character counts as a word."""
    return re.findall(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+", text.casefold())


def texts_in(tree, key=""):
    if isinstance(tree, dict):
        for name, value in tree.items():
            # A card's shorter text, and a renamed term's forms, are printed only where they are needed.
            yield from () if name in ("card", "words") else texts_in(value, key if key == "rows" else name)
    elif isinstance(tree, list):
        for value in tree:
            yield from texts_in(value, key)
    elif key in PRINTED:
        yield from re.sub(r"\]\(\S+\)", "]", tree).split("\n\n")


@pytest.mark.parametrize(
    ("name", "file", "language"),
    [
        *(
            (name, "theme.yaml", None)
            for name in ("starter", "sol-survivor", "clean-water", "eighth-sea", "loose-ends")
        ),
        ("sol-survivor", "zh-Hans.yaml", "zh-Hans"),
    ],
)
def test_a_released_theme_prints_all_of_its_words_whole(name, file, language):
    tree = yaml.load((FROZEN / name / file).read_bytes(), yaml.BaseLoader)
    if isinstance(tree["characters"], str):
        with (FROZEN / name / tree["characters"]).open(encoding="utf-8-sig", newline="") as sheet:
            tree["characters"] = [{key.lower(): cell for key, cell in row.items()} for row in csv.DictReader(sheet)]
    built = Build(FROZEN / name / "theme.yaml", languages=(language,))
    printed = words_of(" ".join(pdf.text for pdf in built.pdfs.values()))
    known, pairs = set(printed), set(pairwise(printed))
    texts = [words_of(text) for text in texts_in(tree)]
    assert len(texts) > 80
    assert [word for words in texts for word in words if word not in known] == []
    # A page's end may part two words of a paragraph.
    assert [" ".join(words) for words in texts if len(set(pairwise(words)) - pairs) > 1] == []


def test_fix_makes_a_theme_that_now_draws_errors_print_as_it_did(tmp_path):
    doubts = """\
title: The Ford #working title
tagline: Welcome to Lock # 4, friend
premise:
  ## Prologue
  The river is high.
credits:
  Bring these
  - a torch
  - a map
endings:
  success: &win The lamp is lit.
"""
    path = write(tmp_path, edit(PLAIN, "title: Ferry\n", doubts))
    assert [error.source.line for error in Build(path, "rulebook").errors] == [1, 2, 4, 8, 11]
    assert CliRunner().invoke(commands, ["check", "--fix", str(path), "--piece", "reference"]).exit_code == 0
    text = Build(path, "rulebook").pdf().text.casefold()
    printed = ["the ford #working title", "welcome to lock", "bring these - a torch - a map", "&win the lamp is lit."]
    assert [words for words in printed if words not in text] == []
    assert [words for words in ("4, friend", "prologue") if words in text] == []
    assert all(comment in path.read_text("utf-8") for comment in ("# 4, friend", "## Prologue"))
