"""The parts of a game, each a screen. A key that none of them claims is on the first."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from gbts_print.studio.elements import button, tag
from gbts_print.studio.fields.editor import Editor, mark
from gbts_print.studio.fields.form import Form
from gbts_print.studio.fields.text_box import FileBox
from gbts_print.studio.screens.cast import cast_screen
from gbts_print.studio.screens.chapters import Chapters
from gbts_print.studio.screens.look import look_screen
from gbts_print.studio.screens.odds import OddsPanel
from gbts_print.studio.screens.publishing import Publishing
from gbts_print.studio.store.slots import Address, Slot
from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.keys import Key
from gbts_print.wording.catalogue import own_file_name


class Part(Struct, frozen=True):
    name: str
    icon: str
    intro: str
    keys: tuple[str, ...] = ()
    """Those that get the usual fields."""
    own_keys: tuple[str, ...] = ()
    """Those that `own` draws, above the others."""
    own: Callable[[Editor], object] | None = None

    @property
    def address(self) -> Address:
        return (self.name,)

    def draw(self, editor: Editor) -> None:
        if self.own:
            self.own(editor)
        rest = [slot.step for slot in editor.top.fields(ThemeEntry) if part_of(slot.address) is self]
        keys = dict.fromkeys([*self.keys, *(key for key in rest if key not in self.own_keys)])
        Form(editor).sections(editor.top.child(key) for key in keys)


def source_files(editor: Editor) -> dict[Address, str]:
    """The theme's file, and those in which it rewords the built-in text, which have no fields."""
    theme = editor.game.theme if editor.value(editor.top) is not None else None
    reworded = (own_file_name(language) for language in (theme.languages if theme else ()))
    return {SOURCE.address: editor.top.file} | {
        (*SOURCE.address, name): name for name in reworded if editor.folder.text(name) is not None
    }


def _source_screen(editor: Editor) -> None:
    def shown() -> tuple[Address, str]:
        files = source_files(editor)
        address = editor.current if editor.current in files else SOURCE.address
        return address, files[address]

    def offer(files: dict[Address, str]) -> None:
        for address, name in files.items() if len(files) > 1 else ():
            choice = button(name, partial(editor.go_to, address, None))
            editor.flag(choice, "aria-pressed", partial(is_shown, address))

    def is_shown(address: Address) -> bool:
        return shown()[0] == address

    editor.block(partial(source_files, editor), offer, tag("div", "actions start optional"))
    editor.block(shown, lambda file: _whole_file(editor, *file))


def _whole_file(editor: Editor, address: Address, name: str) -> None:
    slot = Slot(editor.top.file, address, (str,), Key(""))
    box = FileBox(editor, slot, name, name=name, plain=True, data_mark=mark(address)).classes("code")
    # A mistake may have brought the writer here, and mending it must not send them away in the middle of a word.
    box.on("focusin", lambda: setattr(editor, "current", slot.address), [])
    editor.anchor(slot.address, linked=True)


STORY = Part(
    "Story",
    "auto_stories",
    "What your game is called, and what it is about.",
    ("title", "subtitle", "tagline", "author", "premise"),
)
SOURCE = Part(
    "YAML", "code", "The same game as its file holds it, and any built-in text that it rewords.", own=_source_screen
)
PARTS = (
    STORY,
    Part("Cast", "style", "Who is met on the way: one character for each card.", (), ("characters",), cast_screen),
    Part(
        "Journey",
        "route",
        "What is at stake, how the game begins and how it can end.",
        ("counter", "questionnaire", "endings", "words", "example"),
    ),
    Part(
        "Chapters",
        "menu_book",
        "The rulebook, in order. The rules are written for you; add what is yours.",
        (),
        ("sections", "chapters"),
        Chapters,
    ),
    Part(
        "Look",
        "palette",
        "Your own cover in each look. Choose one, and then make it yours.",
        (),
        ("look",),
        look_screen,
    ),
    Part(
        "Rules",
        "casino",
        "Change a rule, and see what it does to the odds.",
        ("rules", "deck", "jokers", "omens"),
        (),
        OddsPanel,
    ),
    Part(
        "Backgrounds",
        "history_edu",
        "Pasts for the protagonist, with keywords and tangents, for a game that wants them.",
        ("backgrounds", "stats", "keyword_picks", "tangents"),
    ),
    Part(
        "Translate", "translate", "Your words in other languages. Add one by its code, such as fr.", ("translations",)
    ),
    Part("Publish", "print", "Make the files to print, to share and to sell.", own=Publishing),
    SOURCE,
)


def part_of(address: Address) -> Part:
    return next(
        (part for part in PARTS if address[:1] and address[0] in (part.name, *part.keys, *part.own_keys)), STORY
    )
