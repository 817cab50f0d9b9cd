"""The worked example, with this theme's cast on its cards."""

from gbts_print.document.nodes import Prose
from gbts_print.markup.sandbox import View
from gbts_print.rules.example import ExampleTurn, worked_example
from gbts_print.theme.model import Theme
from gbts_print.views.cards import CardView, CardViews
from gbts_print.wording.passages import Value, Wording


class TurnView(View, frozen=True, eq=False):
    number: int
    title: Prose
    ally: CardView
    narrator: CardView
    played: CardView
    meeting: Prose
    play: Prose
    against: Prose
    suits: Prose
    by_number: Prose
    by_suit: Prose


class CheckView(View, frozen=True, eq=False):
    condition: Prose
    met: bool


class ExampleView(View, frozen=True, eq=False):
    introduction: Prose
    turns: tuple[TurnView, ...]
    since: Prose
    checks: tuple[CheckView, ...]
    cards: tuple[CardView, ...]
    lowest: CardView
    result: Prose


def example_view(theme: Theme, conditions: tuple[Prose, ...], wording: Wording, card_views: CardViews) -> ExampleView:
    example = worked_example(theme.rules)
    ending, cards = example.ending, card_views.cards
    lowest = min(ending.cards, key=lambda card: card.rank.value)
    return ExampleView(
        introduction=wording.say("example.introduction", players=example.players, turns=len(example.turns)),
        turns=tuple(_turn(number, shown, wording, card_views) for number, shown in enumerate(example.turns, 1)),
        since=wording.say(
            "example.since",
            skipped=ending.skipped,
            left=ending.journey.counter,
            score=ending.journey.score,
            down=len(ending.journey.face_down),
        ),
        checks=tuple(map(CheckView, conditions, ending.met)),
        cards=tuple(cards[card] for card in ending.cards),
        lowest=cards[lowest],
        result=wording.say(
            "example.result",
            met=sum(ending.met),
            drawn=len(ending.cards),
            lowest=cards[lowest].label,
            difficulty=lowest.rank.value,
            score=ending.journey.score,
            outcome=ending.outcome,
        ),
    )


def _turn(number: int, shown: ExampleTurn, wording: Wording, card_views: CardViews) -> TurnView:
    turn, cards = shown.turn, card_views.cards
    ally, narrator, played = cards[turn.ally], cards[turn.narrator], cards[turn.played]
    held = [wording.say("deck.the_card", card=cards[card].label) for card in shown.hand]
    values: dict[str, Value] = {
        "number": number,
        "point": shown.point,
        "ally_card": ally.label,
        "ally_name": ally.character.name,
        "narrator_card": narrator.label,
        "narrator_name": narrator.character.name,
        "played": played.label,
        "played_name": played.character.name,
        "played_value": played.value,
        "narrator_value": narrator.value,
        "held": wording.listed(held) if held else "",
        "passed_over": cards[shown.passed_over].label if shown.passed_over else "",
        "reason": turn.reason,
        "won": turn.won,
        "suits": "joins" if turn.joins else "barred" if turn.suits_match else "differ",
        "before": turn.before.counter,
        "after": turn.after.counter,
    }
    title, meeting, play, against, suits, by_number, by_suit = (
        wording.say(f"example.{key}", **values)
        for key in ("turn", "meeting", "play", "against", "suits", "by_number", "by_suit")
    )
    return TurnView(number, title, ally, narrator, played, meeting, play, against, suits, by_number, by_suit)
