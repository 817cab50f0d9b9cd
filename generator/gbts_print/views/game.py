"""The game as a whole: its name, story, questions, endings, chapters and credits."""

from gbts_print.document.nodes import Paragraph, Prose, Text, words_in
from gbts_print.markup.sandbox import View
from gbts_print.rules.backgrounds import D66
from gbts_print.theme.model import Question, Theme
from gbts_print.views.art import Drawings
from gbts_print.views.art_credits import text_icon_authors, with_portrait_authors
from gbts_print.views.backgrounds import dice_of
from gbts_print.views.cards import CardViews, PictureView, picture_view
from gbts_print.wording.passages import Wording

_MINUTES_A_TURN = 10
_MINUTES_AROUND = 30
"""For the questionnaire and the epilogue."""
_LONGEST_LEAD = 420
"""The most letters of a first paragraph that can be set in larger type."""
_AUTHORS_ON_A_CARD = 4

_CHOICES_IN_A_ROW = 85
"""How many letters of choices, boxes included, fit on one line."""


class QuestionView(View, frozen=True, eq=False):
    number: int
    ask: Prose
    lines: int
    choices: tuple[Text, ...]
    short_choices: bool
    mark: Prose | None
    """Set on the questions that the ending asks about again."""


class EndingView(View, frozen=True, eq=False):
    outcome: Prose
    when: Prose
    title: Text | None
    text: Prose


class ChapterView(View, frozen=True, eq=False):
    id: str
    number: int
    title: Text | None
    """With `text`, set for a theme's own section."""
    text: Prose | None


class GameView(View, frozen=True, eq=False):
    title: Text
    subtitle: Text | None
    tagline: Prose
    author: Text | None
    version: Text | None
    edition_line: Prose
    notice: Prose
    premise: Prose
    premise_lead: Prose
    """Its first paragraph, if that is short."""
    premise_rest: Prose
    dedication: Prose
    blurb: Prose
    licence: Prose
    counter_text: Prose
    duration: Text
    needs: Prose
    cover: PictureView | None
    questions: tuple[QuestionView, ...]
    unasked: tuple[QuestionView, ...]
    endings: tuple[EndingView, ...]
    own_endings: bool
    chapters: tuple[ChapterView, ...]
    credits: Prose
    icon_authors: Prose | None
    icon_author_groups: tuple[Prose, ...]
    """The same, a few at a time."""
    text_icon_authors: Prose | None
    """Those of the icons that are not portraits."""
    bundled_art: bool
    """Whether any of the look's own drawings is left."""
    draft: bool


def game_view(theme: Theme, wording: Wording, card_views: CardViews, drawings: Drawings) -> GameView:
    counted = {condition.kind for condition in theme.rules.conditions}

    def question(number: int, own: Question) -> QuestionView:
        mark = wording.say(f"questionnaire.mark_{own.about}") if own.about in counted else None
        short = sum(len(choice) + 6 for choice in own.choices) <= _CHOICES_IN_A_ROW
        return QuestionView(number, own.ask, own.lines, own.choices, short, mark)

    bond = theme.rules.bond
    questions = theme.questions or (
        Question(wording.say("questionnaire.name"), 4),
        *([Question(wording.say("questionnaire.partner"), 4, about="partner")] if bond else []),
        Question(wording.say("questionnaire.weakness"), 4, about="weakness"),
        Question(wording.say("questionnaire.world"), 4),
        Question(wording.say("questionnaire.mission"), 4, about="mission"),
    )
    # A bond needs its partner on paper, and the ending the other two, even where no question is marked for them.
    unasked = [
        Question(wording.say(f"questionnaire.sum_up_{about}"), 2, about=about)
        for about in ("partner", "weakness", "mission")
        if (bond if about == "partner" else about in counted) and all(own.about != about for own in questions)
    ]
    shortest, longest = (_hours(pick(theme.rules.turns.values())) for pick in (min, max))
    premise, others = theme.premise or card_views.gap(theme.premise), text_icon_authors(theme)
    authors = with_portrait_authors(others, theme)
    lead, rest = _lead_and_rest(premise)
    return GameView(
        title=theme.title,
        subtitle=theme.subtitle,
        tagline=theme.tagline,
        author=theme.author,
        version=theme.version,
        edition_line=wording.say(
            "credit.edition", numbered=bool(theme.version), version=theme.version or "", draft=theme.draft
        ),
        notice=theme.notice,
        premise=premise,
        premise_lead=lead,
        premise_rest=rest,
        dedication=theme.dedication,
        blurb=theme.blurb,
        licence=theme.licence,
        counter_text=theme.counter_text,
        duration=theme.duration or wording.text("length.hours", same=shortest == longest, short=shortest, long=longest),
        needs=_needs(theme, wording),
        cover=picture_view(theme.look.cover, theme.look.cover_alt or theme.title),
        questions=tuple(question(*numbered) for numbered in enumerate(questions, 1)),
        unasked=tuple(question(*numbered) for numbered in enumerate(unasked, len(questions) + 1)),
        endings=tuple(
            EndingView(
                wording.say(f"ending.{outcome}.name"),
                wording.say(f"ending.{outcome}.when"),
                ending.title,
                ending.text or card_views.gap(ending.text) or wording.say(f"ending.{outcome}.text"),
            )
            for outcome, ending in theme.endings.items()
        ),
        own_endings=any(ending.title or ending.text for ending in theme.endings.values()),
        chapters=_chapters(theme),
        credits=theme.credits,
        icon_authors=wording.listed(authors) if authors else None,
        icon_author_groups=tuple(
            wording.listed(authors[at : at + _AUTHORS_ON_A_CARD]) for at in range(0, len(authors), _AUTHORS_ON_A_CARD)
        ),
        text_icon_authors=wording.listed(others) if others else None,
        bundled_art=drawings.any_bundled(),
        draft=theme.draft,
    )


def _needs(theme: Theme, wording: Wording) -> Prose:
    sides = {6 if die == D66 else die for die in dice_of(theme.backgrounds)} if theme.backgrounds else set()
    dice = [wording.text("backgrounds.die", sides=count) for count in sorted(sides)]
    return wording.say("premise.need", dice=wording.listed(dice) if dice else "", dice_count=len(dice))


def _hours(turns: int) -> float:
    """To the nearest half."""
    return round((_MINUTES_AROUND + turns * _MINUTES_A_TURN) / 30) / 2


def _chapters(theme: Theme) -> tuple[ChapterView, ...]:
    own = {chapter.id: (chapter.title, chapter.text) for chapter in theme.chapters}
    return tuple(ChapterView(name, at, *own.get(name, (None, None))) for at, name in enumerate(theme.order, 1))


def _lead_and_rest(premise: Prose) -> tuple[Prose, Prose]:
    first = premise.blocks[0] if premise else None
    leads = isinstance(first, Paragraph) and first.style.name == "p" and not first.level
    count = int(leads and len(words_in(premise.blocks[:1])[0]) <= _LONGEST_LEAD)
    return Prose(premise.blocks[:count], premise.source), Prose(premise.blocks[count:], premise.source)
