"""The order of news about a group's members. A webhook's retries bring it in any order."""

import hashlib
from typing import Literal, NamedTuple, TypeAlias

from storage.database import Sql

# Telegram may tell of one without the other.
Subject: TypeAlias = Literal["presence", "rights"]

# Within one sequence, ids follow the order of events. An id further off is from another.
_NEARBY_IDS = 10**6
_TAGS = 2**28


class Stamp(NamedTuple):
    update_id: int
    # By Telegram's clock; 0 if the update has none.
    date: int

    def follows(self, other: "Stamp") -> bool:
        if 0 < self.date < other.date:
            return False
        return not 0 <= other.update_id - self.update_id < _NEARBY_IDS


def tag_of(user_id: int) -> int:
    """Stands for a person within one group. Dozens of Telegram's ids share each tag.

    It is negative, so it is never taken for an id.
    """
    digest = hashlib.sha256(str(user_id).encode()).digest()
    return -1 - int.from_bytes(digest) % _TAGS


def accept(
    sql: Sql, chat_id: int, user_id: int, subject: Subject, stamp: Stamp, now: float
) -> bool:
    """Notes the news. False if it is a repeat, or if newer news came first."""
    key = (chat_id, tag_of(user_id), subject)
    query = "SELECT update_id, date FROM member_news WHERE chat_id = ? AND tag = ? AND subject = ?"
    latest = sql.execute(query, key).fetchone()
    if latest and not stamp.follows(Stamp(*latest)):
        return False
    sql.execute("REPLACE INTO member_news VALUES (?, ?, ?, ?, ?, ?)", (*key, *stamp, int(now)))
    return True


def prune(sql: Sql, before: int, limit: int) -> None:
    old = "SELECT chat_id, tag, subject FROM member_news WHERE at < ? LIMIT ?"
    keys = sql.execute(old, (before, limit)).fetchall()
    sql.executemany("DELETE FROM member_news WHERE chat_id = ? AND tag = ? AND subject = ?", keys)


def forget_all(sql: Sql) -> None:
    sql.execute("DELETE FROM member_news")
