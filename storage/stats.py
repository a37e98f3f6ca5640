"""Running totals for each player and game."""

from typing import NamedTuple

from bot.engine.rules import Game, Halves
from storage.database import Sql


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
    hinted: int


class Review(NamedTuple):
    """What a round adds. `decisions` leaves out those that followed a hint."""

    decisions: int
    mistakes: int
    mistake_hundredths: int
    hinted: int


def add_round(
    sql: Sql,
    player_id: int,
    game: Game,
    net: Halves,
    blackjacks: int,
    bonuses: int,
    review: Review,
) -> int:
    """Gives the rounds played so far. A push does not break a run of wins."""
    ((rounds,),) = sql.execute(
        """INSERT INTO stats VALUES
               (?1, ?2, 1, ?3 > 0, ?3 < 0, ?4, ?5, ?3, max(?3, 0), ?3 > 0, ?3 > 0,
                ?6, ?7, ?8, ?9)
           ON CONFLICT DO UPDATE SET
               rounds = rounds + 1,
               wins = wins + (?3 > 0),
               losses = losses + (?3 < 0),
               blackjacks = blackjacks + ?4,
               bonuses = bonuses + ?5,
               net = net + ?3,
               best_win = max(best_win, ?3),
               streak = iif(?3 < 0, 0, streak + (?3 > 0)),
               best_streak = max(best_streak, streak + (?3 > 0)),
               decisions = decisions + ?6,
               mistakes = mistakes + ?7,
               mistake_cost = mistake_cost + ?8,
               hinted = hinted + ?9
           RETURNING rounds""",
        (player_id, game, net, blackjacks, bonuses, *review),
    )
    return int(rounds)


def add_review(sql: Sql, player_id: int, game: Game, review: Review) -> None:
    """For a round that was added before it was reviewed."""
    sql.execute(
        "UPDATE stats SET decisions = decisions + ?, mistakes = mistakes + ?,"
        " mistake_cost = mistake_cost + ?, hinted = hinted + ? WHERE player_id = ? AND game = ?",
        (*review, player_id, game),
    )


def of_player(sql: Sql, player_id: int) -> list[GameStats]:
    rows = sql.execute("SELECT * FROM stats WHERE player_id = ? ORDER BY rounds DESC", (player_id,))
    return [GameStats(*row[1:]) for row in rows]


def forget(sql: Sql, player_id: int) -> None:
    sql.execute("DELETE FROM stats WHERE player_id = ?", (player_id,))
