"""The report for a terminal. All that it adds to the theme's words is ASCII, so any console or file shows it right."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from gbts_print.odds.caveats import assumed, how_many, not_modelled, percent, the, word
from gbts_print.odds.report import Plan, Row
from gbts_print.odds.simulate import Estimate
from gbts_print.problems import columns_of
from gbts_print.theme.model import Theme
from gbts_print.wording.terms import capitalised

WIDTH = 79
BAR = 50
KEY = "# success   + bittersweet   . failure".ljust(BAR)


def describe(theme: Theme, plan: Plan, rows: Sequence[Row]) -> str:
    parts = (
        _paragraph(f"{theme.title}: how the journey ends"),
        _figures(theme, rows),
        _chart_of_lengths(theme, rows[0]) if len(rows) == 1 else _chart_of_rows(rows),
        _best_lengths(plan, rows),
        _list("Styles of play", _styles(theme, plan)),
        _list("Assumed", assumed(theme, plan.question.assumptions)),
        _list("Not modelled", not_modelled(theme)),
        _margins(plan, rows),
    )
    return "\n\n".join(text for part in parts if (text := "\n".join(part)))


def bar(odds: Estimate) -> str:
    success = round(odds.success * BAR)
    not_failure = round((odds.success + odds.bittersweet) * BAR)
    return "#" * success + "+" * (not_failure - success) + "." * (BAR - not_failure)


def _figures(theme: Theme, rows: Sequence[Row]) -> Iterator[str]:
    turns, counter, companions = how_many(theme, "turn"), word(theme, "counter"), how_many(theme, "companion")
    lines = [
        ["", "", "", "", "Bitter-", "", capitalised(counter), "Average"],
        ["Style", "Players", capitalised(turns), "Success", "sweet", "Failure", "at 0", companions],
    ]
    for row in rows:
        odds = row.odds
        shares = map(_share, (odds.success, odds.bittersweet, odds.failure, odds.counter_empty))
        lines.append([row.style, str(row.players), str(odds.turns), *shares, f"{odds.companions_mean:.1f}"])
    return _columns(lines)


def _chart_of_rows(rows: Sequence[Row]) -> Iterator[str]:
    return _columns([["", "Players", KEY], *([row.style, str(row.players), bar(row.odds)] for row in rows)])


def _chart_of_lengths(theme: Theme, row: Row) -> Iterator[str]:
    lines = [[capitalised(how_many(theme, "turn")), KEY, "Success"]]
    lines += ([str(odds.turns), bar(odds), _share(odds.success)] for odds in row.by_length)
    return _columns(lines, left=0)


def _best_lengths(plan: Plan, rows: Sequence[Row]) -> Iterator[str]:
    target = percent(plan.question.target)
    yield from _paragraph(f"The journey's length that comes nearest to {target} success (--target):")
    lines = [["", *(f"{sitting.players} players" for sitting in plan.sittings)]]
    for style in plan.question.styles:
        lines.append([style, *(_best_length(row) for row in rows if row.style == style)])
    yield from _columns(lines)
    if tried := [len(row.by_length) for row in rows if not row.target_in_reach]:
        yield from _paragraph(f"* No length up to {min(tried)} reaches {target}; this one does about as well as any.")


def _best_length(row: Row) -> str:
    return f"{row.best.turns}{'' if row.target_in_reach else '*'} ({_share(row.best.success)})"


def _styles(theme: Theme, plan: Plan) -> list[str]:
    ally, companion = the(theme, "ally"), word(theme, "companion")
    winning = "the strongest card" if theme.rules.secret_narrator else "a card that wins the scene"
    meanings = {
        "random": "plays any card, and never sacrifices.",
        "win": f"prefers {winning}, and will sacrifice any {companion} for it.",
        "recruit": f"prefers a card that recruits {ally}, and after that {winning}.",
    }
    return [f"{style}: {meanings[style]}" for style in plan.question.styles]


def _margins(plan: Plan, rows: Sequence[Row]) -> list[str]:
    shares = max(odds.margin for row in rows for odds in (row.odds, row.best))
    companions = max(row.odds.companions_margin for row in rows)
    return _paragraph(
        f"Margin of error, 19 times in 20: {shares * 100:.1f} percentage points either way, and {companions:.2f} for "
        f"the average. Each row is {plan.games:,} games with seed {plan.question.seed}; "
        "four times as many (--games) halves the margin."
    )


def _share(share: float) -> str:
    """Rounding never turns a rare thing into one that cannot happen."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def _paragraph(words: str, first: str = "", rest: str = "") -> list[str]:
    return wrap(words, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def _list(heading: str, items: Sequence[str]) -> Iterator[str]:
    if items:
        yield f"{heading}:"
    for item in items:
        yield from _paragraph(item, "- ", "  ")


def _columns(lines: Sequence[Sequence[str]], left: int = 1) -> Iterator[str]:
    """The first `left` columns are aligned left and the rest right, by their width on screen: Chinese is double."""
    widths = [max(map(columns_of, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - columns_of(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = (cell + gaps[place] if place < left else gaps[place] + cell for place, cell in enumerate(line))
        yield "  ".join(cells).rstrip()
