"""The real commands, each in a process of its own, since NiceGUI serves one site to a process."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def running(*arguments, cwd, **environment):
    with subprocess.Popen(
        [sys.executable, "-m", "gbts_print", *map(str, arguments)],
        cwd=cwd,
        env={name: value for name, value in os.environ.items() if "PYTEST" not in name} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            process.said = ""
            while "Ctrl-C" not in process.said:
                line = process.stdout.readline()
                assert line, process.stderr.read()
                process.said += line
            process.address, port = re.search(r"(http://127\.0\.0\.1:(\d+)/\S*)", process.said).groups()
            process.port, process.folder = int(port), cwd
            yield process
        finally:
            process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
            process.said += process.stdout.read()
            errors = process.stderr.read()
    assert not errors, errors
