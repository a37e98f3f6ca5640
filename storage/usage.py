"""How much the bot is used, day by day."""

from typing import Literal, NamedTuple

from storage.database import Sql


class Usage(NamedTuple):
    players: int = 0
    newcomers: int = 0
    rounds: int = 0
    groups: int = 0


def count(sql: Sql, day: int, what: Literal["players", "newcomers", "rounds", "groups"]) -> None:
    first = f"INSERT INTO activity (day, {what}) VALUES (?, 1)"
    sql.execute(f"{first} ON CONFLICT DO UPDATE SET {what} = {what} + 1", (day,))


def count_group(sql: Sql, day: int, chat_id: int) -> None:
    query = "INSERT INTO group_activity VALUES (?1, ?2) ON CONFLICT DO UPDATE SET day = ?2"
    if sql.execute(f"{query} WHERE day != ?2", (chat_id, day)).rowcount:
        count(sql, day, "groups")


def by_day(sql: Sql, days: range) -> list[Usage]:
    rows = sql.execute("SELECT * FROM activity WHERE day BETWEEN ? AND ?", (days[0], days[-1]))
    found = {day: Usage(*counts) for day, *counts in rows}
    return [found.get(day, Usage()) for day in days]


def since(sql: Sql, day: int) -> Usage:
    """A player or a group counts once, on however many of the days they came."""
    query = """SELECT (SELECT count(*) FROM players WHERE active_day >= ?1),
                      coalesce(sum(newcomers), 0), coalesce(sum(rounds), 0),
                      (SELECT count(*) FROM group_activity WHERE day >= ?1)
               FROM activity WHERE day >= ?1"""
    return Usage(*sql.execute(query, (day,)).fetchone())
