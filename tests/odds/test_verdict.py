import os
import signal
import subprocess
import sys

import pytest
from msgspec.structs import replace

from gbts_print.odds.cores import Cores
from gbts_print.odds.verdict import TableOdds, judge
from gbts_print.rules.cards import Suit
from gbts_print.rules.ruleset import standard_conditions, standard_threshold
from tests.rules.rulesets import custom_deck, standard


def with_counter(start, **changes):
    return standard(counter_start=start, conditions=standard_conditions(standard_threshold(start)), **changes)


@pytest.mark.parametrize(("success", "fit"), [(0.494, "hard"), (0.496, "tuned"), (0.704, "tuned"), (0.706, "easy")])
def test_the_fit_goes_by_the_figure_that_is_shown(success, fit):
    assert TableOdds(4, 8, success, 0, 1 - success, success, success, 0.01).fit == fit


def test_a_verdict_is_within_a_point_and_the_same_on_any_number_of_cores():
    rules = standard(turns={2: 8, 6: 12})
    with Cores(3) as cores:
        verdict = judge(rules, cores)
    assert verdict == judge(rules, Cores(1))
    assert 0.005 < verdict.margin <= 0.01
    assert verdict.tables[1].success == pytest.approx(0.85, abs=0.015)
    assert verdict.tables[1].success == (verdict.tables[1].win + verdict.tables[1].recruit) / 2


@pytest.mark.parametrize(("turns", "fit"), [(3, "hard"), (14, "easy")])
def test_a_new_length_holds_in_other_deals(turns, fit):
    verdict = judge(standard(turns={3: turns}), Cores(1))
    assert (verdict.tables[0].fit, verdict.mend.path) == (fit, ("rules", "turns"))
    assert judge(standard(turns=verdict.mend.value), Cores(1), seed=1).tuned


def test_a_counter_that_empties_too_soon_for_any_length_is_raised():
    verdict = judge(with_counter(1, hand=2, turns={4: 8}), Cores(1))
    assert verdict.mend.path == ("counter", "start") and verdict.mend.tuned
    again = judge(with_counter(verdict.mend.value, hand=2, turns={4: 8}), Cores(1), seed=1)
    assert again.tables[0].success == pytest.approx(verdict.mend.tables[0].success, abs=0.02)


def test_a_hopeless_game_is_promised_nothing():
    deck = replace(custom_deck(100, 1), suits=tuple(Suit(str(place)) for place in range(10)))
    verdict = judge(standard(deck=deck, turns={3: 9}), Cores(1))
    assert verdict.tables[0].fit == "hard" and not (verdict.mend and verdict.mend.tuned)


@pytest.mark.skipif(os.name == "nt", reason="sends the signal to a process group")
def test_ctrl_c_stops_every_worker_without_a_traceback():
    command = [sys.executable, "-u", "-m", "gbts_print", "odds", "sol-survivor", "--players", "4", "--games", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, process_group=0) as run:
        assert "Sol Survivor" in run.stdout.readline()
        os.killpg(run.pid, signal.SIGINT)
        # The workers share these pipes, which close only when the last of them has gone.
        _, errors = run.communicate(timeout=60)
    assert run.returncode == 130 and "Stopped" in errors and "Traceback" not in errors
