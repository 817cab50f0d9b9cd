"""Styles of play, and reports on many games played in them: how hard a designer's game is, and what would mend it."""
