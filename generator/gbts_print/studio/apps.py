"""The two sites that the one server can be: the studio, which writes, and the preview, which only reads."""

import secrets
from collections.abc import Callable
from pathlib import Path

from fastapi.responses import RedirectResponse
from nicegui import ui

from gbts_print.studio.games import Games
from gbts_print.studio.server.serving import serve

Announce = Callable[[int, str], None]
"""Told the port and the address, once they answer."""


def run_preview(theme_file: Path, draft: bool, port: int, announce: Announce) -> None:
    """It needs no secret, so a tab carries on when the preview is started again."""
    from gbts_print.studio.screens.preview import preview_page

    games = Games(writable=False, draft=draft)

    @ui.page("/")
    async def pages() -> None:
        preview_page(games.open(theme_file))

    stopped = "<h2>The preview has stopped</h2><p>Run gbts-print preview again, and this page will carry on.</p>"
    serve(games, port, "", stopped, announce)


def run_studio(theme_file: Path | None, to_copy: Path | None, port: int, announce: Announce) -> None:
    from gbts_print.studio.screens.start import StartPage, game_page, is_theme
    from gbts_print.studio.screens.workspace import Workspace

    games = Games(writable=True)
    # The Markdown editor uses NiceGUI's CodeMirror, which a page can load only if this was imported before it.
    _ = ui.codemirror

    @ui.page("/")
    async def first() -> RedirectResponse:
        return RedirectResponse(game_page(theme_file) if theme_file else f"games{'?copy=true' * bool(to_copy)}")

    @ui.page("/games")
    async def start(copy: bool = False) -> None:
        StartPage(games, to_copy if copy else None)

    @ui.page("/write", response_model=None)
    async def write(game: str = "", part: str = "") -> RedirectResponse | None:
        if not (Path(game) == (theme_file and theme_file.absolute()) or is_theme(Path(game))):
            return RedirectResponse("games")
        Workspace(games.open(Path(game)), part)
        return None

    stopped = (
        "<h2>The studio has stopped</h2><p>What you wrote until then is saved. "
        "Start the studio again, and it will open in a new tab.</p>"
    )
    serve(games, port, secrets.token_urlsafe(16), stopped, announce)
