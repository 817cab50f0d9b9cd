"""Finds the theme that a name on the command line means."""

import os
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from gbts_print.folders import THEMES
from gbts_print.problems import Problems, Refusal, Source, did_you_mean, printable, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.schema.reader import key_name, one_line
from gbts_print.theme.yaml.tree import Keys, Node, parse

THEME_FILE = "theme.yaml"
_SUFFIXES = (".yaml", ".yml")
_LONGEST_SLUG = 80


def locate(name: str) -> Path:
    """The YAML file of `name`: a file, a folder, or a theme in ./themes or among the bundled ones."""
    for folder in (Path(), Path("themes"), THEMES):
        if found := _theme_at(folder / name):
            return found
    if _is_folder(Path(name)):
        hint = "name the theme's YAML file itself, or start a game with: gbts-print new my-game"
        if strays := sorted(Path(name).glob("theme.*")):
            hint = f"rename {strays[0].name} to {THEME_FILE}"
        raise refusal(f'the folder "{name}" has no {THEME_FILE}', hint=hint)
    known = dict.fromkeys(name_of(path) for folder in (Path(), Path("themes"), THEMES) for path in themes_in(folder))
    raise refusal(f'there is no theme called "{name}"', hint=did_you_mean(name, known))


def slug_of(path: Path) -> str:
    """What the names of its files start with. A long one is cut, to leave room for the piece, paper and edition."""
    name = os.fsencode(name_of(path))
    if len(name) <= _LONGEST_SLUG:
        return name_of(path)
    return f"{name[: _LONGEST_SLUG - 9].decode(errors='ignore')}-{crc32(name):08x}"


def name_of(path: Path) -> str:
    """The name of the theme's folder, or of its file where that is not theme.yaml."""
    if path.stem.lower() != "theme":
        return path.stem
    return path.parent.name if path.parent.name not in ("", "..") else path.parent.resolve().name or "theme"


def themes_in(folder: Path) -> list[Path]:
    """The YAML file of each theme directly in `folder`, by name."""
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        return []
    found = (_theme_at(entry) for entry in entries if _is_folder(entry) or entry.suffix.lower() in _SUFFIXES)
    return [path for path in found if path and (path.stem.lower() == "theme" or _has_cast(path))]


def title_of(path: Path) -> str:
    """Empty when it cannot be read."""
    title = _top_keys(path).get("title")
    return printable(one_line(title)) if isinstance(title, str) else ""


def _theme_at(path: Path) -> Path | None:
    choices = [path, path / THEME_FILE, path / "theme.yml", *(Path(f"{path}{suffix}") for suffix in _SUFFIXES)]
    for choice in choices:
        with suppress(OSError):  # A name may be too long with a suffix, and fine without.
            if choice.is_file():
                return choice
    return None


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _has_cast(path: Path) -> bool:
    """Tells a theme from the other YAML files that a folder may hold."""
    return {"title", "characters"} <= _top_keys(path).keys()


def _top_keys(path: Path) -> dict[str, Node]:
    """A theme's mistakes are left for `check` to tell."""
    with suppress(Refusal):
        tree = parse(ThemeFiles(path.parent).text(path.name, Source(path.name)), path.name, Problems())
        if isinstance(tree, Keys):
            return {key_name(key): value for key, value in tree.items()}
    return {}
