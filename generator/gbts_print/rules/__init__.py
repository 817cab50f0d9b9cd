"""The game itself: cards, a Ruleset, a turn and the ending. Pure functions of frozen values."""
