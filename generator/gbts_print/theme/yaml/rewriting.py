"""Works out what `check --fix` writes: each of a theme's YAML files as standard YAML, and a copy of the old one."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count
from pathlib import Path

from msgspec import Struct

from gbts_print.document.nodes import Text
from gbts_print.problems import Problem, Problems, Source
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.letters import composed, unicode_text
from gbts_print.theme.load import load_theme
from gbts_print.theme.mistakes import up_to_limit
from gbts_print.theme.yaml.standard import Mended, mend
from gbts_print.theme.yaml.tree import Keys, parse


class Rewrite(Struct, frozen=True):
    name: str
    """From the theme's folder, as is `copy`."""
    data: bytes
    copy: str
    old: bytes


class _Trial(Struct, frozen=True):
    mended: Mended
    choices: tuple[Problem, ...]
    """A note for each line that had to be corrected, or could mean two things."""

    def typed_lines(self, errors: Iterable[Source]) -> set[int]:
        """Where these errors in the mended text stand in the typed one."""
        return {self.mended.typed_place(at.line - 1, 0)[0] + 1 for at in errors if at.file == self.mended.edits.file}


def rewrites(path: Path, problems: Problems) -> list[Rewrite]:
    """Those of the files that need one. `problems` gains a note for each choice made, and each file left alone."""
    files = ThemeFiles(path.parent)
    names = _yaml_files(path, files)
    typed_errors = _errors(path, files, {})
    trials = {name: trial for name in names if (trial := _trial(name, files, ()))}
    # Words cannot stand everywhere: in `hand: 3 #cards`, only the comment makes sense.
    errors = _errors(path, files, trials)
    trials = {name: _trial(name, files, trial.typed_lines(errors)) or trial for name, trial in trials.items()}
    errors = _errors(path, files, trials)

    made = []
    for name in names:
        whole, trial = Source(files.shown(name)), trials.get(name)
        settled = {choice.source.line for choice in trial.choices if choice.source} if trial else set()
        # Quotes would silence the error in `title: Ford author: Ada`, and make the mistake for good.
        if not trial or {at.line for at in typed_errors if at.file == whole.file} - settled - trial.typed_lines(errors):
            problems.note("this file is not changed", whole, "mend its errors, and run check --fix again")
        elif trial.mended.text != composed(files.text(name, whole)):
            problems.extend(trial.choices)
            made.append(_rewrite(name, trial.mended.text, files))
    return made


def _yaml_files(path: Path, files: ThemeFiles) -> list[str]:
    """The theme's own, its translations and its rewordings, each once."""
    names = [path.name, *(f"text/{file.name}" for file in sorted(path.parent.glob("[Tt]ext/*.[Yy][Aa][Mm][Ll]")))]
    tree = parse(files.text(path.name, Source(files.shown(path.name))), path.name, Problems())
    for key, languages in tree.items() if isinstance(tree, Keys) else ():
        if key.lower() == "translations" and isinstance(languages, Keys):
            names += [name.strip() for name in languages.values() if isinstance(name, Text) and name.strip()]
    return list({files.name_on_disk(name): name for name in names if files.exists(name)}.values())


def _trial(name: str, files: ThemeFiles, second_readings: Collection[int]) -> _Trial | None:
    found, whole, mended = Problems(), Source(files.shown(name)), None
    with up_to_limit(found, whole.file) as counted:
        mended = mend(files.text(name, whole), whole.file, counted, second_readings)
    return _Trial(mended, tuple(found)) if mended and not found.failed else None


def _errors(path: Path, files: ThemeFiles, trials: Mapping[str, _Trial]) -> list[Source]:
    """The lines that have errors, in any of the theme's languages, once these changes are made."""
    changed, found = ThemeFiles(files.folder, files.cache), Problems()
    changed.unsaved = {files.shown(name): trial.mended.text for name, trial in trials.items()}
    theme = load_theme(path, found, draft=True, files=changed)
    for language in theme.languages[1:] if theme else ():
        load_theme(path, found, language=language, draft=True, files=changed)
    return [each.source for each in found if each.severity == "error" and each.source and each.source.line]


def _rewrite(name: str, text: str, files: ThemeFiles) -> Rewrite:
    old, name = files.read(name, Source(files.shown(name))), files.name_on_disk(name)
    copy = next(copy for number in count(1) if not files.exists(copy := f"{name}.{number}.bak"))
    newline = "\r\n" if "\r\n" in unicode_text(old) else "\n"
    return Rewrite(name, text.replace("\n", newline).encode(), copy, old)
