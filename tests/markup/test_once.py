from gbts_print.document.nodes import FirstFit, Paragraph, walk, words_in
from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import Choices
from gbts_print.kit.edition import editions
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from tests.games import theme, write


def faces(folder, cache, data, files=None):
    """What each character's card holds, by the character's name."""
    problems = Problems()
    loaded = load_theme(write(folder, data, files), problems)
    cards = next(editions(loaded, ThemeFiles(folder), Choices(), problems, cache)).document("cards")
    found = {}
    for block in walk(section.box for section in cards.sections):
        if isinstance(block, FirstFit) and block.subject:
            found.setdefault(block.subject, []).append(block)
    return found


def test_a_character_is_composed_once_for_both_cards_and_until_it_changes(tmp_path):
    cache = BuildCache()
    before, after = faces(tmp_path, cache, theme()), faces(tmp_path, cache, theme({"ally": "Rows you over."}))
    assert all(first is second for first, second in after.values())
    assert [name for name in after if after[name][0] is not before[name][0]] == ["Walker 1x0"]
    assert "Ally Rows you over." in words_in(after["Walker 1x0"])


def test_a_reworded_label_reaches_a_character_that_did_not_change(tmp_path):
    cache = BuildCache()
    faces(tmp_path, cache, theme())
    after = faces(tmp_path, cache, theme(), {"text/en.yaml": "labels:\n  ally: Friend\n"})
    assert "Friend Shows you where the stones lie." in words_in(after["Walker 2x0"])


def test_a_heading_on_both_cards_has_an_anchor_on_each(tmp_path):
    both = faces(tmp_path, BuildCache(), theme({"description": "# Lantern\n\nIt burns."}))["Walker 1x0"]
    assert len({block.anchor for block in walk(both) if isinstance(block, Paragraph) and block.level}) == 2
