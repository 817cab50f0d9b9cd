"""Stands before every request and websocket. NiceGUI checks no Host, and its websocket takes any Origin."""

from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"

_POLICY = (
    # NiceGUI's page has scripts and styles of its own in it, and Vue compiles templates as it goes.
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The address holds the secret. With no-referrer, our own uploads would come from the Origin "null".
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_REFUSED = "This is not the address that gbts-print printed. Copy the whole of it from the window that started it."


class Guard:
    def __init__(self, app: ASGIApp, port: int, secret: str) -> None:
        """Every path starts with the secret, if there is one. A cookie would go to each other port on this computer."""
        self.app, self._prefix = app, f"/{secret}/".encode() if secret else b"/"
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if headers.get("Content-Type") != "application/pdf":  # a policy stops browsers' own PDF viewers
                    headers.setdefault("Content-Security-Policy", _POLICY)
            await send(message)

        if scope["type"] == "lifespan" or self._allows(scope):
            await self.app(scope, receive, guarded)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(_REFUSED, 403)(scope, receive, guarded)

    def _allows(self, scope: Scope) -> bool:
        headers, path = Headers(scope=scope), scope["raw_path"]
        host = headers.get("Host", "").lower()
        # A link on any site may lead here, but no site may load anything into its own page.
        from_elsewhere = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        return (
            host in self._hosts
            and headers.get("Origin", f"http://{host}").lower() == f"http://{host}"
            and compare_digest(path[: len(self._prefix)], self._prefix)
            and (not from_elsewhere or headers.get("Sec-Fetch-Dest") == "document")
        )
