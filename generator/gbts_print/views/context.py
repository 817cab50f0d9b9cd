"""All the names that a layout can use."""

from functools import cache, partial

from gbts_print.document.art import Art
from gbts_print.looks.bundled import Looks
from gbts_print.markup.sandbox import View
from gbts_print.problems import Source
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.model import Theme
from gbts_print.views.backgrounds import backgrounds_view
from gbts_print.views.cards import CardViews
from gbts_print.views.example import example_view
from gbts_print.views.game import game_view
from gbts_print.views.rules import rules_view
from gbts_print.wording.passages import Wording


class PrintView(View, frozen=True, eq=False):
    """The choices made for this build. Lengths are in millimetres."""

    edition: str
    large: bool
    low_ink: bool
    card_width: float
    card_height: float


def layout_context(
    theme: Theme, wording: Wording, card_views: CardViews, looks: Looks, files: ThemeFiles, choices: PrintView
) -> dict[str, object]:
    rules = rules_view(theme, wording, card_views)
    return {
        "game": game_view(theme, wording, card_views),
        "rules": rules,
        "cast": card_views.cast(),
        "example": example_view(theme, rules.conditions, wording, card_views),
        "backgrounds": theme.backgrounds and backgrounds_view(theme.backgrounds, theme.rules, wording, card_views),
        "print": choices,
        "t": wording.say,
        "art": partial(looks.art, theme.look.style, choices.edition),
        "picture": cache(partial(_picture, files)),
    }


def _picture(files: ThemeFiles, name: str) -> Art:
    from gbts_print.assets.pictures import read_picture

    # A place with no file is filled in with the layout's line.
    return read_picture(files.read(name, Source("")), Source(files.shown(name)), name)
