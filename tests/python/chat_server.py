"""A scripted OpenAI-compatible server on loopback."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from hardneg.llm.budget import Budget
from hardneg.llm.client import Client
from hardneg.llm.endpoints import read_endpoints
from hardneg.settings import Settings


@dataclass
class Call:
    body: dict
    key: str
    path: str

    @property
    def data(self):
        return json.loads(self.body["messages"][1]["content"])

    @property
    def fields(self):
        return self.body["response_format"]["json_schema"]["schema"]["required"]


@dataclass
class Response:
    """`content` is the model's text, or the error's message when `status` is not 200."""

    content: str = ""
    status: int = 200
    finish_reason: str = "stop"
    delay: float = 0
    prompt_tokens: int = 100
    code: str | None = None
    headers: dict = field(default_factory=dict)
    raw: bytes | None = None

    def payload(self):
        if self.raw is not None:
            return self.raw
        if self.status != 200:
            return json.dumps({"error": {"message": self.content, "code": self.code}}).encode()
        choice = {"message": {"content": self.content}, "finish_reason": self.finish_reason}
        usage = {"prompt_tokens": self.prompt_tokens, "completion_tokens": 10}
        return json.dumps({"choices": [choice], "usage": usage}).encode()


class ChatServer(ThreadingHTTPServer):
    """`script` maps a Call to a Response, or to the object that the model replies with."""

    request_queue_size = 256

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.calls = []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # the client timed out, or was killed
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        call = Call(body, self.headers["Authorization"].removeprefix("Bearer "), self.path)
        self.server.calls.append(call)
        response = self.server.script(call)
        if not isinstance(response, Response):
            response = Response(json.dumps(response))
        time.sleep(response.delay)
        payload = response.payload()
        self.send_response(response.status)
        headers = {"Content-Type": "application/json", "Content-Length": len(payload)}
        for name, value in (headers | response.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *_):
        pass


def client_for(server, workdir, **vars):
    """A client whose every role is on `server`."""
    vars = {"llm_model": "scripted", "llm_base_url": server.url, "workdir": str(workdir), **vars}
    settings = Settings.with_overrides(vars)
    return Client(read_endpoints(settings), settings.cache, Budget(settings["max_llm_calls"]))
