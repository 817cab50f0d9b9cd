"""A verdict in plain words."""

from collections.abc import Iterable, Mapping, Sequence

from gbts_print.odds.caveats import word
from gbts_print.odds.verdict import WELL_TUNED, Mend, TableOdds, Verdict
from gbts_print.rules.ending import percent
from gbts_print.theme.model import Theme


def headline(theme: Theme, verdict: Verdict) -> str:
    tables = verdict.tables
    if verdict.tuned:
        return f"{theme.title} is well tuned: it ends in success {_span(tables)} of the time."
    faults = {fit: off for fit in ("hard", "easy") if (off := [table for table in tables if table.fit == fit])}
    found = " and ".join(
        f"too {fit}" + f" for {_players(off)}" * (len(off) < len(tables)) for fit, off in faults.items()
    )
    rates = " and ".join(map(_span, faults.values()))
    aim = " to ".join(map(percent, WELL_TUNED))
    return f"{theme.title} is {found}: it ends in success {rates} of the time. Aim for {aim}%."


def advice(theme: Theme, verdict: Verdict) -> str:
    if verdict.tuned:
        return ""
    if not (mend := verdict.mend):
        return (
            f"No one change to the length, the hand or {word(theme, 'counter')} mends it. Fewer ranks, fewer suits "
            "and more ending conditions each make a game easier."
        )
    change, result = _change(theme, verdict, mend), f"Played that way, it succeeds {_span(mend.tables)} of the time."
    if mend.tuned:
        return f"To mend it, {change}. {result}"
    return f"No one change is enough. To come nearer, {change}. {result} Then ask again."


def as_yaml(mend: Mend) -> list[str]:
    value = mend.value
    if isinstance(value, Mapping):
        typed = "{" + ", ".join(f"{players}: {turns}" for players, turns in value.items()) + "}"
    else:
        typed = str(value).lower()
    return [f"{mend.path[0]}:", f"  {mend.path[1]}: {typed}"]


def _change(theme: Theme, verdict: Verdict, mend: Mend) -> str:
    if isinstance(mend.value, Mapping):
        moved = [new for old, new in zip(verdict.tables, mend.tables, strict=True) if new.turns != old.turns]
        lengths = dict.fromkeys(table.turns for table in moved)
        each = (f"{turns} for {_players([one for one in moved if one.turns == turns])}" for turns in lengths)
        return f"set the journey's length to {_listed(each)}"
    return {
        "hand": f"deal hands of {mend.value}",
        "start": f"start {word(theme, 'counter')} at {mend.value}",
        "secret_narrator": "play every card face up",
        "sacrifice": f"{'let' if mend.value else 'never let'} a card on the {word(theme, 'track')} be played",
    }[mend.path[1]]


def _span(tables: Sequence[TableOdds]) -> str:
    rates = sorted(table.success for table in tables)
    return " to ".join(dict.fromkeys(map(percent, (rates[0], rates[-1])))) + "%"


def _players(tables: Sequence[TableOdds]) -> str:
    counts = _listed((str(table.players) for table in tables), "or")
    return f"{counts} player{'s' * (counts != '1')}"


def _listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last
