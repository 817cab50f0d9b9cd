"""What a translator needs of the original."""

from gbts_print.studio.fields.editor import Editor
from gbts_print.studio.store.slots import Slot, unfolded
from gbts_print.studio.store.typing_out import Value
from gbts_print.theme.naming import folded, original
from gbts_print.theme.schema.cast import CharacterEntry


def original_words(editor: Editor, slot: Slot) -> str:
    """Those that a translation's field stands in for, if the theme's own file holds them."""
    own = _in_original(editor, slot)
    return editor.text(own) if own else ""


def new_entry(editor: Editor, slot: Slot) -> Value:
    """A translation's next character is the first that it lacks. Any other entry starts empty."""
    if not (slot.translation and slot.parent and CharacterEntry in slot.kinds and editor.game.theme):
        return ""
    done = {folded(editor.text(slot.parent.child(at).child("for"))) for at in range(int(slot.step))}
    names = (original(character.name) for character in editor.game.theme.characters)
    return next(({"for": str(name)} for name in names if folded(name) not in done), "")


def _in_original(editor: Editor, slot: Slot) -> Slot | None:
    if not (slot.parent and slot.parent.translation):
        return editor.top
    parent = _in_original(editor, slot.parent)
    if parent is None or slot.step == "for":
        return None
    if CharacterEntry not in slot.kinds:
        return parent.child(slot.step, slot.within)
    rows = (parent.child(at) for at in range(len(unfolded(editor.value(parent), slot.within))))
    wanted = folded(editor.text(slot.child("for")))
    return next((row for row in rows if folded(editor.text(row.child("name"))) == wanted), None)
