from click.testing import CliRunner

from gbts_print.cli import commands


def test_it_shows_bundled_and_local_themes_but_no_other_yaml(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "mine/theme.yaml": "\ufefftitle: 'It''s Mine' # remark",
        "lone.yaml": "TITLE: Room #4\nCharacters: cast.csv",
        "themes/kept/theme.yaml": "Title: >\n  Kept\n  Safe",
        "settings.yaml": "title: Not a theme",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    shown = " ".join(CliRunner().invoke(commands, ["list"]).stdout.split())
    assert "Up to the Heather In this folder lone Room #4 mine It's Mine In ./themes kept Kept Safe" in shown
