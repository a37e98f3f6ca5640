"""The hands that a player gets wrong."""

from bot.engine.rules import Game
from storage.database import Sql

_WEAKEST_SPOTS = 100


def weigh_spot(sql: Sql, player_id: int, game: Game, spot: str, change: int, cost: float) -> None:
    key = (player_id, game, spot)
    sql.execute(
        "INSERT INTO weak_spots VALUES (?, ?, ?, ?4, ?5)"
        " ON CONFLICT DO UPDATE SET weight = weight + ?4, cost = cost + ?5",
        (*key, change, cost),
    )
    worn_off = "player_id = ? AND game = ? AND spot = ? AND weight <= 0"
    sql.execute(f"DELETE FROM weak_spots WHERE {worn_off}", key)


def weak_spots(sql: Sql, player_id: int, game: Game) -> dict[str, int]:
    query = "SELECT spot, weight FROM weak_spots WHERE player_id = ? AND game = ?"
    rows = sql.execute(f"{query} ORDER BY weight DESC LIMIT ?", (player_id, game, _WEAKEST_SPOTS))
    return dict(rows.fetchall())


def spot_costs(sql: Sql, player_id: int) -> list[tuple[Game, str, float]]:
    query = "SELECT game, spot, cost FROM weak_spots WHERE player_id = ?"
    return sql.execute(query, (player_id,)).fetchall()


def forget(sql: Sql, player_id: int) -> None:
    sql.execute("DELETE FROM weak_spots WHERE player_id = ?", (player_id,))
