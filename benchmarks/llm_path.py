"""The `openai` back end against a stand-in on loopback. It measures the pipeline, not a model.

    python benchmarks/llm_path.py rate [SECONDS]    64 slow requests in flight, against the ideal
    python benchmarks/llm_path.py yield FOLDER      the share of judged rows that ship

The stand-in's questions are the local rephraser's. Its judges delete what the local judge scores
highest, so that rows lose their hardest negatives, as they would to a real one.
"""

import json
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import duckdb

from hardneg.items.calibration import read_term_weights
from hardneg.items.local_judge import judge_locally
from hardneg.items.local_questions import Frame, QuestionWriter, Topic
from hardneg.items.phrases import Phrasebook, PhraseRule
from hardneg.items.prompts import Reading
from hardneg.items.records import Brief, Case, Passage
from hardneg.llm.budget import Budget
from hardneg.llm.client import Client
from hardneg.llm.endpoints import read_endpoints
from hardneg.llm.messages import Request
from hardneg.project import PROJECT_DIR, WAREHOUSE
from hardneg.settings import Settings

IN_FLIGHT, WAVES = 64, 30
DELETED_FROM = 0.33  # a score that about a fifth of the candidates reach, as in the original
SOUND = {"quote": "", "is_relevant": False}

Json = dict[str, Any]


@contextmanager
def serve(answer: Callable[[Json], Json]) -> Iterator[Json]:
    """The vars that point a build at `answer`."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            content = json.dumps(answer(json.loads(request["messages"][1]["content"])))
            reply = json.dumps({"choices": [{"message": {"content": content}}]}).encode()
            self.wfile.write(
                b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(reply), reply)
            )

    class Server(ThreadingHTTPServer):
        request_queue_size = 2 * IN_FLIGHT

    with Server(("127.0.0.1", 0), Handler) as server, tempfile.TemporaryDirectory() as workdir:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        yield {"llm": "openai", "llm_model": "stand-in", "llm_base_url": url, "workdir": workdir}
        server.shutdown()


def measure_rate(latency: float = 1.0) -> None:
    def answer(data: Json) -> Json:
        time.sleep(latency)
        return SOUND

    count = IN_FLIGHT * WAVES
    requests = [Request("Judge.", {"passage": f"word{n} " * 250}, Reading) for n in range(count)]
    with serve(answer) as vars:
        settings = Settings.with_overrides({**vars, "llm_concurrency": IN_FLIGHT})
        start = time.perf_counter()
        replies = Client(read_endpoints(settings), settings.cache, Budget(count)).ask(
            "pass_3", requests
        )
        seconds = time.perf_counter() - start
    answered = sum(reply.answer is not None for reply in replies)
    print(
        f"{answered} replies in {seconds:.1f} s: {WAVES * latency / seconds:.0%} of the ideal rate"
    )


def measure_yield(tenk: str) -> None:
    def seed(name: str) -> list[Any]:
        return duckdb.read_csv(str(PROJECT_DIR / f"seeds/items/{name}.csv")).fetchall()

    weights = read_term_weights()
    topics = [Topic(*row) for row in seed("item_topics")]
    phrasebook = Phrasebook([PhraseRule(*row[1:4]) for row in seed("item_phrase_rules")], weights)
    writer = QuestionWriter(topics, [Frame(*row) for row in seed("item_frames")], phrasebook)

    def answer(data: Json) -> Json:
        if "heading" in data:
            fields = (
                data[name] for name in ("company", "fiscal_year", "item", "heading", "passage")
            )
            draft = writer.write(Brief._make([0, *fields, [], "", ""]))
            return {"queries": draft.wordings if draft else ["?"]}
        if "positive" not in data:
            return SOUND
        names = [name for name in data if name.startswith("passage_")]
        passages = [Passage(0, None, data[name]) for name in ("positive", *names)]
        case = Case(data["query"], "", passages[0], passages[1:])
        verdicts = (one.verdict for one in judge_locally([case], weights, DELETED_FROM))
        return {"positive_is_relevant": True, "query_is_vague": False} | dict(
            zip(names, verdicts, strict=True)
        )

    with serve(answer) as vars:
        options = ["--tenk", tenk, "--vars", json.dumps(vars), "--", "--quiet"]
        subprocess.run([sys.executable, "-m", "hardneg", "build", *options], check=True)
        with duckdb.connect(Path(vars["workdir"], WAREHOUSE), read_only=True) as warehouse:
            warehouse.sql("select *, kept / entered as share from items_funnel order by 1").show()
            reasons = "select reason, count(*) from items_drops where stage = 'judged_rows'"
            warehouse.sql(f"{reasons} group by all").show()


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["rate"]:
            measure_rate()
        case ["rate", latency]:
            measure_rate(float(latency))
        case ["yield", folder]:
            measure_yield(folder)
        case _:
            sys.exit(__doc__)
