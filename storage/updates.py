"""Which updates were processed. Ids restart at random, so a highest id would not do."""

from storage.database import Sql

# Telegram repeats an update for a day at most.
KEEP_SECONDS = 2 * 24 * 60 * 60
_PRUNE_LIMIT = 50_000


def claim(sql: Sql, update_id: int, now: float) -> bool:
    """False if this update was seen before."""
    cursor = sql.execute("INSERT OR IGNORE INTO updates VALUES (?, ?)", (update_id, int(now)))
    return cursor.rowcount == 1


def prune(sql: Sql, now: float) -> None:
    sql.execute(
        "DELETE FROM updates WHERE id IN (SELECT id FROM updates WHERE at < ? LIMIT ?)",
        (int(now) - KEEP_SECONDS, _PRUNE_LIMIT),
    )
