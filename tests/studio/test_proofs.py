import os

import pytest

from gbts_print.assets.cache import AssetCache
from gbts_print.kit.build import build_kit
from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import Choices
from gbts_print.problems import Problems
from gbts_print.studio.pane import proofs as module
from gbts_print.studio.pane.proof import Selection
from gbts_print.studio.pane.proofs import Proofs
from gbts_print.studio.pane.watch import Watch
from tests import games
from tests.studio.tabs import picture

SHEET = Selection("questionnaire")


class Following:
    """What the server does, without its waiting."""

    def __init__(self, theme, draft=False):
        self.proofs, self.watch = Proofs(theme, draft, AssetCache(), BuildCache()), Watch(theme)
        self.revision = 0

    def outcome(self, selection=SHEET):
        self.revision += self.watch.changed()
        outcome = self.proofs.outcome(selection, self.revision)
        self.watch.add(outcome.used, 2**63)
        return outcome

    def words(self, selection=SHEET):
        return "".join(line.text for line in self.outcome(selection).proof.lines(0))


def test_it_shows_the_very_file_that_build_makes(theme):
    proof = Following(theme, draft=None).outcome(Selection("mat", "letter", "low-ink")).proof
    (built,) = build_kit(theme, Choices(("mat",), ("letter",), ("low-ink",)), Problems()).files
    assert proof.file.data == built.data
    assert [(sheet.width, sheet.height) for sheet in proof.sheets] == [(792, 612)] * built.pages


def test_a_save_by_rename_is_seen_even_with_the_same_size_and_time(theme):
    game = Following(theme)
    assert "Long Ford" in game.words()
    beside, status = theme.with_suffix(".tmp"), theme.stat()
    beside.write_bytes(theme.read_bytes().replace(b"Long Ford", b"Lost Ford"))
    os.utime(beside, ns=(status.st_atime_ns, status.st_mtime_ns))
    beside.replace(theme)
    assert "Lost Ford" in game.words()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("text/en.yaml", "questionnaire:\n  name: Brand new words\n"),
        ("templates/questionnaire.xml.j2", f"<document><page><p>Brand new words</p>{games.CREDIT}</page></document>"),
    ],
)
def test_a_new_file_in_a_new_folder_is_seen_and_so_is_its_removal(theme, name, text):
    game, file = Following(theme), theme.parent / name
    assert "Brand new words" not in game.words()
    file.parent.mkdir()
    file.write_text(text)
    assert "Brand new words" in game.words()
    file.unlink()
    assert "Brand new words" not in game.words()


def test_a_missing_picture_is_seen_when_it_arrives_in_another_letter_case(theme, edit):
    edit("premise:", "look: {cover: Cover.png}\npremise:")
    game = Following(theme)
    assert game.outcome().proof is None
    (theme.parent / "cover.png").write_bytes(picture())
    assert not game.outcome().failed


def test_nothing_is_built_again_for_a_file_that_the_theme_does_not_use(theme):
    game = Following(theme)
    first = game.outcome()
    (theme.parent / "notes.txt").write_text("ideas")
    assert game.outcome() is first


def test_during_a_mistake_every_piece_shows_the_last_good_save(theme, edit):
    game = Following(theme)
    assert "Long Ford" in game.words()
    edit("Long Ford", "Wide Ford")
    game.outcome(Selection("mat"))
    edit("Wide Ford", "Lost Ford\npremis: x")
    for selection in (SHEET, Selection("rulebook")):
        assert game.outcome(selection).failed
        assert "Wide Ford" in game.words(selection)


def test_the_theme_can_vanish_and_come_back(theme):
    game, text = Following(theme), theme.read_text()
    theme.unlink()
    assert "cannot find" in game.outcome().problems[0].message
    theme.write_text(text)
    assert "Long Ford" in game.words()


def test_a_fault_of_our_own_is_shown_and_survived(theme, edit, monkeypatch):
    game = Following(theme)
    with monkeypatch.context() as patch:
        patch.setattr(module, "editions", lambda *_: 1 / 0)
        assert "ZeroDivisionError" in game.outcome().problems[0].message
    edit("Long Ford", "Wide Ford")
    assert "Wide Ford" in game.words()


def test_the_studio_shows_a_draft_only_while_the_game_is_unfinished(theme, edit):
    game = Following(theme, draft=None)
    assert "DRAFT" not in game.words()
    edit("name: Walker 1x0", "name:")
    assert "DRAFT" in game.words()
    assert Following(theme, draft=False).outcome().proof is None


def test_a_search_finds_every_use_of_a_word_however_its_line_was_broken(tmp_path):
    premise = " ".join(f"An uncharacteristic ferryman’s s{'o' * (n % 9)}ng." for n in range(40))
    proof = Following(games.write(tmp_path, games.theme(premise=premise))).outcome(Selection()).proof
    found = list(proof.find("Uncharacteristic ferryman's"))
    assert len(found) == 40
    assert any(len(boxes) == 2 for _, boxes in found)
