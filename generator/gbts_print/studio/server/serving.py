"""Runs NiceGUI on a port of this computer, behind the guard."""

import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from nicegui import app, ui

from gbts_print.folders import FONTS, TEMPLATES
from gbts_print.problems import Refusal
from gbts_print.studio.elements import told
from gbts_print.studio.games import Games
from gbts_print.studio.pane.proofs import collect_seldom
from gbts_print.studio.server.guard import LOOPBACK, Guard
from gbts_print.studio.server.routes import routes

_STYLES = ("frame", "fields", "screens", "pane")
_AWAY = 60
"""For how many seconds a tab may be out of touch before it has to load again."""


def serve(games: Games, port: int, secret: str, stopped: str, announce: Callable[[int, str], None]) -> None:
    """Serves the pages that NiceGUI has been given until Ctrl-C. `announce` is told the port and the address."""
    listener = _listen(port)
    port, prefix = listener.getsockname()[1], f"/{secret}" * bool(secret)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        collect_seldom()
        announce(port, f"http://{LOOPBACK}:{port}{prefix}/")
        yield

    site = FastAPI(lifespan=lifespan, openapi_url=None)
    site.add_exception_handler(Refusal, _refused)
    site.include_router(routes(games), prefix=prefix)
    app.config.quasar_config["loadingBar"]["skipHijack"] = True
    app.add_static_files("/static", TEMPLATES / "studio", max_cache_age=0)
    app.add_static_files("/fonts", FONTS)
    ui.add_head_html("".join(f'<link rel="stylesheet" href="static/{name}.css">' for name in _STYLES), shared=True)
    ui.add_body_html(
        f'<dialog id="stopped" role="alertdialog" aria-label="Stopped">{stopped}</dialog>'
        '<script type="module" src="static/studio.js"></script>',
        shared=True,
    )
    ui.run_with(
        site,
        mount_path=prefix or "/",
        title="gbts-print",
        favicon=TEMPLATES / "studio" / "sun.svg",
        language="en-US",
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=_AWAY,
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    config = uvicorn.Config(
        Guard(site, port, secret),
        log_level="critical",
        proxy_headers=False,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
    )
    with listener, suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
    games.close()


def _refused(_: Request, error: Exception) -> Response:
    assert isinstance(error, Refusal)
    return PlainTextResponse(told(error), 409)


def _listen(port: int) -> socket.socket:
    """On that port or, if it cannot be had, on any free one."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        listener = socket.create_server((LOOPBACK, 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
