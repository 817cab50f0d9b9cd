"""The test and lint tools bring libraries of their own, which would hide one that a designer's install lacks."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[2]


def plain(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


def imported():
    for file in (ROOT / "generator/gbts_print").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_every_library_that_is_imported_is_a_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared, providers = set(map(plain, project["dependencies"])), packages_distributions()
    libraries = {name.partition(".")[0] for name in imported()} - sys.stdlib_module_names - {"gbts_print"}
    assert "yaml" in libraries
    assert {name for name in libraries if declared.isdisjoint(map(plain, providers.get(name, [])))} == set()
