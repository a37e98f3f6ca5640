"""Accuracy and net winnings, ranked for a chat or everyone, for a week or all time."""

from typing import Any, NamedTuple

from bot.engine.rules import Halves
from storage.database import Sql
from storage.players import Player

EVERYONE = 0
ALL_TIME = 0
# The index `scores_by_accuracy` has the same number in its condition.
DECISIONS_TO_RANK = 50
_WHOLE_SHARE = 10**12
# `unlisted` has a bit for each reason to hide a score. The first is the player's own choice on
# everyone's board, and on a group's, that they may not play there.
_WITHDRAWN = 1
_FORGOTTEN = 2
_BANNED = 4
_WEEKS_KEPT = 3
_PRUNE_LIMIT = 1000


class Score(NamedTuple):
    place: int
    player_id: int
    name: str
    net: Halves
    trophies: int = 0
    title: int = 0
    decisions: int = 0
    correct: int = 0


# What each kind of ranking orders by, and who is in it.
_BY_NET = ("net", "staked = 1")
_BY_ACCURACY = ("share, decisions", f"decisions >= {DECISIONS_TO_RANK}")
_BOARD = "week = :week AND chat_id = :chat AND scores.unlisted = 0"
_SCORES = (
    "id, name, net, trophies, title, decisions, correct FROM scores JOIN players ON id = player_id"
)


def add(sql: Sql, player: Player, group_id: int | None, week: int, net: Halves) -> None:
    _add(sql, player, group_id, week, (net, 1, 0, 0), "net = net + ?6, staked = 1, unlisted = ?5")


def add_decisions(
    sql: Sql, player: Player, group_id: int | None, week: int, decisions: int, correct: int
) -> None:
    changes = f"""decisions = decisions + ?8, correct = correct + ?9,
        share = (correct + ?9) * {_WHOLE_SHARE} / (decisions + ?8),
        unlisted = unlisted & ~{_FORGOTTEN}"""
    _add(sql, player, group_id, week, (0, 0, decisions, correct), changes)


def _add(
    sql: Sql, player: Player, group_id: int | None, week: int, new: tuple[int, ...], changes: str
) -> None:
    """To the week and to all time, on everyone's board and the group's.

    `new` is the net, whether it was staked, the decisions and the right ones: ?6 to ?9 in the SQL.
    """
    boards = [(EVERYONE, player.unlisted)] + ([(group_id, False)] if group_id else [])
    values = f"?5, ?6, ?8, ?9, ?9 * {_WHOLE_SHARE} / max(?8, 1), ?7"
    for chat_id, withdrawn in boards:
        unlisted = withdrawn * _WITHDRAWN | player.banned * _BANNED
        sql.execute(
            f"INSERT INTO scores VALUES (?1, ?2, ?3, {values}), (?1, ?2, ?4, {values})"
            f" ON CONFLICT DO UPDATE SET {changes}",
            (player.id, chat_id, week, ALL_TIME, unlisted, *new),
        )


def leaders(
    sql: Sql, chat_id: int, week: int, limit: int, *, accuracy: bool = False
) -> list[Score]:
    key, ranked = _BY_ACCURACY if accuracy else _BY_NET
    rows = sql.execute(
        f"SELECT json_array({key}), {_SCORES} WHERE {_BOARD} AND {ranked}"
        f" ORDER BY {key.replace(',', ' DESC,')} DESC LIMIT :limit",
        {"week": week, "chat": chat_id, "limit": limit},
    )
    return _placed(rows.fetchall())


def score_of(sql: Sql, player: Player, chat_id: int, week: int, *, accuracy: bool) -> Score | None:
    """Its place is 0 if the player is not listed."""
    key, ranked = _BY_ACCURACY if accuracy else _BY_NET
    own = "week = :week AND chat_id = :chat AND player_id = :player"
    row = sql.execute(
        f"""SELECT iif({_BOARD} AND {ranked}, 1 + (
                SELECT count(*) FROM scores WHERE {_BOARD} AND {ranked}
                AND ({key}) > (SELECT {key} FROM scores WHERE {own})
            ), 0), {_SCORES} WHERE {own} AND NOT scores.unlisted & {_FORGOTTEN | _BANNED}""",
        {"week": week, "chat": chat_id, "player": player.id},
    ).fetchone()
    return Score(*row) if row else None


def accuracy_by_week(sql: Sql, player_id: int) -> dict[int, tuple[int, int]]:
    """Decisions and right ones, for all time and then for each week, the newest first."""
    rows = sql.execute(
        "SELECT week, decisions, correct FROM scores WHERE player_id = ? AND chat_id = ?"
        " AND decisions AND NOT unlisted & ? ORDER BY week != 0, week DESC LIMIT ?",
        (player_id, EVERYONE, _FORGOTTEN, 1 + _WEEKS_KEPT),
    )
    return {week: (decisions, correct) for week, decisions, correct in rows}


def richest(
    sql: Sql, player: Player, chat_id: int, limit: int, seen_since: int = 0
) -> tuple[list[Score], Score]:
    """By wallet; and this player's place, 0 if they are not listed."""
    here = "id IN (SELECT player_id FROM scores WHERE week = 0 AND chat_id = ?1 AND unlisted = 0)"
    # The index `players_by_worth` has the same condition.
    anywhere = "?1 = 0 AND last_game IS NOT NULL AND NOT (banned OR unlisted)"
    listed = f"FROM players WHERE active_day >= ?2 AND {here if chat_id else anywhere}"
    rows = sql.execute(
        f"SELECT balance + escrow AS worth, id, name, balance + escrow, trophies, title {listed}"
        " ORDER BY worth DESC LIMIT ?3",
        (chat_id, seen_since, limit),
    ).fetchall()
    (place,) = sql.execute(
        f"SELECT (1 + (SELECT count(*) {listed} AND balance + escrow > ?3))"
        f" * EXISTS (SELECT 1 {listed} AND id = ?4)",
        (chat_id, seen_since, player.worth, player.id),
    ).fetchone()
    return _placed(rows), Score(place, player.id, player.name, player.worth)


def _placed(rows: list[Any]) -> list[Score]:
    """Each row begins with what it is ranked by. Equals share a place."""
    keys = [row[0] for row in rows]
    return [Score(keys.index(key) + 1, *rest) for key, *rest in rows]


def set_unlisted(sql: Sql, player: Player) -> None:
    _hide(sql, player.id, _WITHDRAWN, EVERYONE, hidden=player.unlisted)


def set_away(sql: Sql, player_id: int, chat_id: int, *, away: bool) -> None:
    """Someone who may not play in a group is hidden from its ranking until they may."""
    _hide(sql, player_id, _WITHDRAWN, chat_id, hidden=away)


def set_banned(sql: Sql, player: Player) -> None:
    _hide(sql, player.id, _BANNED, hidden=player.banned)


def _hide(
    sql: Sql, player_id: int, reason: int, chat_id: int | None = None, *, hidden: bool
) -> None:
    query = """UPDATE scores SET unlisted = unlisted & ~?2 | ?2 * ?3
               WHERE player_id = ?1 AND chat_id = coalesce(?4, chat_id)"""
    sql.execute(query, (player_id, reason, hidden, chat_id))


def move_chat(sql: Sql, old_id: int, new_id: int, week: int) -> None:
    chosen = "FROM scores WHERE week IN (?1, ?2, ?2 - 7) AND chat_id = ?3"
    sql.execute(
        f"""INSERT INTO scores
            SELECT player_id, ?4, week, unlisted, net, decisions, correct, share, staked {chosen}
            ON CONFLICT DO UPDATE SET net = net + excluded.net, staked = staked | excluded.staked,
                decisions = decisions + excluded.decisions, correct = correct + excluded.correct,
                share = (correct + excluded.correct) * {_WHOLE_SHARE}
                    / max(decisions + excluded.decisions, 1)""",
        (ALL_TIME, week, old_id, new_id),
    )
    sql.execute(f"DELETE {chosen}", (ALL_TIME, week, old_id))


def prune(sql: Sql, week: int) -> None:
    """Keeps the newest weeks that had any play, so that a clock set ahead deletes nothing."""
    for _ in range(_WEEKS_KEPT):
        query = "SELECT coalesce(max(week), 0) FROM scores WHERE week <= ?"
        week = sql.execute(query, (week,)).fetchone()[0] - 1
    old = "SELECT player_id, chat_id, week FROM scores WHERE week > ? AND week <= ? LIMIT ?"
    query = f"DELETE FROM scores WHERE (player_id, chat_id, week) IN ({old})"
    sql.execute(query, (ALL_TIME, week, _PRUNE_LIMIT))


def forget(sql: Sql, player_id: int) -> None:
    """Hidden until the player's next round there, or forgetting would wipe out their losses."""
    _hide(sql, player_id, _FORGOTTEN, hidden=True)
