import pytest

from gbts_print.folders import THEMES
from gbts_print.odds.cores import Cores
from gbts_print.odds.verdict import judge
from gbts_print.problems import Problems
from gbts_print.theme.load import load_theme

GAMES = sorted(THEMES.glob("*/theme.yaml"))


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.parent.name)
def test_it_is_well_tuned_at_every_size_of_table_whatever_the_luck(path):
    rules = load_theme(path, Problems()).rules
    tables = judge(rules, Cores(1)).tables
    assert [table.players for table in tables] == list(rules.turns)
    for table in tables:
        assert 0.5 + table.margin <= table.success <= 0.7 - table.margin, table


def test_at_least_two_can_be_played_alone_and_by_two():
    assert sum({1, 2} <= load_theme(path, Problems()).rules.turns.keys() for path in GAMES) >= 2
