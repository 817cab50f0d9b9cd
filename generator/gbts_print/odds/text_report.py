"""The report for a terminal. All that it adds to the theme's words is ASCII, so any console or file shows it right."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from gbts_print.odds.advice import advice, as_yaml, headline
from gbts_print.odds.caveats import assumed, how_many, not_modelled, percentage, the, word
from gbts_print.odds.simulate import Estimate
from gbts_print.odds.tables import Query, StyleOdds
from gbts_print.odds.verdict import TableOdds, Verdict
from gbts_print.problems import columns_of
from gbts_print.theme.model import Theme
from gbts_print.wording.terms import capitalised

WIDTH = 79
BAR = 50
KEY = "# success   + bittersweet   . failure".ljust(BAR)


def describe_verdict(theme: Theme, verdict: Verdict) -> str:
    chart = [["Players", KEY, "Success", ""]]
    for table in verdict.tables:
        chart.append(
            [str(table.players), bar(table), percentage(table.success), f"too {table.fit}" * (table.fit != "tuned")]
        )
    return _joined(
        _paragraph(headline(theme, verdict)),
        _paragraph(advice(theme, verdict)),
        [f"    {line}" for line in as_yaml(verdict.mend)] if verdict.mend else [],
        _columns(chart, left=0),
        _paragraph(
            "These are the odds for a table that plays half for wins and half for matching suits, give or take "
            f"{verdict.margin * 100:.1f} points. --tables shows each style of play, and what is assumed or left out."
        ),
    )


def describe_tables(theme: Theme, query: Query, rows: Sequence[StyleOdds]) -> str:
    return _joined(
        _figures(theme, rows),
        _chart_of_lengths(theme, rows[0]) if len(rows) == 1 else _chart_of_rows(rows),
        _best_lengths(query, rows),
        _list("Styles of play", _styles(theme, query)),
        _list("Assumed", assumed(theme, query.assumptions)),
        _list("Not modelled", not_modelled(theme)),
        _margins(query, rows),
    )


def _joined(*parts: Iterable[str]) -> str:
    return "\n\n".join(text for part in parts if (text := "\n".join(part)))


def bar(odds: Estimate | TableOdds) -> str:
    success = round(odds.success * BAR)
    not_failure = round((odds.success + odds.bittersweet) * BAR)
    return "#" * success + "+" * (not_failure - success) + "." * (BAR - not_failure)


def _figures(theme: Theme, rows: Sequence[StyleOdds]) -> Iterator[str]:
    turns, counter, companions = how_many(theme, "turn"), word(theme, "counter"), how_many(theme, "companion")
    lines = [
        ["", "", "", "", "Bitter-", "", capitalised(counter), "Average"],
        ["Style", "Players", capitalised(turns), "Success", "sweet", "Failure", "at 0", companions],
    ]
    for row in rows:
        odds = row.odds
        shares = map(percentage, (odds.success, odds.bittersweet, odds.failure, odds.counter_empty))
        lines.append([row.style, str(row.players), str(odds.turns), *shares, f"{odds.companions_mean:.1f}"])
    return _columns(lines)


def _chart_of_rows(rows: Sequence[StyleOdds]) -> Iterator[str]:
    return _columns([["", "Players", KEY], *([row.style, str(row.players), bar(row.odds)] for row in rows)])


def _chart_of_lengths(theme: Theme, row: StyleOdds) -> Iterator[str]:
    lines = [[capitalised(how_many(theme, "turn")), KEY, "Success"]]
    lines += ([str(odds.turns), bar(odds), percentage(odds.success)] for odds in row.by_length)
    return _columns(lines, left=0)


def _best_lengths(query: Query, rows: Sequence[StyleOdds]) -> Iterator[str]:
    target = percentage(query.target)
    yield from _paragraph(f"The journey's length that comes nearest to {target} success (--target):")
    lines = [["", *(f"{count} player{'s' * (count > 1)}" for count in query.players)]]
    for style in query.styles:
        lines.append([style, *(_best_length(row) for row in rows if row.style == style)])
    yield from _columns(lines)
    if tried := [len(row.by_length) for row in rows if not row.target_in_reach]:
        yield from _paragraph(f"* No length up to {min(tried)} reaches {target}; this one does about as well as any.")


def _best_length(row: StyleOdds) -> str:
    return f"{row.best.turns}{'' if row.target_in_reach else '*'} ({percentage(row.best.success)})"


def _styles(theme: Theme, query: Query) -> list[str]:
    rules, ally = theme.rules, the(theme, "ally")
    winning = "the strongest card" if rules.secret_narrator else "a card that wins the scene"
    matching = f"matches the suit of {ally}" if rules.bond else f"recruits {ally}"
    meanings = {
        "random": "plays any card from the hand.",
        "win": f"prefers {winning}" + f", and will take one from the {word(theme, 'track')}" * rules.sacrifice + ".",
        "recruit": f"prefers a card that {matching}, and after that {winning}.",
    }
    return [f"{style}: {meanings[style]}" for style in query.styles]


def _margins(query: Query, rows: Sequence[StyleOdds]) -> list[str]:
    shares, best = max(row.odds.margin for row in rows), max(row.best.margin for row in rows)
    companions = max(row.odds.companions_margin for row in rows)
    return _paragraph(
        f"Margin of error, 19 times in 20: {shares * 100:.1f} percentage points either way, {companions:.2f} for the "
        f"average, and {best * 100:.1f} at other lengths. That is from {sum(row.games for row in rows):,} games with "
        f"seed {query.seed}; four times as many (--games, for each row) halves the margin."
    )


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
