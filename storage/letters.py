"""The queue of letters: results, invitations, reminders and announcements."""

import json
from collections.abc import Collection
from typing import NamedTuple

from storage.database import Sql


class QueuedLetter(NamedTuple):
    id: int
    chat_id: int
    content: str
    announcement_id: int | None
    queued_at: float
    due: float


def add(sql: Sql, chat_id: int, content: str, due: float, announcement: int | None = None) -> None:
    query = "INSERT INTO letters VALUES (NULL, ?, ?, ?, ?4, ?4)"
    sql.execute(query, (chat_id, content, announcement, due))


def first_due(sql: Sql, now: float, skipped: Collection[int]) -> QueuedLetter | None:
    """An announcement's letters go last, and wait while it is paused."""
    row = sql.execute(
        """SELECT letters.* FROM letters
           LEFT JOIN announcements ON announcements.id = announcement_id
           WHERE due <= ? AND state IS NOT 'paused'
               AND letters.id NOT IN (SELECT value FROM json_each(?))
           ORDER BY announcement_id IS NOT NULL, due, letters.id LIMIT 1""",
        (now, json.dumps(list(skipped))),
    ).fetchone()
    return QueuedLetter(*row) if row else None


def postpone(sql: Sql, letter_id: int, due: float) -> None:
    sql.execute("UPDATE letters SET due = ? WHERE id = ?", (due, letter_id))


def remove(sql: Sql, letter_id: int) -> None:
    sql.execute("DELETE FROM letters WHERE id = ?", (letter_id,))


def cancel(sql: Sql, *, chat_id: int | None = None, announcement: int | None = None) -> None:
    query = "DELETE FROM letters WHERE chat_id = ? OR announcement_id = ?"
    sql.execute(query, (chat_id, announcement))
