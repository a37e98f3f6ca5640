"""The bot's answers in groups, which are deleted once they have been read."""

from storage.database import Sql


def add(sql: Sql, chat_id: int, message_id: int, due: float) -> None:
    sql.execute("INSERT OR REPLACE INTO litter VALUES (?, ?, ?)", (chat_id, message_id, due))


def due(sql: Sql, now: float, limit: int) -> list[tuple[int, int]]:
    query = "SELECT chat_id, message_id FROM litter WHERE due <= ? LIMIT ?"
    return sql.execute(query, (now, limit)).fetchall()


def first_due(sql: Sql) -> float | None:
    first: float | None = sql.execute("SELECT min(due) FROM litter").fetchone()[0]
    return first


def remove(sql: Sql, messages: list[tuple[int, int]]) -> None:
    sql.executemany("DELETE FROM litter WHERE chat_id = ? AND message_id = ?", messages)


def keep_all(sql: Sql, chat_id: int) -> None:
    sql.execute("DELETE FROM litter WHERE chat_id = ?", (chat_id,))


def forget_all(sql: Sql) -> None:
    sql.execute("DELETE FROM litter")
