"""The control for one value, chosen by what the definition says of its key."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, get_args, get_origin

from msgspec import structs
from nicegui import ui

from gbts_print.studio.elements import button, menu, on_value, tag
from gbts_print.studio.fields.editor import Editor
from gbts_print.studio.fields.file_drop import FileDrop
from gbts_print.studio.fields.pictures import choose_icon, icon_address, set_picture, thumbnail
from gbts_print.studio.fields.text_box import TextBox
from gbts_print.studio.fields.translating import original_words
from gbts_print.studio.store.slots import Slot
from gbts_print.studio.store.uploads import FILE_KINDS
from gbts_print.theme.schema.keys import Markdown, Token, is_entry
from gbts_print.theme.schema.reader import TRUTHS


def control(editor: Editor, slot: Slot, kind: Any) -> ui.element:
    """Gives the element that the field's label is for."""
    if kind is bool:
        return _choice(editor, slot, {"true": "Yes", "false": "No"})
    if get_origin(kind) is Literal:
        return _choice(editor, slot, {name: name.capitalize() for name in get_args(kind)})
    if kind is int:
        return TextBox(editor, slot, "line", inputmode="numeric", placeholder=_range(slot)).classes("number")
    if kind is not Token:
        original = original_words(editor, slot) if slot.translation else ""
        return TextBox(editor, slot, "prose" if kind is Markdown else "line", placeholder=original)
    if slot.key.picks == "colour":
        return _colour(editor, slot)
    if slot.key.picks == "icon":
        return _icon(editor, slot)
    if slot.key.picks in FILE_KINDS:
        return _file(editor, slot)
    box = TextBox(editor, slot, "line", spellcheck="false")
    if slot.key.examples:
        with tag("datalist") as offered:
            for example in slot.key.examples:
                tag("option", value=example)
        box.props["list"] = offered.html_id
    return box


def _range(slot: Slot) -> str:
    return "" if slot.key.least is None else f"{slot.key.least} to {slot.key.most}"


def _choice(editor: Editor, slot: Slot, options: dict[str, str]) -> ui.element:
    def chosen() -> str:
        typed = editor.text(slot).lower()
        return str(TRUTHS[typed]).lower() if typed in TRUTHS and "true" in options else typed

    defaults = {field.name: field.default for field in structs.fields(slot.within)} if is_entry(slot.within) else {}
    default = options.get(str(defaults.get(str(slot.step))).lower())
    element = menu(
        {"": f"Default ({default.lower()})" if default else "Not set", **options},
        chosen(),
        lambda value: editor.change((slot, value or None)),
    )
    editor.follow(element, chosen, lambda value: element.props.update(value=value))
    return element


def _colour(editor: Editor, slot: Slot) -> ui.element:
    def in_use() -> str:
        look = editor.game.look
        return "#" + bytes(look.palette.get(str(slot.step), (0, 0, 0)) if look else (0, 0, 0)).hex()

    with tag("div", "inline-controls"):
        well = tag("input", type="color", value=in_use(), aria_label=f"Pick a colour: {slot.label}")
        on_value(well, "input", lambda value: editor.change((slot, value), typed=True), throttle=0.1)
        box = TextBox(editor, slot, "line", spellcheck="false", placeholder="The look's own")
        _remover(editor, slot)
    editor.follow(well, in_use, lambda value: well.props.update(value=value))
    return box


def _icon(editor: Editor, slot: Slot) -> ui.element:
    with tag("div", "inline-controls"):
        _thumb(editor, slot, icon_address)
        box = TextBox(editor, slot, "line", spellcheck="false")
        button("Find an icon", partial(choose_icon, editor, slot), "quiet", "search")
    return box


def _file(editor: Editor, slot: Slot) -> ui.element:
    kind = slot.key.picks
    act = partial(set_picture, editor, slot)
    with FileDrop(editor, kind, act, f"Choose a file: {slot.label}", "Choose").classes("inline-controls"):
        if kind == "picture":
            _thumb(editor, slot, lambda name: editor.game.address("picture", name=name))
        box = TextBox(editor, slot, "line", spellcheck="false", placeholder=f"Drop a {kind} here")
        _remover(editor, slot)
    return box


def _thumb(editor: Editor, slot: Slot, address: Callable[[str], str]) -> None:
    editor.block(partial(editor.text, slot), lambda name: name and thumbnail(address(name)), tag("span", "thumb"))


def _remover(editor: Editor, slot: Slot) -> None:
    def remove() -> None:
        editor.change((slot, None))
        editor.focus(slot.address)

    def draw(filled: bool) -> None:
        if filled:
            button(f"Clear: {slot.label}", remove, "quiet", "close", bare=True)

    editor.block(lambda: bool(editor.text(slot)), draw, tag("span", "optional"))
