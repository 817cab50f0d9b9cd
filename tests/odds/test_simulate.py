from statistics import stdev

import pytest

from gbts_print.odds.simulate import Batch, Setting, play_batch
from gbts_print.odds.styles import Assumptions, likely_challenges, likely_draws
from gbts_print.rules.backgrounds import BackgroundRules
from gbts_print.rules.ruleset import Condition
from gbts_print.rules.turn import Journey
from tests.rules.rulesets import BACKGROUNDS, custom_deck, standard


def simulate(rules, style="random", longest=8, games=400, seed=0, players=4, **assumptions):
    batch = Batch(
        Setting(rules, players, style, seed, Assumptions(**assumptions)), 0, tuple(range(1, longest + 1)), games
    )
    return [tally.estimate(turns) for turns, tally in play_batch(batch).items()]


def last(*arguments, **options):
    return simulate(*arguments, **options)[-1]


def test_the_standard_conditions_draw_one_to_five_cards():
    assert likely_draws(standard(), Journey(4), Assumptions()) == {4: 0.5, 5: 0.5}
    assert likely_draws(standard(), Journey(3), Assumptions(mission=0.5)) == {2: 0.25, 3: 0.5, 4: 0.25}
    assert likely_draws(standard(), Journey(0), Assumptions(weakness=0)) == {1: 1}


def test_challenges_come_as_often_as_is_assumed():
    weights = likely_challenges(standard(backgrounds=BACKGROUNDS), Assumptions(skill=0.6, keyword=0.5))[0]

    def share(stat, draw):
        return sum(weight for one, weight in weights.items() if (one.stat, one.draw) == (stat, draw))

    assert [share(0, draw) for draw in ("impossible", "half", "double", "normal")] == pytest.approx(
        [0.1, 0.1, 0.15, 0.65]
    )
    assert share(2, "double") == 0, "no keyword goes under a stat that is not core"


def test_modifiers_and_keywords_move_the_odds():
    def emptied(modifier, **assumptions):
        rules = standard(backgrounds=BackgroundRules(((modifier,),), (True,), keywords=True))
        return last(rules, longest=10, games=600, **assumptions).counter_empty

    assert emptied(3, skill=0) + 0.15 < emptied(0, skill=0) < emptied(-3, skill=0) - 0.15
    assert emptied(0, skill=1, keyword=1) + 0.15 < emptied(0, skill=0) < emptied(0, skill=1, keyword=0) - 0.15


@pytest.mark.parametrize("players", [1, 2])
def test_random_cards_match_as_often_at_the_smallest_tables(players):
    odds = last(standard(counter_start=20), games=2000, players=players)
    assert odds.companions_mean == pytest.approx(8 * 4 / 17, abs=0.08)


def test_four_random_players_match_the_known_figures():
    estimates = simulate(standard(), longest=12, games=10_000)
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
    assert (odds.success, odds.counter_empty, odds.companions_mean) == (0.7677638388774856, 0.07, 5.705)
    assert odds != last(standard(jokers=(1, -1), secret_narrator=True), "recruit", games=200, seed=8)


def test_each_style_is_best_at_what_it_plays_for():
    random, win, recruit = (last(standard(), style, longest=12) for style in ("random", "win", "recruit"))
    assert win.counter_empty < recruit.counter_empty < random.counter_empty
    assert recruit.companions_mean > win.companions_mean > random.companions_mean


def test_a_game_that_ends_early_counts_at_every_longer_length():
    estimates = simulate(standard(deck=custom_deck(1, 60)), "win", longest=9, games=20)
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
    assert 1.96 * stdev(odds.counter_empty for odds in runs) == pytest.approx(runs[0].margin, rel=0.35)
    assert 1.96 * stdev(odds.companions_mean for odds in runs) == pytest.approx(runs[0].companions_margin, rel=0.3)
