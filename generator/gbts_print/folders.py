"""Where the bundled layouts, fonts and games are: inside the installed package, or beside it in a checkout."""

from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

TEMPLATES = _ROOT / "templates"
COMPILED = TEMPLATES / "compiled"
"""Written when the package is built."""
FONTS = _ROOT / "fonts"
THEMES = _ROOT / "themes"


def read_yaml(file: Path) -> Any:
    """A bundled file, with every value as text."""
    import yaml

    return yaml.load(file.read_bytes(), yaml.CBaseLoader)
