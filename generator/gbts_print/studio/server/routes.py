"""What a page fetches beside itself: pictures and files. No address leads to a file outside a game."""

import html
from typing import Annotated
from urllib.parse import quote

import msgspec
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import FileResponse

from gbts_print.assets import bitmaps, icons
from gbts_print.document.art import Bitmap
from gbts_print.problems import Problems, Refusal, Source, refusal
from gbts_print.studio.elements import told
from gbts_print.studio.games import Games, OpenGame
from gbts_print.studio.pane.covers import cover_in, look_names
from gbts_print.studio.pane.finding import origins
from gbts_print.studio.pane.proof import Proof
from gbts_print.studio.store.uploads import FILE_KINDS, vet
from gbts_print.theme import limits
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme

_TYPES = {"html": "text/html", "txt": "text/plain", "pdf": "application/pdf"}
_PIECE_POLICY = "default-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'self'"
"""The web edition is one file, so it has no need to fetch anything."""
_INERT = {"Content-Security-Policy": "sandbox; default-src data:; style-src 'unsafe-inline'"}
"""For a designer's own file, should it be opened by itself."""
_THUMBNAIL = 160


def routes(games: Games) -> APIRouter:
    router = APIRouter()
    _add_pages(router, games)
    if games.writable:
        _add_pictures(router, games)
        _add_files(router, games)
    return router


def _add_pages(router: APIRouter, games: Games) -> None:
    async def shown(proof: int, page: int | None = None) -> Proof:
        found = games.proofs.get(proof)
        if found is None or not (page is None or 0 <= page < len(found.sheets)):
            raise HTTPException(404)
        return found

    @router.get("/page")
    async def picture(shown: Annotated[Proof, Depends(shown)], page: int, width: int, has: str = "") -> Response:
        def draw() -> Response:
            if (look := f"{games.number_of(shown.look_of(page))}-{width}") == has:
                return Response(status_code=204)
            return Response(shown.picture(page, width), media_type="image/bmp", headers={"Page-Look": look})

        return await games.work(draw)

    @router.get("/words")
    async def words(shown: Annotated[Proof, Depends(shown)], page: int) -> Response:
        lines = await games.work(lambda: shown.lines(page))
        areas = [box for box, _ in origins(shown.sheets[page])]
        return Response(msgspec.json.encode({"lines": lines, "areas": areas}), media_type="application/json")

    @router.get("/file")
    async def file(shown: Annotated[Proof, Depends(shown)]) -> Response:
        made = await games.work(lambda: shown.file)
        name = made.path.rpartition("/")[2]
        headers = {"Content-Disposition": f"inline; filename*=UTF-8''{quote(name, errors='replace')}"}
        policy = {} if made.pages else {"Content-Security-Policy": _PIECE_POLICY}
        return Response(made.data, media_type=_TYPES[name.rpartition(".")[2]], headers=headers | policy)


def _opened(games: Games, game: str) -> OpenGame:
    if game not in games.opened:
        raise HTTPException(404)
    return games.opened[game]


def _add_pictures(router: APIRouter, games: Games) -> None:
    @router.get("/icon")
    def icon(name: str) -> Response:
        if not (entry := icons.entry(name.lower().replace(" ", "-"))):
            raise HTTPException(404)
        box, path = f"0 0 {icons.SIZE} {icons.SIZE}", html.escape(entry[1])
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"><path fill="#2b2620" d="{path}"/></svg>'
        return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=86400"})

    @router.get("/picture")
    async def thumbnail(game: str, name: str) -> Response:
        def draw() -> Response:
            art = files.picture(name, Source(name), Problems())
            if not isinstance(art, Bitmap):
                data = files.read(name, Source(name))
                zipped = {"Content-Encoding": "gzip"} if data.startswith(b"\x1f\x8b") else {}
                return Response(data, media_type="image/svg+xml", headers=_INERT | zipped)
            scale = _THUMBNAIL / max(art.width, art.height)
            data = bitmaps.render(art, round(art.width * scale), round(art.height * scale))
            return Response(data, media_type="image/png" if data.startswith(b"\x89PNG") else "image/jpeg")

        files = _opened(games, game).files()
        return await games.work(draw)

    @router.get("/cover")
    async def cover(game: str = "", offered: int = -1, style: str = "") -> Response:
        def draw() -> bytes:
            files = ThemeFiles(path.parent, games.assets)
            if found := theme or load_theme(path, Problems(), draft=True, files=files):
                return cover_in(style, found, files, games.cache)
            raise HTTPException(404)

        if 0 <= offered < len(games.offered):
            path, theme = games.offered[offered], None
        else:
            path, theme = _opened(games, game).path, _opened(games, game).theme
        if style and style not in look_names():
            raise HTTPException(404)
        return Response(await games.work(draw), media_type="image/jpeg")


def _add_files(router: APIRouter, games: Games) -> None:
    @router.post("/upload")
    async def upload(request: Request, game: str, kind: str, name: str) -> dict[str, str]:
        folder, data = _opened(games, game).folder, bytearray()
        if kind not in FILE_KINDS:
            raise HTTPException(404)
        try:
            async for chunk in request.stream():
                # The rest is read too, or the browser would report a broken connection in place of the reason.
                data += chunk if len(data) <= limits.FILE_BYTES else b""
            if len(data) > limits.FILE_BYTES:
                most = limits.FILE_BYTES // limits.MEGABYTE
                raise refusal(f'"{name}" is too large: the limit is {most} MB', hint="save a smaller copy")
            await games.work(lambda: vet(kind, name, bytes(data)))
            return {"path": folder.add(FILE_KINDS[kind].folder, name, bytes(data))}
        except Refusal as refused:
            return {"refused": told(refused)}

    @router.get("/output")
    async def output(game: str, name: str) -> Response:
        folder = _opened(games, game).folder
        path = folder.inside(folder.output / name)
        if not path.is_relative_to(folder.output.resolve()) or not path.is_file():
            raise HTTPException(404)
        if path.suffix in (".pdf", ".png"):
            return FileResponse(path, filename=path.name, content_disposition_type="inline")
        if path.suffix in (".md", ".txt"):
            return FileResponse(path, media_type="text/plain")
        return FileResponse(path, filename=path.name, headers=_INERT)
