"""The operator's messages to all players, and how far each has got."""

from dataclasses import astuple, dataclass
from typing import Literal

from storage.database import Sql

# Someone who had their data erased has no name until they come back.
_IN_AUDIENCE = "announcements AND NOT banned AND name != ''"


@dataclass(slots=True)
class Announcement:
    id: int
    author: int
    text: str
    state: Literal["draft", "sending", "paused", "sent", "stopped"]
    audience: int
    cursor: int
    tried: int
    delivered: int
    # The author's message that shows the progress.
    message_id: int | None
    changed: bool


def audience(sql: Sql) -> int:
    everyone = "SELECT count(*) FROM players"
    left_out = f"{everyone} WHERE NOT ({_IN_AUDIENCE})"
    return int(sql.execute(f"SELECT ({everyone}) - ({left_out})").fetchone()[0])


def create(sql: Sql, author: int, text: str, size: int) -> Announcement:
    query = "INSERT INTO announcements (author, text, audience) VALUES (?, ?, ?) RETURNING *"
    (row,) = sql.execute(query, (author, text, size))
    return Announcement(*row)


def find(sql: Sql, announcement_id: int) -> Announcement | None:
    row = sql.execute("SELECT * FROM announcements WHERE id = ?", (announcement_id,)).fetchone()
    return Announcement(*row) if row else None


def being_sent(sql: Sql) -> Announcement | None:
    query = "SELECT * FROM announcements WHERE state = 'sending' ORDER BY id LIMIT 1"
    row = sql.execute(query).fetchone()
    return Announcement(*row) if row else None


def save(sql: Sql, announcement: Announcement) -> None:
    query = "REPLACE INTO announcements VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    sql.execute(query, astuple(announcement))


def count_delivered(sql: Sql, announcement_id: int) -> None:
    query = "UPDATE announcements SET delivered = delivered + 1, changed = 1 WHERE id = ?"
    sql.execute(query, (announcement_id,))


def changed(sql: Sql) -> list[Announcement]:
    return [Announcement(*row) for row in sql.execute("SELECT * FROM announcements WHERE changed")]


def pause_all(sql: Sql) -> None:
    paused = "state = 'paused', message_id = NULL, changed = 1"
    sql.execute(f"UPDATE announcements SET {paused} WHERE state = 'sending'")


def next_recipient(sql: Sql, after: int) -> int | None:
    query = f"SELECT id FROM players WHERE {_IN_AUDIENCE} AND id > ? ORDER BY id LIMIT 1"
    row = sql.execute(query, (after,)).fetchone()
    return int(row[0]) if row else None
