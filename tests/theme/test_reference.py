"""Holds docs/theme-reference.md to the keys that are accepted and the limits that are kept."""

import re
from pathlib import Path

from gbts_print.theme import limits
from gbts_print.theme.model import CHAPTERS
from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.keys import fields_of, inner_entries

REFERENCE = (Path(__file__).parents[2] / "docs/theme-reference.md").read_text("utf-8")


def paths(entry, above="", seen=None):
    """Each key by its path. A kind of entry that several keys share is spelt out only under the first."""
    seen = set() if seen is None else seen
    seen.add(entry)
    for name, field in fields_of(entry).items():
        yield above + name
        yield from (f"{above}{name}.{inner}" for inner in field.key.names)
        for inner in inner_entries(field.kind):
            if inner not in seen:
                yield from paths(inner, f"{above}{name}.{'*.' if field.key.names else ''}", seen)


def test_the_reference_lists_exactly_the_accepted_keys():
    tables = re.findall(r"^\| Key \|.*\n((?:\|.*\n)+)", REFERENCE, re.MULTILINE)
    listed = [key for table in tables for row in table.splitlines() for key in re.findall("`(.+?)`", row.split("|")[1])]
    assert sorted(listed) == sorted(paths(ThemeEntry))


def test_the_reference_states_every_limit_and_chapter():
    section = REFERENCE.partition("## Limits")[2]
    for name, limit in vars(limits).items():
        if name.isupper() and name != "MEGABYTE":
            assert (f"{limit // limits.MEGABYTE} MB" if name.endswith("BYTES") else f"{limit:,}") in section, name
    assert ", ".join(f"`{chapter}`" for chapter in CHAPTERS) in REFERENCE
