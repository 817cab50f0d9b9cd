"""What a writer sees: the start page, and each part of a game."""
