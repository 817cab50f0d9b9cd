"""The Ruleset, as the pieces state it."""

from gbts_print.document.nodes import Prose, Text
from gbts_print.markup.sandbox import View
from gbts_print.rules.backgrounds import die_faces
from gbts_print.rules.ending import is_met, odds_table, percent
from gbts_print.rules.turn import Journey
from gbts_print.theme.model import Tangents, Theme
from gbts_print.views.backgrounds import dice_of
from gbts_print.views.cards import CardViews
from gbts_print.views.facts import facts, largest_table, prints_rulings
from gbts_print.wording.passages import Wording

_MOST_RANKS_LISTED = 20


class LengthView(View, frozen=True, eq=False):
    players: int
    turns: int


class StepView(View, frozen=True, eq=False):
    """One value of the counter, and the ending cards that it earns."""

    value: int
    cards: int
    best: bool


class OddsView(View, frozen=True, eq=False):
    """Whole percentages."""

    success: str
    bittersweet: str


class OddsRowView(View, frozen=True, eq=False):
    score: str
    odds: tuple[OddsView, ...]


class ReminderView(View, frozen=True, eq=False):
    """In brief, a rule that only some games have."""

    title: Prose
    text: Prose


class RulesView(View, frozen=True, eq=False):
    deck: str
    hand: int
    secret_narrator: bool
    bond: bool
    sacrifices: bool
    table: str
    """The largest allowed: alone, two or group."""
    alone: bool
    two: bool
    daggers: bool
    counter_start: int
    counter_steps: tuple[StepView, ...]
    lengths: tuple[LengthView, ...]
    lengths_line: Prose
    same_length: bool
    longest_journey: int
    conditions: tuple[Prose, ...]
    courts: Prose | None
    lowest_rank: Text
    ranks: Prose
    reminders: tuple[ReminderView, ...]
    odds_draws: tuple[int, ...]
    odds_rows: tuple[OddsRowView, ...]


def rules_view(theme: Theme, wording: Wording, card_views: CardViews) -> RulesView:
    rules, deck = theme.rules, theme.rules.deck
    on_counter = [condition for condition in rules.conditions if condition.kind == "counter"]
    earned = {n: sum(is_met(c, Journey(n), False) for c in on_counter) for n in range(rules.counter_start, -1, -1)}
    same_length = len(set(rules.turns.values())) == 1
    lengths = [
        wording.text("length.each", players=players, turns=turns, first=players == min(rules.turns))
        for players, turns in rules.turns.items()
    ]
    ranks = [card_views.rank_name(rank) for rank in deck.ranks]
    table = odds_table(rules) if theme.odds_appendix else None
    return RulesView(
        deck=deck.kind,
        hand=rules.hand,
        secret_narrator=rules.secret_narrator,
        bond=rules.bond,
        sacrifices=rules.sacrifice,
        table=largest_table(theme),
        alone=1 in rules.turns,
        two=2 in rules.turns,
        daggers=prints_rulings(theme),
        counter_start=rules.counter_start,
        counter_steps=tuple(StepView(n, cards, cards == earned[rules.counter_start]) for n, cards in earned.items()),
        lengths=tuple(LengthView(*length) for length in rules.turns.items()),
        lengths_line=wording.say("length.line", same=same_length, lengths=wording.listed(lengths)),
        same_length=same_length,
        longest_journey=rules.longest_journey,
        conditions=tuple(
            own
            or wording.say(
                f"conditions.{condition.kind}", least=condition.at_least, again=condition in rules.conditions[:at]
            )
            for at, (condition, own) in enumerate(zip(rules.conditions, theme.condition_texts, strict=True))
        ),
        courts=wording.listed([card_views.rank_name(rank) for rank in deck.courts], "or") if deck.courts else None,
        lowest_rank=ranks[0],
        ranks=wording.listed(
            ranks if len(ranks) <= _MOST_RANKS_LISTED else [*ranks[:3], Text("…", theme.source), ranks[-1]]
        ),
        reminders=_reminders(theme, wording),
        odds_draws=table.draws if table else (),
        odds_rows=tuple(
            OddsRowView(
                f"{row.score}{'+' * row.or_more}",
                tuple(OddsView(percent(odds.success), percent(odds.bittersweet)) for odds in row.odds),
            )
            for row in (table.rows if table else ())
        ),
    )


def _reminders(theme: Theme, wording: Wording) -> tuple[ReminderView, ...]:
    game, found = facts(theme), list[tuple[str, Prose]]()
    if game["keywords"]:
        found.append(("backgrounds.keywords", wording.say("summary.keywords")))
    if theme.backgrounds and dice_of(theme.backgrounds):
        found.append(("backgrounds.tangents_title", _tangents(theme.backgrounds.tangents, wording)))
    if theme.jokers:
        found.append(("deck.jokers", wording.say("summary.jokers")))
    found += [
        (f"summary.{size}_title", wording.say(f"summary.{size}")) for size in ("two", "alone") if game[f"also_{size}"]
    ]
    return tuple(ReminderView(wording.say(title), text) for title, text in found if text)


def _tangents(tangents: Tangents, wording: Wording) -> Prose:
    return wording.say(
        "summary.tangents",
        own_trigger=bool(tangents.when),
        when=tangents.when,
        die=wording.text("backgrounds.die", sides=tangents.die),
        least=tangents.at_least,
        top=tangents.at_least == die_faces(tangents.die)[-1],
    )
