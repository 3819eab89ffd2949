"""Serves a preview to browsers on this machine, and tells them when it has changed."""

import base64
import hashlib
import re
import socket
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import quote, unquote

from journal.problems import Stop
from journal.serve.preview import OWN_FOLDER, Preview
from journal.site.addresses import HOME, NOT_FOUND
from journal.site.content_types import content_type

_HOST = "127.0.0.1"
_USUAL_PORTS = range(8000, 8100)
# Any other name may be a web site's own, pointed at this machine so that its scripts can read the preview.
_THIS_MACHINE = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?", re.IGNORECASE)
_WEBSOCKET_SALT = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"  # RFC 6455 fixes this value.
_ALWAYS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",  # The search index is a script, which any site could load.
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # On Windows it would share a port that is busy.

    def __init__(self, port: int, preview: Preview) -> None:
        super().__init__((_HOST, port), _Handler)
        self.preview = preview
        self.url = f"http://{_HOST}:{self.server_address[1]}/"
        self._tabs: set[socket.socket] = set()
        self._tabs_lock = threading.Lock()

    def start(self, caught_up: threading.Event) -> None:
        """Starts serving. Requests wait for `caught_up`, so that one made during a rebuild gets the new page."""
        self.caught_up = caught_up
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()

    def tell_tabs(self, only: socket.socket | None = None) -> None:
        """Sends the preview's version to every open tab, or only to one. A tab with another version reloads."""
        with self._tabs_lock:
            version = self.preview.version.encode()
            for tab in [only] if only else self._tabs:
                with suppress(OSError):
                    tab.send(bytes([0x81, len(version)]) + version)  # This is a WebSocket's frame of text.

    def keep_informed(self, tab: socket.socket) -> None:
        """Tells a tab of each new version until it closes. The only message that a tab sends is that it is closing."""
        tab.settimeout(1)  # A tab that has stopped listening must not hold up the others for long.
        with self._tabs_lock:
            self._tabs.add(tab)
        try:
            self.tell_tabs(only=tab)
            while True:
                with suppress(TimeoutError):
                    tab.recv(256)
                    return
        finally:
            with self._tabs_lock:
                self._tabs.remove(tab)


def open_server(port: int | None, preview: Preview, usual_ports: Sequence[int] = _USUAL_PORTS) -> Server:
    """Opens a server on that port or, with none given, on the first usual one that is free."""
    for candidate in usual_ports if port is None else [port]:
        try:
            return Server(candidate, preview)
        except OverflowError:
            why = "ports run from 0 to 65535"
        except OSError as failure:
            why = failure.strerror or str(failure)
    hint = "Choose another with --port, or leave that out to get a free one. Is a preview still running?"
    raise Stop(f"port {candidate} cannot be used: {why}", hint)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser may close a connection at any time.
            super().handle()

    def log_message(self, *_: object) -> None:
        """Logs nothing, so that the terminal shows only messages about the campaign."""

    def do_GET(self) -> None:
        host = self.headers.get("Host", "")
        address = unquote(self.path.partition("?")[0]).removeprefix("/")
        if not _THIS_MACHINE.fullmatch(host) or self.headers.get("Origin", f"http://{host}") != f"http://{host}":
            self._refuse(HTTPStatus.FORBIDDEN, f"This preview answers only at {self.server.url}")
        elif address == f"{OWN_FOLDER}/changes" and (key := self.headers.get("Sec-WebSocket-Key")):
            self._become_websocket(key)
        else:
            self.server.caught_up.wait()
            self._answer(address)

    do_HEAD = do_GET

    def _answer(self, address: str) -> None:
        """Finds a file as GitHub Pages does."""
        preview = self.server.preview
        is_folder = not address or address.endswith("/")
        names = [address + HOME] if is_folder else [address, f"{address}.html"]
        found = next((name for name in names if name in preview), None)
        if not found and f"{address}/{HOME}" in preview:
            return self._send(HTTPStatus.FOUND, b"", {"Location": f"/{quote(address)}/"})
        if not found and (moved_to := next(filter(None, map(preview.new_address, names)), None)):
            return self._send(HTTPStatus.FOUND, b"", {"Location": f"/{quote(moved_to)}"})
        try:
            data = preview.file(found) if found else preview.missing_page(address)
        except (KeyError, OSError, Stop):  # It was removed or replaced a moment ago.
            return self._refuse(HTTPStatus.SERVICE_UNAVAILABLE, "This file is changing. Try again.")
        headers = {"Content-Type": content_type(found or NOT_FOUND)}
        if found:
            return self._send_wanted_part(data, headers | {"Accept-Ranges": "bytes"})
        return self._send(HTTPStatus.NOT_FOUND if preview.good else HTTPStatus.OK, data, headers)

    def _send_wanted_part(self, data: bytes, headers: dict[str, str]) -> None:
        """Sends the range of bytes that was asked for, or else all. A browser seeks in a sound by asking for ranges."""
        wanted = re.fullmatch(r"bytes=(?:(\d{1,18})-(\d{0,18})|-(\d{1,18}))", self.headers.get("Range", ""))
        if not wanted:
            return self._send(HTTPStatus.OK, data, headers)
        first, last, tail = wanted.groups()
        start = max(len(data) - int(tail), 0) if tail else int(first)
        end = int(last) + 1 if last else len(data)
        part = data[start:end]
        span = f"{start}-{start + len(part) - 1}" if part else "*"
        status = HTTPStatus.PARTIAL_CONTENT if part else HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE
        return self._send(status, part, headers | {"Content-Range": f"bytes {span}/{len(data)}"})

    def _become_websocket(self, key: str) -> None:
        proof = hashlib.sha1((key + _WEBSOCKET_SALT).encode(), usedforsecurity=False).digest()
        accepted = {"Sec-WebSocket-Accept": base64.b64encode(proof).decode()}
        self._send_head(HTTPStatus.SWITCHING_PROTOCOLS, {"Upgrade": "websocket", "Connection": "Upgrade", **accepted})
        self.close_connection = True
        self.server.keep_informed(self.connection)

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        self._send(status, why.encode(), {"Content-Type": content_type(".txt")})

    def _send(self, status: HTTPStatus, data: bytes, headers: dict[str, str]) -> None:
        self._send_head(status, {**headers, **_ALWAYS, "Content-Length": str(len(data))})
        if self.command != "HEAD":
            self.wfile.write(data)

    def _send_head(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
