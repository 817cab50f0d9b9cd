"""The problems, in a tray of their own under the pages so that they hide none."""

from collections import Counter
from collections.abc import Callable

from gbts_print.problems import Problem
from gbts_print.studio.elements import tag
from gbts_print.studio.names import counted
from gbts_print.studio.pane.proofs import Outcome


class ProblemList:
    def __init__(self, draw: Callable[[Problem], object], *, opens: bool) -> None:
        """`opens` is whether an error opens the tray."""
        self._draw, self._opens, self._tray = draw, opens, tag("div", "tray")
        self._shown: object = None

    def show(self, outcome: Outcome) -> None:
        problems = outcome.problems
        gist = [(problem.severity, problem.message, problem.hint) for problem in problems], bool(outcome.proof)
        # The preview shows lines, which move. In the studio they would move at every new paragraph, unseen.
        if (shown := (gist, self._opens and problems)) == self._shown:
            return
        self._shown = shown
        self._tray.clear()
        if not problems:
            return
        counts = ", ".join(counted(n, kind) for kind, n in Counter(problem.severity for problem in problems).items())
        with self._tray, tag("details", problems[0].severity, open=(self._opens and outcome.failed) or None):
            last_good = ". These are the last good pages." * bool(outcome.failed and outcome.proof)
            tag("summary", "", counts + last_good)
            with tag("div", "problems", tabindex="0", role="group", aria_label="Problems"):
                for problem in problems:
                    self._draw(problem)
