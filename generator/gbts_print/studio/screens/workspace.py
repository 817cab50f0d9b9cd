"""The window in which a game is written: its parts down the side, the words on the left and the pages on the right."""

import json
from collections.abc import Callable
from functools import partial

from nicegui import ui

from gbts_print.problems import Problem, Refusal, Source
from gbts_print.studio.elements import button, symbol, tag, told
from gbts_print.studio.fields.editor import Editor, mark
from gbts_print.studio.games import OpenGame
from gbts_print.studio.names import counted
from gbts_print.studio.pane.pane import Pane
from gbts_print.studio.pane.problem_list import ProblemList
from gbts_print.studio.pane.proofs import Outcome
from gbts_print.studio.screens.parts import PARTS, SOURCE, Part, part_of, source_files
from gbts_print.studio.store.places import Place
from gbts_print.studio.store.slots import Address, Slot
from gbts_print.theme.schema.keys import Markdown, Words

_VIEWS = {"words": "subject", "both": "vertical_split", "pages": "import_contacts"}


class Workspace:
    def __init__(self, game: OpenGame, part: str) -> None:
        self.game, self.editor = game, Editor(game)
        editor = self.editor
        editor.current, editor.locate = (part,), self._locate
        editor.on_saved, editor.on_wanted = self._saved, self._wanted
        self._view, self._refused = "both", ""
        with tag("div", "workspace", data_view=self._view) as self._frame:
            self._header()
            with tag("nav", aria_label="Parts of the game"):
                for each in PARTS:
                    self._tab(each)
            editor.block(lambda: self._refused, self._alert, tag("div", "alert", role="alert"))
            editor.block(self._part, self._screen, tag("div", "words-frame"))
            with Pane(game, leads_to_fields=True) as self.pane:
                self._problems = ProblemList(editor.link_to, opens=False)
        self.pane.on_outcome, self.pane.on_source = self._built, self._pointed
        editor.on_chapter = self.pane.turn_to
        game.listen(editor.sync)
        ui.on("undo", partial(self._retrace, editor.history.undo))
        ui.on("redo", partial(self._retrace, editor.history.redo))
        ui.run_javascript(f"studio.recent({json.dumps(str(game.path))})")

    def _part(self) -> Part:
        """While the file cannot be read there are no fields, so it is mended as it stands."""
        return SOURCE if self.editor.value(self.editor.top) is None else part_of(self.editor.current)

    def _header(self) -> None:
        editor, history = self.editor, self.editor.history

        def name(title: str) -> None:
            ui.page_title(f"{title}: studio")
            tag("span", "", title)

        with tag("div", "masthead"):
            skip = tag("button", "button skip", "Skip to the pages", type="button")
            skip.on("click", js_handler="() => document.querySelector('.toolbar select').focus()")
            with tag("a", "home", href="games", aria_label="All games", title="All games"):
                tag("img", src="static/sun.svg", alt="")
            editor.block(lambda: editor.text(editor.top.child("title")) or "Untitled", name, tag("div", "game-title"))
            editor.block(self._save_state, lambda words: tag("span", "", words), tag("div", "saved", role="status"))
            for words, act, edits in (("Undo", history.undo, history.done), ("Redo", history.redo, history.undone)):
                step = button(words, partial(self._retrace, act), "quiet", words.lower(), bare=True)
                editor.flag(step, "aria-disabled", partial(list.__eq__, edits, []))
            with tag("div", "views", role="group", aria_label="Show"):
                for view, icon in _VIEWS.items():
                    choice = button(f"Show {view}", partial(self._show, view), "quiet", icon, bare=True)
                    editor.flag(choice, "aria-pressed", partial(self._shows, view))

    def _save_state(self) -> str:
        return "Not saved" if self._refused else "Saved" if self.editor.history.done else "Saves as you type"

    def _shows(self, view: str) -> bool:
        return self._view == view

    def _show(self, view: str) -> None:
        self._view = self._frame.props["data-view"] = view
        self.editor.sync()

    def _tab(self, part: Part) -> None:
        def problems() -> tuple[int, bool]:
            found = [problem for address, problem in self.editor.problems if part_of(address) is part]
            return len(found), any(problem.severity == "error" for problem in found)

        def badge(found: tuple[int, bool]) -> None:
            if found[0]:
                tag("b", "error" * found[1], str(found[0]), aria_hidden="true")
                tag("span", "unseen", f", {counted(found[0], 'problem')}")

        with button(part.name, partial(self._go_to, part.address, None), "tab", part.icon) as tab:
            self.editor.block(problems, badge, tag("span", "badge"))
        self.editor.flag(tab, "aria-current", lambda: self._part() is part)

    def _screen(self, part: Part) -> None:
        with tag("div", f"words {part.name.lower()}-screen"), tag("div", "stack"):
            with tag("div", "intro"):
                tag("h1", "", part.name, tabindex="-1", data_mark=mark(part.address) if part is not SOURCE else None)
                tag("p", "help", part.intro)
            part.draw(self.editor)
        ui.run_javascript(f"studio.remember({json.dumps(part.name)})")
        if self._view == "pages":
            self._view = self._frame.props["data-view"] = "both"

    def _alert(self, words: str) -> None:
        if words:
            symbol("error")
            tag("span", "", words)
            button("Dismiss", partial(self._saved, None), "quiet", "close", bare=True)

    def _saved(self, refused: Refusal | None) -> None:
        if (words := told(refused) if refused else "") != self._refused:
            self._refused = words
            self.editor.sync()

    def _retrace(self, step: Callable[[], Address | None]) -> None:
        try:
            address = step()
        except Refusal as refused:
            self._saved(refused)
            return
        if address is not None:
            self._saved(None)
            self.game.files_changed()
            self.editor.go_to(address)

    def _wanted(self, slot: Slot, value: Source, line: int) -> None:
        if slot.translation or slot.kinds[0] in (Words, Markdown):
            self.pane.select(language=str(slot.address[1]) if slot.translation else "")
        self.pane.want(value, line)

    def _locate(self, problem: Problem) -> Place | None:
        return self._place_of(problem.source) if problem.source else None

    def _place_of(self, source: Source) -> Place | None:
        """A line that has no field, such as that of a misspelt key, is found in the file itself."""
        place = self.editor.places.of(source) if self.editor.value(self.editor.top) is not None else None
        if place or not source.line:
            return place
        files, shown = source_files(self.editor), self.game.folder.shown
        return next((Place(address, source.line) for address in files if shown(files[address]) == source.file), None)

    def _built(self, outcome: Outcome) -> None:
        placed = ((self._locate(problem), problem) for problem in outcome.problems)
        self.editor.problems = tuple((place.address, problem) for place, problem in placed if place)
        self._problems.show(outcome)
        self.editor.sync()

    def _pointed(self, source: Source) -> None:
        if place := self._place_of(source):
            self._go_to(place.address, place.line)

    def _go_to(self, address: Address, line: int | None) -> None:
        if self._view == "pages":
            self._show("both")
        self.editor.go_to(address, line)
