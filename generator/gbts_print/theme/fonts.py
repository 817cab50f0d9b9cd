"""The font files that a theme names for one role."""

from gbts_print.document.look import Family, FontFile
from gbts_print.document.nodes import Text
from gbts_print.theme.content import Content
from gbts_print.theme.schema.look import FamilyEntry, FontEntry


def read_family(entry: FamilyEntry, content: Content) -> Family | None:
    """A style that is not given comes from a variable font that holds it, if there is one."""
    from gbts_print.assets.fonts import FontReader

    if entry.regular and (entry.file or entry.weight):
        hint = 'move it under "regular", as in regular: {file: Mine.ttf, weight: 500}'
        content.problems.error('"file" and "weight" cannot stand beside "regular"', entry.source, hint)
    upright = entry.regular or entry
    if not upright.file:
        content.problems.error("this font has no regular file", entry.source, 'add "regular:" or "file:"')
        return None

    def file_of(name: Text) -> FontReader:
        file = FontReader(content.files.read(name, name.source), name.source, name, content.files.cache)
        if file.is_coloured:
            message = f'the font "{name}" has colours of its own, which are dropped: its letters print in one colour'
            content.problems.warn(message, name.source, "use its one-colour version, or make the lettering a picture")
        return file

    def font(style: FontEntry | None, bold: bool = False, italic: bool = False) -> bytes | None:
        if style and (name := style.file or upright.file) and not content.awaits(name):
            with content.problems.gathering():
                return file_of(name).face(style.weight, bold=bold, italic=italic)
        return None

    def family(style: FontEntry | None) -> Family | None:
        if style and style.file and not content.awaits(style.file):
            with content.problems.gathering():
                return file_of(style.file).family(style.weight)
        return None

    bold, italic = font(entry.bold, bold=True), font(entry.italic, italic=True)
    bold_italic: FontFile | None = font(entry.bold_italic, bold=True, italic=True)
    if not (main := family(upright)):
        return None
    # Variable fonts mostly come as two files, and then the bold italic is in the second.
    slanted = family(entry.italic) if italic and main.bold and not bold_italic else None
    bold_italic = bold_italic or (slanted and (slanted.bold_italic or slanted.bold)) or main.bold_italic
    return Family(main.regular, bold or main.bold, italic or main.italic, bold_italic)
