"""Counts a finished round's decisions: for the rankings, for the player's title and for drills."""

from typing import NamedTuple

from bot.casino import eligibility
from bot.casino.coach import progress
from bot.casino.session import Session
from bot.engine.record import Manner
from bot.strategy.review import Verdict
from storage import history, players, scores, stats, tables, tournaments
from storage.history import FinishedRound, PlayedRound
from storage.players import Player

RECENT_MOVES = 100


class Rung(NamedTuple):
    right_moves: int
    # The share of the latest `RECENT_MOVES` decisions that must be right.
    percent: int


# A title is `title-<n>` in the catalog, and is never taken away.
LADDER = [
    Rung(0, 0),
    Rung(25, 70),
    Rung(150, 80),
    Rung(500, 88),
    Rung(1500, 93),
    Rung(4000, 96),
    Rung(10_000, 98),
]


def recent_percent(player: Player) -> int:
    return 100 * player.recent_moves.count("1") // max(len(player.recent_moves), 1)


def count(
    session: Session, played: PlayedRound, verdicts: list[Verdict], group_id: int | None
) -> str:
    """Counts a round once only. Gives a 1 for each right decision in it and a 0 for any other."""
    sql = session.sql
    finished = played.round
    game = played.round.record.game
    mistakes = [verdict for verdict in verdicts if verdict.better]
    made = [verdict for verdict in verdicts if verdict.move.manner is not Manner.FORCED]
    if not history.mark_reviewed(sql, played.player_id, finished.id, len(mistakes)):
        return ""
    player = session.known_player(played.player_id)
    own = [verdict for verdict in made if verdict.move.manner is Manner.OWN]
    marks = "".join(["1" if v.move.manner is Manner.OWN and not v.better else "0" for v in made])
    right = marks.count("1")
    if made:
        week = session.policy.week(finished.at)
        scores.add_decisions(sql, player, group_id, week, len(made), right)
    if group_id and eligibility.refusal(session, player.id, group_id):
        scores.set_away(sql, player.id, group_id, away=True)
    player.right_moves += right
    player.recent_moves = (player.recent_moves + marks)[-RECENT_MOVES:]
    for title, rung in enumerate(LADDER):
        if player.right_moves >= rung.right_moves and recent_percent(player) >= rung.percent:
            player.title = max(player.title, title)
    players.save_skill(sql, player)
    if not finished.tournament_id:
        cost = sum([verdict.cost_hundredths for verdict in mistakes])
        stats.add_review(sql, player.id, game, len(own), len(own) - right, cost)
    progress.note_round(session, played, verdicts)
    return marks


def unreviewed(session: Session, limit: int) -> list[PlayedRound]:
    """Rounds that an earlier version stored without counting their decisions."""
    return history.unreviewed(session.sql, limit)


def count_old_rounds(session: Session, reviewed: list[tuple[PlayedRound, list[Verdict]]]) -> None:
    for played, verdicts in reviewed:
        count(session, played, verdicts, _group_of(session, played.round))


def _group_of(session: Session, finished: FinishedRound) -> int | None:
    """The group in whose ranking a round counts."""
    if tournament := tournaments.by_id(session.sql, finished.tournament_id or 0):
        return tournament.chat_id
    stored = tables.by_id(session.sql, finished.table_id)
    return stored.place.group_id if stored else None
