"""A designer's Markdown and Word files → Prose.

`markdown` and `word` each make a tree of formatting tags (`tags`), and `blocks` reads that tree for both.
"""
