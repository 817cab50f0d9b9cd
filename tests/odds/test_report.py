import pytest

from gbts_print.odds.report import Question, Sitting, best_length, plan
from gbts_print.odds.simulate import Estimate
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


def test_a_narrower_question_gets_more_games():
    assert plan(standard(), Question()).games == 500
    assert plan(standard(), Question(players=(4,), styles=("win",))).games == 6000
    assert plan(standard(), Question(games=5)).games == 5


def test_lengths_are_tried_only_as_far_as_the_deck_allows():
    assert plan(standard(hand=5), Question(players=(3, 6))).sittings == (Sitting(3, 9, 20), Sitting(6, 12, 17))
    assert plan(standard(), Question(players=(3,), turns=30)).sittings == (Sitting(3, 30, 30),)


def test_a_table_or_a_journey_that_the_game_does_not_allow_is_refused():
    with pytest.raises(Refusal, match="for 3 to 4 players, not 6"):
        plan(standard(turns={3: 9, 4: 8}), Question(players=(6,)))
    with pytest.raises(Refusal, match="with 6 players, this deck could run dry in 18 turns"):
        plan(standard(hand=5), Question(turns=18))
