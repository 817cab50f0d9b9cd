"""The backgrounds module: stats, keywords, die tables and the chapter's example."""

from gbts_print.document.nodes import Prose, Text
from gbts_print.markup.sandbox import View
from gbts_print.rules.backgrounds import CHALLENGES, D66, die_faces
from gbts_print.rules.example import double_example
from gbts_print.rules.ruleset import Ruleset
from gbts_print.rules.turn import beats
from gbts_print.theme.model import Background, Backgrounds, DieTable, Stat
from gbts_print.views.cards import CardView, CardViews, PictureView, picture_view
from gbts_print.wording.passages import Wording


class StatView(View, frozen=True, eq=False):
    name: Text
    core: bool
    description: Prose


class KeywordView(View, frozen=True, eq=False):
    name: Text
    stats: Prose | None
    description: Prose


class RollView(View, frozen=True, eq=False):
    faces: str
    text: Prose


class DieTableView(View, frozen=True, eq=False):
    title: Text | None
    die: Text
    rows: tuple[RollView, ...]


class BackgroundView(View, frozen=True, eq=False):
    name: Text
    description: Prose
    picture: PictureView | None
    modifiers: tuple[str, ...]
    keywords: tuple[KeywordView, ...]
    table: DieTableView | None


class ChallengeView(View, frozen=True, eq=False):
    name: Prose
    draws: tuple[Prose, ...]


class BackgroundsView(View, frozen=True, eq=False):
    stats: tuple[StatView, ...]
    choices: tuple[BackgroundView, ...]
    picking: Prose
    has_keywords: bool
    challenges: tuple[ChallengeView, ...]
    tangent_rule: Prose | None
    tangents: tuple[DieTableView, ...]
    example: Prose
    example_cards: tuple[CardView, ...]
    """The narrator's, the one played and the one turned up."""


def dice_of(module: Backgrounds) -> list[int]:
    """The dice that tangents roll; none in a game without tables."""
    tables = [table for table in (*module.tangents.tables, *(choice.table for choice in module.choices)) if table]
    return [module.tangents.die, *(table.die for table in tables)] if tables else []


def backgrounds_view(module: Backgrounds, rules: Ruleset, wording: Wording, card_views: CardViews) -> BackgroundsView:
    def table(die_table: DieTable) -> DieTableView:
        rows = (RollView(f"{r.first}" + f"–{r.last}" * (r.last != r.first), r.text) for r in die_table.rows)
        return DieTableView(die_table.title, wording.text("backgrounds.die", sides=die_table.die), tuple(rows))

    def background(own: Background) -> BackgroundView:
        keywords = tuple(
            KeywordView(k.name, wording.listed([s.name for s in k.stats], "or") if k.stats else None, k.description)
            for k in own.keywords
        )
        picture, modifiers = picture_view(own.art, own.alt or own.name), tuple(map(signed, own.modifiers))
        return BackgroundView(
            own.name, own.description, picture, modifiers, keywords, table(own.table) if own.table else None
        )

    tangents = module.tangents
    dice = dice_of(module)
    tangent_rule = wording.say(
        "backgrounds.tangents",
        own_trigger=bool(tangents.when),
        when=tangents.when,
        die=wording.text("backgrounds.die", sides=tangents.die),
        least=tangents.at_least,
        top=tangents.at_least == die_faces(tangents.die)[-1],
        shared=bool(tangents.tables),
        own=any(choice.table for choice in module.choices),
        d66=D66 in dice,
    )
    challenges = (
        ChallengeView(
            wording.say(f"backgrounds.{name}"),
            tuple(wording.say(f"backgrounds.{draw}") for draw in (draws.without, draws.other_stat, draws.tested_stat)),
        )
        for name, draws in CHALLENGES.items()
    )
    example, cards = _example(module, rules, wording, card_views)
    return BackgroundsView(
        stats=tuple(StatView(stat.name, stat.core, stat.description) for stat in module.stats),
        choices=tuple(map(background, module.choices)),
        picking=wording.say("backgrounds.picking", own=module.own_keywords, other=module.other_keywords),
        has_keywords=any(choice.keywords for choice in module.choices),
        challenges=tuple(challenges),
        tangent_rule=tangent_rule if dice else None,
        tangents=tuple(map(table, tangents.tables)),
        example=example,
        example_cards=cards,
    )


def _example(
    module: Backgrounds, rules: Ruleset, wording: Wording, card_views: CardViews
) -> tuple[Prose, tuple[CardView, ...]]:
    """The first background's best core stat, with a keyword that suits it."""
    background = module.choices[0]
    modifier, stat = max(zip(background.modifiers, module.stats, strict=True), key=lambda pair: (pair[1].core, pair[0]))
    example = double_example(rules, modifier)
    narrator, played, turned = example.narrator, example.played, example.turned
    assert turned
    cards = tuple(card_views.cards[card] for card in (narrator, played, turned))
    text = wording.say(
        "backgrounds.example",
        background=background.name,
        stat=stat.name,
        modifier=signed(modifier),
        keyword=fitting_keyword(module, stat) or "",
        narrator_card=cards[0].label,
        narrator_value=cards[0].value,
        played=cards[1].label,
        played_total=minus(played.rank.value + modifier),
        played_wins=beats(played.rank, narrator.rank, modifier),
        turned=cards[2].label,
        turned_total=minus(turned.rank.value + modifier),
        turned_wins=beats(turned.rank, narrator.rank, modifier),
        won=example.won,
    )
    return text, cards


def fitting_keyword(module: Backgrounds, stat: Stat) -> Text | None:
    """One that a protagonist of the first background could have, and that suits the stat if any does."""
    pool = module.choices[:1] if module.own_keywords or not module.other_keywords else module.choices[1:]
    keywords = (keyword for background in pool for keyword in background.keywords)
    best = max(keywords, key=lambda keyword: stat in keyword.stats, default=None)
    return best.name if best else None


def minus(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else minus(number)
