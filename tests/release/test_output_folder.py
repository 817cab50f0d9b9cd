import json
from hashlib import sha256
from pathlib import Path

import pytest

from gbts_print.problems import Problems, Refusal
from gbts_print.release.output_folder import RECORD, shelve

FIRST = {"itch/uploads/book.pdf": b"one", "itch/uploads/french.zip": b"un", "game-crafter/back.png": b"back"}
SECOND = {"itch/uploads/book.pdf": b"two"}


def put(folder, files):
    problems = Problems()
    shelve(folder, files, problems)
    return [str(problem) for problem in problems]


def held(folder):
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    return {name: data for name, data in files.items() if name != RECORD}


def test_what_an_earlier_release_made_does_not_linger(tmp_path):
    assert put(tmp_path, FIRST) == put(tmp_path, SECOND) == []
    assert held(tmp_path) == SECOND
    assert not (tmp_path / "game-crafter").exists()


def test_a_file_that_we_did_not_write_stays_with_a_warning(tmp_path):
    put(tmp_path, FIRST)
    (tmp_path / "itch/uploads/soundtrack.zip").write_bytes(b"mine")
    (warning,) = put(tmp_path, SECOND)
    assert "soundtrack.zip" in warning
    assert held(tmp_path) == SECOND | {"itch/uploads/soundtrack.zip": b"mine"}


@pytest.mark.parametrize("name", ["book.pdf", "french.zip"])
def test_a_file_that_the_designer_has_changed_is_set_aside(tmp_path, name):
    put(tmp_path, FIRST)
    (tmp_path / "itch/uploads" / name).write_bytes(b"my changes")
    (warning,) = put(tmp_path, SECOND)
    (kept,) = (tmp_path / "set-aside").iterdir()
    assert (kept.read_bytes(), kept.name in warning) == (b"my changes", True)
    assert held(tmp_path / "itch/uploads") == {"book.pdf": b"two"}


@pytest.mark.parametrize("record", [b"not json", b'{"a": 1}', None])
def test_a_damaged_or_wrong_record_deletes_nothing(tmp_path, record):
    out = tmp_path / "out"
    put(out, FIRST)
    mine = [tmp_path / "notes.txt", out / "notes.txt"]
    for file in mine:
        file.write_bytes(b"mine")
    names = ["notes.txt", "../notes.txt", "itch/../notes.txt", "itch/../../notes.txt", str(mine[0])]
    (out / RECORD).write_bytes(record or json.dumps([[n, sha256(b"mine").hexdigest()] for n in names]).encode())
    put(out, SECOND)
    assert all(file.exists() for file in [*mine, out / "itch/uploads/french.zip"])


def test_an_old_upload_that_is_held_open_goes_next_time(tmp_path, monkeypatch):
    put(tmp_path, FIRST)
    unlink = Path.unlink

    def locked(path, **options):
        if path.name == "french.zip":
            raise PermissionError(13, "in use")
        unlink(path, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", locked)
        assert "cannot be removed: in use" in put(tmp_path, SECOND)[0]
    assert (put(tmp_path, SECOND), held(tmp_path)) == ([], SECOND)


def test_a_release_that_cannot_be_written_leaves_the_last_one_whole(tmp_path):
    put(tmp_path, FIRST)
    with pytest.raises(Refusal):
        put(tmp_path, SECOND | {"game-crafter/back.png/face.png": b""})
    assert held(tmp_path) == FIRST
