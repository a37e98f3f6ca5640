"""Attempts at the day's puzzle. Marks are a 1 for each right answer and a 0 for each wrong one."""

from typing import NamedTuple

from storage.database import Sql


class PuzzleRecord(NamedTuple):
    # Days in a row, up to today or yesterday.
    streak: int
    perfect: int


def marks(sql: Sql, player_id: int, day: int) -> str:
    query = "SELECT marks FROM puzzles WHERE player_id = ? AND day = ?"
    row = sql.execute(query, (player_id, day)).fetchone()
    return str(row[0]) if row else ""


def save(sql: Sql, player_id: int, day: int, given: str, *, finished: bool) -> None:
    score = given.count("1") if finished else None
    streak = record_of(sql, player_id, day).streak + 1 if finished else None
    query = "REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?)"
    sql.execute(query, (player_id, day, given, score, streak))


def record_of(sql: Sql, player_id: int, today: int) -> PuzzleRecord:
    query = """SELECT coalesce(max(streak) FILTER (WHERE day >= ? - 1), 0),
                      count(*) FILTER (WHERE score = length(marks) AND streak)
               FROM puzzles WHERE player_id = ?"""
    return PuzzleRecord(*sql.execute(query, (today, player_id)).fetchone())


def others(sql: Sql, player_id: int, day: int) -> tuple[int, int]:
    """How many others have finished it, and their right answers in all."""
    theirs = "FROM puzzles WHERE day = ? AND score IS NOT NULL AND player_id != ?"
    row = sql.execute(f"SELECT count(*), total(score) {theirs}", (day, player_id)).fetchone()
    return row[0], int(row[1])


def forget(sql: Sql, player_id: int, today: int) -> None:
    """Today's marks stay, or forgetting would give a second attempt."""
    sql.execute("DELETE FROM puzzles WHERE player_id = ? AND day != ?", (player_id, today))
    sql.execute("UPDATE puzzles SET streak = 0 WHERE player_id = ?", (player_id,))
