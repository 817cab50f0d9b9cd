"""A passage as a writer sees it: with the game's rules and words put in, and no choice left to make."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher

from gbts_print.document.nodes import Text
from gbts_print.wording.messages import Value, as_argument, fill, placeholders

_WORD = re.compile(r"[\u2e80-\u9fff\uff00-\uffef]|[^\s\u2e80-\u9fff\uff00-\uffef]+")
"""Chinese has no spaces, so there each character is a word."""
_MARKUP = re.compile(r"[][{}*_`<>&\\~|#†]|^\W|^\d+[.)]")
"""A designer's word with any of these stays a placeholder, since typed into a passage it would mean something else."""
_STEPS = re.compile(r"(?:^1\. .*\n?)+", re.MULTILINE)
"""The bundled lists number every step 1, since some games have more steps than others."""
_MOST_CHANGES_SHOWN = 3
_LONGEST_CHANGE = 70


def settled(pattern: Text, language: str, common: Mapping[str, Value], local: Mapping[str, Value]) -> str:
    """What differs from one printing to the next, such as a card's name, stays a placeholder."""
    wanted, filling = placeholders(pattern), dict[str, str | int | float]()
    for name in wanted.names:
        value = local.get(name, common.get(name))
        if value is not None and (name in wanted.chosen_by or (name not in local and not _MARKUP.search(str(value)))):
            filling[name] = as_argument(value)
        else:
            filling[name] = f"{{{name}}}"
    lines = (line.rstrip(" ") for line in fill(pattern, language, filling).strip().split("\n"))
    return _STEPS.sub(_numbered, "\n".join(lines))


def _numbered(steps: re.Match[str]) -> str:
    return "".join(f"{number}{line[1:]}" for number, line in enumerate(steps[0].splitlines(keepends=True), 1))


def is_same(one: str, other: str) -> bool:
    return one.split() == other.split()


def share_kept(original: str, changed: str) -> float:
    """How much of the changed passage's wording comes from the original, from 0 to 1."""
    old, new = _WORD.findall(original.casefold()), _WORD.findall(changed.casefold())
    runs = SequenceMatcher(None, old, new).get_matching_blocks()
    # Any two sentences share a small word or two.
    return sum(run.size for run in runs if run.size >= min(3, len(old))) / max(len(new), 1)


def word_count(words: str) -> int:
    return len(_WORD.findall(words))


def changes(before: str, after: str) -> str:
    """As in: "deal 3 cards" is now "deal 4 cards"."""
    old, new = list(_WORD.finditer(before)), list(_WORD.finditer(after))

    def quoted(words: list[re.Match[str]]) -> str:
        text = " ".join(words[0].string[words[0].start() : words[-1].end()].replace("*", "").split()) if words else ""
        return f'"{text[:_LONGEST_CHANGE]}{"…" * (len(text) > _LONGEST_CHANGE)}"'

    matcher = SequenceMatcher(None, [word[0] for word in old], [word[0] for word in new], autojunk=False)
    found = [
        f"{quoted(old[group[0][1] : group[-1][2]])} is now {quoted(new[group[0][3] : group[-1][4]])}"
        for group in matcher.get_grouped_opcodes(2)
    ]
    more = len(found) - _MOST_CHANGES_SHOWN
    return "; ".join(found[:_MOST_CHANGES_SHOWN]) + f"; and {more} more" * (more > 0)
