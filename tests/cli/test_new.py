import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from gbts_print.cli import commands
from tests.theme.sample import PLAIN, good


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(commands, arguments, catch_exceptions=False)


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file())


def test_the_starter_checks_clean_and_points_at_its_schema():
    assert 'build "my game"' in run("new", "my game").stdout
    pointer = Path("my game/theme.yaml").read_text("utf-8").partition("\n")[0]
    assert json.loads(Path("my game", pointer.partition("$schema=")[2]).read_text())["required"] == [
        "title",
        "characters",
    ]
    checked = run("check", "my game")
    assert (checked.exit_code, checked.stderr) == (0, "")


def test_the_starters_commented_out_keys_work():
    run("new", "game")
    head, _, tail = Path("game/theme.yaml").read_text("utf-8").partition("has every key.")
    theme = good(Path("game"), head + re.sub(r"(?m)^# ", "", tail))
    assert (theme.rules.hand, theme.rules.jokers, len(theme.chapters)) == (2, (1,), 1)


def test_nothing_is_overwritten_or_half_written():
    Path("game").mkdir()
    Path("game/cast.csv").write_text("mine")
    result = run("new", "game", "--from", "eighth-sea")
    assert (result.exit_code, "cast.csv is already there" in result.stderr) == (1, True)
    assert (names_in("game"), Path("game/cast.csv").read_text()) == (["cast.csv"], "mine")


def test_a_name_that_cannot_be_a_folder_is_an_error():
    Path("file").touch()
    result = run("new", "file/game")
    assert (result.exit_code, "cannot write" in result.stderr) == (1, True)


def test_a_copy_of_a_copy_brings_its_files_and_has_one_pointer():
    run("new", "one", "--from", "eighth-sea")
    run("new", "two", "--from", "one")
    assert "cast.csv" in names_in("two")
    assert Path("two/theme.yaml").read_bytes() == Path("one/theme.yaml").read_bytes()


def test_a_lone_file_brings_only_what_it_uses():
    Path("lone.yaml").write_text(PLAIN + "sections: [{title: More, file: more.md}]")
    Path("more.md").write_text("More.")
    Path("diary.txt").write_text("Private.")
    run("new", "game", "--from", "lone.yaml")
    assert names_in("game") == ["more.md", "theme.schema.json", "theme.yaml"]
