"""Counts the decisions of rounds that an earlier version stored, while people go on playing."""

from bot.casino.coach import progress
from bot.casino.players import accuracy
from bot.casino.session import Session
from bot.strategy.review import Mark, Verdict, marks_of, review
from storage import history, scores, stats, tables, tournament_entries, tournaments
from storage.history import PlayedRound

# Enough to hold a player's latest hundred decisions: few rounds have none.
_RECENT_ROUNDS = 2 * accuracy.RECENT_MOVES


def unreviewed(session: Session, limit: int) -> list[PlayedRound]:
    return history.unreviewed(session.sql, limit)


def count_all(session: Session, reviewed: list[tuple[PlayedRound, list[Verdict]]]) -> None:
    """Each player's rounds come oldest first."""
    player_ids = {played.player_id for played, _ in reviewed}
    made_since = {player_id: _decisions_since(session, player_id) for player_id in player_ids}
    for played, verdicts in reviewed:
        mistakes = accuracy.count_mistakes(verdicts)
        if history.mark_reviewed(session.sql, played.player_id, played.round.id, mistakes):
            _count(session, played, verdicts, made_since[played.player_id])


def _decisions_since(session: Session, player_id: int) -> int:
    """How many the player has made since the upgrade, as far as their latest hundred go."""
    rounds = history.count_since_unreviewed(session.sql, player_id, _RECENT_ROUNDS)
    decisions = 0
    for played in history.newest(session.sql, player_id, 0, rounds):
        decisions += len(marks_of(review(played.round.record, played.boxes)))
        if decisions >= accuracy.RECENT_MOVES:
            break
    return decisions


def _count(session: Session, played: PlayedRound, verdicts: list[Verdict], made_since: int) -> None:
    sql = session.sql
    finished = played.round
    player = session.known_player(played.player_id)
    marks = marks_of(verdicts)
    correct = marks.count(Mark.RIGHT)
    if finished.tournament_id:
        tournament = tournaments.by_id(sql, finished.tournament_id)
        group_id = tournament.chat_id if tournament else None
        tournament_entries.add_decisions(
            sql, finished.tournament_id, player.id, len(marks), correct
        )
    else:
        stored = tables.by_id(sql, finished.table_id)
        group_id = stored.place.group_id if stored else None
        stats.add_review(sql, player.id, finished.record.game, accuracy.summed_up(verdicts, marks))
    if marks:
        week = session.policy.week(finished.at)
        scores.add_decisions(sql, player, group_id, week, len(marks), correct)
    accuracy.note_marks(player, marks, made_since=made_since)
    progress.note_round(session, played, verdicts)
