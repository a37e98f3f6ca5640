"""How well a player knows each spot, and when a mistake in it is next due for review."""

from collections.abc import Collection
from typing import NamedTuple

from bot.engine.rules import Game
from storage.database import Sql

# How long each right answer puts a due mistake off. After the last, it is learnt.
REVIEW_DAYS = (1, 3, 7, 14, 30)
# Right answers in a row. No more are counted, so most rounds write nothing.
MASTERED = 2

_NEXT_WAIT = " ".join(f"WHEN {step} THEN {days}" for step, days in enumerate(REVIEW_DAYS))


class Mistake(NamedTuple):
    game: Game
    spot: str
    # The code of the situation in which it was made.
    situation: str


def note_right(sql: Sql, player_id: int, game: Game, spots: Collection[str], today: int) -> None:
    """One statement, however many different spots a round had."""
    rows = ", ".join(f"(?1, ?2, ?{number}, 1)" for number in range(4, 4 + len(spots)))
    sql.execute(
        f"""INSERT INTO spots (player_id, game, spot, right_run) VALUES {rows}
            ON CONFLICT DO UPDATE SET
                right_run = min(right_run + 1, {MASTERED}),
                step = CASE WHEN due_day <= ?3 THEN step + 1 ELSE step END,
                due_day = CASE WHEN due_day <= ?3 THEN ?3 + CASE step {_NEXT_WAIT} END
                          ELSE due_day END
            WHERE right_run < {MASTERED} OR due_day <= ?3""",
        (player_id, game, today, *spots),
    )


def note_mistake(sql: Sql, player_id: int, mistake: Mistake, today: int, cost: float) -> None:
    sql.execute(
        """INSERT INTO spots (player_id, game, spot, missed, due_day, cost)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6)
           ON CONFLICT DO UPDATE
           SET missed = ?4, due_day = ?5, step = 0, right_run = 0, cost = cost + ?6""",
        (player_id, *mistake, today, cost),
    )


def add_cost(sql: Sql, player_id: int, game: Game, spot: str, cost: float) -> None:
    query = "UPDATE spots SET cost = cost + ? WHERE player_id = ? AND game = ? AND spot = ?"
    sql.execute(query, (cost, player_id, game, spot))


def count_due(sql: Sql, player_id: int, today: int) -> int:
    query = "SELECT count(*) FROM spots WHERE player_id = ? AND due_day <= ?"
    return int(sql.execute(query, (player_id, today)).fetchone()[0])


def due(sql: Sql, player_id: int, today: int, limit: int) -> list[str]:
    """The codes of the situations that have waited longest."""
    query = """SELECT missed FROM spots WHERE player_id = ? AND due_day <= ?
               ORDER BY due_day, cost DESC LIMIT ?"""
    return [code for (code,) in sql.execute(query, (player_id, today, limit))]


def unlearnt(sql: Sql, player_id: int, game: Game) -> list[str]:
    """The codes of the mistakes that are still to be reviewed, the soonest first."""
    query = """SELECT missed FROM spots WHERE player_id = ? AND game = ? AND due_day IS NOT NULL
               ORDER BY due_day, cost DESC"""
    return [code for (code,) in sql.execute(query, (player_id, game))]


def costs(sql: Sql, player_id: int) -> list[tuple[Game, str, float]]:
    """What each spot that is not yet learnt has cost at tables."""
    query = """SELECT game, spot, cost FROM spots
               WHERE player_id = ? AND cost > 0 AND due_day IS NOT NULL"""
    return sql.execute(query, (player_id,)).fetchall()


def right_runs(sql: Sql, player_id: int, game: Game) -> dict[str, int]:
    query = "SELECT spot, right_run FROM spots WHERE player_id = ? AND game = ?"
    return dict(sql.execute(query, (player_id, game)))


def forget(sql: Sql, player_id: int) -> None:
    sql.execute("DELETE FROM spots WHERE player_id = ?", (player_id,))
