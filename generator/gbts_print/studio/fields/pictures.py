"""Choosing a picture: a bundled icon, found by search, or a file."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlencode

from nicegui import ui

from gbts_print.assets import icons
from gbts_print.studio.elements import close, dialog, on_value, tag
from gbts_print.studio.fields.editor import Editor
from gbts_print.studio.store.pasting import PICTURE_KEYS
from gbts_print.studio.store.slots import Slot
from gbts_print.theme.schema.keys import is_entry

_MOST_ICONS = 48


def icon_address(name: str) -> str:
    return f"icon?{urlencode({'name': name})}"


def thumbnail(address: str) -> ui.element:
    return tag("img", src=address, alt="", loading="lazy")


def set_picture(editor: Editor, slot: Slot, value: str) -> None:
    siblings = slot.parent.fields(slot.within) if slot.parent and is_entry(slot.within) else []
    rivals = [other for other in siblings if other.step != slot.step and {slot.step, other.step} <= set(PICTURE_KEYS)]
    editor.change((slot, value), *((rival, None) for rival in rivals))
    # A picture is printed beside its entry's words.
    for words in (other for other in siblings if rivals and other.step in ("description", "text")):
        if source := getattr(editor.value(words), "source", None):
            editor.on_wanted(words, source, 0)


def choose_icon(editor: Editor, slot: Slot) -> None:
    def chosen(name: str) -> None:
        set_picture(editor, slot, name)
        close(box)

    with dialog("Find an icon") as box:
        icon_search(editor.text(slot).replace("-", " "), chosen)


def icon_search(words: str, act: Callable[[str], Any]) -> None:
    def search(typed: str) -> None:
        names = icons.search([typed])[:_MOST_ICONS]
        with found.clear():
            for name in names:
                with tag("button", type="button", title=name, aria_label=name).on("click", partial(act, name), []):
                    thumbnail(icon_address(name))
            if not names:
                tag("p", "help", "No icon has that name. Try a plainer word." if typed.strip() else "Type a word.")

    # A default value, since Vue would put a value back over what has been typed whenever the page changes.
    box = tag("input", type="search", aria_label="Search the icons", placeholder="fox, lantern, crown…", autofocus=True)
    box.props["defaultValue"] = words
    on_value(box, "input", search, throttle=0.2)
    found = tag("div", "icons")
    search(words)
