"""The report as JSON."""

import json
from collections.abc import Sequence

from msgspec.structs import asdict

from gbts_print.odds.caveats import not_modelled
from gbts_print.odds.report import Plan, Row
from gbts_print.theme.model import Theme


def as_json(theme: Theme, plan: Plan, rows: Sequence[Row]) -> str:
    """An object for one number of players and one style; otherwise a list of those objects."""
    objects = [
        {
            "players": row.players,
            "style": row.style,
            **asdict(row.odds),
            "games": plan.games,
            "seed": plan.question.seed,
            "target": plan.question.target,
            "target_in_reach": row.target_in_reach,
            "best_turns": row.best.turns,
            "assumptions": asdict(plan.question.assumptions),
            "not_modelled": not_modelled(theme),
            "by_length": [asdict(odds) for odds in row.by_length],
        }
        for row in rows
    ]
    return json.dumps(objects[0] if len(objects) == 1 else objects, indent=2)
