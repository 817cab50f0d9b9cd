"""How often the game ends well under the rules as they stand: a verdict, a chart, and the change that would mend it."""

import asyncio
from collections.abc import Mapping

from nicegui import background_tasks

from gbts_print.odds.advice import advice, headline
from gbts_print.odds.verdict import WELL_TUNED, Mend, TableOdds, Verdict, judge
from gbts_print.rules.ruleset import Ruleset
from gbts_print.studio.elements import button, tag
from gbts_print.studio.fields.editor import Editor
from gbts_print.studio.names import counted

_ENDINGS = ("success", "bittersweet", "failure")


class OddsPanel:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.game = editor, editor.game
        self._job: asyncio.Task[None] | None = None
        with tag("section", "odds", aria_label="The odds") as self._panel:
            editor.block(self._words, self._say, tag("div", "verdict", role="status"))
            editor.block(lambda: [table.players for table in self._tables()], self._chart, tag("div", "chart"))
        editor.follow(self._panel, self._unjudged, lambda _: self._start())
        self._start()

    def _verdict(self) -> Verdict | None:
        """The last one stays in view until there is a new one."""
        return self.game.verdicts[-1][1] if self.game.verdicts else None

    def _tables(self) -> tuple[TableOdds, ...]:
        return verdict.tables if (verdict := self._verdict()) else ()

    def _unjudged(self) -> Ruleset | None:
        theme, verdicts = self.game.theme, self.game.verdicts
        return theme.rules if theme and self.game.sound and not (verdicts and verdicts[-1][0] == theme.rules) else None

    def _start(self) -> None:
        if self._job is None or self._job.done():
            self._job = background_tasks.create(self._judge())

    async def _judge(self) -> None:
        while not self._panel.is_deleted and (rules := self._unjudged()):
            known = next((verdict for judged, verdict in self.game.verdicts if judged == rules), None)
            verdict = known or await asyncio.to_thread(judge, rules)
            self.game.verdicts.append((rules, verdict))
            if not self._panel.is_deleted:
                self.editor.sync()

    def _words(self) -> tuple[str, str, str, Mend | None]:
        theme, verdict = self.game.theme, self._verdict()
        if theme and not self.game.sound:
            return "waiting", "The odds will follow once the mistakes are mended.", "", None
        if not (theme and verdict) or self._unjudged():
            return "waiting", "Playing a few thousand games…", "", None
        return "tuned" if verdict.tuned else "off", headline(theme, verdict), advice(theme, verdict), verdict.mend

    def _say(self, words: tuple[str, str, str, Mend | None]) -> None:
        state, news, change, mend = words
        tag("p", f"headline {state}", news)
        if change:
            tag("p", "help", change)
        if mend:
            value = mend.value
            typed = {str(key): str(value[key]) for key in value} if isinstance(value, Mapping) else str(value).lower()
            slot = self.editor.top.child(mend.path[0]).child(mend.path[1])
            button("Make this change", lambda: self.editor.change((slot, typed)), "add", "auto_fix_high")

    def _chart(self, players: list[int]) -> None:
        for count in players:
            self._bar(count)
        if players:
            with tag("div", "legend"):
                for ending in _ENDINGS:
                    tag("span", ending, ending.capitalize())
                tag("span", "band", f"Well tuned: {WELL_TUNED[0]:.0%} to {WELL_TUNED[1]:.0%} success")

    def _bar(self, players: int) -> None:
        """Its parts are resized and not drawn anew, so that they slide."""

        def figures() -> TableOdds | None:
            return next((table for table in self._tables() if table.players == players), None)

        def show(table: TableOdds | None) -> None:
            if table:
                shares = {ending: getattr(table, ending) for ending in _ENDINGS}
                bar.props["aria-label"] = ", ".join(f"{ending} {share:.0%}" for ending, share in shares.items())
                with label.clear():
                    tag("span", "", f"{counted(players, 'player')}, {counted(table.turns, 'turn')}")
                for part, share in zip(parts, shares.values(), strict=True):
                    part.style(f"width: {share:.1%}").props["data-share"] = f"{share:.0%}" * (share > 0.08)

        label = tag("div")
        with tag("div", "bar", role="img").style(f"--from: {WELL_TUNED[0]:.0%}; --to: {WELL_TUNED[1]:.0%}") as bar:
            parts = [tag("span", ending) for ending in _ENDINGS]
        show(figures())
        self.editor.follow(bar, figures, show)
