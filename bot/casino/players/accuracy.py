"""A player's latest decisions, and the titles that they earn."""

from typing import NamedTuple

from bot.casino.coach import progress
from bot.casino.session import Session
from bot.strategy.review import Mark, Verdict, marks_of
from storage import history, players, scores, stats
from storage.history import PlayedRound
from storage.players import Player
from storage.stats import Review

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


def note_marks(player: Player, marks: list[Mark], *, made_since: int = 0) -> None:
    """`made_since` is how many of the decisions noted so far came after these."""
    recent = player.recent_moves
    position = max(len(recent) - made_since, 0)
    digits = "".join(["1" if mark is Mark.RIGHT else "0" for mark in marks])
    player.recent_moves = (recent[:position] + digits + recent[position:])[-RECENT_MOVES:]
    player.right_moves += marks.count(Mark.RIGHT)
    percent = recent_percent(player)
    for title, rung in enumerate(LADDER):
        if player.right_moves >= rung.right_moves and percent >= rung.percent:
            player.title = max(player.title, title)


def summed_up(verdicts: list[Verdict], marks: list[Mark]) -> Review:
    hinted = marks.count(Mark.HINTED)
    return Review(
        decisions=len(marks) - hinted,
        mistakes=marks.count(Mark.WRONG),
        mistake_hundredths=sum([verdict.cost_hundredths for verdict in verdicts]),
        hinted=hinted,
    )


def count_mistakes(verdicts: list[Verdict]) -> int:
    return sum([verdict.better is not None for verdict in verdicts])


def count(
    session: Session, played: PlayedRound, verdicts: list[Verdict], group_id: int | None
) -> str:
    """Counts a round once only. Gives a 1 for each right decision in it and a 0 for any other."""
    sql = session.sql
    finished = played.round
    if not history.mark_reviewed(sql, played.player_id, finished.id, count_mistakes(verdicts)):
        return ""
    player = session.known_player(played.player_id)
    marks = marks_of(verdicts)
    week = session.policy.week(finished.at)
    scores.add_decisions(sql, player, group_id, week, len(marks), marks.count(Mark.RIGHT))
    note_marks(player, marks)
    players.save(sql, player)
    if not finished.tournament_id:
        stats.add_review(sql, player.id, finished.record.game, summed_up(verdicts, marks))
    progress.note_round(session, played, verdicts)
    return "".join(["1" if mark is Mark.RIGHT else "0" for mark in marks])
