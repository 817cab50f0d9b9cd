"""Runs Jinja layouts in a sandbox, and reads the XML that they write as a Document."""
