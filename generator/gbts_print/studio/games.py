"""The games that the server has open. All of a game's tabs share one, and hear of each change to its files."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlencode
from weakref import WeakValueDictionary

from nicegui import background_tasks, ui

from gbts_print.assets.cache import AssetCache
from gbts_print.document.look import Look
from gbts_print.kit.cache import BuildCache
from gbts_print.odds.verdict import Verdict
from gbts_print.rules.ruleset import Ruleset
from gbts_print.studio.pane.proof import Proof, Selection
from gbts_print.studio.pane.proofs import Outcome, Proofs
from gbts_print.studio.pane.watch import Watch
from gbts_print.studio.store.folder import GameFolder
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.model import Theme

T = TypeVar("T")

_LOOKS_KEPT = 60
_LOOK_EVERY = 0.02
_SETTLING = 0.5
"""Both in seconds."""


class Games:
    def __init__(self, *, writable: bool, draft: bool | None = None) -> None:
        self.writable, self.draft = writable, draft
        self.assets, self.cache = AssetCache(), BuildCache()
        self.opened: dict[str, OpenGame] = {}
        self.offered: list[Path] = []
        """The games on the start page, whose covers may be asked for by their place here."""
        self.proofs: WeakValueDictionary[int, Proof] = WeakValueDictionary()
        """Those that a tab is showing, by number."""
        self._looks: dict[Hashable, int] = {}
        self.numbers = count(time.time_ns() // 1_000_000)
        # Neither PDFium nor the build's cache can be used by two threads at once.
        self._worker = ThreadPoolExecutor(1)

    def open(self, theme_file: Path) -> "OpenGame":
        path = theme_file.parent.resolve() / theme_file.name
        if str(path) not in self.opened:
            self.opened[str(path)] = OpenGame(self, path)
        return self.opened[str(path)]

    def number_of(self, look: Hashable) -> int:
        """A short name for how a page looks, by which a tab says which picture it has."""
        self._looks[look] = number = self._looks.pop(look, None) or next(self.numbers)
        if len(self._looks) > _LOOKS_KEPT:
            del self._looks[next(iter(self._looks))]
        return number

    async def work(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, job)

    def close(self) -> None:
        """Waits for the work in hand, since PDFium must not be drawing when Python exits."""
        self._worker.shutdown(cancel_futures=True)


class OpenGame:
    def __init__(self, games: Games, path: Path) -> None:
        self.games, self.path, self.folder = games, path, GameFolder(path, games.assets)
        self.revision = self.settled = next(games.numbers)
        """`revision` goes up at each change, and `settled` follows once the typing has paused."""
        self.theme: Theme | None = None
        """The latest that could be made."""
        self.look: Look | None = None
        self.rulebook: Proof | None = None
        self.sound = False
        """Whether the latest build had no error."""
        self.verdicts: deque[tuple[Ruleset, Verdict]] = deque(maxlen=50)
        """The odds of the rules that have been tried, the latest last."""
        self._proofs, self._watch = Proofs(path, games.draft, games.assets, games.cache), Watch(path)
        self._listeners: list[Callable[[], None]] = []
        self._changed_at = 0.0
        self._following: asyncio.Task[None] | None = None

    def files(self) -> ThemeFiles:
        return ThemeFiles(self.path.parent, self.games.assets)

    def address(self, route: str, **query: object) -> str:
        return f"{route}?{urlencode({'game': self.path, **query})}"

    def listen(self, listener: Callable[[], None]) -> None:
        """It is called, in the tab that is being drawn now, whenever `revision` or `settled` has gone up."""
        client = ui.context.client

        def tell() -> None:
            client.safe_invoke(listener)

        self._listeners.append(tell)
        client.on_delete(lambda: self._listeners.remove(tell))
        if self._watch.changed() or self.folder.look_again():
            self.files_changed()
        if self._following is None or self._following.done():
            self._following = background_tasks.create(self._follow())

    def files_changed(self) -> None:
        self._watch.changed()
        self.folder.look_again()
        self.revision, self._changed_at = next(self.games.numbers), time.monotonic()
        self._tell()

    async def outcome(self, selection: Selection) -> Outcome:
        revision, began = self.revision, time.time_ns()
        outcome = await self.games.work(lambda: self._proofs.outcome(selection, revision))
        self._watch.add([*outcome.used, *self.folder.paths], began)
        self.theme, self.sound = outcome.theme or self.theme, not outcome.failed
        if outcome.proof and (selection.edition == "colour" or not self.look):
            self.look = outcome.proof.edition.look
        if outcome.proof and outcome.selection.piece == "rulebook":
            self.rulebook = outcome.proof
        return outcome

    def _tell(self) -> None:
        for listener in list(self._listeners):
            listener()

    async def _follow(self) -> None:
        while self._listeners:
            await asyncio.sleep(_LOOK_EVERY)
            if self._watch.changed():
                # An editor may empty or remove a file just before it writes it.
                await asyncio.sleep(_LOOK_EVERY / 2)
                self.files_changed()
            elif self.settled != self.revision and time.monotonic() - self._changed_at > _SETTLING:
                self.settled = self.revision
                self._tell()
