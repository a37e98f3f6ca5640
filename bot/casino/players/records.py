"""Read-only queries behind /stats, /history and /verify."""

from enum import Enum
from typing import NamedTuple

from bot.casino import eligibility
from bot.casino.coach import progress
from bot.casino.session import Session
from bot.engine.rules import Game, Halves
from storage import history, scores, stats, tables, tournament_entries
from storage.history import FinishedRound, PlayedRound
from storage.players import Player
from storage.stats import GameStats
from storage.tables import Place

ROUNDS_A_PAGE = 6
_GRAPH_ROUNDS = 500


class HistoryPage(NamedTuple):
    number: int
    rounds: list[PlayedRound]
    has_more: bool


class Graph(NamedTuple):
    rounds: int
    # Times and balances: before the first round, after each, and now.
    points: list[tuple[int, Halves]]


class Skill(NamedTuple):
    # Decisions and right ones: for all time, under 0, and for each week, under its Monday.
    weeks: dict[int, tuple[int, int]]
    # The kinds of hand whose mistakes have cost most.
    costly: list[tuple[Game, str]]
    tournaments: int
    finished: int


class PublicRecord(NamedTuple):
    player: Player
    decisions: int
    correct: int


class NoRecord(Enum):
    """A value is its message's key in the catalog."""

    NEVER_PLAYED = "stats-never-played"
    HIDDEN = "stats-hidden"


def public_record(session: Session, player_id: int, chat_id: int) -> PublicRecord | NoRecord:
    """What the others in this chat may know of a player."""
    player = session.find_player(player_id)
    if player is None or not player.name:
        return NoRecord.NEVER_PLAYED
    if player.unlisted or eligibility.refusal(session, player_id, chat_id):
        return NoRecord.HIDDEN
    decisions, correct = scores.accuracy_by_week(session.sql, player_id).get(
        scores.ALL_TIME, (0, 0)
    )
    return PublicRecord(player, decisions, correct)


def statistics(session: Session, player: Player) -> tuple[list[GameStats], Skill]:
    sql = session.sql
    costly = progress.costly_kinds(session, player.id)
    record = tournament_entries.record_of(sql, player.id)
    skill = Skill(scores.accuracy_by_week(sql, player.id), costly, *record)
    return stats.of_player(sql, player.id), skill


def played_round(session: Session, player_id: int, round_id: int) -> PlayedRound | None:
    return history.played(session.sql, player_id, round_id)


def history_page(session: Session, player_id: int, number: int) -> HistoryPage:
    """A number past the end gives the last page."""
    if number > 1:
        pages = -(-history.count_played(session.sql, player_id) // ROUNDS_A_PAGE)
        number = max(min(number, pages), 1)
    rounds = history.newest(session.sql, player_id, (number - 1) * ROUNDS_A_PAGE, ROUNDS_A_PAGE + 1)
    return HistoryPage(number, rounds[:ROUNDS_A_PAGE], len(rounds) > ROUNDS_A_PAGE)


def rounds_numbered(session: Session, player_id: int, number: int, page: int = 1) -> HistoryPage:
    """The player's rounds that have this number at their tables; with 0, all of them."""
    if not number:
        return history_page(session, player_id, page)
    skip = (page - 1) * ROUNDS_A_PAGE
    rounds = history.numbered(session.sql, player_id, number, skip, ROUNDS_A_PAGE + 1)
    return HistoryPage(page, rounds[:ROUNDS_A_PAGE], len(rounds) > ROUNDS_A_PAGE)


def balance_graph(session: Session, player: Player) -> Graph | None:
    points = history.balances(session.sql, player.id, _GRAPH_ROUNDS)
    if not points:
        return None
    opening = (points[0][0], history.opening_balance(session.sql, player.id, len(points)))
    present = [] if points[-1][1] == player.worth else [(int(session.wall), player.worth)]
    return Graph(len(points), [opening, *points, *present])


def round_to_verify(
    session: Session, place: Place, player_id: int, number: int | None
) -> FinishedRound | None:
    """This table's round, by default its last; in private, the player's last anywhere."""
    if number is None and not place.group:
        return next((played.round for played in history.newest(session.sql, player_id, 0, 1)), None)
    stored = tables.at(session.sql, place)
    if stored is None:
        return None
    wanted = stored.table.number - 1 if number is None else number
    return history.round_at(session.sql, stored.id, wanted)


def kind_of_place(session: Session, finished: FinishedRound) -> str:
    """Where a round was played, as the tail of a key in the catalog."""
    if finished.tournament_id:
        return "tournament"
    stored = tables.by_id(session.sql, finished.table_id)
    if stored and stored.owner:
        return "private"
    # Only an inline table is ever removed for being idle.
    return "group" if stored and not stored.place.inline else "inline"
