"""How much the bot is used. Nothing here is written more than once a day for a player or group."""

from typing import Literal, NamedTuple

from storage import history
from storage.database import Sql
from storage.practice_usage import GRADUATES

_WEEK = 7
_SAMPLE = 5000


class Usage(NamedTuple):
    players: int
    newcomers: int
    rounds: int
    groups: int


class Share(NamedTuple):
    part: int
    whole: int


class Accuracy(NamedTuple):
    players: int
    right_decisions: Share


def note_newcomer(sql: Sql, player_id: int, today: int) -> None:
    _count(sql, today, "newcomers")
    sql.execute("UPDATE players SET first_day = ? WHERE id = ?", (today, player_id))


def note_player(sql: Sql, player_id: int, last_day: int, today: int) -> None:
    """A player's first visit today. If `last_day` was their first, a newcomer has come back."""
    _count(sql, today, "players")
    days_away = today - last_day
    if 0 < days_away <= _WEEK:
        sql.execute(
            """UPDATE activity
               SET back_in_a_week = back_in_a_week + 1, back_next_day = back_next_day + ?
               WHERE day = ? AND day = (SELECT first_day FROM players WHERE id = ?)""",
            (days_away == 1, last_day, player_id),
        )


def count_group(sql: Sql, day: int, chat_id: int) -> None:
    query = "INSERT INTO group_activity VALUES (?1, ?2) ON CONFLICT DO UPDATE SET day = ?2"
    if sql.execute(f"{query} WHERE day != ?2", (chat_id, day)).rowcount:
        _count(sql, day, "groups")


def _count(sql: Sql, day: int, what: Literal["players", "newcomers", "groups"]) -> None:
    sql.execute(
        f"""INSERT INTO activity (day, rounds_before, back_next_day, back_in_a_week, {what})
            VALUES (?, ?, 0, 0, 1) ON CONFLICT DO UPDATE SET {what} = {what} + 1""",
        (day, history.count_rounds(sql)),
    )


def by_day(sql: Sql, days: range) -> list[Usage]:
    """A day's rounds are those from its first visit to the next day's."""
    rows = sql.execute(
        """SELECT day, players, newcomers,
               lead(rounds_before, 1, ?) OVER (ORDER BY day) - rounds_before, groups
           FROM activity WHERE day BETWEEN ? AND ?""",
        (history.count_rounds(sql), days[0], days[-1]),
    )
    found = {day: Usage(*counts) for day, *counts in rows}
    return [found.get(day, Usage(0, 0, 0, 0)) for day in days]


def over(sql: Sql, days: range) -> Usage:
    """For days that end today. A player or a group counts once, however often they came."""
    daily = by_day(sql, days)
    return Usage(
        players=_number(sql, "SELECT count(*) FROM players WHERE active_day >= ?", days[0]),
        newcomers=sum(day.newcomers for day in daily),
        rounds=sum(day.rounds for day in daily),
        groups=_number(sql, "SELECT count(*) FROM group_activity WHERE day >= ?", days[0]),
    )


def back_next_day(sql: Sql, days: range) -> Share:
    """Of the newcomers of these days whose next day has come."""
    return _came_back(sql, "back_next_day", days[0], days[-1] - 1)


def back_in_a_week(sql: Sql, days: range) -> Share:
    """Of the newcomers of these days who have had a week to come back."""
    return _came_back(sql, "back_in_a_week", days[0], days[-1] - _WEEK)


def _came_back(sql: Sql, column: str, first_day: int, last_day: int) -> Share:
    row = sql.execute(
        f"""SELECT coalesce(sum({column}), 0), coalesce(sum(newcomers), 0) FROM activity
            WHERE day BETWEEN ? AND ? AND {column} IS NOT NULL""",
        (first_day, last_day),
    ).fetchone()
    return Share(*row)


def people_in_tournaments(sql: Sql, since: float) -> int:
    query = """SELECT count(DISTINCT player_id) FROM entries
               WHERE tournament_id IN (SELECT id FROM tournaments WHERE ends_at >= ?)"""
    return _number(sql, query, since)


def people_in_groups(sql: Sql, since: float) -> int:
    query = """SELECT count(DISTINCT player_id) FROM visitors INDEXED BY visitors_by_time
               WHERE seen_at >= ?"""
    return _number(sql, query, since)


def accuracy(sql: Sql, first_day: int, *, after_a_course: bool) -> Accuracy:
    """Of each one's latest decisions. A sample of the players seen last keeps it quick."""
    players, right, decisions = sql.execute(
        f"""SELECT count(*), total(length(replace(recent_moves, '0', ''))),
                total(length(recent_moves))
            FROM (
                SELECT id, recent_moves FROM players WHERE active_day >= ?
                ORDER BY active_day DESC LIMIT ?
            ) WHERE recent_moves != '' AND EXISTS ({GRADUATES} AND player_id = id) = ?""",
        (first_day, _SAMPLE, after_a_course),
    ).fetchone()
    return Accuracy(players, Share(int(right), int(decisions)))


def _number(sql: Sql, query: str, value: float) -> int:
    return int(sql.execute(query, (value,)).fetchone()[0])
