"""Whether a game is well tuned at every size of table and, if not, the one change that mends it."""

from collections.abc import Iterator, Mapping, Sequence
from math import hypot, sqrt
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gbts_print.odds.cores import Cores, Sample
from gbts_print.odds.simulate import BATCH, MARGIN, Setting, lengths_to_try
from gbts_print.odds.styles import USUAL, Assumptions
from gbts_print.rules.playable import has_enough_cards
from gbts_print.rules.ruleset import HIGHEST_COUNTER, LARGEST_HAND, Ruleset, standard_conditions, standard_threshold

WELL_TUNED = (0.5, 0.7)
"""The mean of the success rates of `win` and `recruit`."""
_MIDDLE = sum(WELL_TUNED) / 2
_SAFELY_IN = 0.06
"""So near the middle that the rough figure of one batch can be trusted to stay in the band."""


class TableOdds(Struct, frozen=True):
    """For one number of players. The three endings are the mean of the two styles."""

    players: int
    turns: int
    success: float
    bittersweet: float
    failure: float
    win: float
    recruit: float
    margin: float

    @property
    def fit(self) -> Literal["hard", "tuned", "easy"]:
        """It goes by the whole percentage that a report shows."""
        shown = round(100 * self.success) / 100
        return "hard" if shown < WELL_TUNED[0] else "easy" if shown > WELL_TUNED[1] else "tuned"


class Mend(Struct, frozen=True):
    """One key of the theme, its new value, and the odds when that is played."""

    path: tuple[str, str]
    value: int | Mapping[int, int]
    tables: tuple[TableOdds, ...]

    @property
    def tuned(self) -> bool:
        return all(table.fit == "tuned" for table in self.tables)


class Verdict(Struct, frozen=True):
    tables: tuple[TableOdds, ...]
    mend: Mend | None
    """Where no one change is enough, one that helps; None if none helps, or none is needed."""

    @property
    def tuned(self) -> bool:
        return all(table.fit == "tuned" for table in self.tables)

    @property
    def margin(self) -> float:
        return max(table.margin for table in self.tables)


class _Playtest:
    """One set of rules, played in both styles at each size of table."""

    def __init__(self, rules: Ruleset, players: Sequence[int], seed: int, assumptions: Assumptions) -> None:
        self.rules = rules
        self.samples = {
            count: [Sample(Setting(rules, count, style, seed, assumptions)) for style in ("win", "recruit")]
            for count in players
        }

    def each(self, *journeys: Mapping[int, int]) -> list[tuple[Sample, list[int]]]:
        """Every sample, with its table's length in each of the journeys."""
        return [(one, [turns[count] for turns in journeys]) for count, pair in self.samples.items() for one in pair]

    def sharpen(self, cores: Cores, *journeys: Mapping[int, int]) -> None:
        cores.sharpen(self.each(*journeys), MARGIN * sqrt(2), shares=3)

    def tables(self, turns: Mapping[int, int]) -> tuple[TableOdds, ...]:
        return tuple(self.odds(count, turns[count]) for count in self.samples)

    def odds(self, players: int, turns: int) -> TableOdds:
        tallies = [sample.tallies[turns] for sample in self.samples[players]]
        win, recruit = (tally.estimate(turns) for tally in tallies)
        success, bittersweet = (win.success + recruit.success) / 2, (win.bittersweet + recruit.bittersweet) / 2
        margin = hypot(*(tally.margin(0) for tally in tallies)) / 2
        failure = (win.failure + recruit.failure) / 2
        return TableOdds(players, turns, success, bittersweet, failure, win.success, recruit.success, margin)

    def better_length(self, players: int) -> int:
        """Safely in the band with as many turns as the protagonist for everyone; else the nearest on the way up."""
        own, tried = self.rules.turns[players], lengths_to_try(self.rules, players)
        off = {turns: self.odds(players, turns).success - _MIDDLE for turns in tried}
        if abs(off[own]) <= _SAFELY_IN:
            return own
        rising = tried[: next((turns for turns in tried if off[turns] > _SAFELY_IN), None)]
        return min(rising, key=lambda turns: (turns % players > 0 or abs(off[turns]) > _SAFELY_IN, abs(off[turns])))


def judge(
    rules: Ruleset,
    cores: Cores | None = None,
    *,
    players: Sequence[int] = (),
    seed: int = 0,
    assumptions: Assumptions = USUAL,
) -> Verdict:
    """A rough first round picks the change to try, and the games that sharpen the verdict also check that change."""
    if cores is None:
        with Cores() as cores:
            return judge(rules, cores, players=players, seed=seed, assumptions=assumptions)
    players = players or list(rules.turns)
    trial = _Playtest(rules, players, seed, assumptions)
    cores.play((one, lengths_to_try(rules, count), BATCH) for count, pair in trial.samples.items() for one in pair)
    better = {count: trial.better_length(count) for count in players}
    trial.sharpen(cores, rules.turns, better)
    tables = trial.tables(rules.turns)
    if not (off := [table for table in tables if table.fit != "tuned"]):
        return Verdict(tables, None)

    turns = {**rules.turns, **{table.players: better[table.players] for table in off}}
    by_length = Mend(("rules", "turns"), turns, trial.tables(turns))
    if by_length.tuned:
        return Verdict(tables, by_length)
    changes = _changes(rules, easier=off[0].fit == "hard")
    other = _best_change(
        [(path, value, _Playtest(new, players, seed, assumptions)) for path, value, new in changes], cores
    )
    # Short of a whole mend, the length comes last: it is the finest step, and best left for the next round.
    helping = (
        one for one in (other, by_length) if one and (one.tuned or _worst(one.tables) < _worst(tables) - 2 * MARGIN)
    )
    return Verdict(tables, next(helping, None))


def _best_change(changes: Sequence[tuple[tuple[str, str], int, _Playtest]], cores: Cores) -> Mend | None:
    """Tries each roughly, and then plays in earnest the first that is safely in the band, or else the nearest."""
    if not changes:
        return None
    cores.play((one, lengths, BATCH) for *_, trial in changes for one, lengths in trial.each(trial.rules.turns))
    path, value, trial = min(changes, key=lambda one: max(_worst(one[2].tables(one[2].rules.turns)), _SAFELY_IN))
    trial.sharpen(cores, trial.rules.turns)
    return Mend(path, value, trial.tables(trial.rules.turns))


def _worst(tables: Sequence[TableOdds]) -> float:
    return max(abs(table.success - _MIDDLE) for table in tables)


def _changes(rules: Ruleset, easier: bool) -> Iterator[tuple[tuple[str, str], int, Ruleset]]:
    """Every other key that a theme could set in that direction, the smallest steps first."""
    sign = 1 if easier else -1
    for step in (1, 2, 4, 6):
        hand, start = rules.hand + sign * step, rules.counter_start + sign * step
        changed = replace(rules, hand=hand)
        if step <= 2 and 0 < hand <= LARGEST_HAND and has_enough_cards(changed):
            yield ("rules", "hand"), hand, changed
        conditions = standard_conditions(standard_threshold(start)) if rules.follows_start else rules.conditions
        if max([1, *(one.at_least for one in conditions if one.kind == "counter")]) <= start <= HIGHEST_COUNTER:
            yield ("counter", "start"), start, replace(rules, counter_start=start, conditions=conditions)
    if rules.secret_narrator and easier:
        yield ("rules", "secret_narrator"), False, replace(rules, secret_narrator=False)
    if rules.sacrifice != easier:
        yield ("rules", "sacrifice"), easier, replace(rules, sacrifice=easier)
