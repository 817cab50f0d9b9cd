"""The example of play: the theme's own, or else one that is dealt for it, with its cast on the cards."""

from functools import reduce

from gbts_print.assets.cache import RecentValues
from gbts_print.document.nodes import Prose, Text
from gbts_print.markup.sandbox import View
from gbts_print.rules.backgrounds import Challenge
from gbts_print.rules.example import ExampleTurn, worked_example
from gbts_print.rules.piles import VALUE
from gbts_print.rules.turn import Turn
from gbts_print.theme.model import Backgrounds, Telling, Theme, ToldScene
from gbts_print.views.backgrounds import dice_of, fitting_keyword, minus, signed
from gbts_print.views.cards import CardView, CardViews
from gbts_print.wording.passages import Value, Wording

_BYTES_OF_A_DEAL = 50_000


class TurnView(View, frozen=True, eq=False):
    number: int
    title: Prose
    ally: CardView
    narrator: CardView
    played: CardView
    counted: CardView
    """The one that faces the narrator's: `played`, unless a half or a double has turned up another."""
    omen: Prose | None
    meeting: Prose
    text: Prose
    play: Prose
    against: Prose
    suits: Prose
    by_number: Prose
    by_suit: Prose
    after: Prose


class CheckView(View, frozen=True, eq=False):
    condition: Prose
    met: bool


class ExampleView(View, frozen=True, eq=False):
    told: bool
    introduction: Prose
    background: Prose | None
    opening: Prose
    turns: tuple[TurnView, ...]
    ending_title: Text
    ending_text: Prose
    since: Prose
    checks: tuple[CheckView, ...]
    cards: tuple[CardView, ...]
    lowest: CardView
    result: Prose
    epilogue: Prose


def example_view(
    theme: Theme,
    conditions: tuple[Prose, ...],
    wording: Wording,
    card_views: CardViews,
    kept: RecentValues,
) -> ExampleView:
    """`kept` remembers the deal for a Ruleset, which takes many tries to find."""
    telling, cards, module = (
        theme.example or _dealt(theme, kept),
        card_views.cards,
        theme.backgrounds,
    )
    example = telling.example
    ending, journey = example.ending, example.ending.journey
    lowest = cards[min(ending.cards, key=VALUE)]
    background = module.choices[telling.background] if module else None
    introduction = "example.told" if theme.example else "example.introduction"
    return ExampleView(
        told=bool(theme.example),
        introduction=wording.say(introduction, players=example.players, turns=len(example.turns)),
        background=wording.say("example.background", background=background.name) if background else None,
        opening=telling.opening,
        turns=tuple(_turn(theme, telling, place, wording, card_views) for place in range(len(example.turns))),
        ending_title=telling.ending.title or wording.text("example.ending"),
        ending_text=telling.ending.text,
        since=wording.say(
            "example.since",
            skipped=ending.skipped,
            left=journey.counter,
            score=journey.score,
            down=len(journey.face_down),
        ),
        checks=tuple(map(CheckView, conditions, ending.met)),
        cards=tuple(cards[card] for card in ending.cards),
        lowest=lowest,
        result=wording.say(
            "example.result",
            met=sum(ending.met),
            drawn=len(ending.cards),
            lowest=lowest.label,
            difficulty=lowest.value,
            score=journey.score,
            outcome=ending.outcome,
        ),
        epilogue=telling.ending.after,
    )


def _dealt(theme: Theme, kept: RecentValues) -> Telling:
    """An example with no words of the designer's."""
    # A Ruleset holds a mapping, so it has no hash.
    example = kept.get(("example", repr(theme.rules)), lambda: worked_example(theme.rules), lambda _: _BYTES_OF_A_DEAL)
    nothing = Prose((), theme.source)

    def scene(shown: ExampleTurn) -> ToldScene:
        challenge, module = shown.turn.challenge, theme.backgrounds
        keyword = fitting_keyword(module, module.stats[challenge.stat]) if module and challenge.kind else None
        return ToldScene(None, nothing, nothing, keyword)

    return Telling(example, 0, nothing, tuple(map(scene, example.turns)), ToldScene(None, nothing, nothing, None))


def _turn(theme: Theme, telling: Telling, place: int, wording: Wording, card_views: CardViews) -> TurnView:
    shown, scene, cards = telling.example.turns[place], telling.scenes[place], card_views.cards
    turn, challenge, module = shown.turn, shown.turn.challenge, theme.backgrounds
    ally, narrator, played, counted = (cards[card] for card in (turn.ally, turn.narrator, turn.played, turn.counted))
    held = [wording.say("deck.the_card", card=cards[card].label) for card in shown.hand]
    values: dict[str, Value] = {
        "number": place + 1,
        "players": telling.example.players,
        "point": shown.point,
        "ally_card": ally.label,
        "ally_name": ally.character.name,
        "narrator_card": narrator.label,
        "narrator_name": narrator.character.name,
        "played": played.label,
        "played_name": played.character.name,
        "played_value": minus(counted.value + challenge.modifier),
        "narrator_value": narrator.value,
        "held": wording.listed(held) if held else "",
        "passed_over": cards[shown.passed_over].label if shown.passed_over else "",
        "modified": challenge.modifier != 0,
        "draw": challenge.draw,
        "reason": "impossible" if challenge.draw == "impossible" else turn.reason,
        "won": turn.won,
        "suits": "joins" if turn.joins else "barred" if turn.suits_match else "differ",
        "before": turn.before.counter,
        "after": turn.after.counter,
    }

    def say(key: str, **more: Value) -> Prose:
        return wording.say(f"example.{key}", **values | more)

    def joined(*sentences: Prose | None) -> Prose:
        said = [each for each in sentences if each] or [Prose((), theme.source)]
        return reduce(lambda a, b: wording.say("example.sentences", a=a, b=b), said)

    omen = None if shown.omen is None else card_views.cast().omens[shown.omen]
    return TurnView(
        number=place + 1,
        title=say("titled", heading=scene.title) if scene.title else say("turn"),
        ally=ally,
        narrator=narrator,
        played=played,
        counted=counted,
        omen=say("omen", omen=omen.name, omen_text=omen.text) if omen else None,
        meeting=say("meeting"),
        text=scene.text,
        play=joined(
            _challenge(module, challenge, scene.keyword, wording) if module else None,
            say("play" if held else "answer"),
            say("reveal") if theme.rules.secret_narrator else None,
            say("turned", turned=cards[turn.turned].label, counted=counted.label) if turn.turned else None,
        ),
        against=say("against"),
        suits=say("suits"),
        by_number=say("by_number", played=counted.label),
        by_suit=joined(say("by_suit"), say("tangent") if _brings_a_tangent(theme, turn) else None),
        after=scene.after,
    )


def _challenge(module: Backgrounds, challenge: Challenge, keyword: Text | None, wording: Wording) -> Prose:
    return wording.say(
        "example.challenge",
        stat=module.stats[challenge.stat].name,
        modifier=signed(challenge.modifier),
        kind=challenge.kind or "none",
        draw=challenge.draw,
        keyword=keyword or "",
        has_keyword=bool(keyword),
    )


def _brings_a_tangent(theme: Theme, turn: Turn) -> bool:
    """A trigger in the designer's own words cannot be read."""
    module = theme.backgrounds
    standard = bool(module and dice_of(module) and not module.tangents.when)
    return standard and (turn.sacrifice if theme.rules.sacrifice else not turn.won)
