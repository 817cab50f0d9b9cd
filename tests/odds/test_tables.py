import pytest

from gbts_print.odds.cores import Cores
from gbts_print.odds.simulate import Estimate, lengths_to_try
from gbts_print.odds.tables import Query, best_length, rules_to_play, tabulate
from gbts_print.problems import Refusal
from tests.rules.rulesets import standard


def best(rates, target):
    estimates = [Estimate(turns, rate, 0, 1 - rate, 0, 0, 0.04, 0) for turns, rate in enumerate(rates, 1)]
    found, in_reach = best_length(estimates, target)
    return found.turns, in_reach


def test_the_best_length_is_the_nearest_on_the_way_up():
    assert best([0, 0.3, 0.58, 0.7, 0.6], 0.6) == (3, True)
    assert best([0, 0.3, 0.5, 0.62, 0.6], 0.6) == (4, True)


def test_a_target_out_of_reach_gets_the_start_of_the_plateau():
    assert best([0, 0.1, 0.22, 0.21, 0.23], 0.6) == (3, False)


def test_a_row_is_played_until_its_own_length_is_within_a_point():
    (row,) = tabulate(standard(), Query((5,), ("random",)), Cores(1))
    assert 0.0095 < row.odds.margin <= 0.01 and row.games > 6000


def test_lengths_are_tried_only_as_far_as_the_deck_allows():
    assert [lengths_to_try(standard(hand=5), players)[-1] for players in (3, 6)] == [20, 17]
    assert lengths_to_try(rules_to_play(standard(), [3], 30), 3)[-1] == 30


def test_a_table_or_a_journey_that_the_game_does_not_allow_is_refused():
    with pytest.raises(Refusal, match="for 3 to 4 players, not 6"):
        rules_to_play(standard(turns={3: 9, 4: 8}), [6], None)
    with pytest.raises(Refusal, match="with 6 players, this deck could run dry in 18 turns"):
        rules_to_play(standard(hand=5), [3, 6], 18)
