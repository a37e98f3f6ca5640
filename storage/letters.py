"""The queue of letters: results, invitations, reminders and announcements."""

import json
from collections.abc import Collection
from typing import NamedTuple

from storage.database import Sql


class QueuedLetter(NamedTuple):
    id: int
    chat_id: int
    # A reminder has none until it is sent.
    content: str
    announcement_id: int | None
    queued_at: float
    due: float
    retried: bool
    # The day whose bonus it reminds of.
    reminder_day: int | None
    # The tournament that it invites to.
    invitation_to: int | None


def add(
    sql: Sql,
    chat_id: int,
    content: str,
    due: float,
    *,
    announcement: int | None = None,
    reminder_day: int | None = None,
    invitation_to: int | None = None,
) -> None:
    query = "INSERT INTO letters VALUES (NULL, ?1, ?2, ?3, ?4, ?4, 0, ?5, ?6)"
    sql.execute(query, (chat_id, content, announcement, due, reminder_day, invitation_to))


def first(sql: Sql, skipped: Collection[int], *, retried: bool) -> QueuedLetter | None:
    """The letter that is due soonest, among the fresh ones or among those that have failed.

    A chat gets its letters in order, or it could hear of a ban after the ban was lifted.
    An announcement's letters hold up no others, and wait while it is paused.
    """
    row = sql.execute(
        """SELECT letters.* FROM letters
           LEFT JOIN announcements ON announcements.id = letters.announcement_id
           WHERE retried = ? AND state IS NOT 'paused'
               AND letters.id NOT IN (SELECT value FROM json_each(?))
               AND NOT EXISTS (
                   SELECT 1 FROM letters AS older
                   WHERE older.chat_id = letters.chat_id AND older.id < letters.id
                       AND older.announcement_id IS NULL
               )
           ORDER BY due, letters.id LIMIT 1""",
        (retried, json.dumps(list(skipped))),
    ).fetchone()
    return QueuedLetter(*row) if row else None


def postpone(sql: Sql, letter_id: int, due: float) -> None:
    sql.execute("UPDATE letters SET due = ?, retried = 1 WHERE id = ?", (due, letter_id))


def remove(sql: Sql, letter_id: int) -> None:
    sql.execute("DELETE FROM letters WHERE id = ?", (letter_id,))


def cancel(sql: Sql, *, chat_id: int | None = None, announcement: int | None = None) -> None:
    query = "DELETE FROM letters WHERE chat_id = ? OR announcement_id = ?"
    sql.execute(query, (chat_id, announcement))
