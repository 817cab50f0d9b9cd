"""Runs gbts-print from a checkout with nothing installed but Python, setting up .venv the first time.

python generator/run.py build sol-survivor    any gbts-print command
python generator/run.py test                  the tests; further arguments go to pytest
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> int:
    """Again only when the project's requirements have changed."""
    requirements, installed = (ROOT / "pyproject.toml").read_bytes(), ENVIRONMENT / f"installed{extras}.toml"
    if installed.is_file() and installed.read_bytes() == requirements:
        return 0
    print(f"Installing into {ENVIRONMENT}. This takes a minute, once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    status = subprocess.call(pip, cwd=ROOT)
    if not status:
        installed.write_bytes(requirements)
    return status


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", *arguments[1:]]
        return install("[test]") or subprocess.call(pytest, cwd=ROOT)
    return install("") or subprocess.call([str(PYTHON), "-m", "gbts_print", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
