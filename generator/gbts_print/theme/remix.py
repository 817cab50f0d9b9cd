"""The theme's changes to the rules → a Ruleset that can be played."""

from collections.abc import Mapping

from gbts_print.problems import Problems
from gbts_print.rules.backgrounds import BackgroundRules
from gbts_print.rules.cards import Deck
from gbts_print.rules.playable import cards_needed
from gbts_print.rules.ruleset import (
    STANDARD_COUNTER,
    STANDARD_FEWEST,
    STANDARD_HAND,
    STANDARD_TURNS,
    Condition,
    Ruleset,
    standard_conditions,
    standard_threshold,
)
from gbts_print.theme.model import Backgrounds
from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.game import ConditionEntry, RulesEntry


def read_rules(theme: ThemeEntry, deck: Deck, backgrounds: Backgrounds | None, problems: Problems) -> Ruleset:
    entry = theme.rules or RulesEntry(source=theme.at("deck"), places={})
    start = (theme.counter and theme.counter.start) or STANDARD_COUNTER
    turns = _turns(entry, problems)
    listed = theme.endings.conditions if theme.endings else None
    if listed is None:
        conditions = _standard_conditions(entry, start, problems)
    else:
        conditions = _own_conditions(listed, start, max(turns.values()), problems)
        if entry.extra_card_at:
            hint = f"delete it, and list {{when: counter, at_least: {entry.extra_card_at}}} among the conditions"
            problems.error('"extra_card_at" does nothing beside your own conditions', entry.at("extra_card_at"), hint)
    if "sacrifice_recruits" in entry.places and not entry.sacrifice:
        message = '"sacrifice_recruits" does nothing in a game without sacrifice'
        problems.warn(message, entry.at("sacrifice_recruits"), "delete it")
    rules = Ruleset(
        deck=deck,
        hand=entry.hand or STANDARD_HAND,
        counter_start=start,
        turns=turns,
        conditions=conditions,
        follows_start=listed is None and not entry.extra_card_at,
        secret_narrator=entry.secret_narrator,
        bond=entry.match == "bond",
        sacrifice=entry.sacrifice,
        sacrifice_recruits=entry.sacrifice_recruits,
        jokers=tuple(joker.counter for joker in theme.jokers),
        backgrounds=_background_rules(backgrounds) if backgrounds else None,
    )
    _refuse_dry_deck(rules, entry, problems)
    return rules


def _background_rules(module: Backgrounds) -> BackgroundRules:
    modifiers = tuple(background.modifiers for background in module.choices)
    core = tuple(stat.core for stat in module.stats)
    return BackgroundRules(modifiers, core, keywords=module.own_keywords + module.other_keywords > 0)


def _turns(entry: RulesEntry, problems: Problems) -> Mapping[int, int]:
    most = (entry.players and entry.players.max) or max(STANDARD_TURNS)
    fewest = (entry.players and entry.players.min) or min(STANDARD_FEWEST, most)
    if fewest > most:
        problems.error(f"the fewest players, {fewest}, is above the most, {most}", entry.at("players"), "swap them")
        fewest, most = most, fewest
    turns = {players: STANDARD_TURNS[players] for players in range(fewest, most + 1)}
    if isinstance(entry.turns, int):
        return dict.fromkeys(turns, entry.turns)
    for players, length in (entry.turns or {}).items():
        if int(players) in turns:
            turns[int(players)] = length
        else:
            message = f"there is a length for {players} players, but the game is for {fewest} to {most}"
            problems.error(message, players.source, 'delete it, or change "players"')
    return turns


def _standard_conditions(entry: RulesEntry, start: int, problems: Problems) -> tuple[Condition, ...]:
    threshold = entry.extra_card_at or standard_threshold(start)
    if threshold > start:
        message = (
            f"the extra card needs a counter of {threshold}, but the counter starts at {start} and never passes it"
        )
        problems.error(message, entry.at("extra_card_at"), f"use {start} or less")
    return standard_conditions(min(threshold, start))


def _own_conditions(
    entries: list[ConditionEntry], start: int, longest: int, problems: Problems
) -> tuple[Condition, ...]:
    reach = {
        "counter": (start, f"the counter starts at {start} and never passes it"),
        "companions": (longest, f"at most one companion joins in each of the {longest} turns"),
    }
    conditions: list[Condition] = []
    for entry in entries:
        needed = 0
        if entry.when in reach:
            needed, (most, reason) = entry.at_least or 1, reach[entry.when]
            if needed > most:
                problems.error(f"{needed} can never be reached: {reason}", entry.at("at_least"), f"use {most} or less")
                needed = most
        elif entry.at_least:
            hint = 'add "when: counter" or "when: companions", or delete it'
            problems.error('"at_least" has nothing to count here', entry.at("at_least"), hint)
        elif entry.when == "story" and not entry.text:
            problems.error("this condition does not say what the table must judge", entry.source, 'add "text:"')
        conditions.append(Condition(entry.when, needed))
    return tuple(conditions)


def _refuse_dry_deck(rules: Ruleset, entry: RulesEntry, problems: Problems) -> None:
    needed = {players: cards_needed(rules, players) for players in rules.turns}
    size = len(rules.deck.ranks) * len(rules.deck.suits)
    dry = [players for players in rules.turns if needed[players] > size]
    if not dry:
        return
    hint = "use a smaller hand, a shorter journey or a larger deck"
    if dry[0] > min(rules.turns):
        hint = f'add "players: {{max: {dry[0] - 1}}}" under "rules", or {hint}'
    message = f"the deck could run dry: {dry[0]} players need {needed[dry[0]]} cards, and it has {size}"
    cause = next((key for key in ("hand", "turns", "players") if key in entry.places), "")
    problems.error(message, entry.at(cause), hint)
