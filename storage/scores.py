"""Net winnings at the table, ranked for a chat or everyone, for a week or all time."""

from typing import NamedTuple

from bot.engine.rules import Halves
from storage.database import Sql
from storage.players import Player

EVERYONE = 0
ALL_TIME = 0
# `unlisted` has a bit for each reason to hide a score. The first is the player's own choice on
# everyone's board, and their having left on a group's.
_WITHDRAWN, _FORGOTTEN, _BANNED = 1, 2, 4
_WEEKS_KEPT = 3
_PRUNE_LIMIT = 1000


class Score(NamedTuple):
    place: int
    player_id: int
    name: str
    net: Halves
    trophies: int = 0


def add(sql: Sql, player: Player, group_id: int | None, week: int, net: Halves) -> None:
    boards = [(EVERYONE, player.unlisted)] + ([(group_id, False)] if group_id else [])
    for chat_id, withdrawn in boards:
        unlisted = withdrawn * _WITHDRAWN | player.banned * _BANNED
        sql.execute(
            "INSERT INTO scores VALUES (?1, ?2, ?3, ?5, ?6), (?1, ?2, ?4, ?5, ?6)"
            " ON CONFLICT DO UPDATE SET net = net + ?6, unlisted = ?5",
            (player.id, chat_id, week, ALL_TIME, unlisted, net),
        )


def leaders(sql: Sql, chat_id: int, week: int, limit: int) -> list[Score]:
    rows = sql.execute(
        "SELECT id, name, net, trophies FROM scores JOIN players ON id = player_id"
        " WHERE week = ? AND chat_id = ? AND scores.unlisted = 0 ORDER BY net DESC LIMIT ?",
        (week, chat_id, limit),
    ).fetchall()
    return _placed(rows)


def richest(sql: Sql, player: Player, chat_id: int, limit: int) -> tuple[list[Score], Score]:
    """By wallet, among those on the all-time list; and this player's place. It reads them all."""
    listed = (
        "FROM players WHERE id IN"
        " (SELECT player_id FROM scores WHERE week = 0 AND chat_id = ? AND unlisted = 0)"
    )
    rows = sql.execute(
        f"SELECT id, name, balance + escrow AS worth, trophies {listed}"
        " ORDER BY worth DESC LIMIT ?",
        (chat_id, limit),
    ).fetchall()
    query = f"SELECT count(*) {listed} AND balance + escrow > ?"
    (richer,) = sql.execute(query, (chat_id, player.worth)).fetchone()
    return _placed(rows), Score(richer + 1, player.id, player.name, player.worth)


def _placed(rows: list[tuple[int, str, Halves, int]]) -> list[Score]:
    amounts = [row[2] for row in rows]
    return [Score(amounts.index(row[2]) + 1, *row) for row in rows]


def score_of(sql: Sql, player: Player, chat_id: int, week: int) -> Score | None:
    row = sql.execute(
        """SELECT net, (SELECT count(*) FROM scores
                        WHERE week = ?3 AND chat_id = ?2 AND unlisted = 0 AND net > own.net)
           FROM scores AS own WHERE player_id = ?1 AND chat_id = ?2 AND week = ?3
               AND NOT unlisted & ?4""",
        (player.id, chat_id, week, _FORGOTTEN | _BANNED),
    ).fetchone()
    return Score(row[1] + 1, player.id, player.name, row[0]) if row else None


def set_unlisted(sql: Sql, player: Player) -> None:
    _hide(sql, player.id, _WITHDRAWN, player.unlisted, EVERYONE)


def set_away(sql: Sql, player_id: int, chat_id: int, away: bool) -> None:
    """Someone who left a group is hidden from its ranking until they return."""
    _hide(sql, player_id, _WITHDRAWN, away, chat_id)


def set_banned(sql: Sql, player: Player) -> None:
    _hide(sql, player.id, _BANNED, player.banned)


def _hide(sql: Sql, player_id: int, reason: int, hidden: bool, chat_id: int | None = None) -> None:
    sql.execute(
        "UPDATE scores SET unlisted = unlisted & ~?2 | ?2 * ?3"
        " WHERE player_id = ?1 AND chat_id = coalesce(?4, chat_id)",
        (player_id, reason, hidden, chat_id),
    )


def move_chat(sql: Sql, old_id: int, new_id: int, week: int) -> None:
    chosen = "FROM scores WHERE week IN (?1, ?2) AND chat_id = ?3"
    sql.execute(
        f"INSERT INTO scores SELECT player_id, ?4, week, unlisted, net {chosen}"
        " ON CONFLICT DO UPDATE SET net = net + excluded.net",
        (ALL_TIME, week, old_id, new_id),
    )
    sql.execute(f"DELETE {chosen}", (ALL_TIME, week, old_id))


def prune(sql: Sql, week: int) -> None:
    """Keeps the newest weeks that had any play, so that a clock set ahead deletes nothing."""
    for _ in range(_WEEKS_KEPT):
        query = "SELECT coalesce(max(week), 0) FROM scores WHERE week <= ?"
        week = sql.execute(query, (week,)).fetchone()[0] - 1
    sql.execute(
        "DELETE FROM scores WHERE (player_id, chat_id, week) IN"
        " (SELECT player_id, chat_id, week FROM scores WHERE week > ? AND week <= ? LIMIT ?)",
        (ALL_TIME, week, _PRUNE_LIMIT),
    )


def forget(sql: Sql, player_id: int) -> None:
    """Hidden until the player's next round there, or forgetting would wipe out their losses."""
    _hide(sql, player_id, _FORGOTTEN, True)
