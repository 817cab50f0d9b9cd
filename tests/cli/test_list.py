import subprocess
import sys

from click.testing import CliRunner

from gbts_print.cli import commands


def test_it_shows_bundled_and_local_themes_but_no_other_yaml(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "mine/theme.yaml": "\ufefftitle: 'It''s Mine' # remark",
        "lone.yaml": "title: Room #4\ncharacters: cast.csv",
        "themes/kept/theme.yaml": "title: Kept",
        "settings.yaml": "title: Not a theme",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    shown = " ".join(CliRunner().invoke(commands, ["list"]).stdout.split())
    assert "sol-survivor Sol Survivor In this folder lone Room #4 mine It's Mine In ./themes kept Kept" in shown


def test_it_imports_no_parser():
    code = "import sys, gbts_print.cli.list; print({'yaml', 'msgspec'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
