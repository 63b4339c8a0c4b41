"""Serves the preview to this computer only."""

import mimetypes
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote, urlsplit

import orjson

from hardpoint import report
from hardpoint.commands.serve.preview import Preview
from hardpoint.library import LIBRARY

_LIVE = "/.hardpoint/"
_SHOWN_PROBLEMS = 50
_HEARTBEAT_SECONDS = 15  # finds pages that were closed
_TYPES = mimetypes.MimeTypes()  # not the system's table, in which Windows often has scripts wrong


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port: int, preview: Preview) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.preview = preview


class Handler(BaseHTTPRequestHandler):
    server: Server
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the author's problems."""

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        # Another site could otherwise read the GM's edition, by pointing its own name here or by loading a data script.
        is_foreign = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        is_foreign &= self.headers.get("Sec-Fetch-Dest") != "document"
        with suppress(ConnectionError):
            if self.headers.get("Host", "").partition(":")[0] not in ("127.0.0.1", "localhost") or is_foreign:
                self.send_error(HTTPStatus.FORBIDDEN)
            elif path == f"{_LIVE}news":
                self._news()
            elif path == f"{_LIVE}live.js":
                self._send(HTTPStatus.OK, path, (LIBRARY / "site_templates/_serve/live.js").read_bytes())
            else:
                self._page(path[1:] + "index.html" * path.endswith("/"))

    def _page(self, path: str) -> None:
        preview = self.server.preview
        with preview.news:
            status, body, version = HTTPStatus.OK, preview.file(path), preview.version
        if body is None:
            status, path = HTTPStatus.NOT_FOUND, "missing.html"
            body = (LIBRARY / "site_templates/_serve/missing.html").read_bytes()
        if path.endswith(".html"):
            body += f'<script async src="{_LIVE}live.js" data-version="{version}"></script>'.encode()
        self._send(status, path, body)

    def _start(self, status: HTTPStatus, media_type: str) -> None:
        self.send_response(status)
        self.send_header(
            "Content-Type", media_type + "; charset=utf-8" * ("text" in media_type or "script" in media_type)
        )
        self.send_header("Cache-Control", "no-store")

    def _send(self, status: HTTPStatus, path: str, body: bytes) -> None:
        self._start(status, _TYPES.guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _news(self) -> None:
        self._start(HTTPStatus.OK, "text/event-stream")
        self.end_headers()
        preview, told = self.server.preview, None
        while True:
            with preview.news:
                if (preview.version, preview.problems) == told:
                    preview.news.wait(_HEARTBEAT_SECONDS)
                told = version, problems = preview.version, list(preview.problems)
                state = {"version": version, "stale": not preview.is_current, "tally": report.tally(problems)}
            texts = [report.as_text(problem) for problem in problems[:_SHOWN_PROBLEMS]]
            self.wfile.write(b"retry: 500\ndata: " + orjson.dumps(state | {"problems": texts}) + b"\n\n")
