"""Finds the theme that a name on the command line means."""

from pathlib import Path

from gbts_print.folders import THEMES

THEME_FILE = "theme.yaml"
_SUFFIXES = (".yaml", ".yml")


def locate(name: str) -> Path:
    """The YAML file of `name`: a file, a folder, or a theme in ./themes or among the bundled ones."""
    for folder in (Path(), Path("themes"), THEMES):
        if found := _theme_at(folder / name):
            return found
    # Imported here because `list` needs the rest of this module, and must start fast.
    from gbts_print.problems import did_you_mean, refusal

    if _is_folder(Path(name)):
        hint = "name the theme's YAML file itself, or start a game with: gbts-print new my-game"
        if strays := sorted(Path(name).glob("theme.*")):
            hint = f"rename {strays[0].name} to {THEME_FILE}"
        raise refusal(f'the folder "{name}" has no {THEME_FILE}', hint=hint)
    known = dict.fromkeys(slug_of(path) for folder in (Path(), Path("themes"), THEMES) for path in themes_in(folder))
    raise refusal(f'there is no theme called "{name}"', hint=did_you_mean(name, known))


def slug_of(path: Path) -> str:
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
    """A theme's title at a glance, without the cost of a YAML parser; empty when it cannot be seen."""
    line = next((line for line in _lines(path) if line.startswith("title:")), "")
    title = line.removeprefix("title:").split(" # ")[0].strip()
    if len(title) > 1 and title[0] == title[-1] and title[0] in "\"'":
        title = title[1:-1].replace(title[0] * 2, title[0])
    return "" if title.rstrip("+-") in ("|", ">") else "".join(filter(str.isprintable, title))


def _theme_at(path: Path) -> Path | None:
    choices = [path, path / THEME_FILE, path / "theme.yml", *(Path(f"{path}{suffix}") for suffix in _SUFFIXES)]
    try:
        return next((choice for choice in choices if choice.is_file()), None)
    except OSError:
        return None


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _has_cast(path: Path) -> bool:
    """Tells a theme from the other YAML files that a folder may hold."""
    keys = {line.partition(":")[0] for line in _lines(path)}
    return {"title", "characters"} <= keys


def _lines(path: Path) -> list[str]:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(200_000).splitlines()
    except OSError:
        return []
