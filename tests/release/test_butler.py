import re
import shlex

from hypothesis import example, given
from hypothesis import strategies as st

from gbts_print.release.butler import VERSION_FILE, for_posix, for_powershell, push_commands
from gbts_print.release.uploads import Upload

# PowerShell's own grammar: between any of these quotes, only a doubled quote is special.
POWERSHELL_WORD = re.compile(r"['‘’‚‛]((?:[^'‘’‚‛]|['‘’‚‛]{2})*)['‘’‚‛]|([a-z-]+)")


def read_as_powershell(line):
    assert not POWERSHELL_WORD.sub("", line).strip()
    return [bare or re.sub("['‘’‚‛](.)", r"\1", quoted) for quoted, bare in POWERSHELL_WORD.findall(line)]


@given(st.text("a1.- '‘’\"\\$`;&|()@#\n", min_size=1))
@example("1.10")
@example("’; rm x; ‘")
def test_a_version_reaches_butler_as_typed_or_by_way_of_a_file(version):
    (command,) = push_commands([Upload("ferry.zip", "print-a4", b"", None)], "me/ferry", version)
    assert command[:4] == ["butler", "push", "uploads/ferry.zip", "me/ferry:print-a4"]
    assert command[4:] in (["--userversion", version], ["--userversion-file", VERSION_FILE])
    assert not re.search(r'["\\\n]|^[-@]', command[5])
    assert shlex.split(for_posix(command)) == read_as_powershell(for_powershell(command)) == command
