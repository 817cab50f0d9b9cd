"""What is wrong with each way to end a page. For scale, a page left a tenth empty costs 40, and a third, 270."""

EMPTY_LAST_PAGE = 40
FULL_SQUEEZE = 25
DRIFTING_PICTURE = 12
TRAILING_OFF = 220
"""A chapter whose last page has next to nothing on it."""
LAST_FEW_LINES = 150
NEEDLESS = 500
"""A page that ends early, though it could hold the rest of its chapter."""
FALSE_START = 300
"""A chapter that begins on a page, and gets no further than its first few lines."""
LATE_START = 150
"""A chapter that begins with less room than it asks for, to save a sheet of paper."""

IN_A_PARAGRAPH = 3
AFTER_A_HYPHEN = 40
STRAY_LINE = 700
IN_A_SERIES = 8
"""Between the items of a long list, or the rows of a long table."""
IN_A_SHORT_LIST = 70
IN_A_SHORT_TABLE = 500
IN_A_PANEL = 20
IN_COLUMNS = 15
AMONG_KIN = 600
INSIDE_A_KEPT_BLOCK = 2400
AFTER_A_HEADING = 3000
FORBIDDEN = 100_000

AT_A_GLANCE = 0.5
"""The share of a page under which a list or a table is short."""
ALWAYS_KEPT = 0.6
"""The share of a page under which a kept block is never parted. A taller one may be, to stay with its heading."""


def gap(share: float) -> float:
    """So much of a page left empty in the middle of a chapter. One gap with room for a drawing beats several."""
    return 4000 * share**2 if share < 0.2 else 160 + 800 * (share - 0.2)
