"""Turns a YAML theme into a print-and-play kit for a Guided by the Sun game."""
