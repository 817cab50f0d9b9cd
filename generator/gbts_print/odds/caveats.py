"""What the figures take for granted and what they leave out, in the theme's own words."""

from gbts_print.odds.simulate import Assumptions
from gbts_print.theme.model import Theme
from gbts_print.wording.terms import bare_name, capitalised

RULES_CHAPTERS = ("setup", "roles", "turn", "resolution", "backgrounds", "ending", "rulings")


def word(theme: Theme, key: str) -> str:
    term = theme.words.get(key)
    return bare_name(term, theme.language) if term else key


def the(theme: Theme, key: str) -> str:
    """A role with its article, or as the theme's `forms` have it: a name such as Mara takes none."""
    term = theme.words.get(key)
    own = [text for form, text in term.forms.items() if form == "the"] if term else []
    return own[0] if own else f"the {word(theme, key)}"


def how_many(theme: Theme, key: str) -> str:
    """A heading for a number of these. The word may be in any language, so its plural is never guessed."""
    term = theme.words.get(key)
    return (term.plural or f"{word(theme, key)} count") if term else f"{key}s"


def percent(share: float) -> str:
    return f"{share * 100:.4g}%"


def assumed(theme: Theme, assumptions: Assumptions) -> list[str]:
    kinds = {condition.kind for condition in theme.rules.conditions}
    lines = []
    if "mission" in kinds:
        lines.append(
            f"The mission is achieved in {percent(assumptions.mission)} of games (--mission), but in "
            f"{percent(assumptions.mission_if_empty)} of those that end with {word(theme, 'counter')} at 0 "
            "(--mission-if-empty)."
        )
    if "weakness" in kinds:
        lines.append(f"The weakness is addressed in {percent(assumptions.weakness)} of games (--weakness).")
    if "story" in kinds:
        lines.append(f"Each condition left to the table is met in {percent(assumptions.story)} of games (--story).")
    secret = f", and {the(theme, 'protagonist')} chooses without seeing the second" * theme.rules.secret_narrator
    lines.append(f"{capitalised(the(theme, 'ally'))} and {the(theme, 'narrator')} play any card{secret}.")
    return lines


def not_modelled(theme: Theme) -> list[str]:
    """The theme's rules that are words, which no simulation can read."""
    lines = []
    if jokers := [f'"{joker.name}"' if joker.name else "a joker" for joker in theme.jokers if joker.text]:
        lines.append(f"The jokers' text ({', '.join(jokers)}): only a joker's `counter` setting is played.")
    if theme.omens:
        lines.append("The omens' text.")
    if theme.backgrounds:
        lines.append("Backgrounds: every card is played without a modifier, a half, a double or a barred challenge.")
    places = [str(place) for place, condition in enumerate(theme.rules.conditions, 1) if condition.kind == "story"]
    if places:
        which = f"conditions {', '.join(places)}" if len(places) > 1 else f"condition {places[0]}"
        lines.append(f"The wording of ending {which}: chance stands in for the table's judgement.")
    others = []
    for chapter in theme.chapters:
        if chapter.replaces in RULES_CHAPTERS:
            lines.append(
                f'"{chapter.title}", which replaces the {chapter.replaces} chapter: the built-in rules are played.'
            )
        elif not chapter.replaces:
            others.append(f'"{chapter.title}"')
    if others:
        lines.append(f"Any house rule in the theme's own sections: {', '.join(others)}.")
    return lines
