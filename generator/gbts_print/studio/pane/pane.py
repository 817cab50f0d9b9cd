"""The pane of pages in one tab: what it has selected, which page it should show, and the problems under it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec import structs
from nicegui import background_tasks, ui
from nicegui.events import GenericEventArguments

from gbts_print.folders import TEMPLATES
from gbts_print.kit.choices import EDITIONS, PAPER_NAMES
from gbts_print.problems import Source
from gbts_print.studio.games import OpenGame
from gbts_print.studio.names import name_of
from gbts_print.studio.pane import finding
from gbts_print.studio.pane.proof import Proof, Selection
from gbts_print.studio.pane.proofs import Outcome, shown_pieces

_MOST_MATCHES = 1000
_PATIENCE = 1
"""How many seconds a tab has to draw its pages before the next build begins."""


class Pane(ui.element, component=TEMPLATES / "studio" / "page_pane.js"):
    """All goes to the browser by methods, since a changed property would have it render the whole window again."""

    def __init__(self, game: OpenGame, *, leads_to_fields: bool) -> None:
        super().__init__()
        self.game = game
        self.outcome: Outcome | None = None
        self.on_outcome: Callable[[Outcome], None] = lambda _: None
        self.on_source: Callable[[Source], None] = lambda _: None
        """Told what wrote the words that were clicked."""
        self._selection: Selection | None = None
        self._revision, self._heading = 0, ""
        self._wanted: tuple[Source, int] | None = None
        self._position, self._in_view = 0.0, list[int]()
        self._job: asyncio.Task[None] | None = None
        self._drawn = asyncio.Event()
        self.props["clickable"] = leads_to_fields
        self.on("choose", self._chosen).on("scrolled", self._scrolled).on("find", self._find)
        self.on("pointed", self._pointed).on("drawn", self._drawn.set)
        game.listen(self._refresh)
        self.client.on_connect(self._refresh)

    @property
    def proof(self) -> Proof | None:
        return self.outcome.proof if self.outcome else None

    def select(self, **changes: str) -> None:
        if self._selection:
            self._selection = structs.replace(self._selection, **changes)
            self._refresh()

    def want(self, value: Source, line: int) -> None:
        """Brings a line of a value into view, once the pages have caught up with the files."""
        if self._is_behind():
            self._wanted = value, line
        elif self.proof:
            self.run_method("reveal", finding.spots_of(self.proof.sheets, value, line))

    def turn_to(self, anchor: str) -> None:
        self._heading = anchor
        self.select(piece="rulebook")
        if not self._is_behind():
            self._turn()

    def _turn(self) -> None:
        anchor, self._heading = self._heading, ""
        if anchor and self.proof and (position := finding.headings(self.proof.sheets).get(anchor)) is not None:
            self.run_method("goTo", max(position - 0.1, int(position)))

    def _is_behind(self) -> bool:
        return not self.outcome or (self.outcome.selection, self._revision) != (self._selection, self.game.revision)

    def _refresh(self) -> None:
        # A closed tab lingers for a minute, in case it comes back.
        idle = self.client.has_socket_connection and (self._job is None or self._job.done())
        if idle and self._selection and self._is_behind():
            self.run_method("working")
            self._job = background_tasks.create(self._catch_up())

    async def _catch_up(self) -> None:
        """Whatever is typed during one build waits for the next, so builds never queue up."""
        while self._selection and self._is_behind():
            asked, revision, old = self._selection, self.game.revision, self.proof
            outcome = await self.game.outcome(asked)
            if self.is_deleted:
                return
            if asked == self._selection:
                self._selection, self._revision, self.outcome = outcome.selection, revision, outcome
                self._drawn.clear()
                self.run_method("show", self._state(outcome) | self._place(old, outcome.proof))
                if not self._is_behind():
                    self._turn()
                # The page is on its way before the rest of the window is brought up to date.
                await asyncio.sleep(0)
                with self:
                    self.on_outcome(outcome)
                # Or fast typing would keep the one worker building, and no page would ever be drawn.
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._drawn.wait(), _PATIENCE)

    def _state(self, outcome: Outcome) -> dict[str, Any]:
        proof, theme, number = outcome.proof, self.game.theme, next(self.game.games.numbers)
        if proof:
            self.game.games.proofs[number] = proof
        own, *others = theme.languages if theme else ("",)
        menus = {
            "piece": {name: name_of(name) for name in (shown_pieces(theme) if theme else [outcome.selection.piece])},
            "paper": {name: name_of(name) for name in PAPER_NAMES},
            "edition": {name: name_of(name) for name in EDITIONS},
            "language": {"": own, **{tag: tag for tag in others}},
        }
        return {
            "selection": structs.asdict(outcome.selection),
            "menus": menus,
            "proof": number if proof else None,
            "sizes": [(sheet.width, sheet.height) for sheet in proof.sheets] if proof else [],
            "advice": proof.advice if proof else "",
            "failed": outcome.failed,
            "behind": self._is_behind(),
        }

    def _place(self, old: Proof | None, new: Proof | None) -> dict[str, Any]:
        wanted = self._wanted
        if not self._is_behind():
            self._wanted = None
        if not new or new is old:
            return {}
        spots = finding.spots_of(new.sheets, *wanted) if wanted else []
        if spots or not old or old.selection.piece != new.selection.piece:
            return {"spots": spots}
        if old.selection != new.selection:
            return {"position": finding.same_position(old.sheets, new.sheets, self._position)}
        return {"spots": finding.changed_spots(old, new, self._in_view)}

    def _chosen(self, event: GenericEventArguments) -> None:
        self._selection = Selection.nearest(*(str(event.args.get(name, "")) for name in Selection.__struct_fields__))
        self._position, self._revision = float(event.args["position"]), 0
        self._refresh()

    def _scrolled(self, event: GenericEventArguments) -> None:
        self._position, self._in_view = float(event.args["position"]), [int(page) for page in event.args["pages"]]

    def _pointed(self, event: GenericEventArguments) -> None:
        page, area = event.args["page"], event.args["area"]
        if self.proof and page < len(self.proof.sheets):
            for _, source in islice(finding.origins(self.proof.sheets[page]), area, area + 1):
                self.on_source(source)

    async def _find(self, event: GenericEventArguments) -> None:
        words = str(event.args)
        if proof := self.proof:
            found = await self.game.games.work(lambda: list(islice(proof.find(words), _MOST_MATCHES)))
            self.run_method("found", words, found)
