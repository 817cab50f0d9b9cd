import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

SHEET = "piece=questionnaire&paper=a4&edition=colour"


def get(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response.status, response.read()


def test_it_listens_on_loopback_and_answers_only_to_its_own_name(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"
    for host in (f"127.0.0.1:{server.port}", f"LocalHost:{server.port}"):
        assert get(server.port, "/", Host=host)[0] == 200
    for host in (f"shop.example:{server.port}", "127.0.0.1", f"localhost.example:{server.port}", ""):
        assert get(server.port, f"/state?{SHEET}", Host=host)[0] == 403
    assert get(server.port, f"/state?{SHEET}", Sec_Fetch_Site="cross-site")[0] == 403


def test_it_serves_the_kit_and_nothing_else(server):
    assert b"Ferry Lamp" in get(server.port, f"/state?{SHEET}")[1]
    assert get(server.port, f"/file?{SHEET}")[1].startswith(b"%PDF")
    for path in ("/theme.yaml", "/ferry/theme.yaml", "/../theme.yaml", "/preview.js/../../text/en.yaml"):
        assert get(server.port, path)[0] == 404
    for path in ("/state", "/file?piece=theme.yaml", f"/page?{SHEET}&number=x&width=9", "/changes"):
        assert get(server.port, path)[0] == 400


@pytest.mark.skipif(os.name == "nt", reason="a child cannot be sent Ctrl-C alone on Windows")
@pytest.mark.parametrize("opens", [True, False])
def test_the_command_copes_with_a_busy_port_opens_the_browser_and_stops_cleanly(theme, opens):
    browser = theme.parent / "browser"
    browser.write_text('#!/bin/sh\necho "browser at $1"\n')
    browser.chmod(0o755)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = busy.getsockname()[1]
        command = [sys.executable, "-m", "gbts_print", "preview", str(theme), "--port", str(taken)]
        with subprocess.Popen(
            command + ["--no-open"] * (not opens),
            env={**os.environ, "BROWSER": str(browser)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            # A test run in the background would otherwise pass on its habit of ignoring Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            try:
                said = "".join(process.stdout.readline() for _ in range(3 + opens))
                port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", said)[1])
                assert get(port, f"/state?{SHEET}")[0] == 200
            finally:
                process.send_signal(signal.SIGINT)
            rest, errors = process.communicate()
    assert port != taken
    assert f"Port {taken} is not free" in said
    assert (f"browser at http://127.0.0.1:{port}/" in said + rest) == opens
    assert (process.returncode, rest.strip(), errors) == (0, "Stopped.", "")
