"""The lessons that each player has had or skipped."""

from bot.engine.rules import Game
from storage.database import Sql


def done(sql: Sql, player_id: int, game: Game) -> dict[str, bool]:
    """Each lesson's name, with whether it was only skipped."""
    query = "SELECT lesson, skipped FROM lessons_done WHERE player_id = ? AND game = ?"
    return {lesson: bool(skipped) for lesson, skipped in sql.execute(query, (player_id, game))}


def note_done(
    sql: Sql, player_id: int, game: Game, lesson: str, *, skipped: bool, ends_course: bool
) -> None:
    query = "REPLACE INTO lessons_done VALUES (?, ?, ?, ?, ?)"
    sql.execute(query, (player_id, game, lesson, skipped, ends_course))


def forget(sql: Sql, player_id: int) -> None:
    sql.execute("DELETE FROM lessons_done WHERE player_id = ?", (player_id,))
