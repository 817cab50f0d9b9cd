"""`gbts-print odds`: is this game too hard?"""

import sys
from collections.abc import Callable

import click
from click.core import ParameterSource

from gbts_print.cli.console import report
from gbts_print.odds.caveats import percentage
from gbts_print.odds.cores import Cores
from gbts_print.odds.json_report import as_json
from gbts_print.odds.styles import STYLES, Assumptions, PlayStyle
from gbts_print.odds.tables import Query, StyleOdds, rules_to_play, tabulate
from gbts_print.odds.text_report import describe_tables, describe_verdict
from gbts_print.odds.verdict import judge
from gbts_print.problems import Problems, Refusal
from gbts_print.rules.ruleset import LONGEST_JOURNEY, Ruleset
from gbts_print.theme.load import load_theme
from gbts_print.theme.locate import locate

MOST_GAMES = 1_000_000
DEFAULTS = Query(())


def read_share(typed: str) -> float:
    try:
        number = float(typed.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        number = -1
    share = number / 100 if "%" in typed or number > 1 else number
    if not 0 <= share <= 1:
        raise click.BadParameter(f"{typed!r} is not a percentage from 0 to 100. Write it as 60%, 60 or 0.6.")
    return share


def share_option(name: str, default: float, meaning: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        name, type=read_share, metavar="PERCENT", default=percentage(default), show_default=True, help=meaning
    )


@click.command("odds")
@click.argument("name", metavar="THEME")
@click.option("--players", type=click.IntRange(1, 6), multiple=True, help="Repeat it for several; else all allowed.")
@click.option("--turns", type=click.IntRange(1, LONGEST_JOURNEY), help="The journey's length, instead of the theme's.")
@click.option(
    "--style",
    "styles",
    type=click.Choice(STYLES, case_sensitive=False),
    multiple=True,
    help="Play any card, play to win, or play to recruit. Repeat it for several; else all three.",
)
@click.option("--games", type=click.IntRange(1, MOST_GAMES), help="Games for each row. More give a closer answer.")
@click.option("--seed", type=int, default=DEFAULTS.seed, show_default=True, help="The same seed deals the same games.")
@share_option("--target", DEFAULTS.target, "The success rate to find a journey's length for.")
@share_option("--mission", DEFAULTS.assumptions.mission, "How often the mission is achieved if the counter holds.")
@share_option("--mission-if-empty", DEFAULTS.assumptions.mission_if_empty, "The same, if the counter empties.")
@share_option("--weakness", DEFAULTS.assumptions.weakness, "How often the weakness is addressed.")
@share_option("--story", DEFAULTS.assumptions.story, "How often each condition that the table judges is met.")
@share_option("--skill", DEFAULTS.assumptions.skill, "With backgrounds, how often a challenge calls for a skill.")
@share_option("--keyword", DEFAULTS.assumptions.keyword, "How often the protagonist then has a keyword for it.")
@click.option("--tables", is_flag=True, help="Add the figures for each style. So do --style, --games and --target.")
@click.option("--json", is_flag=True, help="Print the figures as JSON.")
def command(
    name: str,
    players: tuple[int, ...],
    turns: int | None,
    styles: tuple[PlayStyle, ...],
    games: int | None,
    seed: int,
    target: float,
    tables: bool,
    json: bool,
    **assumptions: float,
) -> None:
    """Tell whether this game is too hard or too easy, and what would mend it."""
    problems = Problems()
    theme = load_theme(locate(name), problems)
    if theme is None or problems.failed:
        raise Refusal(*problems)
    report(problems)
    players = tuple(sorted(set(players or theme.rules.turns)))
    rules = rules_to_play(theme.rules, players, turns)
    query = Query(players, tuple(dict.fromkeys(styles or STYLES)), games, seed, target, Assumptions(**assumptions))
    targeted = click.get_current_context().get_parameter_source("target") != ParameterSource.DEFAULT
    with Cores() as cores:
        if json:
            click.echo(as_json(theme, query, _tabulate_with_progress(rules, query, cores)))
            return
        verdict = judge(rules, cores, players=players, seed=seed, assumptions=query.assumptions)
        click.echo(describe_verdict(theme, verdict))
        if tables or styles or games or targeted:
            click.echo("\n" + describe_tables(theme, query, _tabulate_with_progress(rules, query, cores)))


def _tabulate_with_progress(rules: Ruleset, query: Query, cores: Cores) -> list[StyleOdds]:
    """Only --games can make a run long enough to need a progress bar."""
    games = (query.games or 0) * len(query.players) * len(query.styles)
    hidden = not games or not sys.stderr.isatty()
    with click.progressbar(length=games, label="Playing", file=sys.stderr, hidden=hidden) as progress:
        return tabulate(rules, query, cores, progress.update)
