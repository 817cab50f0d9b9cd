import json

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from gbts_print.cli import commands
from gbts_print.folders import THEMES
from gbts_print.theme.starter import STARTER
from tests.theme.sample import RICH, edit

SCHEMA = json.loads(CliRunner().invoke(commands, ["schema"]).stdout)


def is_valid(text):
    """As an editor sees it: with numbers and booleans for values, and text for keys."""
    return jsonschema.Draft7Validator(SCHEMA).is_valid(json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader))))


def test_it_is_a_json_schema_with_a_description_on_every_key():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    keys = [key for entry in (SCHEMA, *SCHEMA["definitions"].values()) for key in entry["properties"].values()]
    assert len(keys) > 100
    assert all(key["description"] for key in keys)


@pytest.mark.parametrize("path", [STARTER, *sorted(THEMES.glob("*/theme.yaml"))], ids=lambda path: path.parent.name)
def test_it_accepts_the_bundled_themes(path):
    assert is_valid(path.read_text("utf-8"))


def test_it_accepts_what_an_editor_makes_of_plain_values():
    assert is_valid(edit(RICH, "name: Red A", "name: No\n    ally:"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("subtitle", "subtitel"),
        ("title: Ferry", ""),
        ("hand: 2", "hand: 0"),
        ("accent", "acent"),
        ("title: Fähre", "rules: {}"),
    ],
)
def test_it_refuses_what_a_build_would(old, new):
    assert not is_valid(edit(RICH, old, new))
