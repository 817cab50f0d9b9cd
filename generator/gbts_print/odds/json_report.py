"""The report as JSON."""

import json
from collections.abc import Sequence

from msgspec.structs import asdict

from gbts_print.odds.caveats import not_modelled
from gbts_print.odds.tables import Query, StyleOdds
from gbts_print.theme.model import Theme


def as_json(theme: Theme, query: Query, rows: Sequence[StyleOdds]) -> str:
    """An object for one number of players and one style; otherwise a list of those objects."""
    assumptions = asdict(query.assumptions)
    if not theme.backgrounds:
        del assumptions["skill"], assumptions["keyword"]
    objects = [
        {
            "players": row.players,
            "style": row.style,
            **asdict(row.odds),
            "games": row.games,
            "seed": query.seed,
            "target": query.target,
            "target_in_reach": row.target_in_reach,
            "best_turns": row.best.turns,
            "assumptions": assumptions,
            "not_modelled": not_modelled(theme),
            "by_length": [asdict(odds) for odds in row.by_length],
        }
        for row in rows
    ]
    return json.dumps(objects[0] if len(objects) == 1 else objects, indent=2)
