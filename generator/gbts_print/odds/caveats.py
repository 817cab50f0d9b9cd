"""What the figures take for granted and what they leave out, in the theme's own words."""

from gbts_print.odds.styles import Assumptions
from gbts_print.rules.ending import percent
from gbts_print.theme.model import Theme
from gbts_print.wording.terms import bare_name, capitalised

RULES_CHAPTERS = ("setup", "roles", "turn", "resolution", "backgrounds", "ending", "rulings")
_IN_A_BOND = {"companion": "moment", "track": "moment track"}


def word(theme: Theme, key: str) -> str:
    term = theme.words.get(key)
    return bare_name(term, theme.language) if term else _IN_A_BOND.get(key, key) if theme.rules.bond else key


def the(theme: Theme, key: str) -> str:
    """A role with its article, or as the theme's `forms` have it: a name such as Mara takes none."""
    term = theme.words.get(key)
    own = [text for form, text in term.forms.items() if form == "the"] if term else []
    return own[0] if own else "the " * (not term or not term.proper) + word(theme, key)


def how_many(theme: Theme, key: str) -> str:
    """A heading for a number of these. The word may be in any language, so its plural is never guessed."""
    term = theme.words.get(key)
    return (term.plural or f"{word(theme, key)} count") if term else f"{word(theme, key)}s"


def percentage(share: float) -> str:
    return f"{percent(share)}%"


def assumed(theme: Theme, assumptions: Assumptions) -> list[str]:
    kinds = {condition.kind for condition in theme.rules.conditions}
    lines = []
    if "mission" in kinds:
        lines.append(
            f"The mission is achieved in {percentage(assumptions.mission)} of games (--mission), but in "
            f"{percentage(assumptions.mission_if_empty)} of those that end with {word(theme, 'counter')} at 0 "
            "(--mission-if-empty)."
        )
    if "weakness" in kinds:
        lines.append(f"The weakness is addressed in {percentage(assumptions.weakness)} of games (--weakness).")
    if "story" in kinds:
        lines.append(f"Each condition left to the table is met in {percentage(assumptions.story)} of games (--story).")
    if theme.backgrounds:
        lines.append(
            f"Any background and any stat is as likely as the next. {percentage(assumptions.skill)} of challenges are "
            f"barred, tied or boosted (--skill). There is a keyword for {percentage(assumptions.keyword)} of those "
            "(--keyword), under the tested stat half of the time if that is a core one."
        )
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
        lines.append("Keywords that are gained in play.")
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
