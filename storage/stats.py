"""Running totals for each player and game, and the hands that a player gets wrong."""

from typing import NamedTuple

from bot.engine.rules import Game, Halves
from storage.database import Sql

_WEAKEST_SPOTS = 100


class GameStats(NamedTuple):
    game: Game
    rounds: int
    wins: int
    losses: int
    blackjacks: int
    bonuses: int
    net: Halves
    best_win: Halves
    streak: int
    best_streak: int
    decisions: int
    mistakes: int
    mistake_hundredths: int


def add_round(
    sql: Sql, player_id: int, game: Game, net: Halves, blackjacks: int, bonuses: int
) -> tuple[int, int]:
    """Gives the rounds played and the run of wins so far. A push does not break a run."""
    ((rounds, streak),) = sql.execute(
        """INSERT INTO stats VALUES
               (?1, ?2, 1, ?3 > 0, ?3 < 0, ?4, ?5, ?3, max(?3, 0), ?3 > 0, ?3 > 0, 0, 0, 0)
           ON CONFLICT DO UPDATE SET
               rounds = rounds + 1,
               wins = wins + (?3 > 0),
               losses = losses + (?3 < 0),
               blackjacks = blackjacks + ?4,
               bonuses = bonuses + ?5,
               net = net + ?3,
               best_win = max(best_win, ?3),
               streak = iif(?3 < 0, 0, streak + (?3 > 0)),
               best_streak = max(best_streak, streak + (?3 > 0))
           RETURNING rounds, streak""",
        (player_id, game, net, blackjacks, bonuses),
    )
    return rounds, streak


def add_review(
    sql: Sql, player_id: int, game: Game, decisions: int, mistakes: int, hundredths: int
) -> None:
    sql.execute(
        "UPDATE stats SET decisions = decisions + ?, mistakes = mistakes + ?,"
        " mistake_cost = mistake_cost + ? WHERE player_id = ? AND game = ?",
        (decisions, mistakes, hundredths, player_id, game),
    )


def of_player(sql: Sql, player_id: int) -> list[GameStats]:
    rows = sql.execute("SELECT * FROM stats WHERE player_id = ? ORDER BY rounds DESC", (player_id,))
    return [GameStats(*row[1:]) for row in rows]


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
    sql.execute("DELETE FROM stats WHERE player_id = ?", (player_id,))
    sql.execute("DELETE FROM weak_spots WHERE player_id = ?", (player_id,))
