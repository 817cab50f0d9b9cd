"""The pictures that a designer puts in place of a look's drawings."""

from gbts_print.document.art import Art
from gbts_print.document.nodes import Text
from gbts_print.document.picture_sizes import aspect
from gbts_print.theme.content import Content
from gbts_print.theme.model import LookChoice, OwnArt
from gbts_print.theme.schema.look import SERIES, ArtEntry, LookEntry

_OFF = ("none", "no", "off", "false")
_LETTERED = ("cover", "back", "card-back")


def read_own_art(look: LookEntry, content: Content) -> dict[str, OwnArt]:
    """Under the names that a look's files have: cover, opening-2."""
    art: dict[str, OwnArt] = {}
    for name, given in look.art.items():
        entries = given if isinstance(given, list) else [given]
        if len(entries) > 1 and name not in SERIES:
            hint = f"keep one; only {' and '.join(SERIES)} take a list"
            content.problems.error(f'there is room for one picture as "{name}"', entries[1].source, hint)
        for number, entry in enumerate(entries, 1):
            art[f"{name}-{number}" if name in SERIES else str(name)] = _own_art(name, entry, content)
    return art


def finished_cover(look: LookChoice) -> OwnArt | None:
    """The designer's cover, if it has its own lettering."""
    cover = look.art.get("cover")
    return cover if cover and cover.finished else None


def has_shape_of_a_page(art: Art) -> bool:
    """From a little narrower than half Letter to a little wider than Letter."""
    return 0.62 <= aspect(art) <= 0.79


def _own_art(name: str, entry: ArtEntry, content: Content) -> OwnArt:
    problems = content.problems
    if not entry.file:
        problems.error('"file" is missing', entry.source, "add file: the picture's path, or none")
    if entry.finished and name not in _LETTERED:
        hint = f"delete it: it is for {', '.join(_LETTERED)}"
        problems.error(f'"finished" means nothing for "{name}"', entry.at("finished"), hint)

    if not entry.plates and name not in ("cover", "cover-plain"):
        problems.error(f'"plates" means nothing for "{name}"', entry.at("plates"), "delete it: it is for cover")

    file = _file(entry.file)
    art = content.picture(file) if file else None
    if file and art and entry.finished and not 0.55 <= aspect(art) <= 0.85:
        hint = "its lettering must not be cropped, so paint it upright, about 5 wide to 7 high"
        problems.warn(f'"{file}" has the wrong shape for "{name}", and will not fill it', file.source, hint)
    others = {"low-ink": entry.low_ink, "large-print": entry.large_print}
    editions = {edition: _file(typed) for edition, typed in others.items() if typed}
    for edition, other in list(editions.items()):
        # One that is there is read only if its edition is built.
        if other and not content.files.exists(other) and not content.picture(other):
            del editions[edition]
    return OwnArt(art, entry.finished and art is not None, entry.alt, entry.plates, editions)


def _file(typed: Text | None) -> Text | None:
    return typed if typed and typed.lower() not in _OFF else None
