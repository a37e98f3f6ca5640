"""People who may not play in a group."""

from typing import Literal, TypeAlias

from storage.database import Sql

Restraint: TypeAlias = Literal["barred", "left", "muted"]


def on(sql: Sql, chat_id: int, user_id: int, now: float) -> Restraint | None:
    row = sql.execute(
        "SELECT kind FROM restraints WHERE chat_id = ? AND user_id = ?"
        " AND (until IS NULL OR until > ?)",
        (chat_id, user_id, now),
    ).fetchone()
    return row[0] if row else None


def impose(sql: Sql, chat_id: int, user_id: int, kind: Restraint, until: int | None = None) -> None:
    sql.execute(
        "INSERT OR REPLACE INTO restraints VALUES (?, ?, ?, ?)", (chat_id, user_id, kind, until)
    )


def lift(sql: Sql, chat_id: int, user_id: int, kind: Restraint) -> None:
    sql.execute(
        "DELETE FROM restraints WHERE chat_id = ? AND user_id = ? AND kind = ?",
        (chat_id, user_id, kind),
    )


def move_chat(sql: Sql, old_id: int, new_id: int) -> None:
    sql.execute("UPDATE OR REPLACE restraints SET chat_id = ? WHERE chat_id = ?", (new_id, old_id))
