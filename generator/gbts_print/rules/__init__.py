"""The game itself: cards, a Ruleset, a game in play with its legal moves, the ending, and the worked example."""
