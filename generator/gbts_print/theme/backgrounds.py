"""The optional module: stats, backgrounds, keywords and tangents."""

from collections.abc import Mapping

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, did_you_mean
from gbts_print.rules.backgrounds import die_faces
from gbts_print.theme.content import Content
from gbts_print.theme.dice import read_die, read_table
from gbts_print.theme.model import Background, Backgrounds, Keyword, Stat, Tangents
from gbts_print.theme.naming import folded, original, refuse_repeats
from gbts_print.theme.schema.backgrounds import BackgroundEntry, KeywordEntry, PicksEntry, TangentsEntry
from gbts_print.theme.schema.definition import ThemeEntry

_BACKGROUND_DIE = 20
_CHANCE_DIE, _CHANCE_AT_LEAST = 6, 5


def read_backgrounds(theme: ThemeEntry, content: Content) -> Backgrounds | None:
    problems = content.problems
    if not theme.backgrounds:
        for key in ("stats", "keyword_picks", "tangents"):
            if getattr(theme, key) and "backgrounds" not in theme.places:
                content.unfinished(
                    f'"{key}" is printed only in a game with backgrounds', theme.at(key), 'add "backgrounds:"'
                )
        return None
    if not theme.stats:
        hint = "add a list such as stats: [{name: Grit, core: true}, {name: Luck}]"
        problems.error("a game with backgrounds needs stats", theme.at("backgrounds"), hint)
        return None
    refuse_repeats((stat.name for stat in theme.stats), "stats", problems)
    refuse_repeats((background.name for background in theme.backgrounds), "backgrounds", problems)
    stats = {
        folded(original(stat.name)): Stat(stat.name, stat.core, content.prose(stat.description, stat.source))
        for stat in theme.stats
    }
    picks = theme.keyword_picks or PicksEntry(source=theme.at("backgrounds"), places={})
    if picks.own + picks.other and not any(stat.core for stat in stats.values()):
        hint = 'add "core: true" to those that keywords go under'
        problems.error("keywords are written under core stats, and no stat is core", theme.at("stats"), hint)
    _check_picks(theme.backgrounds, picks, content)
    choices = tuple(_background(entry, stats, content) for entry in theme.backgrounds)
    tangents = _tangents(theme.tangents or TangentsEntry(source=theme.source, places={}), content)
    return Backgrounds(tuple(stats.values()), choices, picks.own, picks.other, tangents)


def _background(entry: BackgroundEntry, stats: Mapping[str, Stat], content: Content) -> Background:
    refuse_repeats(entry.modifiers, "modifiers", content.problems)
    refuse_repeats((keyword.name for keyword in entry.keywords), "keywords", content.problems)
    modifiers = {folded(name): value for name, value in entry.modifiers.items() if _stat(name, stats, content.problems)}
    table = read_table(entry.table, content, _BACKGROUND_DIE) if entry.table else None
    if entry.table and table and table.die != _BACKGROUND_DIE:
        content.problems.error("a background's own table is rolled on a d20", entry.table.at("die"), 'delete "die"')
    return Background(
        name=entry.name,
        description=content.prose(entry.description, entry.source),
        modifiers=tuple(modifiers.get(name, 0) for name in stats),
        keywords=tuple(_keyword(keyword, stats, content) for keyword in entry.keywords),
        table=table,
        art=content.art(entry),
        alt=entry.alt,
    )


def _stat(name: Text, stats: Mapping[str, Stat], problems: Problems) -> Stat | None:
    if folded(name) not in stats:
        hint = did_you_mean(name, [original(stat.name) for stat in stats.values()])
        problems.error(f'unknown stat "{name}"', name.source, hint)
    return stats.get(folded(name))


def _keyword(entry: KeywordEntry, stats: Mapping[str, Stat], content: Content) -> Keyword:
    suggested: list[Stat] = []
    for name in entry.stats:
        stat = _stat(name, stats, content.problems)
        if stat and not stat.core:
            hint = f'suggest a core stat instead, or add "core: true" to {name}'
            content.problems.error(f'"{name}" is not a core stat, so no keyword can go under it', name.source, hint)
        elif stat and stat not in suggested:
            suggested.append(stat)
    return Keyword(entry.name, tuple(suggested), content.prose(entry.description, entry.source))


def _check_picks(entries: list[BackgroundEntry], picks: PicksEntry, content: Content) -> None:
    everyone = sum(len(entry.keywords) for entry in entries)
    for entry in entries:
        own = len(entry.keywords)
        if own < picks.own:
            message = f'too few keywords: the protagonist picks {picks.own} from "{entry.name}", which has {own}'
            content.unfinished(message, entry.at("keywords"), f"add more, or set keyword_picks: {{own: {own}}}")
        elif (others := everyone - own) < picks.other:
            message = f'too few keywords: the protagonist picks {picks.other} from outside "{entry.name}", of {others}'
            hint = f"add another background, or set keyword_picks: {{other: {others}}}"
            content.unfinished(message, picks.places.get("other", entry.source), hint)
            return


def _tangents(entry: TangentsEntry, content: Content) -> Tangents:
    die, at_least = _CHANCE_DIE, _CHANCE_AT_LEAST
    if chance := entry.chance:
        die = (read_die(chance.die, content.problems) if chance.die else None) or die
        at_least = chance.at_least
        if at_least > (highest := die_faces(die)[-1]):
            message = f"a d{die} never rolls {at_least} or more"
            content.problems.error(message, chance.at("at_least"), f'set "at_least" to {highest} or less')
            at_least = highest
    tables = [read_table(table, content) for table in entry.tables]
    when = content.prose(entry.when, entry.source)
    return Tangents(when, die, at_least, tuple(table for table in tables if table))
