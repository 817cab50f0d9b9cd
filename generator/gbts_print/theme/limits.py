"""The most that a theme may hold. Each is far above real use, and docs/theme-reference.md states them all."""

MEGABYTE = 1_000_000

TEXT_BYTES = 2 * MEGABYTE
"""One YAML, CSV or layout file."""
FILE_BYTES = 50 * MEGABYTE
"""Any other file."""
THEME_BYTES = 400 * MEGABYTE
"""All of a theme's files together."""
THEME_LETTERS = 2_000_000
"""All of a theme's Markdown, counting a file each time that it is used."""
THEME_LINES = 100_000
"""The same, in lines and table cells, which cost far more than letters to lay out."""

LINE_LETTERS = 10_000
"""A name, a title, the tagline or the notice. Setting a longer one only to find that it does not fit is slow."""

YAML_VALUES = 50_000
YAML_DEPTH = 20

WORKBOOK_BYTES = 20 * MEGABYTE
"""An xls file; an xlsx or ods file once unzipped, its pictures aside."""
SHEET_ROWS = 5_000
SHEET_COLUMNS = 200

DECK_CARDS = 1_000
MISTAKES = 200
"""How many errors are listed before reading stops."""
