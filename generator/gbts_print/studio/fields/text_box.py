"""A box whose text is saved as it is typed, but never over a change that was made elsewhere."""

from typing import Any, Literal

from nicegui import ui
from nicegui.events import GenericEventArguments

from gbts_print.folders import TEMPLATES
from gbts_print.problems import Refusal, Source, refusal
from gbts_print.studio.elements import button, close, dialog, tag
from gbts_print.studio.fields.editor import Editor
from gbts_print.studio.store.folder import storable
from gbts_print.studio.store.lines import Hunk, hunks, patched
from gbts_print.studio.store.slots import Slot
from gbts_print.theme.schema.keys import Markdown
from gbts_print.theme.schema.reader import one_line

Shape = Literal["line", "wrapped", "prose", "editor"]


class TextBox(ui.element, component=TEMPLATES / "studio" / "text_box.js"):
    def __init__(self, editor: Editor, slot: Slot, shape: Shape, **attributes: Any) -> None:
        super().__init__()
        self.editor, self.slot = editor, slot
        self._known = self.stored()
        """What the file held when the box last agreed with it."""
        self._mine: ui.element | None = None
        self.props.update({name.replace("_", "-"): value for name, value in attributes.items()})
        self.props.update(text=self._known, stamp=0, shape=shape)
        self.on("typed", self._typed)
        if shape != "editor":
            self.on("focus", lambda: self._want(0), [])
        editor.follow(self, self.stored, self._show)

    def stored(self) -> str:
        text = self.editor.text(self.slot)
        return text if Markdown in self.slot.kinds else one_line(text)

    def tidied(self, text: str) -> str:
        if self.slot.key.picks == "colour":  # whose help shows the quotes that it needs in YAML
            text = text.strip("\"'“” ")
        return storable(text).rstrip().lstrip("\n") if Markdown in self.slot.kinds else one_line(storable(text))

    def store(self, text: str) -> None:
        self.editor.put([(self.slot, text)], typed=True)

    def source(self) -> Source | None:
        return getattr(self.editor.value(self.slot), "source", None)

    def _show(self, text: str) -> None:
        if text != self._known:
            self._known = text
            self.props.update(text=text, stamp=self.props["stamp"] + 1)

    def _typed(self, event: GenericEventArguments) -> None:
        if event.args["text"] is None:
            self.editor.on_saved(
                refusal("this text is too long to save from here", hint="split it, or use a text editor")
            )
            self.run_method("received", False)
            return
        text, kept = self.tidied(event.args["text"]), True
        self.editor.catch_up()
        if self.is_deleted or event.args["stamp"] != self.props["stamp"]:
            self._offer(text)
        else:
            kept = self._save(text)
        if not self.is_deleted:
            self.run_method("received", kept)

    def _save(self, text: str) -> bool:
        before, self._known = self._known, text
        if changed := hunks(before.split("\n"), text.split("\n")):
            try:
                self.store(text)
            except Refusal as refused:
                self._known = before
                self.editor.on_saved(refused)
                return False
            self._want(changed[0].start)
        return True

    def _want(self, line: int) -> None:
        if source := self.source():
            self.editor.on_wanted(self.slot, source, line)

    def _offer(self, text: str) -> None:
        """The other change stands, and the words that were typed meanwhile are not lost."""
        if self._mine and not self._mine.is_deleted:
            self._mine.props["value"] = text
            return

        def use_mine() -> None:
            self._save(mine.props["value"])
            self.props.update(text=self._known, stamp=self.props["stamp"] + 1)
            close(box)

        with self.editor.client.content, dialog("Changed elsewhere while you typed") as box:
            tag("p", "", f"“{self.slot.label}” was changed in another program or tab. That change has been kept.")
            self._mine = mine = tag(
                "textarea", "prose", value=text, readonly=True, autofocus=True, aria_label="Your version"
            )
            with tag("div", "actions"):
                if not self.is_deleted:
                    button("Use my version", use_mine)
                button("Keep the other", lambda: close(box), "primary")


class FileBox(TextBox):
    """Holds the whole of a file."""

    def __init__(self, editor: Editor, slot: Slot, file: str, **attributes: Any) -> None:
        self._file = file
        super().__init__(editor, slot, "editor", **attributes)

    def stored(self) -> str:
        file = self.editor.folder.text(self._file)
        return file.text if file else ""

    def tidied(self, text: str) -> str:
        """Only in the lines that were changed."""
        known = self._known.split("\n")
        changed = hunks(known, text.split("\n"))
        return "\n".join(patched(known, (Hunk(one.start, one.end, [*map(storable, one.lines)]) for one in changed)))

    def store(self, text: str) -> None:
        self.editor.put_text(self._file, text, self.slot.address)

    def source(self) -> Source | None:
        return Source(self.editor.folder.shown(self._file), 1, 1, 1)
