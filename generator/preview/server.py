"""The preview's web server. It answers this computer alone, and serves nothing that it did not draw."""

import os
import socketserver
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any

import jinja2

from generator.definitions.bundled import TEMPLATES
from generator.preview.view import Follower

_FOLDER = TEMPLATES / "preview"
_STATIC = {"/preview.css": "text/css", "/preview.js": "text/javascript"}
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"


class PreviewServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let a second server take a port that is in use.
    allow_reuse_address = os.name == "posix"

    def __init__(self, follower: Follower, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.follower, self.port = follower, self.server_address[1]
        self.page = jinja2.Template((_FOLDER / "page.html").read_text(encoding="utf-8"), autoescape=True)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"the preview could not answer a request: {error}", file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        follower, path = self.server.follower, self.path.partition("?")[0]
        # A web page can point a name of its own at 127.0.0.1, but cannot make the browser send these.
        if self.headers.get("Host", "").lower().removesuffix(f":{self.server.port}") not in ("127.0.0.1", "localhost"):
            self._send(HTTPStatus.FORBIDDEN, "text/plain", b"Open the preview at 127.0.0.1 or localhost.\n")
        elif path == "/":
            self._send(HTTPStatus.OK, "text/html", self.server.page.render(view=follower.view).encode())
        elif path in _STATIC:
            self._send(HTTPStatus.OK, _STATIC[path], (_FOLDER / path[1:]).read_bytes())
        elif path == "/changes":
            self._stream_versions()
        elif (svg := follower.svg(path)) is not None:
            self._send(HTTPStatus.OK, "image/svg+xml", svg, cache="private, max-age=3600")
        else:
            self._send(HTTPStatus.NOT_FOUND, "text/plain", b"Not found.\n")

    def _send(self, status: HTTPStatus, kind: str, body: bytes | None, cache: str = "no-store") -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Cache-Control", cache)
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        if body is not None:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body or b"")

    def _stream_versions(self) -> None:
        follower = self.server.follower
        self._send(HTTPStatus.OK, "text/event-stream", None)
        with suppress(ConnectionError):
            while not follower.stopped.is_set():
                version = follower.view.version
                self.wfile.write(f"retry: 500\ndata: {version}\n\n".encode())
                with follower.changed:
                    if follower.view.version == version:
                        follower.changed.wait(timeout=15)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not news."""
