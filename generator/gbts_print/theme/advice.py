"""What `check` suggests for a theme that builds but could play better, after the reference document."""

from gbts_print.problems import Problems
from gbts_print.theme.model import Theme

_SAMPLE_QUESTIONS = {
    "mission": "What must they achieve?",
    "weakness": "What weakness holds them back?",
}


def advise(theme: Theme, problems: Problems) -> None:
    _questions(theme, problems)
    _cast(theme, problems)
    if min(theme.rules.turns.values()) < 2:
        hint = "a success needs two companions, and only one can join in a turn"
        problems.note("a journey of one turn can never succeed", theme.source, hint)
    if not theme.premise:
        problems.note("the game has no premise", theme.source, 'add "premise:" to say who travels, where to and why')
    if "counter" not in theme.words:
        hint = "name it for what this journey wears away, as in: counter: Faith"
        problems.note("the counter has no name of its own", theme.source, hint)
    if unwritten := [name for name, ending in theme.endings.items() if not ending.text]:
        hint = 'under "endings:", say what each looks like in your game'
        problems.note(f"the standard text is used for these endings: {', '.join(unwritten)}", theme.source, hint)


def _questions(theme: Theme, problems: Problems) -> None:
    """The ending asks about the mission and the weakness, so the table must have settled them."""
    if not theme.questions:
        return
    judged = {condition.kind for condition in theme.rules.conditions}
    for topic, sample in _SAMPLE_QUESTIONS.items():
        if topic in judged and not any(question.about == topic for question in theme.questions):
            message = f"no question is marked as the {topic}, which the ending asks about"
            hint = f"mark one, or add one: - {{ask: {sample}, about: {topic}}}"
            problems.note(message, theme.questions[0].ask.source, hint)


def _cast(theme: Theme, problems: Problems) -> None:
    written = [character for character in theme.characters if not character.missing]
    if cards := sum(len(character.cards) for character in theme.characters if character.missing):
        hint = "any card can be played as an ally or an adversary, so each needs one"
        problems.note(f"cards without a character: {cards} of {len(theme.rules.deck.cards)}", theme.source, hint)
    for key, gives in (("description", "who they are"), ("ally", "a way to help"), ("adversary", "a way to hinder")):
        if lacking := [character.name for character in written if not getattr(character.text, key)]:
            names = ", ".join(lacking[:3]) + (f" and {len(lacking) - 3} more" if len(lacking) > 3 else "")
            problems.note(f'no "{key}" for {names}', lacking[0].source, f"it gives the player who draws them {gives}")
    seen: set[str] = set()
    for character in written:
        if character.name in seen and any(map(str.isalpha, character.name)):
            hint = "a name of their own lets the table tell companions apart"
            problems.note(f'more than one character is called "{character.name}"', character.name.source, hint)
        seen.add(character.name)
