"""Answers a browser on this computer. No address here ever names a file on the disk."""

import os
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl, quote

import msgspec

from gbts_print.folders import TEMPLATES
from gbts_print.kit.choices import EDITIONS, PAPER_NAMES
from gbts_print.studio.proofs import SHOWN_PIECES, Proofs, Selection

_LOOPBACK = "127.0.0.1"
_LONGEST_WAIT = 10
_VIEWER = {"/": "index.html", "/preview.css": "preview.css", "/preview.js": "preview.js"}
_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "json": "application/json",
    "pdf": "application/pdf",
    "bmp": "image/bmp",
}
_VIEWER_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
_PIECE_POLICY = "default-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'self'"
"""The web edition is one file, so it has no need to fetch anything."""


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    # On Windows this option would let two programs share the port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, proofs: Proofs, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.proofs, self.port = proofs, self.server_address[1]
        self.address = f"http://{_LOOPBACK}:{self.port}/"
        self.hosts = {f"{name}:{self.port}".removesuffix(":80") for name in (_LOOPBACK, "localhost")}

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab that was closed, or scrolled past a page
            super().handle_error(request, client_address)


def open_server(proofs: Proofs, port: int) -> Server:
    """On that port or, if it cannot be had, on any free one."""
    try:
        return Server(proofs, port)
    except OSError:
        return Server(proofs, 0)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are of no interest to a designer."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        # A web site could otherwise point its own name at this computer, or load pages into its own.
        from_elsewhere = path != "/" and self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if self.headers.get("Host", "").lower() not in self.server.hosts or from_elsewhere:
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        try:
            self._answer(path, dict(parse_qsl(query)))
        except ValueError:
            self.send_error(HTTPStatus.BAD_REQUEST)

    def _answer(self, path: str, query: Mapping[str, str]) -> None:
        proofs = self.server.proofs
        if name := _VIEWER.get(path):
            self._send((TEMPLATES / "preview" / name).read_bytes(), name)
        elif path == "/changes":
            self._send(b"%d" % proofs.watch.wait(int(query.get("seen", "")), _LONGEST_WAIT), "changes.json")
        elif path == "/state":
            self._send(msgspec.json.encode(proofs.state(_selection(query))), "state.json")
        elif path == "/file" and (file := proofs.file(_selection(query))):
            self._send(file.data, file.path.rpartition("/")[2], _PIECE_POLICY)
        elif path == "/page" and (
            page := proofs.page(_selection(query), int(query.get("number", "")), int(query.get("width", "")[:6]))
        ):
            self._send(page, "page.bmp")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, data: bytes, name: str, policy: str = _VIEWER_POLICY) -> None:
        kind = name.rpartition(".")[2]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES[kind])
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Content-Disposition", f"inline; filename*=UTF-8''{quote(name, errors='replace')}")
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        if kind != "pdf":  # a policy stops browsers' own PDF viewers
            self.send_header("Content-Security-Policy", policy)
        self.end_headers()
        self.wfile.write(data)


def _selection(query: Mapping[str, str]) -> Selection:
    piece, paper, edition, language = (query.get(name, "") for name in Selection.__struct_fields__)
    if piece not in SHOWN_PIECES or paper not in PAPER_NAMES or edition not in EDITIONS:
        raise ValueError("no such selection")
    return Selection(piece, paper, edition, language)
