"""All the names that a layout can use."""

from functools import cache, partial

from gbts_print.document.art import Art
from gbts_print.folders import TEMPLATES
from gbts_print.looks.bundled import Looks
from gbts_print.markup.loader import SUFFIX
from gbts_print.markup.sandbox import View
from gbts_print.problems import Problems, Source
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.model import Theme
from gbts_print.views.art import Drawings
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
    drawings = Drawings(theme, looks, files, choices.edition)
    return {
        "game": game_view(theme, wording, card_views, drawings),
        "rules": rules,
        "cast": card_views.cast(),
        "example": example_view(theme, rules.conditions, wording, card_views, files.cache.results),
        "backgrounds": theme.backgrounds and backgrounds_view(theme.backgrounds, theme.rules, wording, card_views),
        "print": choices,
        "t": wording.say,
        "art": drawings.art,
        "drawing": drawings.one,
        "drawings": drawings.all,
        "design": cache(partial(_design, files, theme.look.style)),
        "picture": partial(_picture, files),
    }


def _design(files: ThemeFiles, style: str, part: str) -> str:
    """The layout for one part of the rulebook's page design: the theme's, the look's, or the common one."""
    common, looks = f"book/{part}{SUFFIX}", f"looks/{style}/{part}{SUFFIX}"
    themes = files.has_entry("templates") and files.exists(f"templates/{common}")
    return looks if (TEMPLATES / looks).is_file() and not themes else common


def _picture(files: ThemeFiles, name: str) -> Art:
    # A place with no file is filled in with the layout's line.
    return files.picture(name, Source(""), Problems())
