"""Reads the bundled text of a language, and a theme's own changes to it."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from gbts_print.document.nodes import Text
from gbts_print.folders import TEMPLATES, read_yaml
from gbts_print.problems import Problems, Source, did_you_mean
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.yaml.tree import parse

_FOLDER = TEMPLATES / "text"
GRAMMAR_SECTIONS = ("terms.", "articles.", "starts.", "ends.", "plurals.", "grammar.")
"""Each language decides which keys these have."""
_SIMPLIFIED_CHINESE = ("zh", "zh-cn", "zh-sg")


def bundled_languages() -> list[str]:
    return sorted(folder.name for folder in _FOLDER.iterdir() if folder.is_dir())


def bundled_folder(language: str) -> Path | None:
    """The text for a tag such as fr or fr-CA."""
    tag = "zh-hans" if language.lower() in _SIMPLIFIED_CHINESE else language.lower()
    return next((_FOLDER / known for known in bundled_languages() if f"{tag}-".startswith(f"{known.lower()}-")), None)


@cache
def bundled_messages(folder: Path) -> Mapping[str, Text]:
    source = Source(f"text/{folder.name}", bundled=True)
    leaves = (leaf for file in _files(folder) for leaf in _leaves(read_yaml(file)))
    return MappingProxyType({key: Text(text, source) for key, _, text in leaves})


def _files(folder: Path) -> list[Path]:
    """The grammar comes first, since it opens with the notes for a translator."""
    return sorted(folder.glob("*.yaml"), key=lambda file: (file.stem != "grammar", file.stem))


def bundled_grammar(language: str) -> dict[str, Text]:
    folder = bundled_folder(language) or _FOLDER / "en"
    source = Source(f"text/{folder.name}", bundled=True)
    return {key: Text(text, source) for key, _, text in _leaves(read_yaml(folder / "grammar.yaml"))}


def english() -> Mapping[str, Text]:
    return bundled_messages(_FOLDER / "en")


def own_file_name(language: str) -> str:
    return f"text/{language}.yaml"


def own_messages(files: ThemeFiles, language: Text, problems: Problems) -> dict[str, Text]:
    name = own_file_name(language)
    if not files.exists(name):
        return {}
    whole = Source(files.shown(name))
    tree = parse(files.text(name, whole), whole.file, problems)
    messages = {}
    for key, typed_key, text in _leaves(tree) if tree else ():
        source = typed_key.source if isinstance(typed_key, Text) else whole
        if not key or not isinstance(text, Text):
            problems.error(
                "expected a key and its sentence here", source, 'put a sentence that starts with { in "quotes"'
            )
        elif key not in english() and not key.startswith(GRAMMAR_SECTIONS):
            problems.error(f'there is no built-in text "{key}"', source, did_you_mean(key, english()))
        elif text:
            messages[key] = text
    return messages


def _leaves(tree: object, path: str = "", last: str = "") -> Iterator[tuple[str, str, str]]:
    """Each value's dotted path, its own key and the value."""
    if isinstance(tree, dict):
        for key, value in tree.items():
            yield from _leaves(value, f"{path}.{key}" if path else str(key), key)
    else:
        yield path, last, tree if isinstance(tree, str) else ""


def export(language: str) -> bytes:
    """The bundled file, comments and all; for a language that has none, the English one to translate."""
    return b"\n".join(file.read_bytes() for file in _files(bundled_folder(language) or _FOLDER / "en"))
