"""Rows that cannot be read are moved out of everyone's way, and kept."""

from collections.abc import Iterator
from contextlib import contextmanager

from storage.database import Sql
from storage.errors import UnreadableRowError

_CONTENT = {"tables": "state", "rounds": "record", "chats": "settings"}


@contextmanager
def reading(source: str, row_id: int) -> Iterator[None]:
    """Fetch all rows first: the error would keep an open cursor, and its old view, alive."""
    try:
        yield
    except (ValueError, LookupError) as error:
        raise UnreadableRowError(source, row_id) from error


def set_aside(sql: Sql, source: str, row_id: int, now: float) -> bool:
    """False if that was already done."""
    sql.execute(
        f"INSERT INTO set_aside SELECT ?, id, ?, {_CONTENT[source]} FROM {source} WHERE id = ?",
        (source, int(now), row_id),
    )
    return sql.execute(f"DELETE FROM {source} WHERE id = ?", (row_id,)).rowcount == 1
