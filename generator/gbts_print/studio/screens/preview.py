"""The pane of pages by itself, for those who write in a text editor."""

from nicegui import ui

from gbts_print.problems import Problem
from gbts_print.studio.elements import tag
from gbts_print.studio.games import OpenGame
from gbts_print.studio.pane.pane import Pane
from gbts_print.studio.pane.problem_list import ProblemList
from gbts_print.studio.pane.proofs import Outcome
from gbts_print.theme.locate import name_of


def preview_page(game: OpenGame) -> None:
    def built(outcome: Outcome) -> None:
        problems.show(outcome)
        if outcome.proof and (title := str(outcome.proof.edition.theme.title)) != heading.text:
            heading.text = title
            ui.page_title(f"{title}: preview")

    with tag("div", "preview"):
        with tag("h1"):
            heading = ui.label(name_of(game.path))
        with Pane(game, leads_to_fields=False) as pane:
            problems = ProblemList(_as_printed, opens=True)
    pane.on_outcome = built


def _as_printed(problem: Problem) -> None:
    first, _, rest = str(problem).partition("\n")
    with tag("div", f"note {problem.severity}"), tag("div"):
        tag("strong", "", first)
        tag("pre", "", rest)
