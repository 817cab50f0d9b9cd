"""Which chapters the rulebook prints, and in what order."""

from gbts_print.theme.model import CHAPTERS, Chapter
from gbts_print.theme.schema.definition import ThemeEntry


def chapter_order(theme: ThemeEntry, own: tuple[Chapter, ...]) -> tuple[str, ...]:
    optional = {"backgrounds": bool(theme.backgrounds), "odds": bool(theme.rules and theme.rules.odds_appendix)}
    order: list[str] = []
    for name in CHAPTERS:
        replacing = [chapter.id for chapter in own if chapter.replaces == name]
        order += replacing or [name] * optional.get(name, True)
        order += [chapter.id for chapter in own if (chapter.after or "characters") == name and not chapter.replaces]
    return tuple(order)
