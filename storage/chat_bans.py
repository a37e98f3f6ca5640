"""People who may not play in a group, and those whom its admins can choose from.

Someone who has never used the bot is noted under their tag, not their id.
"""

from typing import Literal, TypeAlias

from storage.database import Sql
from storage.member_news import tag_of

Restraint: TypeAlias = Literal["barred", "left", "muted"]

# Rankings ask this as they are read, so a restraint that has ended counts nowhere.
IN_FORCE = "restraints.chat_id = :chat AND (until IS NULL OR until > :now)"
MAY_PLAY = f"NOT EXISTS (SELECT 1 FROM restraints WHERE {IN_FORCE} AND user_id = player_id)"
_ABOUT = "user_id IN (:user, :tag)"
_ENDED_AT_ONCE = 500


def _person(chat_id: int, user_id: int) -> dict[str, int]:
    return {"chat": chat_id, "user": user_id, "tag": tag_of(user_id)}


def on(sql: Sql, chat_id: int, user_id: int, now: float) -> Restraint | None:
    """A bar comes before the others."""
    return min(all_on(sql, chat_id, user_id, now), default=None)


def all_on(sql: Sql, chat_id: int, user_id: int, now: float) -> list[Restraint]:
    query = f"SELECT kind FROM restraints WHERE {IN_FORCE} AND {_ABOUT}"
    return [kind for (kind,) in sql.execute(query, _person(chat_id, user_id) | {"now": now})]


def impose(sql: Sql, chat_id: int, user_id: int, kind: Restraint, until: int | None = None) -> None:
    """`user_id` may be a tag."""
    sql.execute("REPLACE INTO restraints VALUES (?, ?, ?, ?)", (chat_id, user_id, kind, until))


def lift(sql: Sql, chat_id: int, user_id: int, kind: Restraint) -> None:
    query = f"DELETE FROM restraints WHERE chat_id = :chat AND {_ABOUT} AND kind = :kind"
    sql.execute(query, {**_person(chat_id, user_id), "kind": kind})


def end_by(sql: Sql, chat_id: int, user_id: int, until: int) -> None:
    """Whatever Telegram has said of this person holds no longer than this."""
    sql.execute(
        "UPDATE restraints SET until = min(coalesce(until, :until), :until)"
        f" WHERE chat_id = :chat AND {_ABOUT} AND kind != 'barred'",
        _person(chat_id, user_id) | {"until": until},
    )


def first_end(sql: Sql) -> float | None:
    query = "SELECT min(until) FROM restraints WHERE until IS NOT NULL"
    end: float | None = sql.execute(query).fetchone()[0]
    return end


def remove_ended(sql: Sql, now: float) -> list[tuple[int, int]]:
    """Gives the chat and the person of each."""
    query = "SELECT chat_id, user_id, kind FROM restraints WHERE until <= ? LIMIT ?"
    ended = sql.execute(query, (now, _ENDED_AT_ONCE)).fetchall()
    sql.executemany("DELETE FROM restraints WHERE chat_id = ? AND user_id = ? AND kind = ?", ended)
    return [(chat_id, user_id) for chat_id, user_id, _ in ended]


def move_chat(sql: Sql, old_id: int, new_id: int) -> None:
    for table in ("restraints", "visitors", "member_news"):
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
    bars = "restraints WHERE restraints.chat_id = ?1 AND kind = 'barred'"
    if barred:
        name = "SELECT name FROM players WHERE id = user_id"
        query = f"SELECT user_id, coalesce(({name}), '') FROM {bars} ORDER BY user_id"
    else:
        query = f"""SELECT id, name FROM visitors JOIN players ON id = player_id
                    WHERE chat_id = ?1 AND NOT EXISTS (SELECT 1 FROM {bars} AND user_id = id)
                    ORDER BY seen_at DESC, player_id"""
    return dict(sql.execute(f"{query} LIMIT ?2 OFFSET ?3", (chat_id, limit, skip)))
