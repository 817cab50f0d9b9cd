import re
from io import BytesIO
from itertools import count
from zipfile import ZipFile

import pytest
import yaml
from click.testing import CliRunner
from PIL import Image

from gbts_print.cli import commands
from gbts_print.problems import Problems
from gbts_print.release.assemble import make_release
from gbts_print.release.checklist import checklist
from gbts_print.release.choices import ReleaseChoices
from gbts_print.release.disclosure import disclose, findings_in
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.locate import locate
from gbts_print.theme.starter import STARTER, start_theme

ALL_THEIRS = "**No bundled drawing or passage is left in this kit**"


@pytest.fixture
def found_in(edition_of):
    def found(path):
        edition, files = edition_of(path), ThemeFiles(path.parent)
        load_theme(path, Problems(), files=files)
        return disclose([findings_in([edition], [edition.document("rulebook")], files)])

    return found


def keys(disclosure):
    return {passage.key: passage for part in disclosure.built_in for passage in part.passages}


def add(path, name, text):
    (path.parent / name).parent.mkdir(exist_ok=True)
    (path.parent / name).write_text(text, "utf-8")


def test_a_designer_s_own_game_holds_only_the_rules_and_the_look(write_theme, found_in):
    found = found_in(write_theme("title: Ferry Lamp\npremise: You carry one flame down the river before it freezes.\n"))
    assert {"safety.text", "setup.steps", "credits.tool"} < keys(found).keys()
    assert not {"safety.title", "credits.system", "credit.line", "list.and"} & keys(found).keys()
    assert found.kept == ()
    assert {"cover", "ornament", "opening"} < set(found.art)


@pytest.mark.parametrize("origin", ["", "eighth-sea", "sol-survivor"])
def test_a_copy_is_traced_to_the_one_game_that_it_came_from(tmp_path, found_in, origin):
    start_theme(tmp_path / "mine", locate(origin) if origin else STARTER)
    (kept,) = found_in(tmp_path / "mine" / "theme.yaml").kept
    assert (kept.origin, kept.words > 400, len(kept.names) >= 26) == (origin, True, True)


def test_one_kept_sentence_is_found_at_its_line(write_theme, edition_of, found_in):
    sentence = next(line.strip() for line in STARTER.read_text("utf-8").split("premise: |\n")[1].splitlines())
    path = write_theme(f"title: Ferry Lamp\npremise: |\n  Mine. {sentence} Mine again.\n")
    (kept,) = found_in(path).kept
    assert (kept.words, kept.names) == (len(sentence.split()), ())
    text = checklist(edition_of(path), [], found_in(path), "ferry", None).decode()
    assert f"**Text from the starter**: about {kept.words} words" in text
    assert "`theme.yaml`: line 3." in text


def test_a_bundled_game_s_picture_counts_under_any_name(write_theme, edition_of, found_in):
    path = write_theme("title: Ferry Lamp\nlook: {style: bare, art: {cover: mine.svg}}\n")
    crow = (locate("sol-survivor").parent / "art/cover.svg").read_bytes()
    (path.parent / "mine.svg").write_bytes(crow.replace(b"\n", b"\r\n"))
    text = checklist(edition_of(path), [], found_in(path), "ferry", None).decode()
    assert "**Pictures from the bundled game `sol-survivor`**: `mine.svg`." in text and "**Graphics**" in text


def test_a_drawing_that_is_replaced_or_switched_off_is_not_listed(write_theme, found_in):
    path = write_theme("title: Ferry Lamp\nlook: {art: {cover: art.svg, opening: none}}\n")
    add(path, "art.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>')
    assert {"cover", "opening", "story"} & set(found_in(path).art) == {"story"}


def test_a_passage_counts_until_most_of_it_is_reworded(write_theme, edition_of, found_in):
    path = write_theme()
    ours = edition_of(path).composer.wording.settled("safety.text", {})
    add(path, "text/en.yaml", yaml.safe_dump({"safety": {"text": f"Be kind. {ours}"}}))
    assert keys(found_in(path))["safety.text"].edited.line == 2
    add(path, "text/en.yaml", "safety:\n  text: Look after each other, and stop whenever somebody asks.\n")
    assert "safety.text" not in keys(found_in(path))


def test_doing_what_the_checklist_says_leaves_a_kit_that_is_all_the_designer_s(write_theme):
    path = write_theme(
        "title: Ferry Lamp\npremise: One flame goes down the river.\n"
        "look: {style: bare, art: {cover: {file: cover.png, finished: true}}}\n"
        "sections: [{title: Making ready, replaces: setup, text: Shuffle and light the lamp.}]\n"
    )
    Image.new("RGB", (1748, 2480), "teal").save(path.parent / "cover.png")

    def released():
        problems = Problems()
        release = make_release(path, ReleaseChoices(demo=True), problems)
        assert release, list(problems)
        return release, release.files["itch/CHECKLIST.md"].decode()

    _, text = released()
    assert ALL_THEIRS not in text and "No bundled drawing is left" in text and "**Graphics**" not in text
    lists = re.findall(r"- Under `(\w+)`: (.*)", text)
    listed = {f"{section}.{key}" for section, line in lists for key in re.findall("`(.*?)`", line)}
    assert {"safety.text", "mat.track_hint", "reflow.welcome", "release.pitch", "release.file_mat"} < listed
    assert "setup.steps" not in listed

    assert CliRunner().invoke(commands, ["text", str(path), "--shop"]).exit_code == 0
    exported, numbers, changed = yaml.safe_load((path.parent / "text/en.yaml").read_text("utf-8")), count(), set()

    def reword(section, prefix):
        for name, value in section.items():
            key = prefix if isinstance(name, int) else f"{prefix}.{name}".lstrip(".")
            if isinstance(value, dict):
                reword(value, key)
            elif key in listed:
                section[name] = f"Reeds whisper number {next(numbers)} softly tonight."
                changed.add(key)

    reword(exported, "")
    assert changed == listed
    add(path, "text/en.yaml", yaml.safe_dump(exported, allow_unicode=True))
    release, text = released()
    assert ALL_THEIRS in text, text.partition("## 5")[2]
    assert "Answer **Yes**" not in text and "## 5" not in text
    book = ZipFile(BytesIO(release.files["itch/uploads/ferry-accessible.zip"])).read("ferry.txt").decode()
    assert "Reeds whisper" in book and "model-written" not in book and "W.H. Arthur" in book
