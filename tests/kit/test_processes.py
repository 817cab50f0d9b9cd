"""A large kit on several cores is the kit that one core makes."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from gbts_print.kit.build import build_kit
from gbts_print.kit.choices import EDITIONS, Choices
from gbts_print.kit.processes import shared_out
from gbts_print.problems import Problems
from tests.games import theme, write


def process_of(job):
    return job, os.getpid()


def dying(job):
    if job != os.getpid():
        os._exit(1)
    return job


@pytest.fixture(params=["this system's way", "as on Windows"])
def start_method(request):
    """While another thread runs, a process is started afresh and not forked."""
    stop = threading.Event()
    if request.param == "as on Windows":
        threading.Thread(target=stop.wait).start()
    yield
    stop.set()


def test_neighbours_share_a_process_by_their_cost():
    results = list(shared_out(process_of, [("a", 3), ("b", 1), ("c", 1), ("d", 1)], 2))
    assert [job for job, _ in results] == ["a", "b", "c", "d"]
    assert [process == os.getpid() for _, process in results] == [True, False, False, False]


def test_the_work_of_a_process_that_dies_is_done_again():
    assert list(shared_out(dying, [(os.getpid(), 1)] * 2, 2)) == [os.getpid()] * 2


def test_files_and_problems_are_the_same_on_two_cores(tmp_path, start_method):
    path = write(tmp_path, theme({"description": "Far too long. " * 90}, look={"colours": {"accent": "#eeeeee"}}))
    outcomes = []
    for cores in (1, 2):
        choices, problems = Choices(("rulebook", "cards", "mat"), ("a4",), EDITIONS), Problems()
        outcomes.append((build_kit(path, choices, problems, cores=cores).files, list(problems)))
    assert outcomes[0] == outcomes[1]
    assert {problem.severity for problem in outcomes[0][1]} == {"warning", "note"}


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
def test_ctrl_c_stops_every_process_quietly():
    script = """import os, time
from gbts_print.kit.processes import shared_out
def work(job):
    print(os.getpid(), flush=True)
    time.sleep(60)
try:
    list(shared_out(work, [(1, 1), (2, 1)], 2))
except KeyboardInterrupt:
    print("stopped")"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], start_new_session=True, **pipes) as run:
        assert run.stdout.readline() != run.stdout.readline()
        os.killpg(run.pid, signal.SIGINT)
        assert run.communicate(timeout=30)[0] == "stopped\n"
