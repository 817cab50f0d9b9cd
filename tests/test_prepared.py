"""What is read when the package is built must be what a fresh reading would give."""

from gbts_print import prepared
from gbts_print.compose.looks import read_art
from gbts_print.folders import TEMPLATES
from gbts_print.prepared import prepare, read_yaml


def test_a_copy_serves_until_its_file_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(prepared, "COMPILED", tmp_path)
    file = tmp_path / "look.yaml"
    file.write_text("size: 1.10")
    prepare(file, read_yaml)
    assert prepared.prepared(file, lambda _: "read again") == {"size": "1.10"}
    file.write_text("size: 1.20")
    assert prepared.prepared(file, read_yaml) == {"size": "1.20"}


def test_the_installed_copies_of_the_art_are_current():
    for file in (TEMPLATES / "looks").rglob("*.svg"):
        assert repr(prepared.prepared(file, read_art)) == repr(read_art(file)), file
