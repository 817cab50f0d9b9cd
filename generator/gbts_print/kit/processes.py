"""Shares a large job among the cores, with the same results as on one."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, suppress
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Job = TypeVar("Job")
Result = TypeVar("Result")
_MOST_CORES = 6


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, _MOST_CORES)


def shared_out(
    work: Callable[[Job], Result], jobs: Sequence[tuple[Job, float]], cores: int
) -> Generator[Result, None, None]:
    """The result of each job, in order. Each comes with its rough cost, and a process takes a run of neighbours.

    On Windows and macOS `work` is pickled, so it should bring little and be able to make the rest again.
    """
    own, *others = _runs(jobs, cores) or [[]]
    with ExitStack() as running:
        pipes = [_start(work, run, running) for run in others]
        yield from map(work, own)
        for run, pipe in zip(others, pipes, strict=True):
            results: list[Result] = []
            with suppress(EOFError, OSError):
                results = pipe.recv()
            # What a process failed to do is done here, where any fault is met as it would be on one core.
            yield from results or map(work, run)


def _runs(jobs: Sequence[tuple[Job, float]], cores: int) -> list[list[Job]]:
    ends = list(accumulate(cost for _, cost in jobs))
    places = (int((end - cost / 2) / ends[-1] * cores) for (_, cost), end in zip(jobs, ends, strict=True))
    return [[job for _, (job, _) in run] for _, run in groupby(zip(places, jobs, strict=True), lambda pair: pair[0])]


def _start(work: Callable[[Job], Result], jobs: list[Job], running: ExitStack) -> "Connection":
    import multiprocessing

    # A fork starts with all that has been read so far, but is safe only on Linux and with no other thread.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork") if can_fork else multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_serve, args=(work, jobs, ours, theirs), daemon=True)
    running.enter_context(ours)
    with theirs, suppress(OSError):
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # which it inherits: Ctrl-C is for this process alone
        try:
            process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        running.callback(process.join)
        running.callback(process.kill)
    return ours


def _serve(work: Callable[[Job], Result], jobs: list[Job], unused: "Connection", pipe: "Connection") -> None:
    unused.close()  # or this would wait for ever, if the first process were killed
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    with suppress(Exception):
        pipe.send(list(map(work, jobs)))
