"""Edits that turn what a writer typed into standard YAML, and errors for what could mean two things."""
