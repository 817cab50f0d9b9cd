"""Turns the definition of a theme into labelled fields, and what is typed in them into edits."""
