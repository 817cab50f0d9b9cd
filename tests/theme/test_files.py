import os

import pytest

from gbts_print.problems import Refusal, Source
from gbts_print.theme import limits
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.locate import locate, slug_of

HERE = Source("theme.yaml", 3)


@pytest.fixture
def files(tmp_path):
    (tmp_path / "game/art").mkdir(parents=True)
    (tmp_path / "game/art/Cafe\u0301.png").write_bytes(b"picture")
    (tmp_path / "secret.txt").write_text("secret")
    return ThemeFiles(tmp_path / "game")


def refused(files, name):
    with pytest.raises(Refusal) as caught:
        files.read(name, HERE)
    [problem] = caught.value.problems
    assert problem.source == HERE
    return f"{problem.message} {problem.hint}"


@pytest.mark.parametrize("name", ["art/Café.png", "ART\\café.PNG", "./art/../art//Café.png"])
def test_a_path_means_the_same_on_every_system(files, name):
    assert files.exists(name)
    assert files.read(name, HERE) == b"picture"


@pytest.mark.parametrize(
    "name", ["../secret.txt", "art\\..\\..\\secret.txt", "/secret.txt", "C:\\secret.txt", "\\\\a\\b"]
)
def test_nothing_outside_the_folder_is_read(files, name):
    assert "outside" in refused(files, name)
    assert not files.exists(name)
    assert files.used == set()


@pytest.mark.skipif(os.name == "nt", reason="making links and pipes needs a POSIX system")
def test_links_stay_inside_and_only_regular_files_are_read(files, tmp_path):
    (files.folder / "out.txt").symlink_to(tmp_path / "secret.txt")
    (files.folder / "up").symlink_to(tmp_path)
    (files.folder / "in").symlink_to("art")
    (files.folder / "loop").symlink_to("loop")
    os.mkfifo(files.folder / "pipe")
    assert files.read("in/Café.png", HERE) == b"picture"
    for name in ("out.txt", "up/secret.txt", "up/secret.tx"):
        assert "outside" in refused(files, name)
    assert "cannot read" in refused(files, "loop")
    assert "not a file" in refused(files, "pipe")


def test_a_missing_file_is_watched_and_its_near_namesake_offered(files):
    assert 'did you mean "art/Caf' in refused(files, "art/Cafe.jpg")
    assert files.used == {files.folder.resolve() / "art/Cafe.jpg"}


def test_a_file_past_the_limit_is_refused(files):
    with (files.folder / "huge.png").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "50 MB" in refused(files, "huge.png")


def test_a_name_is_a_path_then_in_themes_then_bundled(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert tmp_path not in locate("sol-survivor").resolve().parents
    for path in (tmp_path / "themes/sol-survivor/theme.yaml", tmp_path / "sol-survivor/theme.yaml"):
        path.parent.mkdir(parents=True)
        path.touch()
        assert locate("sol-survivor").resolve() == path.resolve()
    (tmp_path / "lone.yaml").touch()
    assert [slug_of(locate(name)) for name in ("lone.yaml", "lone", "sol-survivor/theme.yaml")] == [
        "lone",
        "lone",
        "sol-survivor",
    ]
    monkeypatch.chdir(tmp_path / "sol-survivor")
    assert slug_of(locate(".")) == "sol-survivor"


def test_a_name_that_is_not_found_gets_a_hint(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/theme.yaml.txt").touch()
    for name, hint in (
        ("sol-survivr", 'did you mean "sol-survivor"?'),
        ("mine", "rename theme.yaml.txt to theme.yaml"),
    ):
        with pytest.raises(Refusal) as caught:
            locate(name)
        assert caught.value.problems[0].hint == hint
