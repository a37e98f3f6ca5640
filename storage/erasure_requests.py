"""Who has asked to be erased. It is kept for good, so that a restore can erase them again."""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage import schema
from storage.database import Sql
from storage.errors import StorageError

# As migration 18 makes it, for a copy of an older format.
_TABLE = """CREATE TABLE IF NOT EXISTS erasure_requests (
    player_id INTEGER PRIMARY KEY,
    asked_at INTEGER NOT NULL,
    pending INTEGER NOT NULL
)"""
_FIRST_FORMAT_WITH_THE_TABLE = 18


def add(sql: Sql, player_id: int, now: float) -> None:
    """A later request gets a later time, even if the host's clock has been set back."""
    sql.execute(
        "INSERT INTO erasure_requests VALUES (?1, ?2, 1)"
        " ON CONFLICT DO UPDATE SET asked_at = max(?2, asked_at + 1), pending = 1",
        (player_id, int(now)),
    )


def pending(sql: Sql) -> list[int]:
    query = "SELECT player_id FROM erasure_requests WHERE pending"
    return [player_id for (player_id,) in sql.execute(query)]


def mark_done(sql: Sql, player_id: int) -> bool:
    """False if it already was."""
    query = "UPDATE erasure_requests SET pending = 0 WHERE player_id = ? AND pending"
    return sql.execute(query, (player_id,)).rowcount == 1


def all_in(path: Path) -> dict[int, int]:
    """When each player last asked, as far as this database knows."""
    with schema.inspect(path) as sql:
        version = schema.version_of(sql, path)
        if not version:
            raise StorageError(f"{path} is empty")
        requests: dict[int, int] = {}
        if version < _FIRST_FORMAT_WITH_THE_TABLE:
            requests.update(sql.execute("SELECT id, 0 FROM players WHERE name = ''"))
        if sql.execute("SELECT 1 FROM sqlite_master WHERE name = 'erasure_requests'").fetchone():
            requests.update(sql.execute("SELECT player_id, asked_at FROM erasure_requests"))
        return requests


def pass_on(requests: dict[int, int], copy: Path) -> None:
    """Those that are news to the copy become pending there. It keeps its format."""
    with closing(sqlite3.connect(copy)) as sql, sql:
        sql.execute(_TABLE)
        sql.executemany(
            "INSERT INTO erasure_requests VALUES (?1, ?2, 1)"
            " ON CONFLICT DO UPDATE SET asked_at = ?2, pending = 1 WHERE asked_at < ?2",
            requests.items(),
        )
