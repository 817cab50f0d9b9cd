import os
import pickle
from pathlib import Path

import pytest
from PIL import Image, ImageFile

from gbts_print.assets.bitmaps import render
from gbts_print.assets.cache import AssetCache, RecentValues
from gbts_print.assets.pictures import PictureReader
from gbts_print.problems import Problems, Refusal, Source

SOURCE, LOWER = Source("theme.yaml", 7), Source("theme.yaml", 8)


def write(path, colour, age=60):
    Image.new("RGB", (800, 600), colour).save(path, "BMP")
    os.utime(path, (path.stat().st_mtime - age,) * 2)
    return path


def read(path, cache, source=SOURCE, problems=None):
    return PictureReader(cache).from_path(path, source, path.name, problems or Problems())


def test_a_rebuild_neither_opens_nor_decodes_an_unchanged_picture(tmp_path, monkeypatch):
    cache, path = AssetCache(), write(tmp_path / "a.bmp", "red")
    bitmap = read(path, cache)
    first = [render(bitmap, 80, 60), render(bitmap, 700, 525)]
    monkeypatch.delattr(Path, "read_bytes")
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    assert read(path, cache) is bitmap
    moved = read(path, cache, LOWER)
    assert (moved.source, [render(moved, 80, 60), render(moved, 700, 525)]) == (LOWER, first)
    assert render(moved, 80, 60, pale=True) != first[0]


@pytest.mark.parametrize("age", [0, 30])
def test_a_picture_saved_again_at_the_same_size_is_read_again(tmp_path, age):
    cache, path = AssetCache(), tmp_path / "a.bmp"
    red = render(read(write(path, "red"), cache), 8, 6)
    assert red != render(read(write(path, "blue", age), cache), 8, 6) == render(read(path, None), 8, 6)


def test_a_picture_that_changes_during_a_build_is_refused(tmp_path):
    bitmap = read(write(tmp_path / "a.bmp", "red"), None)
    write(tmp_path / "a.bmp", "blue")
    with pytest.raises(Refusal, match="changed or moved"):
        render(bitmap, 8, 6)


def test_copies_of_a_file_are_one_picture(tmp_path):
    reader = PictureReader()
    first, second = (reader.from_path(write(tmp_path / name, "red"), SOURCE, name, Problems()) for name in "ab")
    assert first is second


def test_a_warning_comes_again_at_its_new_line(tmp_path):
    cache, path, problems = AssetCache(), tmp_path / "a.svg", Problems()
    path.write_text('<svg viewBox="0 0 9 9"><text>a</text></svg>')
    for source in (SOURCE, LOWER):
        read(path, cache, source, problems)
    assert [problem.source for problem in problems] == [SOURCE, LOWER]


def test_a_bitmap_goes_to_another_process_without_its_bytes(tmp_path):
    bitmap = read(write(tmp_path / "a.bmp", "red"), None)
    expected, sent = render(bitmap, 8, 6), pickle.dumps(bitmap)
    assert (len(sent) < 2000, render(pickle.loads(sent), 8, 6)) == (True, expected)


def test_what_has_gone_longest_unused_makes_room():
    values = RecentValues(8)
    for key in ("one", "two", "one", "six"):
        values.get(key, lambda key=key: key, len)
    assert [key in values for key in ("one", "two", "six")] == [True, False, True]
