"""Keeps .venv fit to run this folder's code, and runs it. Each failure mends itself, or is one line on what to do."""

import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOCK, LOG = ENVIRONMENT / "install.lock", ENVIRONMENT / "install.log"
UNFINISHED = ENVIRONMENT / "unfinished"
"""There while packages may be half written, which pip would take for whole."""

_PROBE = """
import importlib.util, sys, sysconfig
assert sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix and importlib.util.find_spec("pip")
print(sysconfig.get_python_version(), sysconfig.get_platform())
"""
# With no network, pip ends by saying that it found no package, so that must be looked for first.
_NO_NETWORK = re.compile(r"Retrying \(|Could not fetch URL|ConnectionError|ProxyError|SSLError|ReadTimeout")
_NO_WHEEL = re.compile(r"No matching distribution|ResolutionImpossible")


class CannotInstall(Exception):
    """Its message says what to do."""


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    folder = ROOT if testing else None
    try:
        install("[test]" if testing else "")
        if arguments == ["double-clicked"]:
            arguments, folder = ["studio"], _games_folder()
    except CannotInstall as reason:
        print(reason, file=sys.stderr)
        return 1
    except OSError as error:
        advice = (
            "Close any other gbts-print window, check that the disk has room and the folder is yours, and try again."
        )
        print(f"Cannot write {error.filename or ENVIRONMENT} ({error.strerror}). {advice}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    module = ["pytest", "--numprocesses=auto", *arguments[1:]] if testing else ["gbts_print", *arguments]
    signal.signal(signal.SIGINT, lambda *_: None)  # the command gets Ctrl-C too, and must have time to tidy up
    # The path that pip wrote down is wrong once the folder is moved or copied. -P keeps the current folder off it.
    variables = os.environ | {"PYTHONPATH": str(ROOT / "generator")}
    return subprocess.call([PYTHON, "-P", "-m", *module], cwd=folder, env=variables)


def install(extras: str) -> None:
    """Again only when the project's requirements have changed, or .venv has stopped working."""
    requirements, installed = (ROOT / "pyproject.toml").read_bytes(), ENVIRONMENT / f"installed{extras}.toml"
    kind = None if UNFINISHED.exists() else _kind_of_environment()
    if kind and installed.is_file() and installed.read_bytes() == requirements:
        return
    if os.pathsep in str(ROOT):
        raise CannotInstall(f'Python cannot run from a folder with "{os.pathsep}" in its path. Rename or move {ROOT}')
    with _only_installer():
        print(f"Installing into {ENVIRONMENT}. This takes a minute or two, once.", file=sys.stderr)
        if not kind:
            _start_afresh()
        failure = _pip(extras)
        # The user may have fetched another Python, as the last try's message asked.
        if failure and _lacks_wheels(failure) and kind not in (None, _own_kind()):
            _start_afresh()
            failure = _pip(extras)
        if failure:
            raise CannotInstall(_advice(failure))
        installed.write_bytes(requirements)


def _own_kind() -> str:
    return f"{sysconfig.get_python_version()} {sysconfig.get_platform()}"


def _kind_of_environment() -> str | None:
    """The version and platform of its Python, if that is fit for use."""
    try:
        return subprocess.run([PYTHON, "-I", "-c", _PROBE], capture_output=True, check=True).stdout.decode().strip()
    except (OSError, subprocess.CalledProcessError):
        return None


@contextmanager
def _only_installer() -> Iterator[None]:
    """A second double-click must not clear away the first one's work. The system frees the lock however we end."""
    ENVIRONMENT.mkdir(exist_ok=True)
    with LOCK.open("ab") as file:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            raise CannotInstall("Another window is installing gbts-print. Let it finish, and try again.") from None
        yield


def _start_afresh() -> None:
    UNFINISHED.touch()
    for entry in set(ENVIRONMENT.iterdir()) - {LOCK, UNFINISHED}:
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()
    if failure := _failure_of([sys.executable, "-m", "venv", str(ENVIRONMENT)]):
        raise CannotInstall(_advice(failure))


def _pip(extras: str) -> str:
    UNFINISHED.touch()
    # Writers have no compiler, and an older release may have a wheel for an older Mac.
    options = ["--quiet", "--disable-pip-version-check", "--no-input", "--retries=2", "--only-binary=:all:"]
    failure = _failure_of([str(PYTHON), "-m", "pip", "install", *options, "--editable", f".{extras}"])
    # pip wrote this folder's path in UTF-8. On Windows, Python 3.11 reads it in the code page, and may not start.
    for file in ENVIRONMENT.glob("Lib/site-packages/*gbts_print*.pth"):
        if not file.read_bytes().isascii():
            file.unlink()
    # pip fetches everything before it changes anything.
    if not failure or _NO_NETWORK.search(failure) or _NO_WHEEL.search(failure):
        UNFINISHED.unlink()
    return failure


def _failure_of(command: list[str]) -> str:
    """All that it printed, if it failed."""
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    LOG.write_bytes(done.stdout)
    return done.stdout.decode(errors="replace") + "\n" if done.returncode else ""


def _lacks_wheels(failure: str) -> bool:
    return bool(_NO_WHEEL.search(failure)) and not _NO_NETWORK.search(failure)


def _advice(failure: str) -> str:
    if _NO_NETWORK.search(failure):
        return "Installing needs the internet, which could not be reached. Connect, and try again."
    if _lacks_wheels(failure):
        if sysconfig.get_platform() in ("win32", "win-arm64"):
            need = 'Remove it, install the one marked "64-bit" from https://www.python.org/downloads/windows/'
        else:
            need = "On a 64-bit computer (for a Mac, macOS 13 or later), install Python 3.13 from python.org"
        return f"A library that gbts-print needs is not made for this Python ({_own_kind()}). {need} and try again."
    if "ensurepip is not" in failure:
        return "This Python cannot install packages. Run: sudo apt install python3-venv"
    if "Long Path" in failure or "WinError 206" in failure:
        return r"This folder's path is too long for Windows. Move it to somewhere like C:\gbts-print, and try again."
    return f"The install failed. Check that the disk has room, and try again. The details are in {LOG}"


def _games_folder() -> Path:
    """Away from this folder, which an upgrade replaces."""
    documents = Path.home() / "Documents"
    if sys.platform == "win32":
        import ctypes

        # OneDrive moves Documents. 5 is its number among Windows's special folders.
        found = ctypes.create_unicode_buffer(260)
        ctypes.windll.shell32.SHGetFolderPathW(None, 5, None, 0, found)
        documents = Path(found.value or documents)
    folder = documents / "gbts-print games"
    folder.mkdir(parents=True, exist_ok=True)
    return folder
