"""The local web server. It answers this computer alone, and only requests that come from its own pages."""

import hmac
import os
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

import uvicorn
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from generator.problems import fault

_LOOPBACK = "127.0.0.1"
_HOST_NAMES = (_LOOPBACK, "localhost")
_SAFE_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """With a `secret`, every path must begin with it. A cookie would also reach other servers on this computer."""

    def __init__(self, app: ASGIApp, port: int, secret: str = "") -> None:
        self.app, self.port, self.secret = app, port, secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _SAFE_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if refusal := self._refusal(scope):
            await PlainTextResponse(f"{refusal}\n", HTTPStatus.FORBIDDEN)(scope, receive, send_safely)
        else:
            await self.app({**scope, "root_path": f"/{self.secret}" if self.secret else ""}, receive, send_safely)

    def _refusal(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        # A web page can point a name of its own at 127.0.0.1, but cannot make the browser send one of these.
        if host.removesuffix(f":{self.port}") not in _HOST_NAMES:
            return "Open this page at 127.0.0.1 or localhost."
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return "Other sites may not use this server."
        given = scope["path"].lstrip("/").partition("/")[0]
        if self.secret and not hmac.compare_digest(given.encode(errors="replace"), self.secret.encode()):
            return "Open the whole address that `tilepress workshop` printed."
        return None


def serve(app: ASGIApp, port: int, announce: Callable[[str], None], open_browser: bool, secret: str = "") -> None:
    """Until Ctrl-C. `announce` is told the address once it can be opened."""
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        address = f"http://{_LOOPBACK}:{port}/{secret}/" if secret else f"http://{_LOOPBACK}:{port}/"
        announce(address)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        web_server(app, port, secret).run([listener])


def web_server(app: ASGIApp, port: int, secret: str = "") -> uvicorn.Server:
    config = uvicorn.Config(
        Guard(app, port, secret),
        log_level="critical",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)


def _listen(port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # On Windows this would let a second server take a port that is in use.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((_LOOPBACK, port))
        listener.listen()
    except OSError as error:
        listener.close()
        hint = "choose another with --port, or --port 0 for any"
        raise fault(f"cannot listen on port {port}: {error.strerror}", hint=hint) from None
    return listener
