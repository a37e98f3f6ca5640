"""Tables' messages that should be pinned, and those that still have to be unpinned."""

from typing import NamedTuple

from storage.database import Sql
from storage.tables import Place


class Pin(NamedTuple):
    chat_id: int
    message_id: int
    topic_id: int
    # False once its table has left the message, or no longer stays in one.
    wanted: bool
    # When to call Telegram; None once the call has been taken or refused.
    due: float | None
    refused_at: float | None


_THIS_ONE = "chat_id = ? AND message_id = ? AND wanted = ?"


def want(sql: Sql, place: Place, message_id: int, now: float) -> None:
    """It takes over any refusal in the chat, so that the admins are told only once."""
    refused_at = "SELECT max(refused_at) FROM pins WHERE chat_id = ?1 AND wanted"
    query = f"INSERT OR IGNORE INTO pins VALUES (?1, ?2, ?3, 1, ?4, ({refused_at}))"
    sql.execute(query, (place.chat_id, message_id, place.topic_id, now))


def release_others(sql: Sql, place: Place, message_id: int, now: float) -> None:
    sql.execute(
        "UPDATE pins SET wanted = 0, due = ?"
        " WHERE chat_id = ? AND topic_id = ? AND message_id != ? AND wanted",
        (now, place.chat_id, place.topic_id, message_id),
    )


def retry_refused(sql: Sql, chat_id: int, now: float, *, before: float) -> None:
    query = "UPDATE pins SET due = ? WHERE chat_id = ? AND refused_at <= ? AND +due IS NULL"
    sql.execute(query, (now, chat_id, before))


def any_refused(sql: Sql, chat_id: int) -> bool:
    query = "SELECT 1 FROM pins WHERE chat_id = ? AND wanted AND refused_at > 0"
    return bool(sql.execute(query, (chat_id,)).fetchone())


def waiting(sql: Sql, limit: int) -> list[Pin]:
    """Those that are due soonest."""
    query = "SELECT * FROM pins WHERE due IS NOT NULL ORDER BY due LIMIT ?"
    return [Pin(*row) for row in sql.execute(query, (limit,))]


def update(sql: Sql, pin: Pin, *, due: float | None, refused_at: float | None) -> None:
    """Does nothing if the message stopped being wanted while the call was on its way."""
    query = f"UPDATE pins SET due = ?, refused_at = ? WHERE {_THIS_ONE}"
    sql.execute(query, (due, refused_at, pin.chat_id, pin.message_id, pin.wanted))


def remove(sql: Sql, pin: Pin) -> None:
    query = "DELETE FROM pins WHERE chat_id = ? AND message_id = ?"
    sql.execute(query, (pin.chat_id, pin.message_id))
