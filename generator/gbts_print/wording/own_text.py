"""A theme's own changes to the built-in text, and what each passage said when it was exported."""

from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Refusal, Source, did_you_mean, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.yaml.tree import Null, parse
from gbts_print.wording.catalogue import ALONE, is_passage, leaves, own_file_name, record_file_name
from gbts_print.wording.messages import fill, placeholders

_RELEASED = Path(__file__).with_name("released_passages.txt")
"""The fingerprint of each passage as earlier releases exported it, with no record."""


class Exported(Struct, frozen=True):
    """One sentence as `gbts-print text` wrote it. A passage that is said in several ways has one for each."""

    original: str
    typed: Text | None
    """What stands there now, unless it was deleted."""

    @property
    def reworded(self) -> Text | None:
        return None if self.typed is None or self.typed.strip() == self.original.strip() else self.typed


class OwnText(Struct, frozen=True):
    written: dict[str, Text]
    """Passages and grammar that have no exported original."""
    exported: dict[str, tuple[Exported, ...]]

    def is_reworded(self, key: str) -> bool:
        return key in self.written or any(each.reworded is not None for each in self.exported.get(key, ()))


def read_own_text(files: ThemeFiles, language: str, known: Collection[str], problems: Problems) -> OwnText:
    if not files.exists(own_file_name(language)):
        return OwnText({}, {})
    typed = {key: (text, place) for key, text, place in _sentences(files, own_file_name(language), problems)}
    exported: dict[str, tuple[Exported, ...]] = {}
    record = record_file_name(language)
    for key, original, _ in _sentences(files, record, problems) if files.exists(record) else ():
        passage = key if key in known else key.rpartition(".")[0]
        if passage in known:
            own = typed.pop(key)[0] if key in typed else None
            exported[passage] = (*exported.get(passage, ()), Exported(original, own))
    written = {}
    for key, (text, place) in typed.items():
        if key.removeprefix(ALONE) in known or (text and not is_passage(key)):
            written[key] = text
        elif key.rpartition(".")[0] in known:
            hint = f"put back {files.shown(record)}, which tells them apart, or give one sentence for all of them"
            problems.error(f'nothing says which sentence "{key}" stands for', place, hint)
        # A section whose passages have all been deleted leaves its name behind.
        elif is_passage(f"{key}.") and (text or not any(each.startswith(f"{key}.") for each in known)):
            problems.error(f'there is no built-in text "{key}"', place, did_you_mean(key, known))
    return OwnText(written, exported)


def without_untouched(own: OwnText, bundled: Mapping[str, Text]) -> OwnText:
    """A whole export holds every passage. Those left as they were are ours, and follow the game's shape."""
    if not own.written:
        return own
    released = set(_RELEASED.read_text("ascii").split())
    written = {
        key: text
        for key, text in own.written.items()
        if fingerprint(key, text) not in released and not (key in bundled and text.strip() == bundled[key].strip())
    }
    return OwnText(written, own.exported)


def fingerprint(key: str, text: str) -> str:
    return sha256(f"{key} {text.strip()}".encode()).hexdigest()[:10]


def _sentences(files: ThemeFiles, name: str, problems: Problems) -> Iterator[tuple[str, Text, Source]]:
    """Each one's key, its text and where the key was typed."""
    whole = Source(files.shown(name))
    tree = parse(files.text(name, whole), whole.file, problems)
    for key, typed_key, text in leaves(tree) if tree else ():
        place = typed_key.source if isinstance(typed_key, Text) else whole
        if key and isinstance(text, Text):
            yield key, Text("", text.source) if isinstance(text, Null) or not text.strip() else text, place
        else:
            hint = 'put a sentence that starts with { in "quotes"'
            problems.error("expected a key and its sentence here", place, hint)


def is_sound(key: str, text: Text, names: Collection[str], problems: Problems) -> bool:
    """Whether it can be read, and uses no placeholder but these."""
    try:
        for name in sorted(placeholders(text).names.difference(names)):
            raise refusal(f"{key} has no placeholder {{{name}}}", text.source.find(name), did_you_mean(name, names))
        fill(text, "en", {})
    except Refusal as refused:
        problems.extend(refused.problems)
        return False
    return True
