import os
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.games import theme, write


def run(folder, *arguments, **environment):
    command = [sys.executable, "-m", "gbts_print", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", env=os.environ | environment)


def files(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("[!.]*") if file.is_file()}


def test_a_build_writes_and_lists_the_kit_with_the_same_bytes_each_time(tmp_path):
    done = run(tmp_path, "build", "sol-survivor", PYTHONHASHSEED="1")
    first = files(tmp_path / "output/sol-survivor")
    assert (done.returncode, done.stderr) == (0, "")
    assert set(first) == {
        f"{paper}/sol-survivor-{piece}-{half if piece == 'rulebook' else paper}.pdf"
        for paper, half in (("a4", "a5"), ("letter", "half-letter"))
        for piece in ("rulebook", "booklet", "questionnaire", "reference", "mat")
    }
    assert "sol-survivor-mat-a4.pdf  (2 pages)" in done.stdout and "short edge" in done.stdout
    run(tmp_path, "build", "sol-survivor", "--out", "again", PYTHONHASHSEED="2")
    assert files(tmp_path / "again") == first


def test_editions_and_languages_are_in_the_files_names(tmp_path):
    choices = "--piece mat --paper a4 --edition colour --edition low-ink --lang en --lang zh-hans --out kit"
    run(tmp_path, "build", "sol-survivor", *choices.split())
    ends = "", "-low-ink", "-zh-Hans", "-low-ink-zh-Hans"
    assert set(files(tmp_path / "kit")) == {f"a4/sol-survivor-mat-a4{end}.pdf" for end in ends}


@pytest.mark.parametrize("command", ["build", "check"])
def test_one_run_reports_every_mistake_and_changes_no_file(tmp_path, command):
    write(tmp_path / "game", theme({"descripton": "Sifts.", "name": "Goose \U00013000"}))
    before, done = files(tmp_path), run(tmp_path, command, "game")
    assert (done.returncode, done.stdout, files(tmp_path)) == (1, "", before)
    assert (
        f'{os.path.join("game", "theme.yaml")}:12:3: error: unknown key "descripton"\n'  # noqa: PTH118
        "   12 |   descripton: Sifts.\n"
        "      |   ^^^^^^^^^^\n"
        '  hint: did you mean "description"?\n'
    ) in done.stderr
    assert "theme.yaml:8:15: error: no font has the character U+13000" in done.stderr


def test_check_gives_advice_and_writes_nothing(tmp_path):
    write(tmp_path / "game", theme(questionnaire=["Who rows?"]))
    before, done = files(tmp_path), run(tmp_path, "check", "game")
    assert (done.returncode, files(tmp_path)) == (0, before)
    assert "weakness" in done.stderr and "mission" in done.stderr


def test_output_survives_a_windows_code_page_and_carries_no_escape_codes(tmp_path):
    write(tmp_path / "game", theme(title="孤日 Łódź"))
    done = run(tmp_path, "build", "game", "--piece", "mat", PYTHONIOENCODING="cp1252")
    assert done.stdout.startswith("孤日 Łódź is in") and "\r" not in done.stderr
    write(tmp_path / "game", 'title: "\\e[2J"\n\x1b[31mkey: 1\n')
    assert "\x1b" not in run(tmp_path, "check", "game").stderr


@pytest.mark.parametrize("arguments", ["build", "build x --paper a9", "build x --back-offset 1,1", "bild"])
def test_wrong_usage_exits_with_2(tmp_path, arguments):
    assert run(tmp_path, *arguments.split()).returncode == 2


def test_version(tmp_path):
    assert run(tmp_path, "--version").stdout == f"gbts-print {version('gbts-print')}\n"


def test_exported_text_builds_the_same_kit_and_is_never_overwritten(tmp_path):
    write(tmp_path / "game", theme())
    run(tmp_path, "build", "game", "--out", "before")
    assert run(tmp_path, "text", "game").returncode == 0
    assert run(tmp_path, "build", "game", "--out", "after").stderr == ""
    assert files(tmp_path / "after") == files(tmp_path / "before")
    assert "already there" in run(tmp_path, "text", "game").stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_sent_to_a_full_disk_is_no_traceback():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([sys.executable, "-m", "gbts_print", "schema"], stdout=full, stderr=subprocess.PIPE)
    assert b"the disk is full" in done.stderr and b"Traceback" not in done.stderr


def test_the_listing_names_each_file_that_an_edit_has_left_out_of_date(tmp_path):
    def stale(*pieces):
        choices = [word for piece in pieces for word in ("--piece", piece)]
        listing = run(tmp_path, "build", "game", "--out", "kit", "--paper", "a4", *choices).stdout
        assert " is in kit" in listing
        return re.findall(r"game-([a-z]+)-a4.pdf  \(--piece \1\)", listing.partition("Out of date")[2])

    run(tmp_path, "new", "game")
    game, kit = tmp_path / "game", tmp_path / "kit/a4"
    assert stale("questionnaire", "reference", "cards", "mat") == []
    (game / "theme.yaml").touch()
    (game / "notes.txt").write_text("The build never reads this.")
    assert stale("mat") == []
    (kit / "game-reference-a4.pdf").write_bytes(b"with my own notes")
    (kit / "game-poster-a4.pdf").write_bytes(b"mine")
    (game / "theme.yaml").write_text((game / "theme.yaml").read_text("utf-8").replace("Moth", "Goose"), "utf-8")
    before = files(kit)
    assert stale("mat") == stale("mat") == ["cards", "questionnaire"]
    assert {name for name, data in files(kit).items() if before[name] != data} <= {"game-mat-a4.pdf"}
    (kit / "game-questionnaire-a4.pdf").unlink()
    assert stale("cards") == []
    (game / "templates").mkdir()
    (game / "templates/cards.xml.j2").write_text('{% extends "base/cards.xml.j2" %}')
    assert stale("mat") == ["cards"]
    (tmp_path / "kit/.built.json").write_text("damaged")
    assert stale("mat") == []
