"""Where a word may be hyphenated: Liang's method, with pyphen's dictionaries.

pyphen itself parses all of a language's patterns before the first word, which takes 60 ms for English and ten times
that for German. A book needs few of them, so here each is parsed when a word matches it.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from gbts_print.text.breaks import SOFT_HYPHEN

_LETTERS = re.compile(r"[^\W\d_]{6,}")
_ADDRESS = re.compile(r"[/@\\_]|\w\.\w")
_SHORTEST_PART = 3


def hyphenation_points(word: str, language: str, *, names: bool) -> list[int]:
    """Offsets into the word, last first. A capitalised word is spared unless `names` is set."""
    if SOFT_HYPHEN in word:
        return [at + 1 for at in range(len(word) - 2, 0, -1) if word[at] == SOFT_HYPHEN]
    match = _LETTERS.search(word)
    if not match or _ADDRESS.search(word) or word.endswith("-"):
        return []
    if match[0][0].isupper() and not (names or language.startswith("de")):
        return []
    return [match.start() + at for at in reversed(syllable_breaks(match[0], language))]


@lru_cache(20_000)
def syllable_breaks(letters: str, language: str) -> tuple[int, ...]:
    patterns, word = _patterns(language), f".{letters.lower()}."
    if len(word) != len(letters) + 2:  # İ grows when it is lowered
        return ()
    weights = [0] * (len(word) + 1)
    for start in range(len(word)):
        for end in range(start + 1, len(word) + 1):
            if pattern := patterns.get(word[start:end]):
                at = start
                for character in pattern:
                    if character.isdecimal():
                        weights[at] = max(weights[at], int(character))
                    else:
                        at += 1
    return tuple(at for at in range(_SHORTEST_PART, len(letters) - _SHORTEST_PART + 1) if weights[at + 1] % 2)


@lru_cache(16)
def _patterns(language: str) -> Mapping[str, str]:
    """Each pattern by its letters. Comments, and the patterns that would respell a word, can match no word."""
    file = dictionary_for(language)
    if not file:
        return {}
    encoding, _, data = file.read_bytes().replace(b"\r", b"").partition(b"\n")
    letters, patterns = (
        text.decode(encoding.decode()).split("\n") for text in (data.translate(None, b"0123456789"), data)
    )
    return dict(zip(letters, patterns, strict=True))


def dictionary_for(language: str) -> Path | None:
    """The language's own, or else its first region's. Importing pyphen to ask takes as long as hyphenating a book."""
    pyphen = find_spec("pyphen")
    assert pyphen and pyphen.origin
    files = {file.name.lower(): file for file in Path(pyphen.origin).with_name("dictionaries").iterdir()}
    parts, names = language.lower().split("-"), sorted(files)
    starts = [f"hyph_{'_'.join(parts[:kept])}." for kept in range(len(parts), 0, -1)] + [f"hyph_{parts[0]}_"]
    return next((files[name] for start in starts for name in names if name.startswith(start)), None)
