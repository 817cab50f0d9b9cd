"""Readies typed YAML for the parser, so that nothing a designer meant as text is read as syntax.

Writers type `Room #4`, `Sun: Part Two` and `**Loud**` without quotes. Where that can mean only one thing, the
character is masked by a stand-in of the same width, which the parser takes for text and `unmask` turns back. Where it
could mean two things, it is an error that shows the corrected line, and is repaired so that the rest can be checked.
"""
