from statistics import stdev

import pytest

from gbts_print.odds.simulate import Assumptions, simulate
from gbts_print.rules.ruleset import Condition
from tests.rules.rulesets import custom_deck, standard


def last(rules, style="random", longest=8, games=400, seed=0, **assumptions):
    return simulate(rules, 4, style, longest=longest, games=games, seed=seed, assumptions=Assumptions(**assumptions))[
        -1
    ]


def test_four_random_players_match_the_known_figures():
    estimates = simulate(standard(), 4, "random", longest=12, games=20_000, seed=0, assumptions=Assumptions())
    for turns, empty, companions in ((8, 0.184, 1.86), (12, 0.693, 2.45)):
        assert estimates[turns - 1].counter_empty == pytest.approx(empty, abs=0.012)
        assert estimates[turns - 1].companions_mean == pytest.approx(companions, abs=0.04)
    first = estimates[0]
    assert first.companions_mean == pytest.approx(4 / 17, abs=first.companions_margin)
    assert first.success == 0
    for odds in estimates:
        assert odds.success + odds.bittersweet + odds.failure == pytest.approx(1)


def test_a_seed_gives_these_figures_on_every_python():
    odds = last(standard(jokers=(1, -1), secret_narrator=True), "recruit", games=200, seed=7)
    assert (odds.success, odds.bittersweet, odds.counter_empty, odds.companions_mean) == (0.735, 0.1, 0.07, 5.58)
    assert odds != last(standard(jokers=(1, -1), secret_narrator=True), "recruit", games=200, seed=8)


def test_each_style_is_best_at_what_it_plays_for():
    random, win, recruit = (last(standard(), style, longest=12) for style in ("random", "win", "recruit"))
    assert win.counter_empty < recruit.counter_empty < random.counter_empty
    assert recruit.companions_mean > win.companions_mean > random.companions_mean


def test_a_game_that_ends_early_counts_at_every_longer_length():
    estimates = simulate(
        standard(deck=custom_deck(1, 60)), 4, "win", longest=9, games=20, seed=0, assumptions=Assumptions()
    )
    assert [odds.counter_empty for odds in estimates] == [0] * 5 + [1] * 4
    assert estimates[-1].failure == 1 and estimates[-1].margin > 0


@pytest.mark.parametrize(
    ("kind", "assumption", "counter"),
    [
        ("mission", "mission", 20),
        ("mission", "mission_if_empty", 6),
        ("weakness", "weakness", 20),
        ("story", "story", 20),
    ],
)
def test_each_assumption_earns_its_cards(kind, assumption, counter):
    rules = standard(conditions=(Condition(kind),) * 6, counter_start=counter)
    never, always = (last(rules, longest=14, games=200, **{assumption: share}) for share in (0, 1))
    assert always.success > never.success + 0.15


def test_the_margins_match_the_spread_between_seeds():
    runs = [last(standard(), games=100, seed=seed) for seed in range(40)]
    assert 1.96 * stdev(odds.failure for odds in runs) == pytest.approx(runs[0].margin, rel=0.3)
    assert 1.96 * stdev(odds.companions_mean for odds in runs) == pytest.approx(runs[0].companions_margin, rel=0.3)
