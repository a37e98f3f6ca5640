"""Tournaments, and who wants to hear of a group's."""

from dataclasses import dataclass, fields
from typing import Literal

from bot.engine.rules import Game
from bot.engine.tournament import MAX_BET
from storage.database import Sql
from storage.tables import Place


@dataclass(slots=True)
class Tournament:
    id: int
    # The unguessable part of its link.
    token: str
    game: Game
    rounds: int
    ends_at: float
    starter: int
    chat_id: int
    topic_id: int
    day: int | None
    # Each state goes through the players in order of id, and `cursor` is the last one done: open
    # invites followers, closing settles entries, and closed tells entrants their places.
    state: Literal["open", "closing", "closed", "over"]
    cursor: int
    # A group's standings. Once it is closed, a revision that is not shown is the podium.
    message_id: int | None
    revision: int
    shown: int
    called_at: float
    # The revision that last asked for a new message.
    repost: int
    # How often an outage has moved its deadline.
    prolonged: int
    # A restore may have undone an earlier close.
    recounted: bool
    max_bet: int
    # Whether its winner got a trophy.
    trophy: bool

    @property
    def place(self) -> Place:
        return Place(self.chat_id, self.topic_id)

    @property
    def decided(self) -> bool:
        return self.state in ("closed", "over")


_MOST_PROLONGATIONS = 3
_OPEN_IN_A_GROUP = "state = 'open' AND chat_id != 0"
_UNDECIDED = "state IN ('open', 'closing')"
_COLUMNS = [field.name for field in fields(Tournament)][1:]
_UPDATE = f"UPDATE tournaments SET {', '.join(f'{name} = ?' for name in _COLUMNS)} WHERE id = ?"


def _where(sql: Sql, condition: str, *values: object) -> list[Tournament]:
    rows = sql.execute(f"SELECT * FROM tournaments WHERE {condition}", values).fetchall()
    return [Tournament(*row) for row in rows]


def create(
    sql: Sql,
    token: str,
    game: Game,
    rounds: int,
    ends_at: float,
    *,
    starter: int = 0,
    place: Place | None = None,
    day: int | None = None,
) -> Tournament:
    chat_id, topic_id = (place.chat_id, place.topic_id) if place else (0, 0)
    (row,) = sql.execute(
        "INSERT INTO tournaments"
        " (token, game, rounds, ends_at, starter, chat_id, topic_id, day, max_bet)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
        (token, game, rounds, ends_at, starter, chat_id, topic_id, day, MAX_BET),
    )
    return Tournament(*row)


def save(sql: Sql, tournament: Tournament) -> None:
    sql.execute(_UPDATE, (*[getattr(tournament, name) for name in _COLUMNS], tournament.id))


def by_id(sql: Sql, tournament_id: int) -> Tournament | None:
    return next(iter(_where(sql, "id = ?", tournament_id)), None)


def by_token(sql: Sql, token: str) -> Tournament | None:
    return next(iter(_where(sql, "token = ?", token)), None)


def of_day(sql: Sql, day: int) -> Tournament | None:
    return next(iter(_where(sql, "day = ?", day)), None)


def unfinished(sql: Sql) -> list[Tournament]:
    return _where(sql, "state IN ('open', 'closing', 'closed') ORDER BY +id")


def running(sql: Sql, chat_id: int) -> Tournament | None:
    """A group's."""
    return next(iter(_where(sql, f"{_UNDECIDED} AND chat_id = ?", chat_id)), None)


def running_for_friends(sql: Sql, starter: int) -> Tournament | None:
    return next(iter(_where(sql, f"{_UNDECIDED} AND chat_id = 0 AND starter = ?", starter)), None)


def of_player(sql: Sql, player_id: int, limit: int) -> list[Tournament]:
    """Those that they entered, the newest first."""
    entered = "SELECT tournament_id FROM entries WHERE player_id = ? AND NOT forgotten"
    return _where(sql, f"id IN ({entered}) ORDER BY id DESC LIMIT ?", player_id, limit)


def note_change(sql: Sql, tournament_id: int) -> None:
    query = f"UPDATE tournaments SET revision = revision + 1 WHERE id = ? AND {_OPEN_IN_A_GROUP}"
    sql.execute(query, (tournament_id,))


def prolong(sql: Sql, until: float) -> None:
    """Only a few times, or a flaky connection would keep a tournament open for ever."""
    sql.execute(
        "UPDATE tournaments SET ends_at = ?1, revision = revision + (chat_id != 0),"
        " prolonged = prolonged + 1"
        " WHERE state = 'open' AND +ends_at < ?1 AND prolonged < ?2",
        (until, _MOST_PROLONGATIONS),
    )


def mark_recounted(sql: Sql, now: float) -> None:
    """Those that may have closed since the copy was made: any but the daily one can end early."""
    may_have_closed = f"{_UNDECIDED} AND (+ends_at <= ? OR day IS NULL)"
    sql.execute(f"UPDATE tournaments SET recounted = 1 WHERE {may_have_closed}", (now,))


def forget_messages(sql: Sql) -> None:
    changes = "message_id = NULL, revision = revision + 1"
    sql.execute(f"UPDATE tournaments SET {changes} WHERE {_OPEN_IN_A_GROUP}")


def move_chat(sql: Sql, old_id: int, new_id: int) -> None:
    sql.execute(
        "UPDATE tournaments SET chat_id = ?, message_id = NULL,"
        " revision = revision + (state = 'open')"
        " WHERE chat_id = ? AND state IN ('open', 'closing', 'closed')",
        (new_id, old_id),
    )
    sql.execute("UPDATE OR REPLACE followers SET chat_id = ? WHERE chat_id = ?", (new_id, old_id))


def set_following(sql: Sql, chat_id: int, player_id: int, *, wanted: bool) -> None:
    follow = "INSERT OR IGNORE INTO followers VALUES (?, ?)"
    unfollow = "DELETE FROM followers WHERE chat_id = ? AND player_id = ?"
    sql.execute(follow if wanted else unfollow, (chat_id, player_id))


def next_follower(sql: Sql, chat_id: int, after: int) -> int | None:
    query = "SELECT min(player_id) FROM followers WHERE chat_id = ? AND player_id > ?"
    found: int | None = sql.execute(query, (chat_id, after)).fetchone()[0]
    return found


def unfollow_all(sql: Sql, player_id: int) -> None:
    sql.execute("DELETE FROM followers WHERE player_id = ?", (player_id,))
