"""Every good reply, kept in one SQLite file the moment that it arrives."""

import sqlite3
import threading
from pathlib import Path
from typing import Any, NamedTuple

from hardneg.errors import UserError

_SCHEMA = """
    create table if not exists replies (
        key text primary key,
        role text not null,
        model text not null,
        text text not null,
        input_tokens integer not null,
        output_tokens integer not null
    )
"""


class CachedReply(NamedTuple):
    text: str
    input_tokens: int
    output_tokens: int


class ReplyCache:
    """Safe to share between threads. Each write is a transaction of its own."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._path = folder / "llm.sqlite"
        self._lock = threading.Lock()
        self._database = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
        self._execute("pragma journal_mode = wal")
        # With a write-ahead log, this loses nothing to a killed process and waits for no disk.
        self._execute("pragma synchronous = normal")
        self._execute(_SCHEMA)

    def get(self, key: str) -> CachedReply | None:
        rows = self._execute(
            "select text, input_tokens, output_tokens from replies where key = ?", key
        )
        return CachedReply(*rows[0]) if rows else None

    def put(self, key: str, role: str, model: str, reply: CachedReply) -> None:
        self._execute("replace into replies values (?, ?, ?, ?, ?, ?)", key, role, model, *reply)

    def count(self, role: str, model: str) -> int:
        rows = self._execute(
            "select count(*) from replies where (role, model) = (?, ?)", role, model
        )
        return int(rows[0][0])

    def close(self) -> None:
        self._database.close()

    def _execute(self, sql: str, *parameters: str | int) -> list[Any]:
        try:
            with self._lock:
                return self._database.execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            raise UserError(f"Cannot use the reply cache {self._path}: {error}.") from None
