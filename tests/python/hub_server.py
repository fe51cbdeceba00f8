"""A stand-in for the Hugging Face Hub on loopback, with the calls that an upload makes."""

import base64
import json
import re
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import yaml

TOKEN = "hf_stand_in"
COMMIT = "0" * 40


@dataclass
class Repository:
    is_private: bool
    files: dict = field(default_factory=lambda: {".gitattributes": b""})
    titles: dict = field(default_factory=dict, compare=False)
    """The title of each file's last commit. A file with none is listed without a commit."""

    @property
    def tags(self):
        front_matter = re.match(rb"---\n(.*?)---\n", self.files.get("README.md", b""), re.DOTALL)
        return yaml.safe_load(front_matter[1]).get("tags", []) if front_matter else []


class HubServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories = {}

    def answer(self, path, body):
        """The status and the JSON of the reply."""
        if path == "/api/validate-yaml":
            return 200, {}
        if path == "/api/repos/create":
            asked = json.loads(body)
            name = f"{asked['organization'] or 'me'}/{asked['name']}"
            status = 409 if name in self.repositories else 200
            self.repositories.setdefault(name, Repository(_is_private(asked)))
            return status, {"url": f"{self.url}/datasets/{name}"}
        found = re.match(r"/api/datasets/([^/]+/[^/]+)/?(\w*)", path)
        if not found or found[1] not in self.repositories:
            return 404, {"error": "Not found"}
        return 200, self._answer_for(found[1], found[2], body)

    def _answer_for(self, name, action, body):
        repository = self.repositories[name]
        match action:
            case "tree":
                return [
                    {"type": "file", "path": path, "size": len(content), "oid": COMMIT}
                    | _last_commit(repository.titles.get(path))
                    for path, content in repository.files.items()
                ]
            case "preupload":
                mode = {"uploadMode": "regular", "shouldIgnore": False}
                return {"files": [file | mode for file in json.loads(body)["files"]]}
            case "commit":
                for line in map(json.loads, body.splitlines()):
                    value = line["value"]
                    if line["key"] == "header":
                        title = value["summary"]
                    elif line["key"] == "file":
                        repository.titles[value["path"]] = title
                        repository.files[value["path"]] = base64.b64decode(value["content"])
                    elif line["key"] == "deletedFile":
                        del repository.files[value["path"]]
                address = f"{self.url}/datasets/{name}/commit/{COMMIT}"
                return {"commitUrl": address, "commitOid": COMMIT}
            case "settings":
                repository.is_private = _is_private(json.loads(body))
        return {
            "id": name,
            "sha": COMMIT,
            "private": repository.is_private,
            "tags": repository.tags,
            "siblings": [{"rfilename": path} for path in repository.files],
        }


def _last_commit(title):
    commit = {"id": COMMIT, "title": title, "date": "2025-01-01T00:00:00.000Z"}
    return {"lastCommit": commit} if title else {}


def _is_private(asked):
    return bool(asked.get("private") or asked.get("visibility") == "private")


class _Handler(BaseHTTPRequestHandler):
    def reply(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.headers.get("Authorization") == f"Bearer {TOKEN}":
            status, content = self.server.answer(self.path.partition("?")[0], body)
        else:
            status, content = 401, {"error": "Invalid credentials"}
        payload = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    do_GET = do_POST = do_PUT = reply

    def log_message(self, *_):
        pass
