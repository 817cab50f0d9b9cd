"""Starts a designer's folder, as a copy of the starter or of another theme."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gbts_print.folders import TEMPLATES
from gbts_print.problems import Problems, Source, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.locate import THEME_FILE
from gbts_print.theme.schema.json_schema import json_schema

STARTER = TEMPLATES / "starter" / THEME_FILE
SCHEMA_FILE = "theme.schema.json"
_POINTER = "# yaml-language-server: $schema="


def schema_text() -> str:
    return json.dumps(json_schema(), indent=2) + "\n"


def start_theme(folder: Path, original: Path = STARTER) -> None:
    """Writes every file or none, and never over one that is there."""
    files = ThemeFiles(original.parent)
    source = Source(files.shown(original.name))
    text = files.text(original.name, source)
    if text.startswith(_POINTER):
        text = text.partition("\n")[2]
    contents = {name: files.read(name, source) for name in _companions(original) if name != original.name}
    contents |= {SCHEMA_FILE: schema_text().encode(), THEME_FILE: f"{_POINTER}./{SCHEMA_FILE}\n{text}".encode()}
    _write_new(folder, contents)


def _companions(original: Path) -> list[str]:
    """All of a theme's own folder. A theme that is one file among others brings only what it uses."""
    root = original.parent.resolve()
    if original.name == THEME_FILE:
        paths = set(root.rglob("*")) - set(root.rglob("*.bak"))
    else:
        files = ThemeFiles(root)
        theme = load_theme(original, Problems(), draft=True, files=files)
        for language in theme.languages[1:] if theme else ():
            load_theme(original, Problems(), language=language, draft=True, files=files)
        paths = {*files.used, *root.glob("templates/**/*"), *root.glob("text/*")}
    names = (path.relative_to(root) for path in sorted(paths) if path.is_file())
    return [n.as_posix() for n in names if n.parts[0] != "output" and not any(part.startswith(".") for part in n.parts)]


def _write_new(folder: Path, contents: Mapping[str, bytes]) -> None:
    written: list[Path] = []
    try:
        if taken := [name for name in reversed(list(contents)) if (folder / name).exists()]:
            raise refusal(f"{folder / taken[0]} is already there", hint="choose another name: nothing is overwritten")
        for name, data in contents.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(data)
    except OSError as error:
        for path in written:
            with suppress(OSError):
                path.unlink()
        hint = "choose another name, or a folder that you may write in and that has room"
        raise refusal(f"cannot write {error.filename or folder}: {error.strerror}", hint=hint) from None
