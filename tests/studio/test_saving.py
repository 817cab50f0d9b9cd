import errno
import os

import pytest

from gbts_print.problems import Refusal
from gbts_print.studio.store.folder import GameFolder
from gbts_print.studio.store.history import History
from gbts_print.studio.store.pasting import pasted
from gbts_print.studio.store.slots import Slot
from tests import games

TOP = Slot.top("theme.yaml")
CAST = TOP.child("characters")


def retitle(folder, title="Anew", history=None):
    old = folder.yaml("theme.yaml")
    new = old.saying(TOP.child("title").written(old.tree, title))
    folder.replace("theme.yaml", old.file, new)
    if history:
        history.record("theme.yaml", old.file, new.file, ("title",), typed=False)


def test_a_change_that_was_not_yet_seen_is_not_overwritten(theme, edit):
    folder = GameFolder(theme)
    folder.yaml("theme.yaml")
    edit("A river.", "A flood.")
    with pytest.raises(Refusal, match="changed in another program"):
        retitle(folder)
    assert folder.look_again()
    retitle(folder)
    assert {"title: Anew", "premise: A flood."} <= set(theme.read_text().splitlines())


def test_a_full_disk_leaves_the_file_whole_and_nothing_beside_it(theme, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = theme.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="No space left"):
        retitle(GameFolder(theme))
    assert [path.read_bytes() for path in theme.parent.iterdir()] == [before]


def test_a_file_that_is_locked_for_a_moment_is_still_saved(theme, monkeypatch):
    def locked(*_):
        monkeypatch.undo()
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(type(theme), "replace", locked)
    retitle(GameFolder(theme))
    assert "title: Anew" in theme.read_text()


def test_a_link_is_followed_only_inside_the_folder(theme, tmp_path):
    real = theme.rename(theme.with_name("real.yaml"))
    theme.symlink_to(real)
    retitle(GameFolder(theme))
    assert theme.is_symlink()
    assert "Anew" in real.read_text()
    theme.unlink()
    theme.symlink_to(real.rename(tmp_path / "outside.yaml"))
    assert GameFolder(theme).yaml("theme.yaml") is None


def test_an_edit_is_not_undone_over_a_later_change_to_its_line(theme, edit):
    history = History(folder := GameFolder(theme))
    retitle(folder, history=history)
    edit("Anew", "Theirs")
    with pytest.raises(Refusal, match="changed elsewhere"):
        history.undo()
    assert "title: Theirs" in theme.read_text()


def paste(tmp_path, text, cell=None, **options):
    file = GameFolder(games.write(tmp_path, games.theme(first={"icon": "goose"}))).yaml("theme.yaml")
    tree = file.tree
    for slot, value in pasted(text, CAST, tree, cell and CAST.child(cell[0]).child(cell[1]), **options):
        tree = slot.written(tree, value)
    return [dict(row) for row in file.saying(tree).tree["characters"]]


@pytest.mark.parametrize(
    "text",
    [
        "Name\tRank\tColor\tImage\nMoth\tace\tRed\tmoth.png\n",
        "Card\tName\tImage\nred ace\tMoth\tmoth.png",
    ],
)
def test_pasted_rows_go_to_the_cards_that_they_name(tmp_path, text):
    first, *others = paste(tmp_path, text, (5, "ally"))
    assert first == games.cast()[0] | {"name": "Moth", "image": "moth.png"}
    assert others == games.cast()[1:]


def test_rows_without_headings_can_replace_the_cast(tmp_path):
    rows = paste(tmp_path, 'K\tblack\tNight\t"Said ""no"""\n2\tred\tDay\n', replacing=True)
    assert rows == [
        {"rank": "K", "colour": "black", "name": "Night", "description": 'Said "no"'},
        {"rank": "2", "colour": "red", "name": "Day"},
    ]


def test_a_character_called_king_is_no_card_and_cells_that_do_not_fit_are_refused(tmp_path):
    row = paste(tmp_path, "King\tOld.", (3, "name"))[3]
    assert row == games.cast()[3] | {"name": "King", "description": "Old."}
    with pytest.raises(Refusal, match="do not fit"):
        paste(tmp_path, "One\nTwo", (25, "name"))
