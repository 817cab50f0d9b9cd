"""What is true of a game, as the values that every built-in passage may use."""

from gbts_print.theme.model import CHAPTERS, Theme
from gbts_print.views.backgrounds import dice_of
from gbts_print.wording.passages import Value


def facts(theme: Theme) -> dict[str, Value]:
    rules, kinds = theme.rules, {condition.kind for condition in theme.rules.conditions}
    most, first, back = max(rules.turns), theme.characters[0], theme.look.art.get("back")
    return {
        "title": theme.title,
        "deck": rules.deck.kind,
        "cards": len(rules.deck.ranks) * len(rules.deck.suits),
        "hand": rules.hand,
        "start": rules.counter_start,
        "fewest": min(rules.turns),
        "most": most,
        "player_range": len(rules.turns) > 1,
        "table": largest_table(theme),
        "alone": 1 in rules.turns,
        "two": 2 in rules.turns,
        "group": most > 2,
        "also_alone": 1 in rules.turns and most > 1,
        "also_two": 2 in rules.turns and most > 2,
        "bystanders": most > 3,
        "longest": rules.longest_journey,
        "bond": rules.bond,
        "secret": rules.secret_narrator,
        "sacrifices": rules.sacrifice,
        "sacrifice_recruits": rules.sacrifice_recruits,
        "aces": bool(rules.deck.courts),
        "jokers": len(rules.jokers),
        "omens": any(omen.text for omen in theme.omens),
        "by_suit": first.suit is not None,
        "by_rank": first.suit is None and first.colour is None,
        "doubles": any(len(character.cards) > 1 for character in theme.characters),
        "backgrounds": theme.backgrounds is not None,
        "keywords": bool(theme.backgrounds and any(choice.keywords for choice in theme.backgrounds.choices)),
        "tangents": bool(theme.backgrounds and dice_of(theme.backgrounds) and not theme.backgrounds.tangents.when),
        "mission": "mission" in kinds,
        "weakness": "weakness" in kinds,
        "judged": bool(kinds - {"counter", "companions"}),
        "conditions": len(rules.conditions),
        "largest_draw": rules.largest_draw,
        "summary_on_back": not (theme.blurb or (back and back.finished)),
        "daggers": prints_rulings(theme),
        **{f"has_{chapter}": chapter in theme.order for chapter in CHAPTERS},
    }


def largest_table(theme: Theme) -> str:
    """The one that the rules address. Smaller ones get a section of their own."""
    return {1: "alone", 2: "two"}.get(max(theme.rules.turns), "group")


def prints_rulings(theme: Theme) -> bool:
    return "rulings" in theme.order and all(chapter.replaces != "rulings" for chapter in theme.chapters)
