import re

import pytest

from gbts_print.theme.model import CHAPTERS
from tests.games import build, theme

NIGHT = {"title": "The Night Before", "text": "Nobody slept."}


def rulebook(folder, chapters, **keys):
    return build(folder, "rulebook", data=theme(chapters=chapters, **keys))


def test_chapters_print_in_the_order_given_and_the_credits_stay(tmp_path):
    built = rulebook(tmp_path, ["The Night Before", "turn", "Setup"], sections=[NIGHT])
    assert built.problems == []
    titles = re.findall(r"^(.+) \d+$", built.pdf().page_texts[1], re.MULTILINE)
    assert titles[:5] == ["The Night Before", "Each turn", "Setting up", "Credits and licences", "At a glance"]
    assert "Walker" not in built.pdf() and "†" not in built.pdf().text


@pytest.mark.parametrize("chapter", [name for name in CHAPTERS if name != "backgrounds"])
def test_any_chapter_can_stand_alone(tmp_path, chapter):
    built = rulebook(tmp_path, [chapter])
    assert built.problems == []
    assert ("†" in built.pdf().text) == (chapter == "rulings")


def test_a_chapters_name_stands_for_all_the_sections_that_replace_it(tmp_path):
    sections = [{"title": title, "text": f"On {title}.", "replaces": "setup"} for title in ("Chairs", "Snacks")]
    built = rulebook(tmp_path, ["setup"], sections=sections)
    assert built.problems == [] and "On Chairs." in built.pdf() and "On Snacks." in built.pdf()


@pytest.mark.parametrize(
    ("chapters", "message", "hint"),
    [
        (["setpu"], 'no chapter called "setpu"', '"setup"'),
        (["turn", "turn"], "listed twice", "delete"),
        (["backgrounds"], "has no backgrounds", "delete"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, chapters, message, hint):
    error, line = rulebook(tmp_path, chapters).error
    assert message in error.message and hint in error.hint and chapters[-1] in line


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"sections": [NIGHT]}, "The Night Before"),
        ({"premise": "A ford."}, "premise"),
        ({"counter": {"name": "Oil", "description": "It burns."}}, "counter"),
        ({"endings": {"success": {"text": "Dry feet."}}}, "endings"),
    ],
)
def test_a_designers_words_are_not_dropped_in_silence(tmp_path, keys, words):
    (warning,) = rulebook(tmp_path, ["turn"], **keys).problems
    assert warning.severity == "warning" and f'"{words}"' in warning.message
