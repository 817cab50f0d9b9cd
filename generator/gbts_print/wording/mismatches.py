"""Warns where a designer's own words and the built-in ones may teach different games."""

from collections.abc import Mapping

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems
from gbts_print.theme.model import Theme
from gbts_print.wording.catalogue import is_passage
from gbts_print.wording.messages import Value, placeholders
from gbts_print.wording.own_text import OwnText
from gbts_print.wording.settling import changes

_SUMMARY = "the summary on the mat and the back cover"
_TAUGHT_AGAIN: Mapping[str, Mapping[str, tuple[str, ...]]] = {
    "setup": {"script": ("script.text",), "rulings": ("rulings.text",)},
    "roles": {
        "script": ("script.text",),
        "rulings": ("rulings.text",),
        "the role cards": ("cards.protagonist", "cards.ally", "cards.narrator"),
    },
    "turn": {
        _SUMMARY: ("summary.steps",),
        "the mat's slots": ("mat.ally_hint", "mat.narrator_hint"),
        "script": ("script.text",),
        "example": ("example.meeting",),
        "rulings": ("rulings.text",),
    },
    "resolution": {
        _SUMMARY: ("summary.value", "summary.suit"),
        "script": ("script.text",),
        "example": ("example.by_number", "example.by_suit"),
        "rulings": ("rulings.text",),
    },
    "backgrounds": {_SUMMARY: ("summary.value",), "the backgrounds pages": ("backgrounds.introduction",)},
    "ending": {
        _SUMMARY: ("summary.ending", "summary.compare"),
        "script": ("script.text",),
        "example": ("example.result",),
        "rulings": ("rulings.text",),
        "odds": ("odds.introduction",),
    },
}
"""For each rules chapter, the other chapters (by id) and pages that state its rules, and the passages that do it."""
_STANDARD_SHAPE: Mapping[str, Value] = {
    "bond": False, "sacrifices": True, "table": "group", "several": False, "by_rank": False, "daggers": True,
}  # fmt: skip


def warn_of_replaced_chapters(theme: Theme, own: OwnText, problems: Problems) -> None:
    built_in = set(theme.order) - {chapter.id for chapter in theme.chapters}
    for chapter in theme.chapters:
        places = [
            f"{place if ' ' in place else f'the {place} chapter'} ({', '.join(left)})"
            for place, keys in _TAUGHT_AGAIN.get(chapter.id if chapter.replaces else "", {}).items()
            if (" " in place or place in built_in) and (left := [key for key in keys if not own.is_reworded(key)])
        ]
        if places and chapter.id in theme.order:
            problems.warn(
                f'this replaces "{chapter.id}", whose built-in rules are still taught by {"; ".join(places)}',
                chapter.title.source,
                "if your rules differ, reword those passages (`gbts-print text THEME` exports them), "
                'or leave those chapters out under "chapters:"',
            )


def warn_of_stale_rewording(key: str, own: Text, before: str, now: str, printed: bool, problems: Problems) -> None:
    outcome = "yours prints as it is" if printed else "the built-in words print where yours no longer fit"
    problems.warn(
        f"the game has changed since you reworded {key}, and {outcome}. In ours, {changes(before, now)}",
        own.source,
        "bring your words up to date, then run: gbts-print text THEME --update",
    )


def warn_of_ignored_shape(
    written: Mapping[str, Text], built_in: Mapping[str, Text], values: Mapping[str, Value], problems: Problems
) -> None:
    """A passage with placeholders and no exported original began as a copy of ours, perhaps for the standard game."""
    unusual = {name for name, standard in _STANDARD_SHAPE.items() if values[name] != standard}
    stale = [
        key
        for key, text in written.items()
        if is_passage(key)
        and "{" in text
        and (placeholders(built_in[key]).chosen_by & unusual) - placeholders(text).chosen_by
    ]
    if stale:
        problems.warn(
            f"{stale[0]}{f' and {len(stale) - 1} more' * (len(stale) > 1)} may be worded for another shape of game",
            written[stale[0]].source,
            "delete the passages that you have not changed, so that they follow your rules; "
            "check the rest, then run: gbts-print text THEME --update",
        )
