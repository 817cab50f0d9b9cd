"""The rulebook's worked examples: a short legal game, chosen to teach, for any playable Ruleset."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gbts_print.rules.backgrounds import counted_card, overcomes, total
from gbts_print.rules.cards import Card, Rank
from gbts_print.rules.casting import Casting, Lesson, Scene, Wish, distance, sample_ranks
from gbts_print.rules.ending import Outcome, cards_drawn, conditions_met, difficulty, outcome
from gbts_print.rules.ruleset import Condition, Ruleset
from gbts_print.rules.turn import WINNING, Companion, Journey, Reason, Seats, Turn, beats, compare, resolve, seats

Point = Literal["choice", "recruit", "win", "ace", "tie", "loss", "sacrifice"]
"""What a turn is there to show. A `choice` gives up a winning card to recruit; a `recruit` has no such choice."""

# With the standard deck these wishes come true exactly, and bring in red and black characters from low to high.
OPENING = Lesson("lower", True, ally=Wish(8 / 12, 0), narrator=Wish(7 / 12, 2), played=Wish(3 / 12, 0))
WIN = Lesson("higher", False, ally=Wish(1 / 12, 3), narrator=Wish(4 / 12, 1), played=Wish(10 / 12, 1))
ACE = Lesson("ace_over_court", True, ally=Wish(11 / 12, 2), narrator=Wish(1, 1), played=Wish(0, 2))
TIE = Lesson("tie", False, ally=Wish(11 / 12, 2), narrator=Wish(6 / 12, 1), played=Wish(6 / 12, 3))
SACRIFICE = replace(OPENING, reason="higher", ally=Wish(2 / 12, 0), narrator=Wish(6 / 12, 3))
LATER_TURNS: tuple[tuple[tuple[Point, Lesson], ...], ...] = (
    (("win", WIN),),
    (("ace", ACE), ("tie", TIE), ("loss", replace(TIE, reason="lower"))),
    (("sacrifice", SACRIFICE), ("sacrifice", replace(SACRIFICE, reason="ace_over_court")),
     ("sacrifice", replace(SACRIFICE, reason="lower")), ("sacrifice", replace(SACRIFICE, reason="tie"))),
)  # fmt: skip
"""For each turn after the first, the lessons to try; the first that the deck and the counter allow is shown."""


class Option(Struct, frozen=True):
    """A card in the protagonist's hand, and what playing it would do."""

    card: Card
    wins: bool
    recruits: bool


class ExampleTurn(Struct, frozen=True):
    number: int
    point: Point
    seats: Seats
    turn: Turn
    hand: tuple[Option, ...] = ()
    """In the first turn only: the protagonist's hand from low to high, with the card that they play."""
    passed_over: Card | None = None
    """For a `choice`: the card in that hand that would have won the scene."""


class Check(Struct, frozen=True):
    condition: Condition
    met: bool


class ExampleEnding(Struct, frozen=True):
    turns: int
    """The whole journey's length."""
    skipped: int
    """The turns that pass unshown after the last one shown; often 0 in a very short journey."""
    joined_since: int
    """Companions who join in those turns."""
    counter: int
    score: int
    sacrificed: int
    """How many of the score lie face down."""
    checks: tuple[Check, ...]
    """One for each of the rules' conditions, in order."""
    met: int
    cards: tuple[Card, ...]
    lowest: Card
    difficulty: int
    outcome: Outcome


class Example(Struct, frozen=True):
    players: int
    turns: tuple[ExampleTurn, ...]
    """One to four."""
    ending: ExampleEnding


class Attempt(Struct, frozen=True):
    """One card against the narrator's, with a stat's modifier."""

    card: Card
    total: int
    reason: Reason
    wins: bool
    modifier_decides: bool
    """Whether it would have gone the other way without the modifier."""


class ChallengeExample(Struct, frozen=True):
    """A double. Where the deck and the modifier allow, the played card loses and the turned one wins."""

    modifier: int
    narrator: Card
    played: Attempt
    turned: Attempt
    counted: Card
    won: bool


def worked_example(rules: Ruleset) -> Example:
    players = max(rules.turns, key=lambda count: min(rules.turns[count], 1 + len(LATER_TURNS)))
    length = rules.turns[players]
    casting = Casting(rules.deck)
    shown = [_first_turn(rules, casting, players)]
    # A journey too short for every lesson drops the ace or the tie first, then the plain win.
    for lessons in {1: (), 2: LATER_TURNS[2:], 3: LATER_TURNS[::2]}.get(length, LATER_TURNS):
        if len(casting.unused) < 3 + rules.largest_draw:
            break
        if found := next(_later_turns(rules, casting, shown[-1].turn.after, lessons), None):
            point, turn = found
            casting.take(turn.ally, turn.narrator, turn.played)
            shown.append(ExampleTurn(len(shown) + 1, point, seats(len(shown), players), turn))
    return Example(players, tuple(shown), _ending(rules, casting, shown, length))


def _first_turn(rules: Ruleset, casting: Casting, players: int) -> ExampleTurn:
    scene, passed_over = next(_openings(rules, casting))
    held = [scene.played, *([passed_over] if passed_over else [])]
    casting.take(scene.ally, scene.narrator, *held)
    start = Journey(rules.counter_start)

    def option(card: Card) -> Option:
        turn = resolve(rules, start, scene.ally, scene.narrator, card)
        return Option(card, turn.won, turn.joins)

    def merit(card: Card) -> tuple[bool, bool]:
        return option(card).recruits, option(card).wins

    while len(held) < rules.hand:
        # The rest of the hand is as useless as can be, so that the card played is a sensible one.
        held.append(min(casting.nearest(Wish(5 / 12, len(held) - 1), casting.unused)[: rules.hand * 8], key=merit))
        casting.take(held[-1])
    hand = tuple(option(card) for card in sorted(held, key=lambda card: card.rank.value))
    turn = resolve(rules, start, scene.ally, scene.narrator, scene.played)
    return ExampleTurn(1, "choice" if passed_over else "recruit", seats(0, players), turn, hand, passed_over)


def _openings(rules: Ruleset, casting: Casting) -> Iterator[tuple[Scene, Card | None]]:
    """First scenes, best first, each with the winning card that the protagonist passes over. All of them recruit."""
    losses = [OPENING, replace(OPENING, reason="tie")]
    wins = [replace(OPENING, reason=reason, narrator=Wish(1 / 12, 2)) for reason in ("higher", "ace_over_court")]
    can_lose = rules.counter_start > 1
    if can_lose and rules.hand > 1 and len(rules.deck.suits) > 1:
        rivals = casting.nearest(Wish(9 / 12, 3), casting.sample)
        for scene in (scene for lesson in losses for scene in casting.scenes(lesson)):
            for rival in rivals:
                if rival.suit != scene.ally.suit and beats(rival.rank, scene.narrator.rank):
                    yield scene, rival
    for lesson in losses + wins if can_lose and rules.hand == 1 else wins + losses:
        yield from ((scene, None) for scene in casting.scenes(lesson))
    # Only a deck of one rank gets here: no two of its cards share a suit.
    yield from ((scene, None) for scene in casting.scenes(TIE))


def _later_turns(
    rules: Ruleset, casting: Casting, journey: Journey, lessons: tuple[tuple[Point, Lesson], ...]
) -> Iterator[tuple[Point, Turn]]:
    for point, lesson in lessons:
        sacrifice = point == "sacrifice"
        if journey.counter <= (0 if lesson.reason in WINNING else 1) or (sacrifice and not journey.track):
            continue
        for suits_match in (lesson.suits_match, not lesson.suits_match):
            companion = journey.face_up[0] if sacrifice else None
            for scene in casting.scenes(replace(lesson, suits_match=suits_match), companion):
                yield point, resolve(rules, journey, scene.ally, scene.narrator, scene.played, sacrifice)


def _ending(rules: Ruleset, casting: Casting, shown: list[ExampleTurn], length: int) -> ExampleEnding:
    journey = shown[-1].turn.after
    skipped = length - len(shown) if journey.counter else 0
    deck = rules.deck
    if len(deck.ranks) == 1:  # Every scene is a tie, so the counter sets the journey's length.
        skipped = min(skipped, journey.counter)
        joined, counter = 0, journey.counter - skipped
    else:
        joined = skipped if len(deck.suits) == 1 else min(skipped // 2, max(5 - journey.score, 0))
        counter = max(journey.counter - skipped // 2, min(journey.counter, 1))
    # Later companions are only counted, never shown, so any cards can stand for them.
    journey = Journey(counter, (*journey.track, *map(Companion, deck.cards[:joined])))
    met = conditions_met(rules, journey, [condition.kind != "story" for condition in rules.conditions])

    # The lowest card is as close under the score as can be, and lies among the others.
    spare = sorted(casting.unused, key=lambda card: card.rank.value)
    room = spare[: len(spare) - cards_drawn(met) + 1]
    first = max(sum(card.rank.value < journey.score for card in room) - 1, 0)
    lowest, higher = spare[first], spare[first + 1 :]
    others: list[Card] = []
    for place in range(cards_drawn(met) - 1):
        others.append(casting.nearest(Wish((0.8, 0.45, 1, 0.6)[place % 4], place + 1), higher)[0])
        higher.remove(others[-1])
    cards = (*others[:1], lowest, *others[1:])
    return ExampleEnding(
        turns=len(shown) + skipped,
        skipped=skipped,
        joined_since=joined,
        counter=counter,
        score=journey.score,
        sacrificed=journey.score - len(journey.face_up),
        checks=tuple(map(Check, rules.conditions, met)),
        met=sum(met),
        cards=cards,
        lowest=lowest,
        difficulty=difficulty(cards),
        outcome=outcome(journey.score, difficulty(cards)),
    )


def challenge_example(rules: Ruleset, modifier: int) -> ChallengeExample:
    deck = rules.deck

    def attempt(card: Card, narrator: Rank) -> Attempt:
        wins = beats(card.rank, narrator, modifier)
        reason = compare(card.rank, narrator, modifier)
        return Attempt(card, total(card, modifier), reason, wins, wins != beats(card.rank, narrator))

    def against(narrator: Card) -> ChallengeExample:
        # The modifier can only decide between ranks near the narrator's, or near the rank that it brings level.
        places = {
            centre + step for centre in (narrator.rank.value, narrator.rank.value - modifier) for step in range(-3, 2)
        }
        ranks = dict.fromkeys(deck.ranks[min(max(place, 0), len(deck.ranks) - 1)] for place in sorted(places))
        suits = (*deck.suits[:2], *deck.suits[3:4], *deck.suits[2:3])
        cards = [card for suit in suits for rank in ranks if (card := Card(rank, suit)) != narrator]
        attempts = [attempt(card, narrator.rank) for card in cards]
        played = max(attempts, key=lambda one: (not one.wins, *_clarity(one, narrator)))
        attempts.remove(played)
        turned = max(reversed(attempts), key=lambda one: (one.wins, *_clarity(one, narrator)))
        double = (played.card, turned.card, narrator, modifier)
        return ChallengeExample(
            modifier, narrator, played, turned, counted_card("double", *double), overcomes("double", *double)
        )

    def merit(example: ChallengeExample) -> tuple[bool, bool, bool]:
        played, turned = example.played, example.turned
        return turned.wins, not played.wins, played.modifier_decides or turned.modifier_decides

    best = None
    for rank in sorted(sample_ranks(deck), key=lambda rank: distance(deck, rank, 7 / 12)):
        example = against(Card(rank, deck.suits[2 % len(deck.suits)]))
        best = max(best or example, example, key=merit)
        if merit(best) == (True, True, modifier != 0):
            break
    assert best
    return best


def _clarity(attempt: Attempt, narrator: Card) -> tuple[bool, ...]:
    return attempt.modifier_decides, attempt.reason in ("higher", "lower"), attempt.card.rank != narrator.rank
