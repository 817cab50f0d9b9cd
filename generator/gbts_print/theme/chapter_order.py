"""Which chapters the rulebook prints, and in what order."""

import re
from collections.abc import Sequence

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, did_you_mean
from gbts_print.theme.model import CHAPTERS, Chapter
from gbts_print.theme.schema.definition import ThemeEntry


def chapter_order(theme: ThemeEntry, own: tuple[Chapter, ...], problems: Problems) -> tuple[str, ...]:
    if theme.chapters is None:
        return _usual_order(theme, own)
    order = _listed_order(theme.chapters, own, problems)
    if "backgrounds" in order and not theme.backgrounds and all(chapter.id != "backgrounds" for chapter in own):
        message = 'this game has no backgrounds, so it has no chapter "backgrounds"'
        problems.error(message, order.pop("backgrounds").source, 'delete it from the list, or add "backgrounds:"')
    _warn_of_unprinted_words(theme, own, set(order), problems)
    # The licences need the credits.
    return (*order, *["credits"] * ("credits" not in order))


def _usual_order(theme: ThemeEntry, own: tuple[Chapter, ...]) -> tuple[str, ...]:
    optional = {"backgrounds": bool(theme.backgrounds), "odds": bool(theme.rules and theme.rules.odds_appendix)}
    order: list[str] = []
    for name in CHAPTERS:
        replacing = [chapter.id for chapter in own if chapter.replaces == name]
        order += replacing or [name] * optional.get(name, True)
        order += [chapter.id for chapter in own if (chapter.after or "characters") == name and not chapter.replaces]
    return tuple(order)


def _listed_order(listed: Sequence[Text], own: tuple[Chapter, ...], problems: Problems) -> dict[str, Text]:
    """Each chapter's id, with the entry that asks for it."""
    ids = [*CHAPTERS, *(chapter.id for chapter in own)]
    meant = {_plain(chapter.title): chapter.id for chapter in reversed(own)} | {_plain(name): name for name in ids}
    named = {meant.get(_plain(typed)) for typed in listed}
    order: dict[str, Text] = {}
    for typed in listed:
        name = typed if typed in ids else meant.get(_plain(typed))
        if name is None:
            near, known = did_you_mean(typed, ids), ", ".join(dict.fromkeys(ids))
            hint = near if near.startswith("did") else f"its chapters are: {known}"
            problems.error(f'the rulebook has no chapter called "{typed}"', typed.source, hint)
        elif name in order:
            problems.error(f'the chapter "{typed}" is listed twice', typed.source, "delete one of them")
        else:
            order[str(name)] = typed
            # Several sections may replace one chapter, and its name then stands for them all.
            order |= {chapter.id: typed for chapter in own if chapter.replaces == name and chapter.id not in named}
    return order


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _warn_of_unprinted_words(theme: ThemeEntry, own: tuple[Chapter, ...], order: set[str], problems: Problems) -> None:
    for chapter in own:
        if chapter.id not in order:
            message = f'the section "{chapter.title}" is not printed, because "chapters" leaves it out'
            problems.warn(message, chapter.title.source, f'add {chapter.id} to "chapters"')
    endings = [getattr(theme.endings, name, None) for name in ("success", "bittersweet", "failure")]
    printed_in = {
        "premise": ("premise", theme.premise),
        "setup": ("counter", theme.counter and theme.counter.description),
        "ending": ("endings", any(ending and ending.text for ending in endings)),
        "example": ("example", "example" in theme.places),
    }
    for name, (key, written) in printed_in.items():
        if written and name not in order:
            message = f'your words under "{key}" are not in the rulebook, because "chapters" leaves out {name}'
            hint = f'add {name} to "chapters"; for a chapter of your own in its place, use replaces: {name}'
            problems.warn(message, theme.at(key), hint)
