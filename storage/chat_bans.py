"""People who may not play in a group, and those whom its admins can choose from."""

from typing import Literal, TypeAlias

from storage.database import Sql

Restraint: TypeAlias = Literal["barred", "left", "muted"]


def on(sql: Sql, chat_id: int, user_id: int, now: float) -> Restraint | None:
    in_force = "chat_id = ? AND user_id = ? AND (until IS NULL OR until > ?)"
    rows = sql.execute(f"SELECT kind FROM restraints WHERE {in_force}", (chat_id, user_id, now))
    return next((kind for (kind,) in rows.fetchall()), None)


def impose(sql: Sql, chat_id: int, user_id: int, kind: Restraint, until: int | None = None) -> None:
    sql.execute("REPLACE INTO restraints VALUES (?, ?, ?, ?)", (chat_id, user_id, kind, until))


def lift(sql: Sql, chat_id: int, user_id: int, kind: Restraint) -> None:
    query = "DELETE FROM restraints WHERE chat_id = ? AND user_id = ? AND kind = ?"
    sql.execute(query, (chat_id, user_id, kind))


def move_chat(sql: Sql, old_id: int, new_id: int) -> None:
    for table in ("restraints", "visitors"):
        query = f"UPDATE OR REPLACE {table} SET chat_id = ? WHERE chat_id = ?"
        sql.execute(query, (new_id, old_id))


def note_visit(sql: Sql, chat_id: int, player_id: int, now: float) -> None:
    """To the minute, so that most presses write nothing."""
    sql.execute(
        "INSERT INTO visitors VALUES (?, ?, ?3)"
        " ON CONFLICT DO UPDATE SET seen_at = ?3 WHERE seen_at < ?3 - 60",
        (chat_id, player_id, int(now)),
    )


def forget_visits(sql: Sql, player_id: int) -> None:
    sql.execute("DELETE FROM visitors WHERE player_id = ?", (player_id,))


def visitors(sql: Sql, chat_id: int, skip: int, limit: int, *, barred: bool) -> dict[int, str]:
    """Names by id: of those who are barred, or else of the others, the latest first."""
    bars = "SELECT user_id id, 0 seen_at FROM restraints WHERE chat_id = ?1 AND kind = 'barred'"
    seen = "SELECT player_id id, seen_at FROM visitors WHERE chat_id = ?1"
    others = f"{seen} AND player_id NOT IN (SELECT id FROM ({bars}))"
    rows = sql.execute(
        f"SELECT id, coalesce(name, '') FROM ({bars if barred else others})"
        " LEFT JOIN players USING (id) ORDER BY seen_at DESC, id LIMIT ?2 OFFSET ?3",
        (chat_id, limit, skip),
    )
    return dict(rows)
