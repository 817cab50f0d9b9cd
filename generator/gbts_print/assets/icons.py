"""The bundled icons from game-icons.net. `templates/icons/README.md` describes their files."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from gbts_print.assets.cache import AssetCache
from gbts_print.assets.svg.paths import contours
from gbts_print.document.art import Drawing, Group, Shape
from gbts_print.document.nodes import Text
from gbts_print.folders import TEMPLATES
from gbts_print.problems import refusal

SIZE = 512
_USUAL_BYTES = 30_000
_ENDINGS = (("ies", "y"), ("ie", "y"), ("nives", "nife"), ("lves", "lf"), ("eaves", "eaf"), ("ss", "ss"), ("s", ""))
_IRREGULAR = {
    "geese": "goose", "mice": "mouse", "teeth": "tooth", "feet": "foot", "men": "man", "women": "woman",
    "dwarves": "dwarf", "thieves": "thief", "hooves": "hoof",
}  # fmt: skip
_FILE = TEMPLATES / "icons" / "game-icons.tsv"


def icon(name: Text, cache: AssetCache | None = None) -> Drawing:
    key = "-".join(_words(name.lower().removesuffix(".svg")))
    if found := (cache or AssetCache()).results.get(("icon", key), lambda: _drawing(key), lambda _: _USUAL_BYTES):
        return found
    near = " or ".join(f'"{match}"' for match in search([name])[:3])
    finder = "gbts-print icons WORD finds icons"
    raise refusal(
        f'there is no icon called "{name}"', name.source, f"did you mean {near}? {finder}" if near else finder
    )


def search(words: Iterable[str]) -> list[str]:
    """The names that match any of the words, the best first."""
    from difflib import get_close_matches

    names = {name: {_singular(part) for part in name.split("-")} for name in all_names()}
    vocabulary = sorted(set().union(*names.values()))
    wanted = list(dict.fromkeys(_singular(word) for typed in words for word in _words(typed)))[:12]
    scores: dict[str, float] = {}
    for word in wanted:
        # Compounds such as "swordman" and "broadsword", and failing those, slips of the keyboard.
        near = [part for part in vocabulary if len(word) > 2 and (part.startswith(word) or part.endswith(word))]
        if not near and word not in vocabulary:
            near = get_close_matches(word[:40], vocabulary, n=4, cutoff=0.75)
        weights = {part: 0.5 - index / 1000 for index, part in enumerate(near)} | {word: 1}
        for name, parts in names.items():
            if matched := parts & weights.keys():
                scores[name] = scores.get(name, 0) + max(weights[part] for part in matched)
    return sorted(scores, key=lambda name: (-scores[name], len(names[name]), name))


def all_names() -> list[str]:
    with _FILE.open("rb") as file:
        return [line[: line.index(b"\t")].decode() for line in file]


def entry(name: str) -> tuple[tuple[str, ...], str] | None:
    """An icon's authors and its SVG path data. The lines are sorted, so a dozen short reads find one."""
    with _FILE.open("rb") as file:

        def line_after(offset: int) -> bytes:
            file.seek(offset)
            if offset:
                file.readline()
            return file.readline() or b"\xff"

        start = name.encode() + b"\t"
        line = line_after(bisect_left(range(_FILE.stat().st_size), start, key=line_after))
    if not line.startswith(start):
        return None
    _, authors, path = line.decode().rstrip().split("\t")
    return tuple(authors.split(", ")), path


def _drawing(name: str) -> Drawing | None:
    found = entry(name)
    return found and Drawing(SIZE, SIZE, Group((Shape(contours(found[1])),)), found[0])


def _words(typed: str) -> list[str]:
    return re.findall(r"[^\W_]+", typed.lower().replace("'", "").replace("’", ""))


def _singular(word: str) -> str:
    """Not always a word, but the same for a noun and its plural."""
    word = _IRREGULAR.get(word, word)
    for ending, singular in _ENDINGS:
        if word.endswith(ending) and len(word) > 3:
            word = word.removesuffix(ending) + singular
            break
    return re.sub(r"(?<=..[xso])e$|(?<=[cs]h)e$", "", word)
