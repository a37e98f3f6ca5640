"""Accuracy and net winnings, for a chat or everyone, and for a week or all time."""

from typing import NamedTuple

from bot.engine.rules import Halves
from storage.database import Sql
from storage.players import Player

EVERYONE = 0
ALL_TIME = 0
# The indexes `scores_by_accuracy` and `scores_unplaced` have this number in their conditions.
DECISIONS_TO_RANK = 50
_WHOLE_SHARE = 10**12
# `unlisted` has a bit for each reason to hide a score. The first is the player's own choice, which
# holds on everyone's board alone.
_WITHDRAWN = 1
FORGOTTEN = 2
BANNED = 4
_WEEKS_KEPT = 3
_PRUNE_LIMIT = 1000
_SUMS = f"""net = net + excluded.net, staked = staked | excluded.staked,
    decisions = decisions + excluded.decisions, correct = correct + excluded.correct,
    share = (correct + excluded.correct) * {_WHOLE_SHARE}
        / max(decisions + excluded.decisions, 1)"""


class Score(NamedTuple):
    # 0 for someone who has none.
    place: int
    player_id: int
    name: str
    net: Halves
    trophies: int = 0
    title: int = 0
    decisions: int = 0
    correct: int = 0


def add(
    sql: Sql,
    player: Player,
    group_id: int | None,
    week: int,
    net: Halves | None,
    decisions: int,
    correct: int,
) -> None:
    """To the week and to all time, on everyone's board and the group's.

    `net` is None if none of the wallet's chips were staked.
    """
    rows = [
        f"(:player, {board}, {period}, {hidden}, :net, :decisions, :correct, :share, :staked)"
        for board, hidden in [(EVERYONE, ":withdrawn | :banned"), (":group", ":banned")]
        for period in (":week", ALL_TIME)
        if group_id or board == EVERYONE
    ]
    sql.execute(
        f"INSERT INTO scores VALUES {', '.join(rows)}"
        f" ON CONFLICT DO UPDATE SET {_SUMS}, unlisted = excluded.unlisted",
        {
            "player": player.id,
            "group": group_id,
            "week": week,
            "withdrawn": _WITHDRAWN if player.unlisted else 0,
            "banned": BANNED if player.banned else 0,
            "net": net or 0,
            "staked": net is not None,
            "decisions": decisions,
            "correct": correct,
            "share": correct * _WHOLE_SHARE // max(decisions, 1),
        },
    )


def add_decisions(
    sql: Sql, player: Player, group_id: int | None, week: int, decisions: int, correct: int
) -> None:
    add(sql, player, group_id, week, None, decisions, correct)


def accuracy_by_week(sql: Sql, player_id: int) -> dict[int, tuple[int, int]]:
    """Decisions and right ones, for all time and then for each week, the newest first."""
    rows = sql.execute(
        "SELECT week, decisions, correct FROM scores WHERE player_id = ? AND chat_id = ?"
        " AND decisions AND NOT unlisted & ? ORDER BY week != 0, week DESC LIMIT ?",
        (player_id, EVERYONE, FORGOTTEN, 1 + _WEEKS_KEPT),
    )
    return {week: (decisions, correct) for week, decisions, correct in rows}


def set_unlisted(sql: Sql, player: Player) -> None:
    _hide(sql, player.id, _WITHDRAWN, EVERYONE, hidden=player.unlisted)


def set_banned(sql: Sql, player: Player) -> None:
    _hide(sql, player.id, BANNED, hidden=player.banned)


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
            ON CONFLICT DO UPDATE SET {_SUMS}""",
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
    _hide(sql, player_id, FORGOTTEN, hidden=True)
