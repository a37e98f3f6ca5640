"""/top, and last week's best in a group."""

from typing import Literal, NamedTuple, TypeAlias

from bot.casino.session import Session
from bot.engine.rules import BOXES
from storage import rankings, scores
from storage.players import Player
from storage.rankings import Board, Measure, Ranking
from storage.scores import Score

Period: TypeAlias = Literal["week", "last", "ever"]

LEADERS = 10
_RICH_IF_SEEN_DAYS = 30


class Best(NamedTuple):
    measure: Measure
    # By id. Several share the first place on a tie, and there may be none.
    names: dict[int, str]


def ranking(
    session: Session, player: Player, group_id: int | None, measure: Measure, period: Period
) -> Ranking:
    sql = session.sql
    board = _board(session, group_id, period)
    leaders = rankings.leaders(sql, board, measure, LEADERS)
    if group_id and measure == "skill":
        leaders += rankings.unplaced(sql, board, LEADERS - len(leaders))
    return Ranking(leaders, rankings.score_of(sql, board, measure, player.id))


def place_this_week(session: Session, player: Player) -> Score | None:
    """By accuracy, among everyone."""
    return rankings.score_of(session.sql, _board(session, None, "week"), "skill", player.id)


def richest(session: Session, player: Player, group_id: int | None) -> Ranking:
    return rankings.richest(
        session.sql,
        group_id or scores.EVERYONE,
        player,
        limit=LEADERS,
        seen_since=session.policy.day(session.wall) - _RICH_IF_SEEN_DAYS,
        now=session.wall,
    )


def best_of_last_week(session: Session, group_id: int) -> Best:
    """By accuracy if anyone qualified, and otherwise by winnings, if anyone won."""
    board = _board(session, group_id, "last")
    if accurate := rankings.leaders(session.sql, board, "skill", BOXES):
        return Best("skill", _first(accurate))
    by_winnings = rankings.leaders(session.sql, board, "net", BOXES)
    return Best("net", _first([leader for leader in by_winnings if leader.net > 0]))


def _first(leaders: list[Score]) -> dict[int, str]:
    return {leader.player_id: leader.name for leader in leaders if leader.place == 1}


def _board(session: Session, group_id: int | None, period: Period) -> Board:
    monday = session.policy.week(session.wall)
    weeks = {"week": monday, "last": monday - 7, "ever": scores.ALL_TIME}
    return Board(group_id or scores.EVERYONE, weeks[period], session.wall)
