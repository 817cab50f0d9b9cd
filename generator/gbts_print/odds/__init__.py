"""Plays a Ruleset many times over, to tell a designer how hard their game is."""
