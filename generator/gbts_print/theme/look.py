"""The look that a theme chooses, and the colours, fonts and pictures that it brings."""

import re

from gbts_print.document.nodes import Text
from gbts_print.folders import TEMPLATES
from gbts_print.problems import Problems, did_you_mean
from gbts_print.theme.content import Content
from gbts_print.theme.fonts import read_family
from gbts_print.theme.model import LookChoice
from gbts_print.theme.own_art import has_shape_of_a_page, read_own_art
from gbts_print.theme.schema.look import LookEntry


def read_look(entry: LookEntry | None, content: Content) -> LookChoice:
    if entry is None:
        return LookChoice()
    colours = {str(role): _colour(typed, content.problems) for role, typed in entry.colours.items()}
    fonts = {str(role): read_family(family, content) for role, family in entry.fonts.items()}
    cover, art = content.picture(entry.cover) if entry.cover else None, read_own_art(entry, content)
    if cover and "cover" not in art and has_shape_of_a_page(cover):
        message = "this picture has the shape of a page, but look.cover prints it small, under the title"
        hint = f"to fill the page, write under look:  art: {{cover: {{file: {entry.cover}, finished: true}}}}"
        content.problems.note(message, entry.at("cover"), hint)
    if cover and "cover" in art and art["cover"].finished:
        message = "look.cover is not printed, because art.cover is a finished cover"
        content.problems.warn(message, entry.at("cover"), "delete one of them")
    return LookChoice(
        style=_style(entry.style, content.problems),
        colours={role: colour for role, colour in colours.items() if colour},
        fonts={role: family for role, family in fonts.items() if family},
        cover=cover,
        cover_alt=entry.cover_alt,
        art=art,
        fills_cards=entry.card_pictures == "fill",
    )


def _style(name: Text | None, problems: Problems) -> str:
    known = sorted(path.name for path in (TEMPLATES / "looks").glob("*") if path.is_dir())
    if name and name.lower() in known:
        return name.lower()
    if name:
        problems.error(f'there is no look called "{name}"', name.source, did_you_mean(name, known))
    return LookChoice().style


def _colour(typed: Text, problems: Problems) -> Text | None:
    if digits := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", typed.lower()):
        return Text("#" + (digits[1] or "".join(digit * 2 for digit in digits[2])), typed.source)
    from PIL import ImageColor

    name = typed.lower().replace(" ", "")
    if name in ImageColor.colormap:
        return Text("#" + bytes(ImageColor.getrgb(name)).hex(), typed.source)
    near = did_you_mean(name, ImageColor.colormap)
    hint = near if near.startswith("did") else 'write it as "#9a3b12" or "#c30", or use a CSS name such as teal'
    problems.error(f'"{typed}" is not a colour', typed.source, hint)
    return None
