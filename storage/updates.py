"""Which updates were processed. Ids restart at random, so a highest id would not do."""

import json
from typing import Any

from storage import member_news
from storage.database import Sql

# Telegram repeats an update for a day at most.
KEEP_SECONDS = 2 * 24 * 60 * 60
_PRUNE_LIMIT = 5000


def claim(sql: Sql, update_id: int, now: float) -> bool:
    """False if this update was seen before."""
    query = "INSERT OR IGNORE INTO updates (id, at) VALUES (?, ?)"
    return sql.execute(query, (update_id, int(now))).rowcount == 1


def prune(sql: Sql, now: float) -> None:
    query = "DELETE FROM updates WHERE id IN (SELECT id FROM updates WHERE at < ? LIMIT ?)"
    before = int(now) - KEEP_SECONDS
    sql.execute(query, (before, _PRUNE_LIMIT))
    member_news.prune(sql, before, _PRUNE_LIMIT)


def add_to_inbox(sql: Sql, update: dict[str, Any]) -> None:
    """Keep an update whose handler has yet to reach the database."""
    query = "INSERT OR IGNORE INTO inbox VALUES (?, ?)"
    sql.execute(query, (update["update_id"], json.dumps(update)))


def remove_from_inbox(sql: Sql, update_id: int) -> None:
    sql.execute("DELETE FROM inbox WHERE id = ?", (update_id,))


def inbox(sql: Sql) -> list[dict[str, Any]]:
    return [json.loads(text) for (text,) in sql.execute("SELECT content FROM inbox ORDER BY id")]


def forget_all(sql: Sql) -> None:
    sql.execute("DELETE FROM updates")
    sql.execute("DELETE FROM inbox")
    member_news.forget_all(sql)
