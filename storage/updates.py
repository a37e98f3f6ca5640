"""Which updates were processed. Ids restart at random, so a highest id would not do."""

import json
from typing import Any

from storage.database import Sql

# Telegram repeats an update for a day at most.
KEEP_SECONDS = 2 * 24 * 60 * 60
_PRUNE_LIMIT = 5000
# Within one sequence, ids follow the order of events. An id further off is from another.
_NEARBY_IDS = 10**6


def claim(sql: Sql, update_id: int, now: float) -> bool:
    """False if this update was seen before."""
    query = "INSERT OR IGNORE INTO updates (id, at) VALUES (?, ?)"
    return sql.execute(query, (update_id, int(now))).rowcount == 1


def is_latest_about(sql: Sql, update_id: int, member: str, now: float) -> bool:
    """Notes whose membership an update changes. False if a newer one about them came first."""
    sql.execute("REPLACE INTO updates VALUES (?, ?, ?)", (update_id, int(now), member))
    query = "SELECT 1 FROM updates WHERE member = ?1 AND id > ?2 AND id < ?2 + ?3"
    return not sql.execute(query, (member, update_id, _NEARBY_IDS)).fetchone()


def prune(sql: Sql, now: float) -> None:
    query = "DELETE FROM updates WHERE id IN (SELECT id FROM updates WHERE at < ? LIMIT ?)"
    sql.execute(query, (int(now) - KEEP_SECONDS, _PRUNE_LIMIT))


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
