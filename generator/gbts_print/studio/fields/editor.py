"""One tab's hold on a game: it reads values, saves edits, and keeps what is on the screen true to the files."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from nicegui import ui

from gbts_print.problems import Problem, Refusal, Source, refusal
from gbts_print.studio.elements import button, note, tag
from gbts_print.studio.games import OpenGame
from gbts_print.studio.store.history import History
from gbts_print.studio.store.lines import TextFile
from gbts_print.studio.store.places import Place, Places
from gbts_print.studio.store.slots import Address, Slot
from gbts_print.studio.store.typing_out import Value

T = TypeVar("T")


class _Follower(Struct):
    element: ui.element
    read: Callable[[], Any]
    show: Callable[[Any], Any]
    shown: Any


class FieldPlace(Struct):
    """Where the problems of a key are shown."""

    notes: ui.element
    control: ui.element | None
    linked: bool
    """Whether each needs a button to its line, because the text is long."""


class Editor:
    def __init__(self, game: OpenGame) -> None:
        self.game, self.folder, self.history = game, game.folder, History(game.folder)
        self.top = Slot.top(game.folder.theme_file.name)
        self.places = Places(game.folder)
        self.client = ui.context.client
        self.current: Address = ()
        """Where the writer last went, which decides what is on the screen."""
        self.opened: dict[Address, bool] = {}
        """The groups that the writer has opened or shut."""
        self.problems: tuple[tuple[Address, Problem], ...] = ()
        self.anchors: dict[Address, FieldPlace] = {}
        """For each key on the screen, the innermost."""
        self._every_anchor: list[tuple[Address, FieldPlace]] = []
        self.on_saved: Callable[[Refusal | None], None] = lambda _: None
        self.on_wanted: Callable[[Slot, Source, int], None] = lambda *_: None
        """Told of the value, and the line of it from 0, whose page should come into view."""
        self.on_chapter: Callable[[str], None] = lambda _: None
        self.locate: Callable[[Problem], Place | None] = lambda _: None
        self._followers: list[_Follower] = []
        self._noted: dict[int, tuple[FieldPlace, tuple[Problem, ...]]] = {}

    def value(self, slot: Slot) -> Any:
        file = self.folder.yaml(slot.file)
        return slot.read(file.tree) if file and file.tree is not None else None

    def text(self, slot: Slot) -> str:
        return str(value).rstrip() if isinstance(value := self.value(slot), str) else ""

    def put(self, edits: Iterable[tuple[Slot, Value | None]], *, typed: bool = False) -> None:
        """Saves edits to one file as one step to undo. None takes a key or an entry away."""
        edits = list(edits)
        first = edits[0][0]
        file = self.folder.yaml(first.file)
        if file is None or file.tree is None:
            raise refusal(f"{first.file} has a mistake that must be mended first")
        tree: Any = file.tree
        for slot, value in edits:
            if value or slot.read(tree) is not None or (value is not None and not typed):
                tree = slot.written(tree, value)
        if tree is not file.tree and (new := file.saying(tree)).file.data != file.file.data:
            self.folder.replace(first.file, file.file, new)
            self._saved(first.file, file.file, new.file, first.address, typed)

    def put_text(self, name: str, text: str, address: Address) -> None:
        """Saves the whole of a Markdown file."""
        if (old := self.folder.text(name)) is None:
            raise refusal(f"{name} can no longer be read")
        new = old.with_lines(text.split("\n"))
        self.folder.replace(name, old, new)
        self._saved(name, old, new, address, typed=True)

    def change(self, *edits: tuple[Slot, Value | None], typed: bool = False) -> bool:
        """For buttons and menus. Nothing is saved over a change that the writer has not yet seen."""
        seen = [self.value(slot) for slot, _ in edits]
        self.catch_up()
        try:
            if seen != [self.value(slot) for slot, _ in edits]:
                raise refusal("this has just been changed in another program", hint="look at it, and try again")
            self.put(edits, typed=typed)
        except Refusal as refused:
            self.on_saved(refused)
            return False
        return True

    def catch_up(self) -> None:
        if self.folder.look_again():
            self.game.files_changed()

    def follow(self, element: ui.element, read: Callable[[], T], show: Callable[[T], Any]) -> None:
        """Calls `show` whenever what `read` gives has changed, for as long as the element is there."""
        self._followers.append(_Follower(element, read, show, read()))

    def block(self, read: Callable[[], T], draw: Callable[[T], Any], element: ui.element | None = None) -> ui.element:
        """An element whose content is drawn anew whenever what `read` gives has changed."""
        block = element or tag("div", "stack")

        def redraw(state: T) -> None:
            with block.clear():
                draw(state)

        self.follow(block, read, redraw)
        redraw(self._followers[-1].shown)
        return block

    def flag(self, element: ui.element, attribute: str, read: Callable[[], bool]) -> None:
        def show(now: bool) -> None:
            element.props[attribute] = str(now).lower()

        show(read())
        self.follow(element, read, show)

    def link_to(self, problem: Problem) -> None:
        """A problem, with the way to its field."""

        def go() -> None:
            latest = (one for _, one in self.problems if (one.message, one.hint) == (problem.message, problem.hint))
            # Lines may have moved since it was drawn.
            if place := self.locate(
                problem if any(one == problem for _, one in self.problems) else next(latest, problem)
            ):
                self.go_to(place.address, place.line)

        with note(problem):
            if self.locate(problem):
                button("Show", go, "last")

    def anchor(
        self, address: Address, control: ui.element | None = None, notes: ui.element | None = None, linked: bool = False
    ) -> None:
        notes = notes or tag("div", "notes")
        self.anchors[address] = FieldPlace(notes, control, linked)
        self._every_anchor.append((address, self.anchors[address]))
        if control:
            control.props["aria-describedby"] = f"{control.props.get('aria-describedby', '')} {notes.html_id}".strip()

    def sync(self) -> None:
        """Outer blocks come first, so nothing is brought up to date only to be drawn anew."""
        for follower in list(self._followers):
            if not follower.element.is_deleted and (now := follower.read()) != follower.shown:
                follower.shown = now
                follower.show(now)
        self._followers = [follower for follower in self._followers if not follower.element.is_deleted]
        self._every_anchor = [pair for pair in self._every_anchor if not pair[1].notes.is_deleted]
        self.anchors = dict(self._every_anchor)
        self._show_problems()

    def toggle(self, address: Address, opened: bool) -> None:
        self.opened[address] = opened
        self.sync()

    def go_to(self, address: Address, line: int | None = 0) -> None:
        self.current = address
        self.opened |= {address[:end]: True for end in range(len(address)) if address[: end + 1] not in self.anchors}
        self.sync()
        self.focus(address, line=line)

    def focus(self, address: Address, role: str = "", line: int | None = None) -> None:
        """On the nearest field that is on the screen. With a line, even 0, the field is pointed out."""
        marks = [mark(address, role), *(mark(address[:end]) for end in range(len(address), 0, -1))]
        if address[-1:] == ("file",):  # the line is one of that file's: of a chapter, or a spreadsheet
            marks[:0] = [mark((*address[:-1], "text")), mark(address[:-1], str(line))] * bool(line)
        self.client.run_javascript(f"studio.focus({json.dumps(marks)}, {json.dumps(line)})")

    def _saved(self, name: str, old: TextFile, new: TextFile, address: Address, typed: bool) -> None:
        self.history.record(name, old, new, address, typed=typed)
        self.on_saved(None)
        self.game.files_changed()

    def _show_problems(self) -> None:
        wanted: dict[int, tuple[FieldPlace, tuple[Problem, ...]]] = {}
        for address, problem in self.problems:
            if anchor := _nearest(self.anchors, address):
                wanted[id(anchor)] = anchor, (*wanted.get(id(anchor), (anchor, ()))[1], problem)
        if _gist(wanted) == _gist(self._noted):
            return
        for anchor, _ in self._noted.values():
            if not anchor.notes.is_deleted:
                anchor.notes.clear()
                if anchor.control:
                    anchor.control.props.pop("aria-invalid", None)
        for anchor, problems in wanted.values():
            with anchor.notes:
                for problem in problems:
                    (self.link_to if anchor.linked else note)(problem)
            if anchor.control and any(problem.severity == "error" for problem in problems):
                anchor.control.props["aria-invalid"] = "true"
        self._noted = wanted


def mark(address: Address, role: str = "") -> str:
    """What finds a field, or one of its buttons, in the page."""
    return "/".join(map(str, address)) + f":{role}" * bool(role)


def _nearest(anchors: Mapping[Address, FieldPlace], address: Address) -> FieldPlace | None:
    return next((anchors[address[:end]] for end in range(len(address), 0, -1) if address[:end] in anchors), None)


def _gist(noted: Mapping[int, tuple[FieldPlace, tuple[Problem, ...]]]) -> dict[int, list[tuple[str, str]]]:
    return {key: [(problem.message, problem.hint) for problem in problems] for key, (_, problems) in noted.items()}
