"""A stand-in for the SEC on the loopback interface. Every test here is pointed at it."""

import threading
import time
from collections import namedtuple
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from hardneg import download
from hardneg.sec import client, throttle

Request = namedtuple("Request", "path at user_agent")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append(Request(self.path, time.monotonic(), self.headers["User-Agent"]))
        faults = server.faults.get(self.path)
        if faults:
            faults.pop(0)(self)
        elif self.path in server.files:
            self.reply(server.files[self.path])
        else:
            self.reply(b"missing", status=404)

    def reply(self, body, status=200, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} if headers is None else headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


class Sec(ThreadingHTTPServer):
    """Serves `files`, after playing each of a path's `faults` once."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.faults, self.requests = {}, {}, []

    @property
    def paths(self):
        return [request.path for request in self.requests]


@pytest.fixture(autouse=True)
def sec(monkeypatch):
    server = Sec()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("SEC_MIRROR", server.url)
    monkeypatch.setenv("SEC_USER_AGENT", "Test Suite tests@example.com")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(download, "FIRST_WAIT_SECONDS", 0.001)
    monkeypatch.setattr(throttle, "BLOCK_SECONDS", 0.05)
    monkeypatch.setattr(throttle, "REQUESTS_PER_SECOND", 1000)
    client._throttle.cache_clear()
    yield server
    server.shutdown()
    server.server_close()
