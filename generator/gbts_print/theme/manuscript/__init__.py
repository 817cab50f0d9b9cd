"""A designer's Markdown and Word files → Prose."""
