"""The bundled text of each language, and what has been worked out from it."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from gbts_print.document.nodes import Prose, Text
from gbts_print.folders import TEMPLATES, read_yaml
from gbts_print.problems import Problem, Problems, Source
from gbts_print.theme.manuscript import markdown
from gbts_print.wording.messages import Placeholders, fill, placeholders

_FOLDER = TEMPLATES / "text"
GRAMMAR_SECTIONS = ("terms.", "articles.", "starts.", "ends.", "plurals.", "grammar.")
"""Each language decides which keys these have."""
ALONE = "alone."
"""Before a key, its passage for a game that only one can play. A language gives those that it needs."""
_SIMPLIFIED_CHINESE = ("zh", "zh-cn", "zh-sg")
_MOST_KEPT = 4096
"""A server meets new passages with every edit."""


class Catalogue:
    """A build holds one, and a server holds one for all its builds."""

    def __init__(self) -> None:
        self._messages: dict[Path, Mapping[str, Text]] = {}
        self._placeholders: dict[str, Placeholders] = {}
        self._readings: dict[tuple[object, ...], tuple[Prose, list[Problem]]] = {}

    def messages(self, language: str) -> Mapping[str, Text]:
        """Empty for a language that is not bundled. Each one's source has its key as the `cell`."""
        folder = bundled_folder(language)
        if folder and folder not in self._messages:
            self._messages[folder] = {key: text for file in _files(folder) for key, text in _read(file)}
        return self._messages[folder] if folder else {}

    def placeholders(self, pattern: str) -> Placeholders:
        if pattern not in self._placeholders:
            self._make_room()
            self._placeholders[str(pattern)] = placeholders(pattern)
        return self._placeholders[pattern]

    def reading(
        self, pattern: Text, language: str, filling: Mapping[str, str | int | float]
    ) -> tuple[Prose, list[Problem]]:
        """With tokens for its words, one reading serves every card or character that a passage is said of."""
        key = str(pattern), pattern.source, language, *filling.items()
        if key not in self._readings:
            self._make_room()
            problems = Problems()
            filled = Text(fill(pattern, language, filling).strip(), pattern.source)
            self._readings[key] = markdown.parse(filled, problems), list(problems)
        return self._readings[key]

    def _make_room(self) -> None:
        if len(self._readings) + len(self._placeholders) > _MOST_KEPT:
            self._readings.clear()
            self._placeholders.clear()


def is_passage(key: str) -> bool:
    return not key.startswith(GRAMMAR_SECTIONS)


def for_table(messages: Mapping[str, Text], table: object) -> dict[str, Text]:
    """With the passages for one player put in their places, or left out."""
    alone = {key.removeprefix(ALONE): text for key, text in messages.items() if key.startswith(ALONE)}
    usual = {key: text for key, text in messages.items() if not key.startswith(ALONE)}
    return usual | alone if table == "alone" else usual


def bundled_languages() -> list[str]:
    return sorted(folder.name for folder in _FOLDER.iterdir() if folder.is_dir())


def bundled_folder(language: str) -> Path | None:
    """The text for a tag such as fr or fr-CA."""
    tag = "zh-hans" if language.lower() in _SIMPLIFIED_CHINESE else language.lower()
    return next((_FOLDER / known for known in bundled_languages() if f"{tag}-".startswith(f"{known.lower()}-")), None)


def bundled_grammar(language: str) -> dict[str, Text]:
    return dict(_read((bundled_folder(language) or _FOLDER / "en") / "grammar.yaml"))


def own_file_name(language: str) -> str:
    return f"text/{language}.yaml"


def record_file_name(language: str) -> str:
    return f"text/{language}.exported.yaml"


def export(language: str) -> bytes:
    """The bundled files, comments and all; for a language that has none, the English ones to translate."""
    return b"\n".join(file.read_bytes() for file in _files(bundled_folder(language) or _FOLDER / "en"))


def leaves(tree: object, path: str = "", last: str = "") -> Iterator[tuple[str, str, object]]:
    """Each value's dotted path, its own key and the value."""
    if isinstance(tree, dict):
        for key, value in tree.items():
            yield from leaves(value, f"{path}.{key}" if path else str(key), key)
    else:
        yield path, last, tree


def _files(folder: Path) -> list[Path]:
    """The grammar comes first, since it opens with the notes for a translator. Then what a writer most wants."""
    first = ("grammar", "rules", "telling", "sheets", "backgrounds")
    return sorted(folder.glob("*.yaml"), key=lambda file: ((*first, file.stem).index(file.stem), file.stem))


def _read(file: Path) -> Iterator[tuple[str, Text]]:
    language = file.parent.name
    for key, _, text in leaves(read_yaml(file)):
        source = Source(f"text/{language}", cell=key.removeprefix(ALONE), bundled=True, language=language)
        yield key, Text(str(text), source)
