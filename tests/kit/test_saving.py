import errno
import subprocess
import sys
from pathlib import Path

import pytest

from gbts_print.kit.saving import save
from gbts_print.problems import Refusal

OLD = {"a.pdf": b"old a", "b.pdf": b"old b", "mine.txt": b"not ours"}
NEW = {"a.pdf": b"new a", "b.pdf": b"new b"}

HALTS_WHILE_SAVING = """
import sys
from pathlib import Path
from gbts_print.kit.saving import save

class Files(dict):
    def items(self):
        yield "itch/uploads/theirs.zip", b"theirs"
        print(flush=True)
        input()

save(Path(sys.argv[1]), Files())
"""


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def fail_at(call, monkeypatch, method, error):
    real, calls = getattr(Path, method), []

    def failing(self, *args, **kwargs):
        calls.append(self)
        if len(calls) == call:
            raise error
        return real(self, *args, **kwargs)

    monkeypatch.setattr(Path, method, failing)


def test_other_files_in_the_folder_are_left_alone(tmp_path):
    save(tmp_path, OLD)
    save(tmp_path, NEW)
    assert contents(tmp_path) == OLD | NEW


@pytest.mark.parametrize(
    ("error", "raised"), [(OSError(errno.ENOSPC, "No space left"), Refusal), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_full_disk_or_an_interruption_changes_nothing(tmp_path, monkeypatch, error, raised):
    save(tmp_path, OLD)
    fail_at(3, monkeypatch, "open", error)  # after the claim and one whole file
    with pytest.raises(raised) as caught:
        save(tmp_path, NEW)
    assert contents(tmp_path) == OLD
    assert raised is KeyboardInterrupt or "free some space" in caught.value.problems[0].hint


def test_a_file_held_open_stays_whole_and_the_message_says_to_close_it(tmp_path, monkeypatch):
    save(tmp_path, OLD)
    fail_at(2, monkeypatch, "replace", PermissionError(errno.EACCES, "Access is denied"))
    with pytest.raises(Refusal) as caught:
        save(tmp_path, NEW)
    (problem,) = caught.value.problems
    assert problem.source.file.endswith("b.pdf") and "close it" in problem.hint
    assert contents(tmp_path) == OLD | {"a.pdf": b"new a"}


@pytest.mark.parametrize("is_killed", [True, False])
def test_the_next_run_clears_a_killed_run_s_parts_and_never_a_running_one_s(tmp_path, is_killed):
    uploads, command = tmp_path / "itch/uploads", [sys.executable, "-c", HALTS_WHILE_SAVING, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        assert b"theirs" in contents(uploads).values()
        (uploads / ".notes.part").write_bytes(b"mine")
        if is_killed:
            other.kill()
            other.wait()
        save(tmp_path, NEW)
        other.communicate(None if is_killed else b"\n")
    assert contents(uploads) == {".notes.part": b"mine"} | ({} if is_killed else {"theirs.zip": b"theirs"})
