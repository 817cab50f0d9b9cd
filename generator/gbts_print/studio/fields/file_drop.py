"""Where a picture, font, manuscript or spreadsheet is dropped or chosen."""

from collections.abc import Callable
from typing import Any

from nicegui import ui
from nicegui.events import GenericEventArguments

from gbts_print.folders import TEMPLATES
from gbts_print.problems import refusal
from gbts_print.studio.fields.editor import Editor
from gbts_print.studio.store.uploads import FILE_KINDS


class FileDrop(ui.element, component=TEMPLATES / "studio" / "file_drop.js"):
    """`act` is given the file's path, once it is in the game's folder. Without a name, it has no button."""

    def __init__(
        self,
        editor: Editor,
        kind: str,
        act: Callable[[str], Any],
        name: str = "",
        words: str = "",
        icon: str = "upload",
    ) -> None:
        super().__init__()
        address, accept = editor.game.address("upload", kind=kind), FILE_KINDS[kind].suffixes.replace(" ", ",")
        self.classes("drop").props.update(address=address, accept=accept, name=name, words=words, icon=icon)

        def arrived(event: GenericEventArguments) -> Any:
            path = event.args.get("path")
            return act(path) if path else editor.on_saved(refusal(event.args["refused"]))

        self.on("arrived", arrived)
