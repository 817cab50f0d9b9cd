"""The keys of a designer's own example of play."""

# msgspec gives each entry its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated

from gbts_print.rules.backgrounds import ChallengeKind
from gbts_print.rules.ruleset import HIGHEST_COUNTER, LONGEST_JOURNEY
from gbts_print.theme.schema.keys import Entry, Key, Markdown, Token, Words


class ExampleEntry(Entry, frozen=True, kw_only=True):
    """A turn; or the opening, which comes first and has no cards; or the ending, which comes last."""

    SHORT = "text"
    title: Annotated[Words | None, Key("The heading of a turn or the ending. Default: what it shows.")] = None
    text: Annotated[Markdown | None, Key("The place and the talk, up to the card or the draw that decides.")] = None
    after: Annotated[Markdown | None, Key("In a turn, what comes of the result.")] = None
    ally: Annotated[Token | None, Key("The ally's card, as in 9H.")] = None
    narrator: Annotated[Token | None, Key("The narrator's card.")] = None
    protagonist: Annotated[Token | None, Key("The protagonist's card. One on the track is a sacrifice.")] = None
    omen: Annotated[Token | None, Key("With tarot, the turn's omen, by name or from 0 to 21. Default: any.")] = None
    stat: Annotated[Token | None, Key("With backgrounds, the stat that the turn tests.")] = None
    challenge: Annotated[
        ChallengeKind | None, Key("How it calls for a skill. Default: boosted with a keyword, else not at all.")
    ] = None
    keyword: Annotated[Token | None, Key("The protagonist's keyword that counts.")] = None
    under: Annotated[Token | None, Key("The core stat that the keyword is under. Default: the tested one.")] = None
    turned: Annotated[Token | None, Key("The card that a half or a double turns up.")] = None
    players: Annotated[int | None, Key("In the opening, how many play. Default: as suits the turns told.", 1, 6)] = None
    background: Annotated[Token | None, Key("In the opening, the protagonist's background. Default: the first.")] = None
    ending: Annotated[list[Token], Key("The cards that the ending draws.", 0, 13)] = []
    met: Annotated[
        list[Token], Key("In the ending, the conditions judged to be met: mission, weakness, or a number in the list.")
    ] = []
    counter: Annotated[
        int | None, Key("In the ending, the counter after any untold turns. Default: unchanged.", 0, HIGHEST_COUNTER)
    ] = None
    score: Annotated[
        int | None, Key("In the ending, the score after any untold turns. Default: unchanged.", 0, LONGEST_JOURNEY)
    ] = None
    epilogue: Annotated[Markdown | None, Key("In the ending, what the players tell after the draw.")] = None
