"""The README's first command, and the files to double-click. Environments are real, but pip is a stand-in."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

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
    """The test and lint tools bring libraries of their own, which would hide one that a designer's install lacks."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared, providers = set(map(plain, project["dependencies"])), packages_distributions()
    libraries = {name.partition(".")[0] for name in imported()} - sys.stdlib_module_names - {"gbts_print"}
    assert "yaml" in libraries
    assert {name for name in libraries if declared.isdisjoint(map(plain, providers.get(name, [])))} == set()


# Found before the real module, which takes seconds to put pip in.
VENV = """
import os, pathlib, runpy, sys, sysconfig
folder = sys.argv[1]
runpy.run_path(os.path.join(sysconfig.get_path("stdlib"), "venv", "__init__.py"))["create"](
    folder, symlinks=os.name != "nt"
)
packages = pathlib.Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
(packages / "pip.py").write_text(os.environ["STAND_IN_PIP"])
"""
PIP = """
import os, pathlib, sys
packages = pathlib.Path(__file__).parent
if os.environ.get("PIP_SAYS"):
    sys.exit(os.environ["PIP_SAYS"])
(packages / "_gbts_print.pth").write_text(os.path.abspath("generator"), "utf-8")
if not (packages / "library.py").exists():
    (packages / "library.py").write_text("half(" if os.environ.get("CUT_SHORT") else "")
if os.environ.get("CUT_SHORT"):
    os.kill(os.getppid(), 9)
"""
PROGRAM = "import library, os, sys; print(ascii([__file__, os.getcwd(), *sys.argv[1:]]))"
NO_WHEEL = "ERROR: No matching distribution found for icu4py>=1.2"
NO_NETWORK = f"WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n{NO_WHEEL}"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "José's zine"
    (folder / "generator/gbts_print").mkdir(parents=True)
    for name in ("generator/run.py", "generator/launcher.py", "pyproject.toml", "Studio for Mac.command"):
        shutil.copy(ROOT / name, folder / name)
    (folder / "generator/gbts_print/__init__.py").touch()
    (folder / "generator/gbts_print/__main__.py").write_text(PROGRAM)
    (folder / "venv.py").write_text(VENV)
    return folder


def run(folder, command=None, **variables):
    command = command or [sys.executable, folder / "generator/run.py", "build", "my game"]
    variables = os.environ | {"PYTHONPATH": "", "STAND_IN_PIP": PIP} | variables
    return subprocess.run(command, cwd=folder.parent, env=variables, input="", capture_output=True, encoding="utf-8")


def installs(folder):
    """Whether it had to install, before it ran this folder's own code."""
    done = run(folder)
    main = folder / "generator/gbts_print/__main__.py"
    assert done.stdout.strip() == ascii([str(main), str(folder.parent), "build", "my game"]), done.stderr
    return "Installing" in done.stderr


def test_a_moved_or_copied_folder_runs_its_own_code_without_installing_again(project):
    assert [installs(project), installs(project)] == [True, False]
    assert not installs(shutil.copytree(project, project.with_name("copy"), symlinks=True))
    assert not installs(project.rename(project.with_name("moved")))


def test_new_requirements_are_installed(project):
    installs(project)
    (project / "pyproject.toml").write_text("# changed")
    assert installs(project)


@posix_only
def test_an_install_that_was_cut_short_starts_again(project):
    assert run(project, CUT_SHORT="yes").returncode == -9
    assert installs(project)


@pytest.mark.parametrize("lost", ["[bS]*/python*", "pyvenv.cfg", "**/pip.py"])
def test_a_broken_environment_is_made_again(project, lost):
    installs(project)
    for file in list((project / ".venv").glob(lost)):
        file.unlink()
    assert installs(project)


def test_an_environment_that_someone_else_made_is_kept(project):
    run(project, [sys.executable, project / "venv.py", project / ".venv"])
    (project / ".venv/linter").touch()
    assert installs(project)
    assert (project / ".venv/linter").exists()


@pytest.mark.parametrize(
    ("says", "advice"), [(NO_NETWORK, "Connect, and try"), (NO_WHEEL, "not made for this Python"), ("?", "install.log")]
)
def test_a_failure_is_one_line_and_does_not_last(project, says, advice):
    done = run(project, PIP_SAYS=says)
    [_installing, line] = done.stderr.splitlines()
    assert (done.returncode, advice in line) == (1, True)
    assert (project / ".venv/install.log").read_text().strip() == says
    assert installs(project)


def test_failing_to_fetch_the_test_tools_spoils_nothing(project):
    installs(project)
    assert run(project, [sys.executable, project / "generator/run.py", "test"], PIP_SAYS=NO_NETWORK).returncode == 1
    assert not installs(project)


@posix_only
def test_a_second_window_leaves_the_first_one_to_install(project):
    import fcntl

    (project / ".venv").mkdir()
    with (project / ".venv/install.lock").open("ab") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        assert run(project).stderr.startswith("Another window is installing")
    assert installs(project)


def test_an_old_python_is_told_so_and_makes_nothing(project):
    script = project / "generator/run.py"
    ast.parse(script.read_bytes(), feature_version=(3, 4))
    as_old = f"import runpy, sys; sys.version_info = (3, 9); runpy.run_path({str(script)!r})"
    [line] = run(project, [sys.executable, "-c", as_old]).stderr.splitlines()
    assert "needs Python 3.11 or later" in line
    assert not (project / ".venv").exists()


@posix_only
def test_the_mac_file_opens_the_studio_among_the_writers_documents(project, tmp_path):
    path = f"{Path(sys.executable).parent}:{os.defpath}"
    done = run(project, [project / "Studio for Mac.command"], PATH=path, HOME=str(tmp_path))
    assert ast.literal_eval(done.stdout)[1:] == [str(tmp_path / "Documents/gbts-print games"), "studio"]


@posix_only
def test_the_mac_file_says_when_there_is_no_python(project):
    done = run(project, [project / "Studio for Mac.command"], PATH=str(project))
    assert re.fullmatch(r"gbts-print needs Python 3.11 .*\nPress Return to close this window.", done.stdout)


def test_the_windows_file_has_the_line_endings_and_letters_that_cmd_reads():
    script = (ROOT / "Studio for Windows.bat").read_bytes()
    assert script.isascii()
    assert script.count(b"\n") == script.count(b"\r\n") > 0
