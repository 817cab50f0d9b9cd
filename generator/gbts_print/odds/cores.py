"""Shares batches of games among the machine's cores. The figures are the same for any number of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Self

from gbts_print.kit.processes import Workers, usable_cores
from gbts_print.odds.simulate import BATCH, Batch, Setting, Tally, play_batch


class Sample:
    """The games played so far in one setting, tallied for each length at which they were looked at."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.tallies: defaultdict[int, Tally] = defaultdict(Tally)
        self._batches = 0

    def next_batches(self, lengths: Iterable[int], games: int) -> list[Batch]:
        ascending, sizes = tuple(sorted(set(lengths))), [min(left, BATCH) for left in range(games, 0, -BATCH)]
        batches = [Batch(self.setting, number, ascending, size) for number, size in enumerate(sizes, self._batches)]
        self._batches += len(batches)
        return batches


class Cores:
    def __init__(self, count: int | None = None) -> None:
        self._workers = Workers(play_batch, count or usable_cores())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()

    def play(
        self, orders: Iterable[tuple[Sample, Iterable[int], int]], on_games: Callable[[int], None] = lambda _: None
    ) -> None:
        """Adds to each sample so many games, looked at after each of those lengths."""
        work = [(sample, batch) for sample, lengths, games in orders for batch in sample.next_batches(lengths, games)]
        results = self._workers.map([(batch, batch.games * (max(batch.lengths) + 5)) for _, batch in work])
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
