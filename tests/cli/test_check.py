import pytest
import yaml
from click.testing import CliRunner

from gbts_print.cli import commands
from tests.games import CREDIT, write
from tests.theme.sample import PLAIN, edit

QUICK = ("--piece", "reference", "--paper", "a4")


def run(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_tries_every_paper(tmp_path):
    layout = f'<document><page name="face" width="150" height="270"><box size="9">{CREDIT}</box></page></document>'
    write(tmp_path, PLAIN, {"templates/cards.xml.j2": layout})
    assert [run("check", tmp_path, "--piece", "cards", *paper).exit_code for paper in (("--paper", "a4"), ())] == [0, 1]


def test_fix_rewrites_each_yaml_file_and_keeps_its_comments_its_line_endings_and_a_copy(tmp_path):
    text = "# My game\nsubtitle: Sun: Two # so far\nrules:\n\thand: 2 #cards\ntranslations: {de: De.yaml}\n" + PLAIN
    files = {
        "de.yaml": "title: Raum #vier\n",
        "text/en.yaml": "deck:\n  joker: **Wild**\n",
        "theme.yaml.1.bak": "older",
    }
    write(tmp_path, text.replace("\n", "\r\n"), files)
    before = contents(tmp_path)
    assert run("check", tmp_path, *QUICK).exit_code == 1
    assert contents(tmp_path) == before

    assert run("check", "--fix", tmp_path, *QUICK).exit_code == 0
    fixed = '# My game\nsubtitle: "Sun: Two" # so far\nrules:\n  hand: 2 # cards\ntranslations: {de: De.yaml}\n' + PLAIN
    after = contents(tmp_path)
    assert after == {
        "theme.yaml": fixed.replace("\n", "\r\n").encode(),
        "de.yaml": b'title: "Raum #vier"\n',
        "text/en.yaml": b'deck:\n  joker: "**Wild**"\n',
        "theme.yaml.1.bak": b"older",
        "theme.yaml.2.bak": before["theme.yaml"],
        "de.yaml.1.bak": before["de.yaml"],
        "text/en.yaml.1.bak": before["text/en.yaml"],
    }
    assert yaml.safe_load(after["theme.yaml"])["rules"] == {"hand": 2}
    assert "standard already" in run("check", "--fix", tmp_path, *QUICK).stdout
    assert contents(tmp_path) == after


@pytest.mark.parametrize("title", ['"Unclosed', "Ferry author: Ada"])
def test_fix_leaves_a_file_whose_mistake_it_cannot_settle(tmp_path, title):
    write(tmp_path, edit(PLAIN, "Ferry", f"{title}\nsubtitle: Room #4"))
    before, result = contents(tmp_path), run("check", "--fix", tmp_path, *QUICK)
    assert (result.exit_code, contents(tmp_path)) == (1, before)
    assert "theme.yaml:1:" in result.stderr


@pytest.mark.parametrize("letters", ["a" * 245, "鹅" * 80], ids=["latin", "chinese"])
def test_two_long_folder_names_each_build_a_kit_of_their_own(tmp_path, monkeypatch, letters):
    monkeypatch.chdir(tmp_path)
    for name in (f"{letters}1", f"{letters}2"):
        try:
            write(tmp_path / name, PLAIN)
        except OSError:
            pytest.skip("this system has no such names")
        assert run("build", name, *QUICK).exit_code == 0
    assert len(list(tmp_path.glob("output/*/a4/*.pdf"))) == 2
