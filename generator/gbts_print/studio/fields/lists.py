"""Adding, moving and removing the entries of a list, or of a mapping whose names are the writer's own."""

from functools import partial
from typing import Any

from gbts_print.studio.elements import button, tag
from gbts_print.studio.fields.editor import Editor, mark
from gbts_print.studio.fields.translating import new_entry
from gbts_print.studio.store.folder import storable
from gbts_print.studio.store.slots import Slot, unfolded
from gbts_print.theme.schema.reader import one_line


def add_entry(editor: Editor, slot: Slot) -> None:
    editor.opened[slot.address] = not any(getattr(kind, "SHORT", "") for kind in slot.kinds)
    if editor.change((slot, new_entry(editor, slot))):
        editor.focus(slot.address)


def remove_entry(editor: Editor, slot: Slot) -> None:
    if editor.change((slot, None)):
        editor.focus(slot.address[:-1], "add")


def move_entry(editor: Editor, slot: Slot, to: int, role: str) -> None:
    assert slot.parent and isinstance(slot.step, int)
    entries = list(unfolded(editor.value(slot.parent), slot.within))
    if 0 <= to < len(entries):
        entries.insert(to, entries.pop(slot.step))
        there, opened = (*slot.parent.address, to), editor.opened
        opened[there], opened[slot.address] = opened.get(slot.address, False), opened.get(there, False)
        editor.change((slot.parent, entries))
        editor.focus(there, role)


def entry_buttons(editor: Editor, slot: Slot, count: int = 0) -> None:
    with tag("div", "entry-buttons"):
        if isinstance(slot.step, int) and count > 1:
            for role, to in (("up", slot.step - 1), ("down", slot.step + 1)):
                button(
                    f"Move {role}: {slot.label}",
                    partial(move_entry, editor, slot, to, role),
                    "quiet",
                    f"arrow_{role}ward",
                    bare=True,
                    data_mark=mark(slot.address, role),
                    aria_disabled=str(not 0 <= to < count).lower(),
                )
        button(f"Remove: {slot.label}", partial(remove_entry, editor, slot), "quiet", "delete", bare=True)


def add_by_name(editor: Editor, slot: Slot, kind: Any) -> None:
    def add(typed: str) -> None:
        if name := one_line(storable(typed)):
            child = slot.child(name, kind)
            if editor.value(child) is None:
                add_entry(editor, child)
            else:
                editor.focus(child.address)

    example = slot.key.examples[0] if slot.key.examples else ""
    with tag("form", "inline-controls adder") as form:
        name = f"Name of a new entry in {slot.label}"
        hint = f"such as {example}" if example else "Its name"
        tag("input", aria_label=name, placeholder=hint, data_mark=mark(slot.address, "add"))
        button("Add", lambda: None, "add", "add", aria_label=f"Add to {slot.label}").props["type"] = "submit"
    form.on("submit.prevent", lambda said: add(str(said.args)), js_handler="(event) => emit(event.target[0].value)")
