"""`gbts-print odds`: is this game too hard?"""

import sys
from collections.abc import Callable

import click

from gbts_print.cli.console import report
from gbts_print.odds.caveats import percent
from gbts_print.odds.data import as_json
from gbts_print.odds.report import Plan, Question, Row, plan, play
from gbts_print.odds.simulate import Assumptions
from gbts_print.odds.styles import STYLES, Style
from gbts_print.odds.text import describe
from gbts_print.problems import Problems, Refusal
from gbts_print.rules.ruleset import Ruleset
from gbts_print.theme.load import load_theme
from gbts_print.theme.locate import locate

MOST_TURNS = 30
MOST_GAMES = 1_000_000
PROGRESS_STEPS = 200
DEFAULTS = Question()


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
        name, type=read_share, metavar="PERCENT", default=percent(default), show_default=True, help=meaning
    )


@click.command("odds")
@click.argument("name", metavar="THEME")
@click.option("--players", type=click.IntRange(1, 6), multiple=True, help="Repeat it for several; else all allowed.")
@click.option("--turns", type=click.IntRange(1, MOST_TURNS), help="The journey's length, instead of the theme's.")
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
@click.option("--json", is_flag=True, help="Print the figures as JSON.")
def command(
    name: str,
    players: tuple[int, ...],
    turns: int | None,
    styles: tuple[Style, ...],
    games: int | None,
    seed: int,
    target: float,
    json: bool,
    **assumptions: float,
) -> None:
    """Tell how often this game ends well."""
    problems = Problems()
    theme = load_theme(locate(name), problems)
    if theme is None or problems.failed:
        raise Refusal(*problems)
    report(problems)
    styles = tuple(dict.fromkeys(styles or STYLES))
    question = Question(tuple(sorted(set(players))), turns, styles, games, seed, target, Assumptions(**assumptions))
    planned = plan(theme.rules, question, backgrounds=theme.backgrounds is not None)
    rows = _play_with_progress(theme.rules, planned)
    click.echo((as_json if json else describe)(theme, planned, rows))


def _play_with_progress(rules: Ruleset, planned: Plan) -> list[Row]:
    """Only --games can make a run long enough to need a progress bar."""
    with click.progressbar(
        length=planned.games_in_all,
        label="Playing",
        file=sys.stderr,
        hidden=planned.question.games is None or not sys.stderr.isatty(),
        update_min_steps=max(planned.games_in_all // PROGRESS_STEPS, 1),
    ) as progress:
        return play(rules, planned, lambda: progress.update(1))
