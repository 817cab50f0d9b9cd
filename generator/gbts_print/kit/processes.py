"""Shares a large job among the cores, with the same results as on one."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Job = TypeVar("Job")
Result = TypeVar("Result")
_MOST_CORES = 6


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, _MOST_CORES)


class Workers(Generic[Job, Result]):
    """This process and, once they are needed, others that do the same work.

    On Windows and macOS `work` is pickled, so it should bring little and be able to make the rest again.
    """

    def __init__(self, work: Callable[[Job], Result], cores: int) -> None:
        self._work, self._cores = work, cores
        self._pipes: list[Connection] = []
        self._running = ExitStack()

    def close(self) -> None:
        self._running.close()

    def map(self, jobs: Sequence[tuple[Job, float]]) -> Iterator[Result]:
        """The result of each job, in order. Each comes with its rough cost, and a process takes a run of neighbours."""
        own, *others = _runs(jobs, self._cores) or [[]]
        self._pipes += [_start(self._work, self._running) for _ in others[len(self._pipes) :]]
        for run, pipe in zip(others, self._pipes, strict=False):
            with suppress(OSError):
                pipe.send(run)
        yield from map(self._work, own)
        for run, pipe in zip(others, self._pipes, strict=False):
            results: list[Result] = []
            with suppress(EOFError, OSError):
                results = pipe.recv()
            # What a process failed to do is done here, where any fault is met as it would be on one core.
            yield from results or map(self._work, run)


def shared_out(
    work: Callable[[Job], Result], jobs: Sequence[tuple[Job, float]], cores: int
) -> Generator[Result, None, None]:
    with closing(Workers(work, cores)) as workers:
        yield from workers.map(jobs)


def _runs(jobs: Sequence[tuple[Job, float]], cores: int) -> list[list[Job]]:
    ends = list(accumulate(cost for _, cost in jobs))
    places = (int((end - cost / 2) / ends[-1] * cores) for (_, cost), end in zip(jobs, ends, strict=True))
    return [[job for _, (job, _) in run] for _, run in groupby(zip(places, jobs, strict=True), lambda pair: pair[0])]


def _start(work: Callable[[Job], Result], running: ExitStack) -> "Connection":
    import multiprocessing

    # A fork starts with all that has been read so far, but is safe only on Linux and with no other thread.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork") if can_fork else multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(work, ours, theirs), daemon=True)
    running.enter_context(ours)
    with theirs, suppress(OSError), _deaf_to_ctrl_c():
        process.start()
        running.callback(process.join)
        running.callback(process.kill)
    return ours


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """It reaches every process in a terminal, and only the first should answer. One that starts now stays deaf."""
    with ExitStack() as restoring:
        if threading.current_thread() is threading.main_thread():
            restoring.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        yield


def _serve(work: Callable[[Job], Result], unused: "Connection", pipe: "Connection") -> None:
    unused.close()  # or this would wait for ever, if the first process were killed
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    with suppress(Exception):
        while True:
            pipe.send(list(map(work, pipe.recv())))
