"""One of the writer's own chapters, in a Markdown editor."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath

from gbts_print.studio.elements import button, symbol, tag
from gbts_print.studio.fields.editor import Editor, mark
from gbts_print.studio.fields.file_drop import FileDrop
from gbts_print.studio.fields.form import Form
from gbts_print.studio.fields.text_box import FileBox, TextBox
from gbts_print.studio.store.slots import Slot
from gbts_print.theme.schema.sections import SectionEntry

_FORMATS = (
    ("Bold", "format_bold", "**", "**"),
    ("Italic", "format_italic", "*", "*"),
    ("Heading", "title", "## ", ""),
    ("List", "format_list_bulleted", "- ", ""),
    ("Quotation", "format_quote", "> ", ""),
    ("Callout", "sticky_note_2", "\n\n> [!NOTE]\n> ", ""),
    ("Scene break", "more_horiz", "\n\n***\n\n", ""),
    ("New page", "insert_page_break", "\n\n\\page\n\n", ""),
)
_MARKDOWN = (".md", ".markdown", ".txt")


def chapter_editor(editor: Editor, section: Slot, remove: Callable[[], object]) -> None:
    form, file = Form(editor), section.child("file")

    def source() -> tuple[str, bool, bool]:
        name = editor.text(file)
        doubled = bool(name and editor.text(section.child("text")))
        return name, name.lower().endswith(_MARKDOWN) and editor.folder.text(name) is not None, doubled

    def draw(state: tuple[str, bool, bool]) -> None:
        name, editable, doubled = state
        if doubled:  # which is a mistake, to be mended by emptying one of them
            form.field(section.child("text"))
        if not name or editable:
            _writing(editor, section, name)
            return
        with tag("div", "note"):
            symbol("description")
            where = editor.folder.root / name
            tag("div", "", f"This text lives in {where}. Edit it there, and each save shows here.")

    with tag("div", "actions start", data_mark=mark(section.address)):
        button("All chapters", partial(editor.go_to, section.address[:1]), "quiet", "arrow_back")
        button("Remove from the game", remove, "quiet last", "delete")
    editor.anchor(section.address)
    form.field(section.child("title"))
    editor.block(source, draw)
    notes = tag("div", "notes")
    form.fields(slot for slot in section.fields(SectionEntry) if slot.step not in ("title", "text"))
    for key in ("text", "file"):
        editor.anchor((*section.address, key), notes=notes, linked=True)


def _writing(editor: Editor, section: Slot, name: str) -> None:
    def add_picture(path: str) -> None:
        # From the Markdown file, so that other editors show it too.
        box.run_method("format", f"\n\n![]({'../' * len(PurePosixPath(name).parent.parts)}{path})\n\n", "")

    slot = section.child("file" if name else "text")
    with FileDrop(editor, "picture", add_picture).classes("writing"):
        tools = tag("div", "tools", role="group", aria_label="Formatting")
        marks = {"name": "The chapter's text", "data_mark": mark((*section.address, "text"))}
        box = FileBox(editor, slot, name, **marks) if name else TextBox(editor, slot, "editor", **marks)
        with tools:
            for words, icon, before, after in _FORMATS:
                button(words, partial(box.run_method, "format", before, after), "quiet", icon, bare=True)
            FileDrop(editor, "picture", add_picture, "Add a picture", "Picture", "image")
