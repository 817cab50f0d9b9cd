"""A cast that is kept in a spreadsheet, which the studio shows and follows but never writes to."""

from functools import partial

from gbts_print.document.nodes import words_in
from gbts_print.studio.elements import button, symbol, tag
from gbts_print.studio.fields.editor import Editor, mark
from gbts_print.studio.fields.form import Form
from gbts_print.studio.screens.cast_tools import ask_for_size
from gbts_print.studio.screens.deck_map import Seat, card_face
from gbts_print.studio.store.pasting import GRID_KEYS
from gbts_print.studio.store.slots import Slot
from gbts_print.theme.naming import original
from gbts_print.theme.schema.cast import CastFileEntry

Row = tuple[int, Seat, tuple[str, ...]]
"""Its line in the sheet, its card and its cells."""


def sheet_cast(editor: Editor, cast: Slot) -> None:
    def rows() -> list[Row]:
        found = []
        for one in editor.game.theme.characters if editor.game.theme else ():
            texts = (" ".join(words_in(getattr(one.text, key).blocks)) for key in GRID_KEYS[1:])
            found += [(original(one.name).source.line, Seat.of(one), (str(one.name), *texts))] * (not one.missing)
        return found

    def draw(rows: list[Row]) -> None:
        with tag("thead"), tag("tr"):
            for words in ("Card", *(cast.child(0).child(key).label for key in GRID_KEYS)):
                tag("th", "", words, scope="col")
        with tag("tbody"):
            for line, seat, cells in rows:
                with tag("tr", data_mark=mark(cast.address, str(line))):
                    with tag("td"), tag("span", "card"):
                        card_face(editor, seat.rank, seat.suit, seat.colour)
                    for words in cells:
                        tag("td", "", words)

    def say_where(name: str) -> None:
        symbol("table_view")
        where = editor.folder.root / name
        tag("div", "", f"This cast lives in {where}. Edit it in your spreadsheet program: each save shows here.")

    editor.block(partial(editor.text, cast.child("file", CastFileEntry)), say_where, tag("div", "note"))
    editor.block(rows, draw, tag("table", "sheet"))
    with tag("section", "part"):
        tag("h2", "", "The spreadsheet")
        Form(editor).fields(cast.fields(CastFileEntry))
        button("Start an empty cast here instead", partial(ask_for_size, editor, cast), "quiet add", "restart_alt")
