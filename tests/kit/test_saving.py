import errno
from pathlib import Path

import pytest

from gbts_print.kit.saving import save
from gbts_print.problems import Refusal

OLD = {"a.pdf": b"old a", "b.pdf": b"old b", "mine.txt": b"not ours"}
NEW = {"a.pdf": b"new a", "b.pdf": b"new b"}


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def fail_second(monkeypatch, method, error):
    real, calls = getattr(Path, method), []

    def failing(self, *args, **kwargs):
        calls.append(self)
        if len(calls) == 2:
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
    fail_second(monkeypatch, "open", error)
    with pytest.raises(raised) as caught:
        save(tmp_path, NEW)
    assert contents(tmp_path) == OLD
    assert raised is KeyboardInterrupt or "free some space" in caught.value.problems[0].hint


def test_a_file_held_open_stays_whole_and_the_message_says_to_close_it(tmp_path, monkeypatch):
    save(tmp_path, OLD)
    fail_second(monkeypatch, "replace", PermissionError(errno.EACCES, "Access is denied"))
    with pytest.raises(Refusal) as caught:
        save(tmp_path, NEW)
    (problem,) = caught.value.problems
    assert problem.source.file.endswith("b.pdf") and "close it" in problem.hint
    assert contents(tmp_path) == OLD | {"a.pdf": b"new a"}
