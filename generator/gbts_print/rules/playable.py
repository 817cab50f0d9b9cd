"""How many cards a game must have so that there is always one to draw."""

from gbts_print.rules.ruleset import Ruleset


def cards_needed(rules: Ruleset, players: int) -> int:
    """The smallest deck for a game of up to `players`: the hands, a full track, and the most that lie on the table.

    Jokers are no help, since each is set aside for good once it is played or turned up.
    """
    journey = max((turns for seats, turns in rules.turns.items() if seats <= players), default=rules.longest_journey)
    return journey + _off_the_track(rules, players)


def has_enough_cards(rules: Ruleset) -> bool:
    return rules.longest_journey <= most_turns(rules, max(rules.turns))


def most_turns(rules: Ruleset, players: int) -> int:
    """The longest journey that the deck has the cards for."""
    return len(rules.deck.ranks) * len(rules.deck.suits) - _off_the_track(rules, players)


def _off_the_track(rules: Ruleset, players: int) -> int:
    # Beside the ally's card, which is counted with the track, a turn lays out two more; a half or a double, three.
    return players * rules.hand + max(rules.largest_draw, 3 if rules.backgrounds else 2)
