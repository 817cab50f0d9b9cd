"""Shares batches of games among the machine's cores. The figures are the same for any number of them."""

import os
import signal
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from math import ceil
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Self

from msgspec.structs import replace

from gbts_print.odds.simulate import BATCH, Batch, Setting, Tally, play_batch
from gbts_print.rules.cards import Deck, Suit

_MOST_CORES = 8
"""More would take longer to start than they save."""


class Sample:
    """The games played so far in one setting, tallied for each length at which they were looked at."""

    def __init__(self, setting: Setting) -> None:
        # A designer's own names for cards carry their places in the theme, which cannot be sent to a worker.
        deck = setting.rules.deck
        ranks = tuple(replace(rank, name=str(rank.name)) for rank in deck.ranks)
        suits = tuple(Suit(str(suit.name)) for suit in deck.suits)
        self.setting = replace(setting, rules=replace(setting.rules, deck=Deck(deck.kind, ranks, suits)))
        self.tallies: defaultdict[int, Tally] = defaultdict(Tally)
        self._batches = 0

    def next_batches(self, lengths: Iterable[int], games: int) -> list[Batch]:
        ascending, sizes = tuple(sorted(set(lengths))), [min(left, BATCH) for left in range(games, 0, -BATCH)]
        batches = [Batch(self.setting, number, ascending, size) for number, size in enumerate(sizes, self._batches)]
        self._batches += len(batches)
        return batches


class Cores:
    """Workers are spawned and never forked: Windows has no fork, and it is unsafe beside a server's threads."""

    def __init__(self, count: int | None = None) -> None:
        count = count or min(os.cpu_count() or 1, _MOST_CORES)
        self._pool = ProcessPoolExecutor(count, get_context("spawn"), _serve_parent) if count > 1 else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def play(
        self, orders: Iterable[tuple[Sample, Iterable[int], int]], on_games: Callable[[int], None] = lambda _: None
    ) -> None:
        """Adds to each sample so many games, looked at after each of those lengths."""
        work = [(sample, batch) for sample, lengths, games in orders for batch in sample.next_batches(lengths, games)]
        with _ctrl_c_held_back():
            results = (self._pool.map if self._pool else map)(play_batch, [batch for _, batch in work])
        for (sample, batch), tallies in zip(work, results, strict=True):
            for length, tally in tallies.items():
                sample.tallies[length] += tally
            on_games(batch.games)

    def sharpen(self, wanted: Sequence[tuple[Sample, Sequence[int]]], margin: float, shares: int) -> None:
        """Plays on until, at each of those lengths, the first `shares` of an Estimate are within the margin."""

        def lacking(tally: Tally) -> int:
            widest = max(map(tally.margin, range(shares)))
            return ceil(tally.games * ((widest / margin) ** 2 - 1) / BATCH) * BATCH

        while orders := [
            (sample, lengths, games)
            for sample, lengths in wanted
            if (games := max(lacking(sample.tallies[length]) for length in lengths)) > 0
        ]:
            self.play(orders)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker that starts meanwhile inherits the mask, so Ctrl-C cannot catch it before `_serve_parent` has run."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_parent() -> None:
    """Ctrl-C reaches every process in a terminal, but only the parent answers it. A worker never outlives that."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow, daemon=True).start()
