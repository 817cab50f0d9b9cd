"""Changes to the whole cast at once: pasting rows, starting again, and handing it over to a spreadsheet."""

from collections.abc import Sequence
from functools import partial

from gbts_print.problems import Refusal
from gbts_print.rules.cards import STANDARD
from gbts_print.studio.elements import button, close, dialog, tag, told
from gbts_print.studio.fields.editor import Editor, mark
from gbts_print.studio.fields.file_drop import FileDrop
from gbts_print.studio.screens.deck_map import Seat
from gbts_print.studio.store.folder import storable
from gbts_print.studio.store.pasting import pasted
from gbts_print.studio.store.slots import Slot
from gbts_print.theme.naming import original


def cast_tools(editor: Editor, cast: Slot) -> None:
    with tag("div", "actions start"):
        button("Paste rows", partial(_ask_for_rows, editor), "", "content_paste", data_mark=mark(cast.address, "add"))
        button("Start an empty cast", partial(ask_for_size, editor, cast), "quiet", "restart_alt")
        words = "Use a spreadsheet"
        FileDrop(editor, "spreadsheet", lambda path: editor.change((cast, path)), words, words, "table_view")


def paste(editor: Editor, text: str, cell: Slot) -> None:
    try:
        _paste(editor, text, cell, replacing=False)
    except Refusal as refused:
        editor.on_saved(refused)


def _paste(editor: Editor, text: str, cell: Slot | None, replacing: bool) -> None:
    cast, tree = editor.top.child("characters"), editor.value(editor.top)
    if edits := pasted(storable(text), cast, tree, cell, replacing=replacing):
        editor.change(*edits)


def _ask_for_rows(editor: Editor) -> None:
    def take(text: str, replacing: bool) -> None:
        try:
            _paste(editor, text, None, replacing)
        except Refusal as refused:
            with answer.clear():
                tag("p", "note error", told(refused))
        else:
            close(box)

    with dialog("Paste rows from a spreadsheet") as box:
        order = "rank, colour or suit, name, description, as an ally, as an adversary, icon"
        tag("p", "help", f"Copy them with their headings, or in this order: {order}.")
        with tag("form", "stack") as form:
            tag("textarea", "rows", aria_label="Rows", autofocus=True, wrap="off")
            with tag("label", "tick"):
                tag("input", type="checkbox", defaultChecked=True)
                tag("span", "", "Replace the whole cast")
            answer = tag("div", role="alert")
            with tag("div", "actions"):
                tag("button", "button primary", "Paste", type="submit")
    sent = "({ target }) => emit(target[0].value, target[1].checked)"
    form.on("submit.prevent", lambda said: take(*said.args), js_handler=sent)


def ask_for_size(editor: Editor, cast: Slot) -> None:
    def start(sides: Sequence[tuple[str, str]]) -> None:
        seats = [Seat(original(rank.name), suit, colour, True) for rank in deck.ranks for suit, colour in sides]
        editor.change((cast, [seat.keys for seat in seats]))
        close(box)

    deck = editor.game.theme.rules.deck if editor.game.theme else STANDARD
    colours = dict.fromkeys(suit.colour or "" for suit in deck.suits)
    ways: dict[str, list[tuple[str, str]]] = {
        "each rank": [("", "")],
        "each rank and colour": [("", colour) for colour in colours] if all(colours) else [],
        "each card": [(original(suit.name), "") for suit in deck.suits],
    }
    with dialog("Start an empty cast") as box:
        tag("p", "help", "This takes the place of the cast that you have now. Undo brings that back.")
        for words, sides in ways.items():
            if sides:
                button(f"{len(sides) * len(deck.ranks)} characters: one for {words}", partial(start, sides))
