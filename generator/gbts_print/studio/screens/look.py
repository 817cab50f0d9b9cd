"""The looks, each shown as the writer's own cover, and then the colours, fonts and art."""

from functools import partial

from gbts_print.studio.elements import tag
from gbts_print.studio.fields.editor import Editor, mark
from gbts_print.studio.fields.form import Form
from gbts_print.studio.names import name_of
from gbts_print.studio.pane.covers import look_names
from gbts_print.theme.model import LookChoice
from gbts_print.theme.schema.look import LookEntry


def look_screen(editor: Editor) -> None:
    look, form = editor.top.child("look"), Form(editor)
    style = look.child("style")
    with tag("div", "covers", role="group", aria_label="Look", data_mark=mark(style.address)):
        for name in look_names():
            _cover(editor, name)
    own_cover = look.child("art").child("cover")
    editor.block(lambda: bool(editor.value(own_cover)), _say_whose_cover, tag("div", "optional"))
    editor.anchor(look.address)
    editor.anchor(style.address)
    form.sections(slot for slot in look.fields(LookEntry) if slot.step != "style")


def _say_whose_cover(own: bool) -> None:
    if own:
        tag("p", "help", "Whichever you choose, the book keeps the cover that is under “Your own art”.")


def _cover(editor: Editor, name: str) -> None:
    style, game = editor.top.child("look").child("style"), editor.game

    def address() -> str:
        return game.address("cover", style=name, revision=game.settled)

    with tag("button", "cover", type="button") as choice:
        picture = tag("img", src=address(), alt="")
        tag("span", "", name_of(name))
    choice.on("click", partial(editor.change, (style, name)), [])
    editor.flag(choice, "aria-pressed", lambda: (editor.text(style).lower() or LookChoice().style) == name)
    editor.follow(picture, address, lambda now: picture.props.update(src=now))
