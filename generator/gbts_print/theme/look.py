"""The look that a theme chooses, and the colours, fonts and cover that it brings."""

import re

from gbts_print.document.look import Family, FontFile
from gbts_print.document.nodes import Text
from gbts_print.folders import TEMPLATES
from gbts_print.problems import Problems, did_you_mean
from gbts_print.theme.content import Content
from gbts_print.theme.definition import FamilyEntry, FontEntry, LookEntry
from gbts_print.theme.model import LookChoice


def read_look(entry: LookEntry | None, content: Content) -> LookChoice:
    if entry is None:
        return LookChoice()
    colours = {str(role): _colour(typed, content.problems) for role, typed in entry.colours.items()}
    fonts = {str(role): _family(family, content) for role, family in entry.fonts.items()}
    return LookChoice(
        style=_style(entry.style, content.problems),
        colours={role: colour for role, colour in colours.items() if colour},
        fonts={role: family for role, family in fonts.items() if family},
        cover=content.picture(entry.cover) if entry.cover else None,
        cover_alt=entry.cover_alt,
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


def _family(entry: FamilyEntry, content: Content) -> Family | None:
    """A style that is not given comes from a variable font that holds it, if there is one."""
    from gbts_print.assets import fonts

    if entry.regular and (entry.file or entry.weight):
        hint = 'move it under "regular", as in regular: {file: Mine.ttf, weight: 500}'
        content.problems.error('"file" and "weight" cannot stand beside "regular"', entry.source, hint)
    upright = entry.regular or entry
    if not upright.file:
        content.problems.error("this font has no regular file", entry.source, 'add "regular:" or "file:"')
        return None

    def font(style: FontEntry | None, bold: bool = False, italic: bool = False) -> bytes | None:
        if style and (name := style.file or upright.file) and not content.awaits(name):
            with content.problems.gathering():
                data = content.files.read(name, name.source)
                return fonts.read_font(data, name.source, name, weight=style.weight, bold=bold, italic=italic)
        return None

    def family(style: FontEntry | None) -> Family | None:
        if style and style.file and not content.awaits(style.file):
            with content.problems.gathering():
                data = content.files.read(style.file, style.file.source)
                return fonts.read_family(data, style.file.source, style.file, weight=style.weight)
        return None

    bold, italic = font(entry.bold, bold=True), font(entry.italic, italic=True)
    bold_italic: FontFile | None = font(entry.bold_italic, bold=True, italic=True)
    if not (main := family(upright)):
        return None
    # Variable fonts mostly come as two files, and then the bold italic is in the second.
    slanted = family(entry.italic) if italic and main.bold and not bold_italic else None
    bold_italic = bold_italic or (slanted and (slanted.bold_italic or slanted.bold)) or main.bold_italic
    return Family(main.regular, bold or main.bold, italic or main.italic, bold_italic)
