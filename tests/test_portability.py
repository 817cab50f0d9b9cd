import re
from pathlib import Path

import gbts_print


def test_no_pattern_repeats_a_group_possessively():
    """Early releases of Python 3.11, such as Debian 12's, match these wrongly. An atomic group is right on all."""
    possessive = re.compile(r"(?<![\\(])\)(?:[*+?]|\{[\d,]+\})\+")
    assert possessive.search("(?:ab)*+") and not possessive.search("(?>(?:ab)*)")
    files = Path(gbts_print.__file__).parent.rglob("*.py")
    assert [file.name for file in files if possessive.search(file.read_text("utf-8"))] == []
