"""The rulebook's chapters, to add, put in order and leave out."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from nicegui import ui

from gbts_print.problems import Refusal
from gbts_print.studio.elements import button, symbol, tag
from gbts_print.studio.fields.editor import Editor, mark
from gbts_print.studio.fields.file_drop import FileDrop
from gbts_print.studio.names import name_of
from gbts_print.studio.pane.finding import titles
from gbts_print.studio.pane.proof import Selection
from gbts_print.studio.screens.chapter import chapter_editor
from gbts_print.studio.store.folder import storable
from gbts_print.studio.store.slots import Slot, unfolded
from gbts_print.studio.store.typing_out import Value
from gbts_print.studio.store.uploads import FILE_KINDS
from gbts_print.theme.model import CHAPTERS
from gbts_print.theme.schema.reader import one_line


class Listed(Struct, frozen=True):
    id: str
    """Empty for a section that has made no chapter."""
    title: str
    section: int | None
    """None for a built-in chapter."""
    printed: bool


class Chapters:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.sections, self.order = editor, editor.top.child("sections"), editor.top.child("chapters")
        self._dragged = ""
        editor.block(self._open_section, self._draw)

    def _count(self) -> int:
        return len(unfolded(self.editor.value(self.sections), self.sections.kinds[0]))

    def _open_section(self) -> int | None:
        key, at, *_ = (*self.editor.current, None, None)
        return at if key == "sections" and isinstance(at, int) and at < self._count() else None

    def _draw(self, section: int | None) -> None:
        editor = self.editor
        if section is not None:
            chapter_editor(editor, self.sections.child(section), partial(self._remove, section))
            return
        with FileDrop(editor, "manuscript", self._import).classes("stack"):
            with tag("form", "inline-controls", data_mark=mark(self.sections.address)) as form:
                tag("input", aria_label="Title of a new chapter", placeholder="Title of a new chapter", required=True)
                tag("button", "button primary", "Add chapter", type="submit")
            words = "Drop a Word or Markdown file here, or choose one"
            FileDrop(editor, "manuscript", self._import, words, words, "upload_file").classes("zone")
            editor.anchor(self.sections.address)
            editor.anchor(self.order.address)
            editor.block(self._listed, self._rows, tag("ol", "chapters", data_mark=mark(self.order.address)))
        form.on("submit.prevent", lambda said: self._add(str(said.args)), js_handler="(e) => emit(e.target[0].value)")

    def _listed(self) -> list[Listed]:
        editor, theme = self.editor, self.editor.game.theme
        order, rows = theme.order if theme else (), {}
        known = titles(editor.game.rulebook.sheets) if editor.game.rulebook else {}
        for name in CHAPTERS:
            if name != "backgrounds" or (theme and theme.backgrounds):
                rows[name] = Listed(name, known.get(name) or name_of(name), None, name in order)
        for chapter in theme.chapters if theme else ():
            places = filter(None, map(editor.places.of, (chapter.title.source, chapter.text.source)))
            # In a translation, its sections come in the original's order.
            at = next((step for place in places for step in place.address if isinstance(step, int)), 0)
            rows[chapter.id] = Listed(chapter.id, str(chapter.title), at, chapter.id in order)
        made = {row.section for row in rows.values()}
        unmade = [Listed("", self.sections.child(at).label, at, False) for at in range(self._count()) if at not in made]
        return [*(rows[name] for name in order), *(row for row in rows.values() if not row.printed), *unmade]

    def _rows(self, rows: list[Listed]) -> None:
        printed = [row.id for row in rows if row.printed]
        for row in rows:
            classes = " ".join(["own"] * (row.section is not None) + ["left-out"] * (not row.printed))
            with tag("li", classes, draggable=str(row.printed).lower()) as item:
                symbol("drag_indicator")
                with button(row.title, partial(self._visit, row), "title"):
                    tag("small", "", "Left out" if not row.printed else "Built in" if row.section is None else "Yours")
                with tag("div", "entry-buttons"):
                    self._buttons(row, printed)
            if row.printed:
                self._make_draggable(item, row.id, printed.index(row.id))

    def _buttons(self, row: Listed, printed: list[str]) -> None:
        def add(words: str, icon: str, to: int | None, role: str, usable: bool = True) -> None:
            act: Callable[[], object] = partial(self._move, row.id, to, role) if usable else lambda: None
            marks = {"data_mark": mark(("chapters", row.id), role), "aria_disabled": str(not usable).lower()}
            button(f"{words}: {row.title}", act, "quiet", icon, bare=True, **marks)

        if row.printed:
            at = printed.index(row.id)
            add("Move up", "arrow_upward", at - 1, "up", at > 0)
            add("Move down", "arrow_downward", at + 1, "down", at + 1 < len(printed))
            add("Leave out", "visibility", None, "shown", row.id != "credits")
        elif row.id:
            add("Put back", "visibility_off", printed.index("credits") if printed else 0, "shown")

    def _make_draggable(self, item: ui.element, name: str, at: int) -> None:
        item.on("dragstart", lambda: setattr(self, "_dragged", name), [])
        item.on("dragend", lambda: setattr(self, "_dragged", ""), [])
        item.on("dragover", js_handler="(event) => event.preventDefault()")
        item.on("drop", lambda: self._dragged and self._move(self._dragged, at, "up"), [])

    def _visit(self, row: Listed) -> None:
        self.editor.on_chapter(row.id)
        if row.section is not None:
            self.editor.go_to((*self.sections.address, row.section, "text"))

    async def _move(self, name: str, to: int | None, role: str) -> None:
        rows = await self._latest()
        order = [row.id for row in rows if row.printed and row.id != name]
        self._write_order(order if to is None else [*order[:to], name, *order[to:]], rows)
        await self._latest()
        self.editor.focus(("chapters", name), role)

    async def _latest(self) -> list[Listed]:
        await self.editor.game.outcome(Selection())
        self.editor.sync()
        return self._listed()

    def _write_order(self, order: list[str], rows: list[Listed], *more: tuple[Slot, Value | None]) -> None:
        """An id that is in the list is written down, or the next change to its chapter's title would change it."""
        editor, edits = self.editor, list[tuple[Slot, Value | None]]()
        for row in rows:
            if row.section is not None and row.id and row.id not in CHAPTERS:
                section = self.sections.child(row.section)
                if editor.text(section.child("title")) and not editor.text(section.child("id")):
                    edits.append((section.child("id"), row.id))
        typed = {str(name): name for name in unfolded(editor.value(self.order), self.order.kinds[0])}
        editor.change((self.order, [typed.get(name, name) for name in order]), *edits, *more)

    async def _add(self, typed: str) -> None:
        if title := one_line(storable(typed)):
            try:
                path = self.editor.folder.add(
                    FILE_KINDS["manuscript"].folder, f"{title.lower()}.md".replace("/", " "), b""
                )
            except Refusal as refused:
                self.editor.on_saved(refused)
            else:
                await self._append({"title": title, "file": path})

    async def _import(self, path: str) -> None:
        await self._append({"file": path})

    async def _append(self, section: dict[str, str]) -> None:
        editor, at = self.editor, self._count()
        if not editor.change((self.sections.child(at), section)):
            return
        rows = await self._latest()
        new = [row.id for row in rows if row.section == at and row.id]
        if editor.value(self.order):
            order = [row.id for row in rows if row.printed and row.id not in new]
            self._write_order([*order[:-1], *new, *order[-1:]], rows)
            await self._latest()
        if "title" in section:
            editor.go_to((*self.sections.address, at, "text"))
        if new:
            editor.on_chapter(new[0])

    async def _remove(self, section: int) -> None:
        editor, removal = self.editor, (self.sections.child(section), None)
        rows = await self._latest()
        editor.go_to(self.sections.address)
        if editor.value(self.order):
            kept = [row for row in rows if row.section != section or row.id in CHAPTERS]
            self._write_order([row.id for row in kept if row.printed], kept, removal)
        else:
            editor.change(removal)
