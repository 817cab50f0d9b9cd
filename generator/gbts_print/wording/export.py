"""Writes the passages that a game prints as a file for its writer, and the record of what they said."""

import re
from collections.abc import Iterable, Mapping

import yaml

from gbts_print.wording.catalogue import is_passage
from gbts_print.wording.passages import Said, Wording
from gbts_print.wording.settling import is_same

_FOR_THE_WRITER = """\
# The built-in passages that this game prints. They are model-written until you reword them.
#
# - Change any passage. It is Markdown, and it prints as you type it.
# - One that you leave alone, or delete, stays built in and goes on following your rules.
# - An empty one, such as  advice: ""  prints nothing.
# - Words in {braces} are filled in when it prints. A passage with numbered lines is said in several ways.
# - [words](#chapter) is a link, and gains its page number. † marks a ruling.

"""
_FOR_THE_RECORD = """\
# What each passage said when it was exported. It tells your words from the built-in ones, and shows when a rule has
# changed under them. Keep it with the file beside it, and do not edit it.

"""
_WIDTH = 100
_NOT_PROSE = ("list.", "indices.", "reflow.names.")
"""Punctuation, the letters in a card's corner and the words that a screen links, which only a translator changes."""


class _Dumper(yaml.SafeDumper):
    """Indented text is the easiest to edit, since no character in it needs quoting."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else ">" if len(data) > _WIDTH * 0.7 else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def writers_files(
    wording: Wording, said: Iterable[Said], also: Iterable[str], translating: bool
) -> tuple[bytes, bytes]:
    """The file and its record. Whatever the theme has reworded is kept, whether or not it still prints."""
    originals: dict[str, dict[str, None]] = {}
    for each in said:
        originals.setdefault(each.key, {})[wording.settled(each.key, each.values)] = None
    for key in also:
        whole = wording.built_in[key].strip()
        originals.setdefault(key, {whole if wording.choices_in(key) else wording.settled(key, {}): None})
    texts, record = dict[str, str](), dict[str, str]()
    for key in filter(is_passage, wording.built_in):
        wanted = [each for each in originals.get(key, ()) if _is_for_a_writer(key, each, translating)]
        pairs = _with_rewording(key, wanted, wording)
        for number, (original, text) in enumerate(pairs, 1):
            name = f"{key}.{number}" if len(pairs) > 1 else key
            texts[name] = text
            record |= {name: original} if original is not None else {}
    texts |= {key: text for key, text in wording.own.written.items() if key not in texts}
    return _yaml(_FOR_THE_WRITER, texts), _yaml(_FOR_THE_RECORD, record)


def _is_for_a_writer(key: str, sentence: str, translating: bool) -> bool:
    has_words = any(letter.isalpha() for letter in re.sub(r"\{\w+\}", "", sentence))
    return bool(sentence) and (translating or (has_words and not key.startswith(_NOT_PROSE)))


def _with_rewording(key: str, originals: list[str], wording: Wording) -> list[tuple[str | None, str]]:
    """Each original, and what is to stand for it."""
    if (written := wording.own.written.get(key)) is not None:
        return [(originals[0] if len(originals) == 1 else None, written)]
    exported = wording.own.exported.get(key, ())
    reworded = {each.original: each.reworded for each in exported if each.reworded is not None}
    if len(originals) == len(exported) == len(reworded) == 1:
        return [(originals[0], next(iter(reworded.values())))]
    pairs: list[tuple[str | None, str]] = []
    for original in originals:
        before = next((each for each in reworded if is_same(each, original)), None)
        pairs.append((original, original if before is None else reworded.pop(before)))
    return pairs + list(reworded.items())


def _yaml(heading: str, passages: Mapping[str, str]) -> bytes:
    sections: dict[str | int, dict[object, object]] = {}
    for key, text in passages.items():
        *path, last = (int(part) if part.isdecimal() else part for part in key.split("."))
        section = sections.setdefault(path[0], {})
        for part in path[1:]:
            section = section.setdefault(part, {})  # type: ignore[assignment]
        section[last] = str(text).strip("\n")
    parts = (
        yaml.dump({name: section}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_WIDTH)
        for name, section in sections.items()
    )
    return (heading + "\n".join(parts)).encode()
