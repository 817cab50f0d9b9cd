"""The cast as a grid, under a map of the deck that shows which cards are still empty."""

from collections.abc import Callable
from functools import partial

from nicegui.events import GenericEventArguments

from gbts_print.studio.elements import button, tag
from gbts_print.studio.fields.editor import Editor, mark
from gbts_print.studio.fields.file_drop import FileDrop
from gbts_print.studio.fields.form import Form
from gbts_print.studio.fields.lists import remove_entry
from gbts_print.studio.fields.pictures import icon_address, icon_search, set_picture, thumbnail
from gbts_print.studio.fields.text_box import TextBox
from gbts_print.studio.screens.cast_sheet import sheet_cast
from gbts_print.studio.screens.cast_tools import cast_tools, paste
from gbts_print.studio.screens.deck_map import card_face, deck_map
from gbts_print.studio.store.pasting import GRID_KEYS, PICTURE_KEYS
from gbts_print.studio.store.slots import Slot, unfolded
from gbts_print.theme.schema.cast import CastFileEntry, CharacterEntry, PicturedEntry
from gbts_print.theme.schema.keys import Markdown, fields_of

_SHOWN_WHOLE = 80
"""Rows. A tarot deck's fit."""
_PAGE = 40
"""Rows at a time of a larger cast, since each slows the screen's opening and every keystroke."""


def cast_screen(editor: Editor) -> None:
    cast = editor.top.child("characters")

    def draw(in_sheet: bool) -> None:
        if in_sheet:
            sheet_cast(editor, cast)
        else:
            cast_tools(editor, cast)
            editor.block(partial(_rows_shown, editor, cast), partial(_grid, editor, cast))

    deck_map(editor, cast)
    editor.anchor(cast.address)
    editor.block(lambda: cast.kind_of(editor.value(cast)) is CastFileEntry, draw)


def _rows_shown(editor: Editor, cast: Slot) -> tuple[range, int]:
    count = len(unfolded(editor.value(cast), cast.kinds[0]))
    if count <= _SHOWN_WHOLE:
        return range(count), count
    row = editor.current[1] if editor.current[:1] == cast.address and editor.current[1:] else 0
    first = min(row, count - 1) // _PAGE * _PAGE if isinstance(row, int) else 0
    return range(first, min(first + _PAGE, count)), count


def _grid(editor: Editor, cast: Slot, shown: tuple[range, int]) -> None:
    rows, count = shown
    with tag("div", "grid", role="group", aria_label="The cast"):
        with tag("div", "grid-head", aria_hidden="true"):
            for words in ("Card", "Picture", *(cast.child(0).child(key).label for key in GRID_KEYS)):
                tag("span", "", words)
        for at in rows:
            _row(editor, cast.child(at))
    with tag("div", "actions"):
        for first in range(0, count, _PAGE) if len(rows) < count else ():
            act = partial(editor.go_to, (*cast.address, first, "name"))
            button(f"{first + 1} to {min(first + _PAGE, count)}", act, aria_pressed=str(first == rows.start).lower())


def _row(editor: Editor, row: Slot) -> None:
    def texts(*keys: str) -> Callable[[], tuple[str, ...]]:
        slots = [row.child(key) for key in keys]
        return lambda: tuple(map(editor.text, slots))

    def is_open() -> bool:
        return editor.current[:2] == row.address and len(editor.current) > 2 and editor.current[2] not in GRID_KEYS

    def toggle(key: str) -> None:
        editor.current = row.address if is_open() else (*row.address, key)
        editor.sync()
        if is_open():
            editor.focus(editor.current, "search" * (key == "icon"))

    def pasted(cell: Slot, event: GenericEventArguments) -> None:
        paste(editor, str(event.args), cell)

    number = f"row {int(row.step) + 1}"
    with tag("div", "grid-row", data_mark=mark(row.address)):
        card = tag("button", "card", type="button").on("click", partial(toggle, "rank"), [])
        editor.block(texts("rank", "suit", "colour"), lambda typed: card_face(editor, *typed), card)
        with FileDrop(editor, "picture", partial(set_picture, editor, row.child("image"))):
            picture = tag(
                "button", "portrait", type="button", aria_label=f"Picture, {number}", title="Choose a picture"
            )
            picture.on("click", partial(toggle, "icon"), [])
            editor.block(texts(*PICTURE_KEYS), partial(_portrait, editor), picture)
        cells = [row.child(key) for key in GRID_KEYS]
        boxes = [
            TextBox(
                editor,
                cell,
                "prose" if Markdown in cell.kinds else "wrapped",
                aria_label=f"{cell.label}, {number}",
                placeholder=cell.label,
                takes_rows=True,
                data_mark=mark(cell.address),
            )
            .classes(str(cell.step))
            .on("rows", partial(pasted, cell))
            for cell in cells
        ]
        notes = tag("div", "notes")
        editor.anchor(row.address, notes=notes)
        for cell, box in zip(cells, boxes, strict=True):
            editor.anchor(cell.address, box, notes)
        editor.block(is_open, lambda now: _details(editor, row) if now else None, tag("div", "details"))


def _portrait(editor: Editor, typed: tuple[str, ...]) -> None:
    image, icon, glyph = typed
    if image or icon:
        thumbnail(editor.game.address("picture", name=image) if image else icon_address(icon))
    else:
        tag("span", "glyph" if glyph else "material-icons-outlined", glyph or "add_photo_alternate", aria_hidden="true")


def _details(editor: Editor, row: Slot) -> None:
    def shut() -> None:
        editor.go_to((*row.address, "name"))

    def remove() -> None:
        editor.current = row.address
        remove_entry(editor, row)

    pictured = fields_of(PicturedEntry)
    others = {slot.step: slot for slot in row.fields(CharacterEntry) if slot.step not in GRID_KEYS}
    with tag("div", "stack", data_mark=mark((*row.address, "icon"), "search")):
        tag("h2", "", "Find an icon")
        icon_search(editor.text(row.child("name")), partial(set_picture, editor, others["icon"]))
    Form(editor).fields(sorted(others.values(), key=lambda slot: (slot.step != "image", slot.step not in pictured)))
    with tag("div", "actions"):
        button("Remove this character", remove, "quiet", "delete")
        button("Done", shut, "primary")
